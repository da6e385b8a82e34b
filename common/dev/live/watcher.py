"""Notices saved files, on a thread of its own."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

import watchfiles

from common.core.catalog import COVER, PREVIEWS
from common.core.manifest import MANIFEST

PATIENCE = 3.0  # Seconds for which a save may go unheeded.
QUIET_MS = 25  # An editor's save is several writes.
IDLE_MS = 200
MOST_FOLDERS = 1000  # Under each root, nearest first.
# Ours, the hub's, Ursina's and editors': none of them changes the game.
UNWATCHED = (
    *(f"*{picture}" for picture in (COVER, *PREVIEWS)),
    *(MANIFEST, "*.draft", "*.log", "*.tmp", "*.bak", "*___jb_*", "*.zip", "*.gif"),
    *("4913", ".*", "#*#", "__pycache__", "node_modules", "*_compressed"),
)
USUAL_FILTER = watchfiles.DefaultFilter()

type Stamp = tuple[int, int, int]


class Watcher:
    """Each folder is watched by itself, so that hidden ones and environments cost nothing."""

    def __init__(self, *roots: Path, matters: Callable[[Path], bool] = lambda path: True) -> None:
        self.on_unheeded: Callable[[], object] = lambda: None  # Called on another thread.
        self._roots = roots
        self._matters = matters
        self._saved: SimpleQueue[set[Path]] = SimpleQueue()
        self._waiting_since = 0.0
        self._stamps = _stamps_in(self._folders())
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    @property
    def has_changes(self) -> bool:
        return not self._saved.empty()

    def changes(self) -> set[Path]:
        """The files that were written or removed since the last call."""
        changed: set[Path] = set()
        while self.has_changes:
            changed |= self._saved.get()
        return changed

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _folders(self) -> set[Path]:
        return {folder for root in self._roots for folder in islice(_walk(root), MOST_FOLDERS)}

    def _watch(self) -> None:
        while not self._stop.is_set():
            with suppress(FileNotFoundError):  # A folder went as its watch was opening.
                self._watch_until_a_folder_changes()

    def _watch_until_a_folder_changes(self) -> None:
        roots = self._root_identities()
        folders = self._folders()
        batches = watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=300,
            step=QUIET_MS,
            stop_event=self._stop,
            rust_timeout=IDLE_MS,
            yield_on_timeout=True,
            recursive=False,
            ignore_permission_denied=True,
        )
        for turn, changes in enumerate(batches):
            paths = {Path(name) for _, name in changes}
            gone = {Path(name) for change, name in changes if change is watchfiles.Change.deleted}
            arrived = set(filter(_is_watchable, paths)) - folders
            if gone & folders or arrived or roots != self._root_identities():
                return
            if turn == 0 and self._folders() != folders:  # One came as the watch was opening.
                return
            if turn == 0:
                paths |= self._missed(folders)
            self._report({path for path in paths if _is_watched(path) and not path.is_dir()})
            if self.has_changes and time.monotonic() > self._waiting_since + PATIENCE:
                self.on_unheeded()

    def _root_identities(self) -> list[int]:
        """The system does not say that a folder has gone while it is still our current one."""
        return [root.stat().st_ino for root in self._roots if root.is_dir()]

    def _missed(self, folders: set[Path]) -> set[Path]:
        """What changed while no watch was open."""
        return {path for path, _ in self._stamps.items() ^ _stamps_in(folders).items()}

    def _report(self, paths: set[Path]) -> None:
        for path in paths:
            self._stamps.pop(path, None)
            with suppress(OSError):
                self._stamps[path] = _stamp(path.stat())
        if saved := set(filter(self._matters, paths)):
            if not self.has_changes:
                self._waiting_since = time.monotonic()
            self._saved.put(saved)


def _is_watched(path: Path) -> bool:
    usual = USUAL_FILTER(watchfiles.Change.modified, path.name)
    return usual and not any(map(path.match, UNWATCHED))


def _is_watchable(folder: Path) -> bool:
    is_environment = os.path.exists(folder / "pyvenv.cfg")  # noqa: PTH110 (Path's may raise)
    return _is_watched(folder) and not is_environment and os.path.isdir(folder)  # noqa: PTH112


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:
        return []


def _walk(root: Path) -> Iterator[Path]:
    waiting = [root] if root.is_dir() else []
    for folder in waiting:
        yield folder
        inner = (Path(entry) for entry in _entries(folder) if entry.is_dir(follow_symlinks=False))
        waiting += filter(_is_watchable, inner)


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def _stamps_in(folders: set[Path]) -> dict[Path, Stamp]:
    stamps = {}
    for entry in (entry for folder in folders for entry in _entries(folder)):
        with suppress(OSError):
            if entry.is_file():
                stamps[Path(entry)] = _stamp(entry.stat())
    return stamps
