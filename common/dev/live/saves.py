"""The saves that matter to a running game."""

import _thread
import os
import signal
import sys
import traceback
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from types import FrameType

from common.core.catalog import is_loose
from common.core.scripts import KIT_FOLDER
from common.dev.live.echoes import Echoes
from common.dev.live.file_use import file_use
from common.dev.live.modules import GameModules
from common.dev.live.watcher import Watcher
from common.engine.patches.assets import FONTS, MODELS, SOUNDS, TEXTURES

SPARE_SIGNAL = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGUSR1"]


class KitChanged(BaseException):
    """Only a new process can load the kit again."""


class Superseded(BaseException):
    """Breaks off the game's code, which may be in an endless loop, for a newer save."""


class Saves:
    def __init__(self, modules: GameModules) -> None:
        self._modules = modules
        self._use = file_use()
        self._echoes = Echoes()
        self._working_folder = Path.cwd()
        self._watcher = Watcher(modules.folder, KIT_FOLDER, matters=self._matters)
        signal.signal(SPARE_SIGNAL, self._break_out)
        self._watcher.on_unheeded = lambda: _thread.interrupt_main(SPARE_SIGNAL)

    def close(self) -> None:
        self._watcher.close()

    def take(self) -> set[Path]:
        """Call it between frames, and load what it returns before the next call."""
        self._echoes.note_idle()
        if saved := self._echoes.without_echoes(self._watcher.changes()):
            with suppress(OSError):
                os.chdir(self._working_folder)  # `git stash` may have replaced it.
        return saved

    def _matters(self, path: Path) -> bool:
        if path.is_relative_to(KIT_FOLDER):
            return path.suffix == ".py"
        if self._use.is_own_writing(path) or not self._modules.owns(path):
            return False
        if path.suffix == ".py":
            return path.stem in self._modules.asked_for
        if not is_loose(self._modules.script) and path.suffix != ".md":
            return True
        # The engine reads these itself, where Python cannot see it.
        is_asset = path.suffix.lower() in (*TEXTURES, *MODELS, *SOUNDS, *FONTS)
        return is_asset or self._use.was_read(path)

    def _break_out(self, number: int, frame: FrameType | None) -> None:
        """Not of a debugger's prompt, nor of a library that is half imported."""
        if sys.gettrace() is not None or not self._watcher.has_changes:
            return
        for caller, _ in traceback.walk_stack(frame):
            file = caller.f_code.co_filename
            if "importlib" in file:
                return
            if self._modules.owns(Path(file)):
                raise Superseded


def restart_for_the_kit(saved: set[Path]) -> None:
    kit = [path for path in saved if path.is_relative_to(KIT_FOLDER)]
    for path in kit:
        Path(cache_from_source(str(path))).unlink(missing_ok=True)
    if kit:
        raise KitChanged
