"""Runs a plain app's script, and opens the window that it asks for under our control."""

import gc
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import WindowProperties

from common.app.display import open_display
from common.core.errors import UsageError
from common.core.scripts import read_script
from common.dev.live.modules import GameModules
from common.dev.plain.checkpoint import Checkpoint
from common.dev.plain.deck import Deck
from common.dev.plain.save_files import SaveFiles
from common.dev.plain.tracking import Tracker
from common.engine import silenced, ursina
from common.engine.access import audio_managers, window_size
from common.engine.patches import plain_app as patches
from common.engine.patches.assets import drop_stale_models
from common.engine.patches.mouse import time_double_clicks_by
from common.engine.patches.seeds import supply_seeds
from common.engine.patches.updates import use_main_module
from common.input.devices import devices
from common.input.ursina_pointer import ursina_pointer

RESIZE_SECONDS = 1.0


class Runner:
    """A tool sets the three hooks. Each call of `next_frame` must play one frame on the deck."""

    def __init__(self, modules: GameModules, deck: Deck, *, unseen: bool = False) -> None:
        self.modules = modules
        self.deck = deck
        self.on_open: Callable[[], None] = lambda: None
        self.on_update: Callable[[], None] = lambda: None  # In a drawn frame, after the input.
        self.next_frame: Callable[[], None] = lambda: None
        self.size: tuple[int, int] | None = deck.recording.size  # In place of the script's.
        self.is_muted = unseen
        self.is_built = False
        self.main = ModuleType("__main__")
        self.tracker = Tracker(lambda file: file in modules.loaded)
        self.save_files = SaveFiles(lambda file: file in modules.loaded)
        modules.on_code = self.tracker.watch
        self._unseen = unseen
        self._our_main = sys.modules["__main__"]  # Kept, or Python would clear its globals.
        self._asked: patches.Options = {}
        self._open_ursina = patches.intercept_ursina(self.open_window)
        self._is_a_package = read_script(modules.script).is_a_package
        self._checkpoint: Checkpoint | None = None
        self._seeds = random.Random()
        supply_seeds(lambda: self._seeds.getrandbits(32), lambda file: file in modules.loaded)
        drop_stale_models()

    @property
    def is_open(self) -> bool:
        return ursina.application.base is not None

    def allow_reruns(self) -> None:
        patches.watch_births(lambda entity: self.tracker.note_birth(entity, self.deck.position))
        self._checkpoint = Checkpoint(self.modules.owns)

    def run_script(self) -> None:
        """It returns only if the script ends, which `app.run()` never does."""
        script = self.modules.script
        self.main = sys.modules["__main__"] = ModuleType("__main__")
        self.main.__file__ = str(script)
        if self._is_a_package:
            self.main.__package__ = script.parent.name
            sys.path[:] = dict.fromkeys([*sys.path, str(script.parent.parent)])
        use_main_module(self.main)
        _make_way_for(script.parent)
        sys.argv = [str(script), *self.deck.recording.flags]
        self.is_built = False
        self.tracker.begin_building()
        code = self.modules.code_of(str(script))
        self._seeds.seed(f"after {self.deck.recording.seed}")
        random.seed(self.deck.recording.seed)
        np.random.seed(self.deck.recording.seed % 2**32)
        exec(code, vars(self.main))

    def clear(self) -> None:
        """For the script to run again."""
        assert self._checkpoint is not None
        self._checkpoint.restore()
        gc.collect()  # Which closes the files that the game left open.
        self.save_files.rewind()
        self.modules.forget()
        self.deck.rewind()

    def open_window(self, options: patches.Options) -> ShowBase:
        if self.is_open:
            self._follow_new_options(options)
            return ursina.application.base
        self._asked = options
        draws = random.getstate()  # A later run does not open it, and must draw the same.
        if self._checkpoint is None:
            self._open(options)
        else:
            with self._checkpoint.opening_the_window():
                self._open(options)
        random.setstate(draws)
        return ursina.application.base

    def hush(self, hushed: bool) -> None:
        """Meanwhile sounds are dropped, but a loop starts when it ends."""
        for manager in audio_managers():
            manager.set_active(not hushed and not self.is_muted)

    def resize(self, width: int, height: int) -> None:
        """And wait until Ursina has laid its scene out again."""
        base = ursina.application.base
        if self._unseen:
            base.adjustWindowAspectRatio(width / height)
            return
        base.win.request_properties(WindowProperties(size=(width, height)))
        deadline = time.monotonic() + RESIZE_SECONDS
        while window_size() != (width, height) and time.monotonic() < deadline:
            base.graphicsEngine.render_frame()
        base.eventMgr.doEvents()

    def _open(self, options: patches.Options) -> None:
        if self.size is not None:
            options = options | {"size": self.size, "fullscreen": False}
            options["forced_aspect_ratio"] = None
        if options.get("window_type", "onscreen") != "onscreen":
            raise UsageError(f"{self.modules.script.name} opens no window; run it with Python")
        if self._unseen:
            options = options | {"window_type": "offscreen"}
            patches.pretend_to_be_a_window(lambda: self.deck.size)
        early = set(map(id, ursina.scene.entities))
        with silenced(), patches.keeping_print_to_files():
            if not self._unseen:
                open_display()
            base = self._open_ursina(options)
            ursina.application.window_type = "onscreen"  # Or its mouse would do nothing.
            ursina.window.update_aspect_ratio()
        self._take_over(base)
        self.deck.engines_own = {id(e): e for e in ursina.scene.entities if id(e) not in early}
        for entity in self.deck.engines_own.values():
            vars(entity).pop("_birth", None)

    def _take_over(self, base: ShowBase) -> None:
        deck = self.deck
        deck.size = deck.recording.size = deck.recording.size or window_size()
        devices()
        ursina_pointer()
        patches.take_the_loop(base, self._next_frame)
        deck.on_first_frame = patches.take_the_update(base, lambda: self.on_update())
        patches.time_frames_by(lambda: deck.frame_seconds)
        time_double_clicks_by(lambda: deck.seconds)
        self.hush(False)
        self.on_open()

    def _follow_new_options(self, options: patches.Options) -> None:
        """Ursina would ignore them, since its window is open."""
        if self.is_built:
            return
        asked, self._asked = self._asked, options
        if (title := options.get("title", "ursina")) != asked.get("title", "ursina"):
            ursina.application.base.win.request_properties(WindowProperties(title=title))
        if (size := options.get("size")) and size != asked.get("size") and self.size is None:
            self.resize(int(size[0]), int(size[1]))
            self.deck.size = self.deck.recording.size = window_size()

    def _next_frame(self) -> None:
        if not self.is_built:
            self.is_built = True
            self.tracker.end_building()
            self.deck.begin()
        self.next_frame()


def _make_way_for(folder: Path) -> None:
    """A game's own `queue.py` or `common` must be found, though we have loaded its namesake."""
    files = [*folder.glob("*.py"), *folder.glob("*/__init__.py"), *folder.glob("common/*.py")]
    for file in files:
        parts = file.relative_to(folder).with_suffix("").parts
        for name in {parts[0], ".".join(parts)}:
            ours = getattr(sys.modules.get(name), "__file__", None)
            if name != "__main__" and ours and not Path(ours).is_relative_to(folder):
                del sys.modules[name]
