"""Cameras for a level that is larger than the window, seen from the side, above or inside."""

from typing import Protocol

from common.engine import ursina
from common.engine.access import window_size
from common.gfx.camera import FlatCamera, ShakingCamera
from common.gfx.motion import catch_up
from common.gfx.paint import Point
from common.sim import clamp


class Sized(Protocol):
    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...


class ScrollingCamera(FlatCamera):
    """Eases after what it follows, and stays `within` a `Level`, or anything of a size.

    It shows at least `width` × `height`, but closes in on a level that would not fill the window.
    """

    def __init__(
        self, width: float, height: float, within: Sized | None = None, easing: float = 8
    ) -> None:
        self.within = self._was_within = within
        self._wanted = width, height
        self._easing = easing
        self._goal: tuple[float, float] | None = None
        self._centre: tuple[float, float] | None = None
        super().__init__(width, height)

    def follow(self, x: float, y: float, *, at_once: bool = False) -> None:
        """In another level it cuts, and does not ease."""
        self._goal = x, y
        is_elsewhere = self.within != self._was_within
        self._was_within = self.within
        if at_once or is_elsewhere or self._centre is None:
            self._centre = None
            self.update()

    def on_jump(self) -> None:
        super().on_jump()
        self._goal = self._centre = None

    def update(self) -> None:
        aspect = ursina.window.aspect_ratio
        height = max(self._wanted[1], self._wanted[0] / aspect)
        if self.within is not None:
            height = min(height, self.within.height, self.within.width / aspect)
        self.arena = height * aspect, height
        if self._goal is not None:
            x, y = goal = self._inside(*self._goal)
            if self._centre is not None:
                share = catch_up(self._easing, ursina.time.dt)
                x, y = (a + (b - a) * share for a, b in zip(self._centre, goal, strict=True))
            self._centre = x, y
            pixel = height / window_size()[1]  # By whole ones, or crisp art would shimmer.
            x, y = self._inside(round(x / pixel) * pixel, round(y / pixel) * pixel)
            self.corner = x - self.arena[0] / 2, y - height / 2
        super().update()

    def _inside(self, x: float, y: float) -> tuple[float, float]:
        if self.within is None:
            return x, y
        across, up = self.arena[0] / 2, self.arena[1] / 2
        return clamp(x, across, self.within.width - across), clamp(y, up, self.within.height - up)


class EyeCamera(ShakingCamera):
    """First person. `fov` is the degrees that it sees across the shorter side of the window."""

    def __init__(self, fov: float = 70) -> None:
        super().__init__()
        self.fov = fov
        self._view: tuple[Point, float, float] = (0, 0, 0), 0.0, 0.0
        ursina.camera.clip_plane_near = 0.05
        ursina.camera.clip_plane_far = 500

    def look(self, eye: Point, yaw: float, pitch: float) -> None:
        """In degrees: a `yaw` of 0 is along z and 90 along x, and `pitch` is upward."""
        self._view = eye, yaw, pitch
        self._aim((0.0, 0.0))

    def update(self) -> None:
        self._aim(self._next_shake())

    def _aim(self, shake: tuple[float, float]) -> None:
        camera = ursina.camera
        camera.perspective_lens.set_aspect_ratio(ursina.window.aspect_ratio)
        camera.perspective_lens.set_min_fov(self.fov)
        eye, yaw, pitch = self._view
        camera.set_pos_hpr(*eye, -yaw, pitch, 0)
        camera.set_pos(camera, *shake, 0)
