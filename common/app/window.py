"""Opens Ursina's window, with its editor, hot keys and slow defaults taken out."""

import sys
from functools import cache
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AntialiasAttrib,
    AsyncTask,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    WindowProperties,
)

from common.app.display import FrameCap, is_software, open_display, size_for
from common.app.passes import PassSkipper
from common.app.smoothing import SAMPLES, Smoothing
from common.core.catalog import cover_of, home_of, listing_of
from common.core.flags import Flags
from common.core.manifest import MANIFEST
from common.core.processes import INTERRUPTED, end_on_sigterm
from common.core.tasks import TaskOrder
from common.engine import silenced, ursina
from common.engine.patches import window as patches
from common.engine.patches.updates import run_tasks
from common.gfx.shaders import limit_flashes, set_viewport

ICON_DELAY = 0.2  # Seconds.


class Window:
    def __init__(self, title: str, flags: Flags, origin: tuple[int, int] | None = None) -> None:
        patches.choose_frame_pacing(vsync=flags.fps != 0)
        with silenced():
            display = open_display()
            self._software = software = renders_in_software(display)
            size = _size_on(display, flags)
            # In software, samples cost time even while they are not in use.
            samples = 0 if software else SAMPLES
            self.base = _start_ursina(title, size, origin, samples)
        self._multisample = self.base.win.get_fb_properties().multisamples > 1
        self._smoothing: Smoothing | None = None
        self.cap = FrameCap(self.base, flags.fps)
        self.fullscreen = False
        self.high_quality = False
        self._windowed_size = size
        self._windowed_origin = self.base.win.get_properties().origin
        self.base.taskMgr.add(self._track_size, "track-size", sort=TaskOrder.WINDOW_SIZE)
        self._size = (0, 0)
        PassSkipper(self.base)

    @property
    def fps(self) -> int:
        return self.cap.fps

    @fps.setter
    def fps(self, fps: int) -> None:
        self.cap.fps = fps

    def set_quality(self, quality: str) -> None:
        self.high_quality = high = quality == "high" or (quality == "auto" and not self._software)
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
            self._windowed_origin = self.base.win.get_properties().origin
            wanted.size = self.base.pipe.get_display_width(), self.base.pipe.get_display_height()
        else:
            wanted.size = self._windowed_size
            wanted.origin = self._windowed_origin  # Windows would leave it in the corner.
        self.base.win.request_properties(wanted)

    def show_icon_of(self, script: Path) -> None:
        """From its cover, after the first frames, which need not wait for it."""

        def show(task: AsyncTask) -> None:
            from common.engine.patches.icon import set_icon

            has_a_manifest = (home_of(script) / MANIFEST).is_file()
            named = listing_of(script).cover if has_a_manifest else None
            set_icon(self.base.win, named or cover_of(script))

        self.base.taskMgr.doMethodLater(ICON_DELAY, show, "icon")

    def come_forward(self) -> None:
        self.base.win.request_properties(WindowProperties(foreground=True))

    def run(self) -> None:
        end_on_sigterm()
        try:
            while True:
                run_tasks()
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)

    def _track_size(self, task: AsyncTask) -> object:
        size = tuple(self.base.win.size)
        if size != self._size:
            self._size = size
            set_viewport(self.base.render, *size)
        return task.cont


def _size_on(display: GraphicsPipe, flags: Flags) -> tuple[int, int]:
    screen = display.get_display_width(), display.get_display_height()
    return (
        size_for(flags.size, screen, display.display_zoom) if flags.fits_the_screen else flags.size
    )


@cache
def renders_in_software(display: GraphicsPipe) -> bool:
    """Anti-aliasing must be chosen before the window opens, so ask a tiny hidden buffer."""
    engine = GraphicsEngine.get_global_ptr()
    size = WindowProperties(size=(1, 1))
    probe = engine.make_output(
        display, "probe", 0, FrameBufferProperties(), size, GraphicsPipe.BF_refuse_window
    )
    if probe is None:
        return False
    renderer = probe.get_gsg().driver_renderer
    engine.remove_window(probe)
    return is_software(renderer)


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
