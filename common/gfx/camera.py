"""Framing and shake."""

import math
import random

from panda3d.core import NodePath, Point3

from common.engine import Entity, ursina
from common.gfx.comfort import comfort
from common.gfx.paint import Point
from common.input.devices import devices

SHAKE_SECONDS = 0.18
FLAT_DISTANCE = 60  # How far in front of z = 0 a FlatCamera stands.


class Shake:
    """An offset that rattles and dies away. A weaker jolt never cuts a stronger one short."""

    def __init__(self) -> None:
        self._size = self._left = self._phase = 0.0

    def jolt(self, size: float) -> None:
        comfort.on_jolt()
        size *= comfort.shake
        if size >= self._size * self._left / SHAKE_SECONDS:
            self._size, self._left = size, SHAKE_SECONDS
            self._phase = random.uniform(0, math.tau)

    def advance(self, dt: float) -> tuple[float, float]:
        self._left = max(0.0, self._left - dt)
        size = self._size * self._left / SHAKE_SECONDS
        angle = self._phase + self._left * 110
        return size * math.cos(angle), size * 0.6 * math.sin(angle * 1.3)


class FlatCamera(Entity):
    """Shows all of an arena whose bottom left is `corner`, in a window of any shape.

    A wider window shows more on both sides. A taller one shows `below` of the spare under it.
    `edges` is the left, right, bottom and top of what is seen, before any shake. `tilt` looks down
    by some degrees, still without perspective, so that a solid floor can be seen. Set `corner` and
    `arena` to pan and zoom.
    """

    def __init__(self, width: float, height: float, below: float = 0.5, tilt: float = 0) -> None:
        super().__init__(shader=None)
        self.arena = width, height
        self.corner = 0.0, 0.0
        self._below = below
        self._tilt = tilt
        self._shake = Shake()
        ursina.camera.orthographic = True
        ursina.camera.orthographic_lens.set_near_far(1, 4 * FLAT_DISTANCE)
        self.update()

    def shake(self, size: float) -> None:
        self._shake.jolt(size)

    @property
    def pointer(self) -> tuple[float, float] | None:
        """The x and y in the scene that the pointer is over, for `session.aim_at`."""
        if (pixel := devices().pointer) is None:
            return None
        (left, _, _, top), (width, height) = self.edges, ursina.application.base.win.size
        return left + pixel[0] / width * self.seen_width, top - pixel[1] / height * self.seen_height

    def update(self) -> None:
        width, height = self.arena
        aspect = ursina.window.aspect_ratio
        self.seen_height = max(height, width / aspect)
        self.seen_width = self.seen_height * aspect
        left = self.corner[0] + (width - self.seen_width) / 2
        bottom = self.corner[1] + (height - self.seen_height) * self._below
        self.edges = left, left + self.seen_width, bottom, bottom + self.seen_height
        x, y = self._shake.advance(ursina.time.dt)
        camera = ursina.camera
        camera.orthographic_lens.set_film_size(self.seen_width, self.seen_height)
        camera.set_pos_hpr(
            left + self.seen_width / 2, bottom + self.seen_height / 2, 0, 0, -self._tilt, 0
        )
        camera.set_pos(camera, x, y, -FLAT_DISTANCE)


class FollowCamera(Entity):
    """A perspective camera that eases to wherever `follow` last put it.

    `fov` is the degrees that it sees across the shorter side of the window.
    """

    def __init__(self, fov: float = 40, easing: float = 6) -> None:
        super().__init__(shader=None)
        self.fov = fov
        self._easing = easing
        self._shake = Shake()
        self._now: list[float] = []
        self._goal: list[float] = []
        ursina.camera.perspective_lens.set_near_far(0.5, 500)

    def follow(self, eye: Point, target: Point) -> None:
        self._goal = [*eye, *target]
        self._now = self._now or self._goal

    def shake(self, size: float) -> None:
        self._shake.jolt(size)

    def update(self) -> None:
        if not self._goal:
            return
        share = 1 - math.exp(-self._easing * ursina.time.dt)
        self._now = [a + (b - a) * share for a, b in zip(self._now, self._goal, strict=True)]
        camera = ursina.camera
        camera.perspective_lens.set_aspect_ratio(ursina.window.aspect_ratio)
        camera.perspective_lens.set_min_fov(self.fov)
        camera.set_pos(*self._now[:3])
        NodePath.look_at(camera, ursina.scene, tuple(self._now[3:]), (0, 1, 0))
        camera.set_pos(camera, *self._shake.advance(ursina.time.dt), 0)

    @property
    def pointer(self) -> tuple[float, float] | None:
        """The x and z of the ground that the pointer is over, for `session.aim_at`."""
        return (pixel := devices().pointer) and self.ground_under(*pixel)

    def ground_under(self, x: float, y: float) -> tuple[float, float] | None:
        """The x and z at which a pixel of the window meets y = 0, if it does."""
        base, near, far = ursina.application.base, Point3(), Point3()
        width, height = base.win.size
        base.camLens.extrude((2 * x / width - 1, 1 - 2 * y / height), near, far)
        near, far = (ursina.scene.get_relative_point(base.cam, end) for end in (near, far))
        if far.y >= near.y:
            return None
        point = near + (far - near) * (near.y / (near.y - far.y))
        return point.x, point.z


def reset_camera() -> None:
    ursina.camera.orthographic = False
    ursina.camera.fov = 40
    ursina.camera.set_pos_hpr(0, 0, -20, 0, 0, 0)
    ursina.camera.ui_display_region.set_clear_depth_active(False)
    ursina.window.color = ursina.color.black
