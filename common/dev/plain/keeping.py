"""Saves a plain app's run, and tells the user when it cannot repeat."""

import sys
from pathlib import Path

from common.dev.plain.deck import Deck
from common.storage.folders import Storage
from common.storage.matches import Saved, save_recording


def save_run(deck: Deck, to: Path | Storage, label: str = "") -> Saved:
    recording = deck.so_far()
    return save_recording(recording.write, recording.ticks, recording.game + label, to)


def save_crash(deck: Deck, storage: Storage) -> None:
    """Not of one in building the scene, which needs no recording to be seen again."""
    if not deck.position:
        return
    saved = save_run(deck, storage, "-crash")
    if cause := deck.recording.unrepeatable:
        print(saved.news, cannot_repeat(cause), file=sys.stderr)
    else:
        print(saved.after_a_crash, file=sys.stderr)


def record_on_exit(deck: Deck, path: str) -> None:
    if not deck.recording.checksums:
        print(f"The game never began, so {path} is not written.", file=sys.stderr)
    elif not (saved := save_run(deck, Path(path))).whole:
        print(saved.news, file=sys.stderr)


def cannot_repeat(cause: str) -> str:
    return f"This game cannot be replayed exactly: {cause}."
