"""Keeps a busy thread from holding up the one that draws."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

TURN_SECONDS = 0.0002


@contextmanager
def taking_turns_often() -> Iterator[None]:
    """A frame lets go of the interpreter often, and would wait 5 ms each time to get it back."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
