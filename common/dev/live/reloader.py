"""Loads a kit game's code afresh, as often as it is saved."""

import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from common.core.game import Game, ToolsMain
from common.dev.live.modules import GameModules
from common.dev.load import run_script


class Reloader(GameModules):
    def __init__(self, script: Path) -> None:
        super().__init__(script)
        self._main = ToolsMain("__main__")

    @property
    def modules(self) -> dict[str, ModuleType]:
        return self.by_name | {"__main__": self._main}

    def load(self) -> Game[Any]:
        """Every module is run again, since any may hold a number or a mesh made from another."""
        self.forget()
        self._main = ToolsMain("__main__")
        paths = sys.path[:]
        try:
            return run_script(self.script, self._main)
        finally:
            sys.path[:] = dict.fromkeys([*sys.path, *paths])  # Scripts add to it on each run.
