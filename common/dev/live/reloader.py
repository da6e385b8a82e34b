"""Loads a game's code afresh, as often as it is saved."""

import importlib
import sys
from collections.abc import Sequence
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from common.core.catalog import KIT_FOLDER
from common.core.game import Game, ToolsMain
from common.dev.load import run_script


@lru_cache(maxsize=512)
def compiled(path: str, source: bytes) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


class _FreshLoader(SourceFileLoader):
    """A .pyc file misses an edit that keeps the file's size and comes within a second."""

    def get_code(self, fullname: str) -> CodeType:
        return compiled(self.path, self.get_data(self.path))


class Reloader:
    """While it is open it finds the game's modules, so that it knows which they are."""

    def __init__(self, script: Path) -> None:
        self.script = script
        self.folder = script.parent
        self._main = ToolsMain("__main__")
        self._names: set[str] = set()
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.path.insert(0, str(self.folder))

    def close(self) -> None:
        self._forget()
        sys.meta_path.remove(self)
        sys.path.remove(str(self.folder))

    @property
    def modules(self) -> dict[str, ModuleType]:
        """Those that are gone are empty, so that nothing of theirs is carried over."""
        found = {name: sys.modules.get(name) or ModuleType(name) for name in self._names}
        return found | {"__main__": self._main}

    def owns(self, path: Path) -> bool:
        """A game's folder may hold the kit, or a whole Python environment."""
        foreign = path.is_relative_to(KIT_FOLDER) or (
            path.is_relative_to(sys.prefix) and not self.folder.is_relative_to(sys.prefix)
        )
        return path.is_relative_to(self.folder) and not foreign

    def load(self) -> Game[Any]:
        """Every module is run again, since any may hold a number or a mesh made from another."""
        self._forget()
        importlib.invalidate_caches()
        self._main = ToolsMain("__main__")
        paths = sys.path[:]
        try:
            return run_script(self.script, self._main)
        finally:
            sys.path[:] = dict.fromkeys([*sys.path, *paths])  # Scripts add to it on each run.

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec is None or not (spec.origin or "").endswith(".py"):
            return spec
        assert spec.origin is not None
        if self.owns(Path(spec.origin).resolve()):
            spec.loader = _FreshLoader(name, spec.origin)
            self._names.add(name)
        return spec

    def _forget(self) -> None:
        for name in self._names:
            if sys.modules.pop(name, None) is not None:
                package, _, child = name.rpartition(".")
                if package not in self._names:  # A folder with no __init__.py stays loaded.
                    vars(sys.modules.get(package, ModuleType(""))).pop(child, None)
