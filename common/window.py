"""Opens Ursina's window, with its editor, hot keys and slow defaults taken out."""

import os
import signal
import sys
import time
from types import ModuleType
from typing import Any

from panda3d.core import (
    AntialiasAttrib,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    WindowProperties,
    load_prc_file_data,
)
from PIL.Image import Image, frombytes

from common.engine import silenced, ursina
from common.errors import UsageError
from common.flags import Flags
from common.gfx.shaders import set_viewport
from common.gfx.smoothing import SAMPLES, Smoothing
from common.gfx.thrift import Thrift

ENTITY_UPDATES = 10  # A task sort: after input and the rules, before drawing at 50.
AFTER_DRAWING = 60
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "gdi generic", "basic render")
SOFTWARE_FPS = 60
GPU_FPS = 250  # Vsync comes first; this only guards against a driver that ignores it.


class Window:
    def __init__(self, title: str, flags: Flags, origin: tuple[int, int] | None = None) -> None:
        pipe = GraphicsPipeSelection.get_global_ptr()
        load_prc_file_data("", f"sync-video {flags.fps != 0}")
        # So that a frame is rasterized while the next one's Python runs.
        load_prc_file_data("", "gl-force-flush true")
        with silenced():
            # Without DISPLAY, Panda would try :0, which may be somebody else's screen.
            headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
            display = None if headless else pipe.make_default_pipe()
            if display is None or not display.is_valid() or not display.get_display_width():
                raise UsageError("there is no display to open a window on (is DISPLAY set?)")
            self._software = software = _renders_in_software(display)
            # In software, samples cost time even while they are not in use.
            self.base = _start_ursina(title, flags.size, origin, multisample=not software)
        self._multisample = self.base.win.get_fb_properties().multisamples > 1
        self._smoothing: Smoothing | None = None
        self.fps = (SOFTWARE_FPS if software else GPU_FPS) if flags.fps is None else flags.fps
        self.fullscreen = False
        self._windowed_size = flags.size
        self._frame_due = time.perf_counter()
        self.base.taskMgr.add(self._track_size, "track-size", sort=ENTITY_UPDATES - 1)
        self.base.taskMgr.add(self._cap_rate, "cap-rate", sort=AFTER_DRAWING)
        self._size = (0, 0)
        Thrift(self.base)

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
        size, pixels = (shot.get_x_size(), shot.get_y_size()), shot.get_ram_image_as("RGB")
        return frombytes("RGB", size, bytes(pixels), "raw", "RGB", 0, -1)

    def run(self) -> None:
        # Ending by an exception gives `--record` its turn.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
        try:
            while True:
                self.base.taskMgr.step()
        except KeyboardInterrupt:
            sys.exit(130)

    def _track_size(self, task: Any) -> Any:
        size = tuple(self.base.win.size)
        if size != self._size:
            self._size = size
            set_viewport(self.base.render, *size)
        return task.cont

    def _cap_rate(self, task: Any) -> Any:
        """Sleeps, where Panda's own limiter would spin."""
        if self.fps:
            now = time.perf_counter()
            self._frame_due = max(now, self._frame_due + 1 / self.fps)
            time.sleep(self._frame_due - now)
        return task.cont


def _renders_in_software(display: Any) -> bool:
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
    title: str, size: tuple[int, int], origin: tuple[int, int] | None, *, multisample: bool
) -> Any:
    if multisample:
        load_prc_file_data("", f"framebuffer-multisample 1\nmultisamples {SAMPLES}")
    # Ursina's gamepad module would swallow the pads' events, and its editor takes F10 to F12.
    sys.modules["ursina.gamepad"] = ModuleType("ursina.gamepad")
    ursina.window.make_editor_gui = lambda: None
    ursina.application.print_info = False
    base = ursina.Ursina(title=title, icon="", size=size, fullscreen=False, development_mode=False)
    ursina.window.editor_ui = ursina.Entity(eternal=True, add_to_scene_entities=False)
    if origin is not None:
        ursina.window.position = ursina.Vec2(*origin)
    ursina.window.update_aspect_ratio()
    ursina.window.color = ursina.color.black
    ursina.camera.overlay.enabled = False  # An invisible quad that costs 9 ms in software.
    ursina.mouse.enabled = False  # Its picking asks the X server for the pointer ten times a frame.
    ursina.scene.clear_fog()
    ursina.Entity.default_shader = None  # macOS rejects Ursina's own shaders.
    base.taskMgr.getTasksNamed("update")[0].set_sort(ENTITY_UPDATES)
    return base
