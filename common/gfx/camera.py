"""Framing and shake."""

import math
import random

from panda3d.core import NodePath, Point3

from common.engine import Entity, ursina
from common.engine.access import pointer_pixel, window_size
from common.gfx.motion import catch_up
from common.gfx.paint import Point

SHAKE_SECONDS = 0.18
RATTLE = 110  # Radians a second.
FLAT_DISTANCE = 60  # How far in front of z = 0 a FlatCamera stands.


class ShakingCamera(Entity):
    """The app sets its `shake_strength` from the player's settings."""

    def __init__(self) -> None:
        super().__init__(shader=None)
        self.shake_strength = 1.0
        self._shake_size = 0.0
        self._shake_left = 0.0  # Seconds.
        self._shake_phase = 0.0
        self._jolted = False
        self._pointer_pixel: tuple[int, int] | None = None

    def shake(self, size: float) -> None:
        """It rattles and dies away. A weaker jolt never cuts a stronger one short."""
        self._jolted = True
        if size >= self._shake_size * self._shake_left / SHAKE_SECONDS:
            self._shake_size = size
            self._shake_left = SHAKE_SECONDS
            self._shake_phase = random.uniform(0, math.tau)

    def take_jolt(self) -> bool:
        """Whether it has been shaken since this was last asked."""
        jolted, self._jolted = self._jolted, False
        return jolted

    def on_jump(self) -> None:
        self._shake_left = 0.0

    def _next_shake(self) -> tuple[float, float]:
        self._shake_left = max(0.0, self._shake_left - ursina.time.dt)
        size = self._shake_size * self.shake_strength * self._shake_left / SHAKE_SECONDS
        angle = self._shake_phase + self._shake_left * RATTLE
        return size * math.cos(angle), size * 0.6 * math.sin(angle * 1.3)

    def _last_pointer_pixel(self) -> tuple[int, int] | None:
        self._pointer_pixel = pointer_pixel() or self._pointer_pixel
        return self._pointer_pixel


class FlatCamera(ShakingCamera):
    """Shows all of an arena whose bottom left is `corner`, in a window of any shape.

    A wider window shows more on both sides. A taller one shows `below` of the spare under it.
    `edges` is the left, right, bottom and top of what is seen, before any shake. `tilt` looks down
    by some degrees, still without perspective, so that a solid floor can be seen. Set `corner` and
    `arena` to pan and zoom.
    """

    def __init__(self, width: float, height: float, below: float = 0.5, tilt: float = 0) -> None:
        super().__init__()
        self.arena = width, height
        self.corner = 0.0, 0.0
        self._below = below
        self._tilt = tilt
        ursina.camera.orthographic = True
        ursina.camera.orthographic_lens.set_near_far(1, 4 * FLAT_DISTANCE)
        self.update()

    @property
    def pointer(self) -> tuple[float, float] | None:
        """The x and y in the scene that the pointer is over, for `session.aim_at`."""
        if (pixel := self._last_pointer_pixel()) is None:
            return None
        left, _, _, top = self.edges
        width, height = window_size()
        return left + pixel[0] / width * self.seen_width, top - pixel[1] / height * self.seen_height

    def update(self) -> None:
        width, height = self.arena
        aspect = ursina.window.aspect_ratio
        self.seen_height = max(height, width / aspect)
        self.seen_width = self.seen_height * aspect
        left = self.corner[0] + (width - self.seen_width) / 2
        bottom = self.corner[1] + (height - self.seen_height) * self._below
        self.edges = left, left + self.seen_width, bottom, bottom + self.seen_height
        x, y = self._next_shake()
        camera = ursina.camera
        camera.orthographic_lens.set_film_size(self.seen_width, self.seen_height)
        camera.set_pos_hpr(
            left + self.seen_width / 2, bottom + self.seen_height / 2, 0, 0, -self._tilt, 0
        )
        camera.set_pos(camera, x, y, -FLAT_DISTANCE)


class FollowCamera(ShakingCamera):
    """A perspective camera that eases to wherever `follow` last put it.

    `fov` is the degrees that it sees across the shorter side of the window.
    """

    def __init__(self, fov: float = 40, easing: float = 6) -> None:
        super().__init__()
        self.fov = fov
        self._easing = easing
        self._now: list[float] = []
        self._goal: list[float] = []
        ursina.camera.clip_plane_near = 0.5
        ursina.camera.clip_plane_far = 500  # Ursina's `Sky` takes its size from this.

    def follow(self, eye: Point, target: Point) -> None:
        self._goal = [*eye, *target]
        self._now = self._now or self._goal

    def on_jump(self) -> None:
        super().on_jump()
        self._now = self._goal = []

    def update(self) -> None:
        if not self._goal:
            return
        share = catch_up(self._easing, ursina.time.dt)
        self._now = [a + (b - a) * share for a, b in zip(self._now, self._goal, strict=True)]
        camera = ursina.camera
        camera.perspective_lens.set_aspect_ratio(ursina.window.aspect_ratio)
        camera.perspective_lens.set_min_fov(self.fov)
        camera.set_pos(*self._now[:3])
        NodePath.look_at(camera, ursina.scene, tuple(self._now[3:]), (0, 1, 0))
        camera.set_pos(camera, *self._next_shake(), 0)

    @property
    def pointer(self) -> tuple[float, float] | None:
        """The x and z of the ground that the pointer is over, for `session.aim_at`."""
        return (pixel := self._last_pointer_pixel()) and self.ground_under(*pixel)

    def ground_under(self, x: float, y: float) -> tuple[float, float] | None:
        """The x and z at which a pixel of the window meets y = 0, if it does."""
        base = ursina.application.base
        near = Point3()
        far = Point3()
        width, height = base.win.size
        base.camLens.extrude((2 * x / width - 1, 1 - 2 * y / height), near, far)
        near, far = (ursina.scene.get_relative_point(base.cam, end) for end in (near, far))
        if far.y >= near.y:
            return None
        point = near + (far - near) * (near.y / (near.y - far.y))
        return point.x, point.z


def reset_camera() -> None:
    ursina.camera.parent = ursina.scene
    ursina.camera.orthographic = False
    ursina.camera.fov = 40
    ursina.camera.clip_plane_near = 0.1
    ursina.camera.clip_plane_far = 10_000
    ursina.camera.set_pos_hpr(0, 0, -20, 0, 0, 0)
    ursina.camera.ui_display_region.set_clear_depth_active(False)
    ursina.window.color = ursina.color.black
