"""Hands freed memory back to the system."""

import ctypes
import gc
import sys


def tidy_memory() -> None:
    """glibc would keep the room that songs and textures once took: some 20 MB."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
