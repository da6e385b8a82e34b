"""Finds a game's own modules, so that they can be told apart, read afresh and forgotten."""

import importlib
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from common.core.catalog import home_of
from common.core.scripts import KIT_FOLDER


@lru_cache(maxsize=512)
def compiled(path: str, source: bytes) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


@dataclass(frozen=True)
class Loaded:
    source: bytes
    code: CodeType


class _FreshLoader(SourceFileLoader):
    """A .pyc file misses an edit that keeps the file's size and comes within a second."""

    def __init__(self, name: str, path: str, code_of: Callable[[str], CodeType]) -> None:
        super().__init__(name, path)
        self._code_of = code_of

    def get_code(self, fullname: str) -> CodeType:
        return self._code_of(self.path)


class GameModules:
    def __init__(self, script: Path) -> None:
        self.script = script
        self.folder = home_of(script)
        self.loaded: dict[str, Loaded] = {}  # By file name, in the order that they began to run.
        self.asked_for = {script.stem}  # Also those that were not found, or did not compile.
        self.on_code: Callable[[CodeType], None] = lambda code: None
        self._names: set[str] = set()
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.path.insert(0, str(script.parent))

    def close(self) -> None:
        self.forget()
        sys.meta_path.remove(self)
        sys.path.remove(str(self.script.parent))

    @property
    def by_name(self) -> dict[str, ModuleType]:
        """Those that are gone are empty, so that nothing of theirs is carried over."""
        return {name: sys.modules.get(name) or ModuleType(name) for name in self._names}

    def owns(self, path: Path) -> bool:
        """A game's folder may hold the kit, or a whole Python environment."""
        foreign = path.is_relative_to(KIT_FOLDER) or (
            path.is_relative_to(sys.prefix) and not self.folder.is_relative_to(sys.prefix)
        )
        return path.is_relative_to(self.folder) and not foreign

    def code_of(self, file: str) -> CodeType:
        source = Path(file).read_bytes()
        self.loaded[file] = loaded = Loaded(source, compiled(file, source))
        self.on_code(loaded.code)
        return loaded.code

    def forget(self) -> None:
        forget_modules(self._names)
        self.loaded.clear()
        importlib.invalidate_caches()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec is None:
            self.asked_for.add(name.rpartition(".")[2])
        elif (file := spec.origin or "").endswith(".py") and self.owns(Path(file).resolve()):
            spec.loader = _FreshLoader(name, file, self.code_of)
            self._names.add(name)
            self.asked_for.add(Path(file).stem)
        return spec


def forget_modules(names: set[str]) -> None:
    for name in names:
        if sys.modules.pop(name, None) is not None:
            package, _, child = name.rpartition(".")
            if package not in names:  # It stays loaded, and would hand out the old one.
                vars(sys.modules.get(package, ModuleType(""))).pop(child, None)
