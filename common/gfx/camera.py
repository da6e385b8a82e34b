"""Framing and shake."""

import math
import random

from common.engine import Entity, ursina

SHAKE_SECONDS = 0.18


class Shake:
    """An offset that rattles and dies away. A weaker jolt never cuts a stronger one short."""

    def __init__(self) -> None:
        self._size = self._left = self._phase = 0.0

    def jolt(self, size: float) -> None:
        if size >= self._size * self._left / SHAKE_SECONDS:
            self._size, self._left = size, SHAKE_SECONDS
            self._phase = random.uniform(0, math.tau)

    def advance(self, dt: float) -> tuple[float, float]:
        self._left = max(0.0, self._left - dt)
        size = self._size * self._left / SHAKE_SECONDS
        angle = self._phase + self._left * 110
        return size * math.cos(angle), size * 0.6 * math.sin(angle * 1.3)


class FlatCamera(Entity):
    """Shows all of an arena whose bottom left is the origin, in a window of any shape.

    A wider window shows more on both sides. A taller one shows `below` of the spare under it.
    `edges` is the left, right, bottom and top of what is seen, before any shake.
    """

    def __init__(self, width: float, height: float, below: float = 0.5) -> None:
        super().__init__(shader=None)
        self._arena = width, height
        self._below = below
        self._shake = Shake()
        ursina.camera.orthographic = True
        self.update()

    def shake(self, size: float) -> None:
        self._shake.jolt(size)

    def update(self) -> None:
        width, height = self._arena
        aspect = ursina.window.aspect_ratio
        self.seen_height = max(height, width / aspect)
        self.seen_width = self.seen_height * aspect
        x, y = self._shake.advance(ursina.time.dt)
        bottom = (height - self.seen_height) * self._below
        left = (width - self.seen_width) / 2
        self.edges = left, left + self.seen_width, bottom, bottom + self.seen_height
        ursina.camera.orthographic_lens.set_film_size(self.seen_width, self.seen_height)
        ursina.camera.set_pos(width / 2 + x, bottom + self.seen_height / 2 + y, -20)


def reset_camera() -> None:
    ursina.camera.orthographic = False
    ursina.camera.fov = 40
    ursina.camera.set_pos_hpr(0, 0, -20, 0, 0, 0)
