"""Ursina, loaded without its chatter. The rest of the kit takes it from here."""

import inspect
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from panda3d.core import load_prc_file_data

__all__ = ["Entity", "silenced", "ursina"]


@contextmanager
def silenced() -> Iterator[None]:
    """Discards what is printed, by C libraries too: ALSA writes 70 lines if there is no device."""
    streams = {1: sys.stdout, 2: sys.stderr}
    saved = {number: os.dup(number) for number in streams}
    with Path(os.devnull).open("w") as nowhere:
        try:
            for number, stream in streams.items():
                stream.flush()
                os.dup2(nowhere.fileno(), number)
            yield
        finally:
            for number, stream in streams.items():
                stream.flush()
                os.dup2(saved[number], number)
                os.close(saved[number])


@contextmanager
def _quick_stack() -> Iterator[None]:
    """Each of Ursina's shaders reads the source of the whole stack to learn its caller's file.

    That is half of the time that Ursina takes to load.
    """
    usual = inspect.stack
    inspect.stack = lambda *_: [(sys._getframe(1),), (sys._getframe(2),)]
    try:
        yield
    finally:
        inspect.stack = usual


load_prc_file_data("", "notify-level error\ndefault-directnotify-level error")
os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
with silenced(), _quick_stack():
    import ursina
    from ursina import Entity
