"""A window's icon. Panda takes only a file, which on Windows must be an .ico, and none on X11."""

import atexit
import ctypes
import shutil
import sys
import tempfile
from pathlib import Path

from panda3d.core import Filename, GraphicsWindow, WindowProperties
from PIL import Image, ImageOps

SIDE = 128
CARDINAL = 6  # X11's type for whole numbers.


def set_icon(window: GraphicsWindow, picture: Path) -> None:
    """From the middle of the picture, if it can be read."""
    try:
        with Image.open(picture) as whole:
            whole.draft("RGB", (SIDE, SIDE))
            icon = ImageOps.fit(whole.convert("RGBA"), (SIDE, SIDE))
        (_set_on_x11 if sys.platform == "linux" else _set_by_file)(window, icon)
    except (OSError, Image.DecompressionBombError):
        return


def _set_by_file(window: GraphicsWindow, icon: Image.Image) -> None:
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    icon.save(path := Path(folder, "icon.ico"), bitmap_format="bmp")
    window.request_properties(WindowProperties(icon_filename=Filename.from_os_specific(str(path))))


def _set_on_x11(window: GraphicsWindow, icon: Image.Image) -> None:
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
        return
    pixels = memoryview(icon.tobytes("raw", "BGRA")).cast("I")
    numbers = (ctypes.c_ulong * (2 + len(pixels)))(*icon.size, *pixels)
    handle = ctypes.c_ulong(window.get_window_handle().get_int_handle())
    name = ctypes.c_ulong(x11.XInternAtom(display, b"_NET_WM_ICON", 0))
    x11.XChangeProperty(display, handle, name, CARDINAL, 32, 0, numbers, len(numbers))
    x11.XCloseDisplay(display)
