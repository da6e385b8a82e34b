"""Opens Ursina's window, with its editor, hot keys and slow defaults taken out."""

import os
import signal
import sys
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AntialiasAttrib,
    AsyncTask,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    WindowProperties,
)
from PIL.Image import Image, frombytes

from common.app.passes import PassSkipper
from common.app.smoothing import SAMPLES, Smoothing
from common.core.errors import UsageError
from common.core.flags import Flags
from common.core.tasks import TaskOrder
from common.engine import silenced, ursina
from common.engine.patches import window as patches
from common.gfx.shaders import limit_flashes, set_viewport

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "gdi generic", "basic render")
SOFTWARE_FPS = 60
GPU_FPS = 250  # Vsync comes first; this only guards against a driver that ignores it.


class Window:
    def __init__(self, title: str, flags: Flags, origin: tuple[int, int] | None = None) -> None:
        pipe = GraphicsPipeSelection.get_global_ptr()
        patches.choose_frame_pacing(vsync=flags.fps != 0)
        with silenced():
            # Without DISPLAY, Panda would try :0, which may be somebody else's screen.
            headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
            display = None if headless else pipe.make_default_pipe()
            if display is None or not display.is_valid() or not display.get_display_width():
                raise UsageError("there is no display to open a window on (is DISPLAY set?)")
            self._software = software = _renders_in_software(display)
            # In software, samples cost time even while they are not in use.
            samples = 0 if software else SAMPLES
            self.base = _start_ursina(title, flags.size, origin, samples)
        self._multisample = self.base.win.get_fb_properties().multisamples > 1
        self._smoothing: Smoothing | None = None
        usual_fps = SOFTWARE_FPS if software else GPU_FPS
        self.fps = usual_fps if flags.fps is None else flags.fps
        self.fullscreen = False
        self._windowed_size = flags.size
        self._frame_due = time.perf_counter()
        self.base.taskMgr.add(self._track_size, "track-size", sort=TaskOrder.WINDOW_SIZE)
        self.base.taskMgr.add(self._cap_rate, "cap-rate", sort=TaskOrder.FRAME_CAP)
        self._size = (0, 0)
        PassSkipper(self.base)

    def set_quality(self, quality: str) -> None:
        high = quality == "high" or (quality == "auto" and not self._software)
        if high and not self._multisample:
            self._smoothing = self._smoothing or Smoothing(self.base)
        elif self._smoothing is not None:
            self._smoothing.close()
            self._smoothing = None
        mode = AntialiasAttrib.M_multisample if high else AntialiasAttrib.M_none
        for root in (self.base.render, ursina.camera.ui):
            root.set_antialias(mode)

    def limit_flashes(self, share: float) -> None:
        for root in (self.base.render, ursina.camera.ui):
            limit_flashes(root, share)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        wanted = WindowProperties(fullscreen=self.fullscreen)
        if self.fullscreen:
            self._windowed_size = tuple(self.base.win.size)
            wanted.size = self.base.pipe.get_display_width(), self.base.pipe.get_display_height()
        else:
            wanted.size = self._windowed_size
        self.base.win.request_properties(wanted)

    def come_forward(self) -> None:
        self.base.win.request_properties(WindowProperties(foreground=True))

    def picture(self) -> Image:
        """What was last drawn."""
        if (shot := self.base.win.get_screenshot()) is None:
            raise OSError("the window is not on screen")
        size = (shot.get_x_size(), shot.get_y_size())
        pixels = shot.get_ram_image_as("RGB")
        return frombytes("RGB", size, bytes(pixels), "raw", "RGB", 0, -1)

    def run(self) -> None:
        # Ending by an exception gives `--record` its turn.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
        try:
            while True:
                self.base.taskMgr.step()
        except KeyboardInterrupt:
            sys.exit(130)

    def _track_size(self, task: AsyncTask) -> object:
        size = tuple(self.base.win.size)
        if size != self._size:
            self._size = size
            set_viewport(self.base.render, *size)
        return task.cont

    def _cap_rate(self, task: AsyncTask) -> object:
        """Sleeps, where Panda's own limiter would spin."""
        if self.fps:
            now = time.perf_counter()
            self._frame_due = max(now, self._frame_due + 1 / self.fps)
            time.sleep(self._frame_due - now)
        return task.cont


def _renders_in_software(display: GraphicsPipe) -> bool:
    """Anti-aliasing must be chosen before the window opens, so ask a tiny hidden buffer."""
    engine = GraphicsEngine.get_global_ptr()
    size = WindowProperties(size=(1, 1))
    probe = engine.make_output(
        display, "probe", 0, FrameBufferProperties(), size, GraphicsPipe.BF_refuse_window
    )
    if probe is None:
        return False
    renderer = probe.get_gsg().driver_renderer.lower()
    engine.remove_window(probe)
    return any(name in renderer for name in SOFTWARE_RENDERERS)


def _start_ursina(
    title: str, size: tuple[int, int], origin: tuple[int, int] | None, samples: int
) -> ShowBase:
    patches.before_the_window_opens(samples)
    base = ursina.Ursina(title=title, icon="", size=size, fullscreen=False, development_mode=False)
    patches.after_the_window_opens()
    if origin is not None:
        ursina.window.position = ursina.Vec2(*origin)
    ursina.window.update_aspect_ratio()
    ursina.window.color = ursina.color.black
    return base
