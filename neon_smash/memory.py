"""Keeps the textures of screens that are gone from staying in the process."""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # From glibc's malloc.h.
LARGE_BLOCK, SPARE = 128 << 10, 2 << 20


def return_large_blocks() -> None:
    """Once glibc has freed a song's samples, it would keep every block up to that size."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
        mallopt(M_TRIM_THRESHOLD, SPARE)
