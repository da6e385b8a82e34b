"""Notices saved files, on a thread of its own."""

import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue

import watchfiles

from common.core.catalog import COVER, MANIFEST

PATIENCE = 3.0  # Seconds for which a save may go unheeded.
QUIET_MS = 25  # An editor's save is several writes.
# Ours, the hub's and editors': none of them changes the game.
UNWATCHED = (COVER, MANIFEST, "*.draft", "*.log", "*.tmp", "*.zip", "*.gif", "4913", ".*", "#*#")


class Watcher:
    def __init__(self, *folders: Path) -> None:
        self.on_unheeded: Callable[[], object] = lambda: None  # Called on another thread.
        self._folders = folders
        self._asked = 0
        self._saved: SimpleQueue[set[Path]] = SimpleQueue()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def changes(self) -> set[Path]:
        """The files that were written or removed since the last call."""
        self._asked += 1
        changed: set[Path] = set()
        while not self._saved.empty():
            changed |= self._saved.get()
        return changed

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _watch(self) -> None:
        for changes in watchfiles.watch(
            *self._folders,
            watch_filter=None,
            debounce=300,
            step=QUIET_MS,
            stop_event=self._stop,
            ignore_permission_denied=True,
        ):
            if paths := {path for _, name in changes if self._matters(path := Path(name))}:
                self._saved.put(paths)
                alarm = threading.Timer(PATIENCE, self._nudge, [self._asked])
                alarm.daemon = True
                alarm.start()

    def _nudge(self, asked: int) -> None:
        if asked == self._asked:
            self.on_unheeded()

    def _matters(self, path: Path) -> bool:
        """Judged by its place within the watched folder, which may itself lie in a `.venv`."""
        inner = next((path.relative_to(f) for f in self._folders if path.is_relative_to(f)), path)
        usual = watchfiles.DefaultFilter()(watchfiles.Change.modified, str(inner))
        return usual and not path.is_dir() and not any(map(inner.match, UNWATCHED))
