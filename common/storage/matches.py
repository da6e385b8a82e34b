"""Saving a match as a recording, and what to tell the user of it."""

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


def save_match[W](match: Match[W], name: str, to: Path | Storage, label: str = "") -> Saved:
    """In a file, or among the user's recordings."""
    from common.sim.recording import write_recording  # Most runs save none.

    try:
        path = to if isinstance(to, Path) else to.new_file("recordings", name + label, ".json")
        written = write_recording(match, name, path)
    except OSError as error:
        news = Message("The match cannot be saved ({cause}).", cause=error.strerror or error)
        return Saved(whole=False, news=news)
    if written.ticks == len(match.tape or ()):
        return Saved(whole=True, news=Message("The match is saved in {path}", path=path))
    phrase = "The match is saved in {path} Only its first {length} fitted."
    return Saved(whole=False, news=Message(phrase, path=path, length=clock_time(written.ticks)))


def save_crash[W](match: Match[W], name: str, storage: Storage) -> str:
    return f"`replay` shows this crash again. {save_match(match, name, storage, '-crash').news}"
