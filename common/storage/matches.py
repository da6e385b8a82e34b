"""Saving a match as a recording, and what to tell the user of it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from common.core.words import Message
from common.sim import Match
from common.sim.timing import clock_time
from common.storage.folders import Storage


@dataclass(frozen=True)
class Saved:
    whole: bool  # False if only a part of the match was written, or none.
    news: Message

    @property
    def after_a_crash(self) -> str:
        return f"`replay` shows this crash again. {self.news}"


def save_recording(
    write: Callable[[Path], int], ticks: int, name: str, to: Path | Storage
) -> Saved:
    """In a file, or among the user's recordings. `write` returns how many of the ticks fitted."""
    try:
        path = to if isinstance(to, Path) else to.new_file("recordings", name, ".json")
        written = write(path)
    except OSError as error:
        news = Message("The match cannot be saved ({cause}).", cause=error.strerror or error)
        return Saved(whole=False, news=news)
    if written == ticks:
        return Saved(whole=True, news=Message("The match is saved in {path}", path=path))
    phrase = "The match is saved in {path} Only its first {length} fitted."
    return Saved(whole=False, news=Message(phrase, path=path, length=clock_time(written)))


def save_match[W](match: Match[W], name: str, to: Path | Storage, label: str = "") -> Saved:
    from common.sim.recording import write_recording  # Most runs save none.

    def write(path: Path) -> int:
        return write_recording(match, name, path).ticks

    return save_recording(write, len(match.tape or ()), name + label, to)


def save_crash[W](match: Match[W], name: str, storage: Storage) -> str:
    return save_match(match, name, storage, "-crash").after_a_crash
