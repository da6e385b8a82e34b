"""The window of `dev` and `replay`. It outlives the game's code, and that code's mistakes."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from common.app.loop import App
from common.app.memory import tidy_memory
from common.app.window import Window
from common.core.catalog import cover_of, home_of
from common.core.flags import Flags
from common.core.game import Game, name_of
from common.core.manifest import id_of
from common.core.words import Message
from common.dev.inspector.inspector import Inspector
from common.dev.live.error_card import ErrorCard, ErrorLog
from common.dev.live.modules import compiled
from common.dev.live.reloader import Reloader
from common.dev.live.saves import Superseded, restart_for_the_kit
from common.dev.rewind.sources import ReplayedTicks, RewindableTicks
from common.engine import ursina
from common.engine.patches.assets import forget_assets
from common.engine.patches.updates import run_tasks, use_main_module
from common.input import InputEvent, Press
from common.input.devices import devices
from common.sim.files import LIBRARY
from common.sim.recording import Recording
from common.storage.folders import Storage
from common.storage.matches import save_crash

FRAMES_BEFORE_TIDYING = 2  # It is slow, so a change is shown first.


class Host:
    def __init__(
        self,
        reloader: Reloader,
        flags_for: Callable[[Game[Any]], Flags],
        window: Window,
        storage: Storage,
        recording: Recording | None = None,
        on_open: Callable[["Host"], None] = lambda host: None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.reloader = reloader
        self.window = window
        self.source: RewindableTicks[Any] = (
            RewindableTicks() if recording is None else ReplayedTicks(recording, storage.tell)
        )
        self._flags_for = flags_for
        self._storage = storage
        self._on_open = on_open
        self._clock = clock
        self.app: App[Any] | None = None  # None until the game has once loaded.
        self.inspector: Inspector[Any] | None = None
        self.error: ErrorCard | None = None
        self._loaded = False
        self._tidies_in = 0
        self._unsound: set[Path] = set()  # Saved files that have yet to compile.
        self._log = ErrorLog()
        self._synthesizer = ThreadPoolExecutor(1)
        LIBRARY.on_fault = lambda fault: storage.tell(Message("{fault}", fault=fault))

    def close(self) -> None:
        LIBRARY.on_fault = None
        self._clear_error()
        if self.app is not None:
            ursina.destroy(self.inspector, force_destroy=True)
            self.app.close()
        self._synthesizer.shutdown(cancel_futures=True)

    def frame(self) -> None:
        try:
            if self.inspector is not None:
                self.inspector.obey_keys()
            if self.error is not None:
                ursina.application.paused = True
            run_tasks()
            self._tidy_when_due()
        except Superseded:
            pass
        except Exception as error:
            self.fail(error)

    def reload(self, changed: set[Path]) -> None:
        began = time.perf_counter()
        self._clear_error()
        self._loaded = False
        try:
            self._check(changed)
            self._load(assets={path for path in changed if path.suffix != ".py"})
        except Superseded:
            pass
        except Exception as error:
            self.fail(error)
        else:
            assert self.inspector is not None
            self._log.forget()
            self._tidies_in = FRAMES_BEFORE_TIDYING
            self.inspector.say(f"reloaded in {time.perf_counter() - began:.2f} s")

    def take(self, game: Game[Any]) -> None:
        self._loaded = True
        use_main_module(self.reloader.modules["__main__"])
        self.source.adopt(game, self.reloader.modules)
        if self.app is None:
            self._open(game)
            return
        self.app.mixer.expect(self._synthesizer.submit(game.sounds))
        self.app.swap_game(game)

    def fail(self, error: Exception) -> None:
        if self.error is not None:
            return  # What follows from the first is noise.
        advice = "Save a fix, and the game carries on from here."
        self.source.halted = True
        match = self.source.match if self._loaded else None
        if match is not None:
            advice += " F6 steps back."
        if self._log.print_if_new(error) and match and self.source.terms.takes_buttons:
            name = name_of(self.reloader.script)
            print(save_crash(match, name, self._storage), file=sys.stderr)
        ursina.application.paused = True
        self.error = ErrorCard(error, self.reloader, advice)
        devices().listeners.append(self._keep_from_the_game)

    def _tidy_when_due(self) -> None:
        """Frees the old code's meshes and textures."""
        self._tidies_in -= 1
        if self._tidies_in == 0:
            tidy_memory()

    def _load(self, assets: set[Path]) -> None:
        if assets:
            forget_assets(assets)
        self.take(self.reloader.load())

    def _open(self, game: Game[Any]) -> None:
        self.app = App(
            game,
            self._flags_for(game),
            self.window,
            self._storage,
            name_of(self.reloader.script),
            self.source,
            clock=self._clock,
            sounds=self._synthesizer.submit(game.sounds),
            stored_as=id_of(home_of(self.reloader.script)),
        )
        cover = cover_of(self.reloader.script)
        self.inspector = Inspector(self.app, self.source, cover, self._may_wind)
        self._on_open(self)

    def _check(self, changed: set[Path]) -> None:
        """Before the kit is restarted, or the old code is forgotten."""
        self._unsound |= {path for path in changed if path.suffix == ".py"}
        for path in sorted(self._unsound):
            if path.is_file():
                compiled(str(path), path.read_bytes())
        sound, self._unsound = self._unsound, set()
        restart_for_the_kit(sound)

    def _may_wind(self) -> bool:
        """Winding leaves an exception behind, but not code that will not load."""
        if self._loaded:
            self._clear_error()
        return self._loaded

    def _clear_error(self) -> None:
        if self.error is not None:
            ursina.destroy(self.error, force_destroy=True)
            devices().listeners.remove(self._keep_from_the_game)
            self.error = None
            ursina.application.paused = False
        self.source.halted = False

    def _keep_from_the_game(self, event: InputEvent) -> bool:
        return not (isinstance(event, Press) and event.name in ("f9", "f11", "f12"))
