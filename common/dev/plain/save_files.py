"""Puts back the files that a game has written, so that a replay finds them as the first run did."""

import os
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from common.dev.live.file_use import WRITING, full_name

LARGEST = 16 * 2**20

type Content = bytes | None  # None while there is no such file.


class SaveFiles:
    def __init__(self, is_the_games: Callable[[str], bool]) -> None:
        self.on_read_back: Callable[[str], None] = lambda name: None
        self._is_the_games = is_the_games
        self._first: dict[str, Content] = {}  # As each was before the run wrote it.
        self._displaced: dict[str, Content] = {}  # Put back, and not yet written again.
        self._read: set[str] = set()
        sys.addaudithook(self._audit)

    def rewind(self) -> None:
        for name, content in self._first.items():
            self._displaced.setdefault(name, _content_of(name))
            _write(name, content)

    def undo(self) -> None:
        """For good."""
        self.rewind()
        self._displaced.clear()

    def settle(self) -> None:
        """What is there now is the start of the next run. What no replay wrote again is kept."""
        for name, content in self._displaced.items():
            _write(name, content)
        self._displaced.clear()
        self._first.clear()

    def accept(self, edited: Iterable[Path]) -> None:
        """Those were saved from outside, and stay."""
        for name in map(str, edited):
            self._first.pop(name, None)
            self._displaced.pop(name, None)

    def _audit(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "open":
            self._note(details[:1], writes=bool(details[2] & WRITING))
        elif event in ("os.remove", "sqlite3.connect"):
            self._note(details[:1], writes=True)
        elif event == "os.rename":
            self._note(details[:2], writes=True)

    def _note(self, files: tuple[Any, ...], *, writes: bool) -> None:
        if not self._is_called_by_the_game():
            return
        for name in (full_name(file) for file in files if not isinstance(file, int)):
            if not writes:
                self._read.add(name)
                continue
            self._displaced.pop(name, None)
            if name not in self._first and _can_be_kept(name):
                self._first[name] = _content_of(name)
            if name in self._read:
                self.on_read_back(Path(name).name)

    def _is_called_by_the_game(self) -> bool:
        """Or by a library for it, but not by our own tools, Ursina's caches or an import."""
        for caller, _ in traceback.walk_stack(sys._getframe(3)):
            module = caller.f_globals.get("__name__", "")
            if self._is_the_games(caller.f_code.co_filename):
                return True
            if module.startswith(("common.", "ursina.", "importlib")):
                return False
        return False


def _can_be_kept(name: str) -> bool:
    path = Path(name)
    return not os.path.lexists(name) or (path.is_file() and path.stat().st_size <= LARGEST)


def _content_of(name: str) -> Content:
    with suppress(OSError):
        return Path(name).read_bytes()
    return None


def _write(name: str, content: Content) -> None:
    with suppress(OSError):
        if content is None:
            Path(name).unlink()
        elif content != _content_of(name):
            Path(name).write_bytes(content)
