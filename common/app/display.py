"""The screen that a window opens on, and how often it is drawn."""

import math
import os
import sys
import time
from functools import cache

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AsyncTask, GraphicsPipe, GraphicsPipeSelection

from common.core.errors import UsageError
from common.core.tasks import TaskOrder

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "gdi generic", "basic render")
USUAL_SCREEN = (1920, 1080)
MOST_OF_THE_SCREEN = 0.9
SOFTWARE_FPS = 60
GPU_FPS = 250  # Vsync comes first; this only guards against a driver that ignores it.


@cache
def open_display() -> GraphicsPipe:
    # Without DISPLAY, Panda would try :0, which may be somebody else's screen.
    headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
    display = None if headless else GraphicsPipeSelection.get_global_ptr().make_default_pipe()
    if display is None or not display.is_valid() or not display.get_display_width():
        raise UsageError("there is no display to open a window on (is DISPLAY set?)")
    return display


def size_for(size: tuple[int, int], screen: tuple[int, int], zoom: float = 1) -> tuple[int, int]:
    """Grown in quarters, as the desktop's `zoom` asks, or to keep its share of a 1080p screen."""
    room = min(screen[0] / size[0], screen[1] / size[1])
    wanted = max(zoom, min(screen[0] / USUAL_SCREEN[0], screen[1] / USUAL_SCREEN[1]))
    scale = max(1, math.floor(4 * min(wanted, MOST_OF_THE_SCREEN * room)) / 4)
    return round(size[0] * scale), round(size[1] * scale)


def is_software(renderer: str) -> bool:
    return any(name in renderer.lower() for name in SOFTWARE_RENDERERS)


class FrameCap:
    """Sleeps, where Panda's own limiter would spin. At 0 there is no cap."""

    def __init__(self, base: ShowBase, fps: int | None = None) -> None:
        usual = SOFTWARE_FPS if is_software(base.win.get_gsg().driver_renderer) else GPU_FPS
        self.fps = usual if fps is None else fps
        self._due = time.perf_counter()
        base.taskMgr.add(self._wait, "cap-rate", sort=TaskOrder.FRAME_CAP)

    def _wait(self, task: AsyncTask) -> object:
        if self.fps:
            now = time.perf_counter()
            self._due = max(now, self._due + 1 / self.fps)
            time.sleep(self._due - now)
        return task.cont
