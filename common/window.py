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

ENTITY_UPDATES = 10  # A task sort: after input and the rules, before drawing at 50.
AFTER_DRAWING = 60
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software", "gdi generic", "basic render")
SOFTWARE_FPS = 60
GPU_FPS = 250  # Vsync comes first; this only guards against a driver that ignores it.


class Window:
    def __init__(self, title: str, flags: Flags, origin: tuple[int, int] | None = None) -> None:
        pipe = GraphicsPipeSelection.get_global_ptr()
        load_prc_file_data("", f"sync-video {flags.fps != 0}")
        with silenced():
            # Without DISPLAY, Panda would try :0, which may be somebody else's screen.
            headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
            display = None if headless else pipe.make_default_pipe()
            if display is None or not display.is_valid() or not display.get_display_width():
                raise UsageError("there is no display to open a window on (is DISPLAY set?)")
            self._software = software = _renders_in_software(display)
            # In software, samples cost time even while they are not in use.
            self._multisample = not software or flags.quality == "high"
            self.base = _start_ursina(title, flags.size, origin, multisample=self._multisample)
        self.lacks_anti_aliasing = False
        self.fps = (SOFTWARE_FPS if software else GPU_FPS) if flags.fps is None else flags.fps
        self.fullscreen = False
        self._windowed_size = flags.size
        self._frame_due = time.perf_counter()
        self.base.taskMgr.add(self._track_size, "track-size", sort=ENTITY_UPDATES - 1)
        self.base.taskMgr.add(self._cap_rate, "cap-rate", sort=AFTER_DRAWING)
        self._size = (0, 0)

    def set_quality(self, quality: str) -> None:
        high = quality == "high" or (quality == "auto" and not self._software)
        self.lacks_anti_aliasing = high and not self._multisample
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
        shot = self.base.win.get_screenshot()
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
        load_prc_file_data("", "framebuffer-multisample 1\nmultisamples 4")
    # Ursina's gamepad module would swallow the pads' events, and its editor takes F10 to F12.
    sys.modules["ursina.gamepad"] = ModuleType("ursina.gamepad")
    sys.modules.setdefault("gltf", ModuleType("gltf"))  # Imported for a patch that never applies.
    ursina.window.make_editor_gui = lambda: None
    ursina.application.print_info = False
    base = ursina.Ursina(
        title=title, icon="", size=size, position=origin, fullscreen=False, development_mode=False
    )
    if not hasattr(sys.modules["gltf"], "__file__"):
        del sys.modules["gltf"]
    ursina.window.editor_ui = ursina.Entity(eternal=True, add_to_scene_entities=False)
    ursina.window.update_aspect_ratio()
    ursina.window.color = ursina.color.black
    ursina.camera.overlay.enabled = False  # An invisible quad that costs 9 ms in software.
    ursina.mouse.enabled = False  # Its picking asks the X server for the pointer ten times a frame.
    ursina.scene.clear_fog()
    ursina.Entity.default_shader = None  # macOS rejects Ursina's own shaders.
    base.taskMgr.getTasksNamed("update")[0].set_sort(ENTITY_UPDATES)
    return base
