"""The screen that a window opens on, and how often it is drawn."""

import os
import sys
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import AsyncTask, GraphicsPipe, GraphicsPipeSelection

from common.core.errors import UsageError
from common.core.tasks import TaskOrder

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "gdi generic", "basic render")
SOFTWARE_FPS = 60
GPU_FPS = 250  # Vsync comes first; this only guards against a driver that ignores it.


def open_display() -> GraphicsPipe:
    # Without DISPLAY, Panda would try :0, which may be somebody else's screen.
    headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
    display = None if headless else GraphicsPipeSelection.get_global_ptr().make_default_pipe()
    if display is None or not display.is_valid() or not display.get_display_width():
        raise UsageError("there is no display to open a window on (is DISPLAY set?)")
    return display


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
