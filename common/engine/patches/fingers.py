"""Several fingers, on Windows. Panda gives only one, as a mouse, so read its window's messages."""

import atexit
import sys
from collections.abc import Callable
from typing import Literal

from common.core.events import Pointer

WINDOW_PROCEDURE = -4
PHASES: dict[int, Literal["move", "down", "up"]] = {
    0x0245: "move",  # WM_POINTERUPDATE
    0x0246: "down",  # WM_POINTERDOWN
    0x0247: "up",  # WM_POINTERUP
}
CAPTURE_LOST = 0x024C  # It carries no place.


def read_fingers(window: int, take: Callable[[Pointer], bool]) -> None:
    """A finger whose "down" `take` refuses is left to Windows, which makes a mouse of it."""
    if sys.platform != "win32":
        return
    import ctypes
    from ctypes import wintypes

    user32 = ctypes.WinDLL("user32")
    arguments = (wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM)
    user32.SetWindowLongPtrW.argtypes = (wintypes.HWND, ctypes.c_int, ctypes.c_void_p)
    user32.SetWindowLongPtrW.restype = ctypes.c_void_p
    user32.CallWindowProcW.argtypes = (ctypes.c_void_p, *arguments)
    user32.CallWindowProcW.restype = wintypes.LPARAM
    user32.ScreenToClient.argtypes = (wintypes.HWND, wintypes.LPPOINT)
    taken: set[int] = set()

    def is_ours(message: int, finger: int, on_screen: int) -> bool:
        phase = "up" if message == CAPTURE_LOST else PHASES.get(message)
        if phase is None or (phase != "down" and finger not in taken):
            return False
        x, y = (ctypes.c_short(half).value for half in (on_screen, on_screen >> 16))
        point = wintypes.POINT(x, y)
        user32.ScreenToClient(window, point)
        place = (-1, -1) if message == CAPTURE_LOST else (point.x, point.y)
        is_taken = take(Pointer(phase, *place, id=finger + 1))  # The mouse is 0.
        if phase == "down" and is_taken:
            taken.add(finger)
        elif phase == "up":
            taken.remove(finger)
        return is_taken

    def procedure(handle: int, message: int, first: int, second: int) -> int:
        if is_ours(message, first & 0xFFFF, second):
            return 0
        return int(user32.CallWindowProcW(pandas, handle, message, first, second))

    ours = ctypes.WINFUNCTYPE(wintypes.LPARAM, *arguments)(procedure)
    pandas = user32.SetWindowLongPtrW(window, WINDOW_PROCEDURE, ours)
    # The window outlives Python. This also keeps `ours` alive until then.
    atexit.register(lambda kept: user32.SetWindowLongPtrW(window, WINDOW_PROCEDURE, pandas), ours)
