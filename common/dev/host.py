"""The window of `dev` and `replay`. It outlives the game's code, and that code's mistakes."""

import importlib.util
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from panda3d.core import ModelPool, TexturePool

from common.capture import save_crash
from common.dev.dev_app import DevApp
from common.dev.error_card import ErrorCard, blame
from common.dev.inspector import Inspector
from common.dev.reloader import Reloader, compiled
from common.engine import ursina
from common.flags import Flags
from common.game import Game, name_of
from common.input import InputEvent, Press
from common.input.devices import devices
from common.launcher.catalog import KIT_FOLDER
from common.memory import tidy_memory
from common.sim.recording import Recording
from common.storage.folders import Storage
from common.window import Window


class KitChanged(Exception):
    """Only a new process can load the kit again."""


class Host:
    def __init__(
        self,
        reloader: Reloader,
        flags_for: Callable[[Game[Any]], Flags],
        window: Window,
        storage: Storage,
        recording: Recording | None = None,
        on_open: Callable[[DevApp[Any], Inspector], None] = lambda app, inspector: None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.reloader, self.window = reloader, window
        self._flags_for, self._storage, self._recording = flags_for, storage, recording
        self._on_open, self._clock = on_open, clock
        self.app: DevApp[Any] | None = None  # None until the game has once loaded.
        self.inspector: Inspector | None = None
        self.error: ErrorCard | None = None
        self._loaded = False
        self._unsound: set[Path] = set()  # Saved files that have yet to compile.
        self._printed = ""
        self._synthesizer = ThreadPoolExecutor(1)

    def close(self) -> None:
        self._clear_error()
        if self.app is not None:
            ursina.destroy(self.inspector, force_destroy=True)
            self.app.close()
        self._synthesizer.shutdown(cancel_futures=True)

    def frame(self) -> None:
        try:
            if self.inspector is not None:
                self.inspector.obey_keys()
            self.window.base.taskMgr.step()
        except Exception as error:
            self.fail(error)

    def reload(self, changed: set[Path]) -> None:
        began = time.perf_counter()
        self._clear_error()
        self._loaded = False
        try:
            self._check(changed)
            if any(path.suffix != ".py" for path in changed):
                _forget_assets()
            self.take(self.reloader.load())
        except KitChanged:
            raise
        except Exception as error:
            self.fail(error)
        else:
            assert self.inspector is not None
            self._printed = ""
            tidy_memory()  # The old code's meshes and textures.
            self.inspector.say(f"reloaded in {time.perf_counter() - began:.2f} s")

    def take(self, game: Game[Any]) -> None:
        self._loaded = True
        ursina.main.__main__ = self.reloader.modules["__main__"]  # For its `update` and `input`.
        if self.app is None:
            self._open(game)
            return
        self.app.mixer.expect(self._synthesizer.submit(game.sounds))
        self.app.adopt(game, self.reloader.modules)

    def fail(self, error: Exception) -> None:
        if self.error is not None:
            return  # What follows from the first is noise.
        advice = "Save a fix, and the game carries on from here."
        if (app := self.app) is not None:
            app.halted = True
            if self._loaded and app.timeline is not None:
                advice += " F6 steps back."
        if (report := "".join(traceback.format_exception(error))) != self._printed:
            self._printed = report
            print(report, end="", file=sys.stderr)
            if app and app.timeline and self._loaded and self._recording is None:
                print(save_crash(app.match, app.name, self._storage), file=sys.stderr)
        ursina.application.paused = True
        frames = blame(error, self.reloader.owns)
        self.error = ErrorCard(error, frames, self.reloader.folder, advice)
        devices().listeners.append(self._keep_from_the_game)

    def _open(self, game: Game[Any]) -> None:
        name, modules = name_of(self.reloader.script), self.reloader.modules
        self.app = DevApp(
            game,
            self._flags_for(game),
            self.window,
            self._storage,
            name,
            self._clock,
            modules=modules,
            recording=self._recording,
            sounds=self._synthesizer.submit(game.sounds),
        )
        self.inspector = Inspector(self.app, self.reloader.folder, self._may_wind)
        self._on_open(self.app, self.inspector)

    def _check(self, changed: set[Path]) -> None:
        """A file that no scene has yet imported is checked too."""
        self._unsound |= {path for path in changed if path.suffix == ".py"}
        for path in sorted(self._unsound):
            if path.is_file():
                compiled(str(path), path.read_bytes())
        kit = [path for path in self._unsound if path.is_relative_to(KIT_FOLDER)]
        self._unsound.clear()
        for path in kit:
            Path(importlib.util.cache_from_source(str(path))).unlink(missing_ok=True)
        if kit:
            raise KitChanged

    def _may_wind(self) -> bool:
        """Winding leaves an exception behind, but not code that will not load."""
        if self._loaded:
            self._clear_error()
        return self._loaded

    def _clear_error(self) -> None:
        if self.error is not None:
            ursina.destroy(self.error, force_destroy=True)
            devices().listeners.remove(self._keep_from_the_game)
            self.error, ursina.application.paused = None, False
        if self.app is not None:
            self.app.halted = False

    def _keep_from_the_game(self, event: InputEvent) -> bool:
        return not (isinstance(event, Press) and event.name in ("f9", "f11", "f12"))


def _forget_assets() -> None:
    TexturePool.release_all_textures()
    ModelPool.release_all_models()
    ursina.texture_importer.imported_textures.clear()
    ursina.mesh_importer.imported_meshes.clear()
