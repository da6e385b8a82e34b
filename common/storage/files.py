"""One versioned file that several processes may change, and that people may damage."""

import copy
import itertools
import os
from collections.abc import Callable, MutableMapping
from pathlib import Path
from typing import Any

from common.core.words import Message

VERSION = 1
LARGEST = 1024 * 1024
LOCK_SECONDS = 5

type Table = MutableMapping[str, Any]


class Damaged(Exception):
    def __init__(self, cause: Message) -> None:
        self.cause = cause


class StoredFile:
    """With no `path` it lives in memory. So it does, too, when its file must not be written."""

    def __init__(
        self,
        path: Path | None,
        parse: Callable[[str], object],
        dump: Callable[[Table], str],
        notify: Callable[[Message], None],
    ) -> None:
        self.path = path
        self._parse = parse
        self._dump = dump
        self._notify = notify
        self._writable = path is not None
        self.table: Table = {"version": VERSION}
        self.reload()

    def reload(self) -> None:
        if self.path is None or not self._writable:
            return
        try:
            self.table = self._read(self.path)
        except (FileNotFoundError, NotADirectoryError):
            self.table = {"version": VERSION}
        except OSError as error:
            self._leave_alone(Message("cannot be read ({cause})", cause=error.strerror))
        except Damaged as damaged:
            self._set_aside(self.path, damaged.cause)
        except UnicodeError:
            self._leave_alone(Message("is not UTF-8"))
        except (ValueError, RecursionError) as error:
            self._set_aside(self.path, error)

    def change(self, edit: Callable[[Table], None]) -> None:
        """Apply an edit to what is on disk now, so that another process's changes stay."""
        from filelock import FileLock  # It is slow to load, and many runs save nothing.

        if self.path is not None and self._writable:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                    self.reload()
                    if self._writable:
                        edited = copy.deepcopy(self.table)
                        edit(edited)
                        self._write(self.path.resolve(), self._dump(edited))
                        self.table = edited
                        return
            except OSError as error:
                self._writable = False
                cause = error.strerror or Message("another program has it locked")
                phrase = "Nothing can be saved ({cause}), so changes last until you quit."
                self._notify(Message(phrase, cause=cause))
        edit(self.table)

    def _read(self, path: Path) -> Table:
        if path.stat().st_size > LARGEST:
            self._leave_alone(Message("is over 1 MB"))
            return self.table
        text = path.read_text(encoding="utf-8-sig")
        if "\0" in text[:2]:
            raise UnicodeError  # UTF-16 with no BOM.
        if not text.strip():
            raise Damaged(Message("it is empty"))
        table = self._parse(text)
        if not isinstance(table, MutableMapping):
            raise Damaged(Message("it holds no table"))
        version = next((table[key] for key in table if key.lower() == "version"), VERSION)
        if not isinstance(version, int) or version > VERSION:
            phrase = "has version {found!r}, and this release writes {known}"
            self._leave_alone(Message(phrase, found=version, known=VERSION))
        return table

    def _leave_alone(self, fault: Message) -> None:
        self._writable = False
        phrase = "{path} {fault}. It is left as it is, and changes last until you quit."
        self._notify(Message(phrase, path=self.path, fault=fault))

    def _set_aside(self, path: Path, cause: object) -> None:
        if path.is_symlink():  # It is somebody's on purpose.
            self._leave_alone(Message("is damaged ({cause})", cause=cause))
            return
        names = (
            path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in itertools.count(1)
        )
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError:
            self._leave_alone(Message("is damaged ({cause})", cause=cause))
        else:
            phrase = "{path} is damaged ({cause}). It is kept as {name}."
            self._notify(Message(phrase, path=path, cause=cause, name=aside.name))

    @staticmethod
    def _write(path: Path, text: str) -> None:
        draft = path.with_suffix(".draft")
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
