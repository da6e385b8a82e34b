"""Ends a round of reloads that a game causes itself, by a file that it has the engine write."""

import time
from collections import Counter
from pathlib import Path

AFTERMATH_SECONDS = 0.25  # A scene may be built a frame or two after its code has loaded.
FILE_CLOCK_LAG = 0.02
SUSPICIOUS = 2  # Loads in a row. Somebody may well save once during one.


class Echoes:
    """Python cannot see such a write, but it comes during every load."""

    def __init__(self) -> None:
        self._began = time.time()
        self._ended: float | None = None
        self._counts: Counter[Path] = Counter()

    def note_idle(self) -> None:
        self._ended = self._ended or time.time()

    def without_echoes(self, saved: set[Path]) -> set[Path]:
        for path in saved:
            self._counts[path] = self._counts[path] + 1 if self._came_with_the_load(path) else 0
        if kept := {path for path in saved if self._counts[path] <= SUSPICIOUS}:
            self._began = time.time()
            self._ended = None
        return kept

    def _came_with_the_load(self, path: Path) -> bool:
        if path.suffix == ".py" or not path.is_file():
            return False
        written = path.stat().st_mtime
        return self._began - FILE_CLOCK_LAG <= written <= (self._ended or 0) + AFTERMATH_SECONDS
