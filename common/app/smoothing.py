"""Anti-aliasing for a window that was opened without it."""

from direct.filter.FilterManager import FilterManager
from direct.showbase.ShowBase import ShowBase
from panda3d.core import AsyncTask, FrameBufferProperties, Texture

from common.core.tasks import TaskOrder
from common.engine import ursina

SAMPLES = 4


class Smoothing:
    """Draws the scene into a multisampled buffer, and that under the HUD."""

    def __init__(self, base: ShowBase) -> None:
        self._base = base
        self._filters = FilterManager(base.win, base.cam)
        wanted = FrameBufferProperties()
        wanted.set_multisamples(SAMPLES)
        self._filters.render_scene_into(colortex=Texture("scene"), fbprops=wanted).clear_color()
        self._task = base.taskMgr.add(
            self._follow_the_window, "smoothing", sort=TaskOrder.BEFORE_DRAWING
        )

    def close(self) -> None:
        self._task.remove()
        self._filters.cleanup()
        self._filters.ignore_all()
        self._base.win.set_clear_color(ursina.window.color)

    def _follow_the_window(self, task: AsyncTask) -> object:
        for buffer in self._filters.buffers:
            buffer.set_clear_color(ursina.window.color)
            buffer.set_active(self._base.win.is_active())
        return task.cont
