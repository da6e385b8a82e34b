"""Loading the engine quietly and quickly."""

import inspect
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from panda3d.core import load_prc_file_data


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
def quiet_import() -> Iterator[None]:
    """Ursina prints as it loads, and half of that time goes on `inspect.stack`.

    Each of its shaders reads the source of the whole stack, only to learn its caller's file.
    """
    load_prc_file_data("", "notify-level error\ndefault-directnotify-level error")
    load_prc_file_data("", "notify-level-task fatal")  # It only says that an exception follows.
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    usual = inspect.stack, inspect.getframeinfo
    inspect.getframeinfo = lambda frame, *_: inspect.Traceback(
        frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name, None, None
    )
    inspect.stack = lambda *_: [(sys._getframe(1),), (sys._getframe(2),)]
    try:
        with silenced():
            yield
    finally:
        inspect.stack, inspect.getframeinfo = usual
