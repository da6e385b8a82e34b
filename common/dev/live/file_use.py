"""Which files this process has read and written, so that a game's own saves reload nothing."""

import os
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR
WRITING_SECONDS = 2.0  # From opening a file to having written it.
DATABASE_ENDINGS = ("-journal", "-wal", "-shm")


class FileUse:
    def __init__(self) -> None:
        self._read: set[str] = set()
        self._written: dict[str, float] = {}  # With when it was last opened for that.

    def was_read(self, path: Path) -> bool:
        """Or tried, if it was not there."""
        return str(path) in self._read

    def is_own_writing(self, path: Path) -> bool:
        """A file that the game both reads and writes can still be edited from outside."""
        name = str(path)
        for ending in DATABASE_ENDINGS:
            name = name.removesuffix(ending)
        if name not in self._written:
            return _is_our_output(path)
        return name not in self._read or time.monotonic() - self._written[name] < WRITING_SECONDS

    def audit(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "open":
            if details[2] & WRITING:
                self._note_writing(details[0])
            elif not isinstance(details[0], int):
                self._read.add(full_name(details[0]))
        elif event in ("os.remove", "sqlite3.connect"):
            self._note_writing(details[0])
        elif event == "os.rename":
            self._note_writing(details[0])
            self._note_writing(details[1])

    def _note_writing(self, file: str | bytes | int) -> None:
        if not isinstance(file, int):
            self._written[full_name(file)] = time.monotonic()


def full_name(file: str | bytes) -> str:
    name = os.fsdecode(file)
    with suppress(OSError):  # The current directory may be gone.
        return os.path.abspath(name)  # noqa: PTH100 (`resolve` would ask the disk at every open)
    return name


def _is_our_output(path: Path) -> bool:
    """As after `> out.txt`."""
    with suppress(OSError):
        return any(os.path.samestat(path.stat(), os.fstat(stream)) for stream in (1, 2))
    return False


@cache
def file_use() -> FileUse:
    """There is one, since an audit hook can never be removed."""
    use = FileUse()
    sys.addaudithook(use.audit)
    return use
