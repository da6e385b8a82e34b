"""When the collector runs, and handing freed memory back to the system."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def tidy_memory() -> None:
    """glibc would keep the room that songs and textures once took: some 20 MB."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@contextmanager
def loading() -> Iterator[None]:
    """Nothing that it makes is garbage, so the collector need not look, then or later."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()
