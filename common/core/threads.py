"""Keeps a busy thread from holding up the one that draws."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

TURN_SECONDS = 0.0002
USUAL_TURN_SECONDS = sys.getswitchinterval()

_askers: list[object] = []  # They come and go on several threads, in any order.


@contextmanager
def taking_turns_often() -> Iterator[None]:
    """A frame lets go of the interpreter often, and would wait 5 ms each time to get it back."""
    _askers.append(asker := object())
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield
    finally:
        _askers.remove(asker)
        if not _askers:
            sys.setswitchinterval(USUAL_TURN_SECONDS)
