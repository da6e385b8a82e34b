"""Sparks, dust and motes: all of them one batch, rewritten each frame."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Geom, NodePath

from common.engine import Entity, ursina
from common.gfx.mesh import Columns, make_geom, mesh_node, quads
from common.gfx.paint import Point, premultiplied
from common.gfx.shaders import PREMULTIPLIED, heed_flash_limit, shader

MOST_PARTICLES = 3000  # Past this, the oldest make room.
COLUMNS: Columns = (("vertex", 3), ("offset", 2), ("corner", 2), ("paint", 4))
CORNERS = np.array(((-1, -1), (1, -1), (1, 1), (-1, 1)), np.float32)
QUADS = quads(MOST_PARTICLES)

# The columns of the table that holds a row for each particle.
PLACE = slice(0, 3)
VELOCITY = slice(3, 6)
COLOR = slice(6, 10)
RISE = 4  # The velocity's y.
AGE, LIFE, SIZE, GRAVITY, DRAG, ANGLE, SPIN, SOFT, STRETCH, GROW = range(10, 20)


@dataclass(frozen=True)
class Burst:
    """A kind of particle. Each one's speed, size and life are from half of these to all."""

    colors: tuple[str, ...]
    count: int = 12
    speed: float = 200.0
    size: float = 5.0
    life: float = 0.5  # Seconds.
    spread: float = 360.0  # Degrees, about the direction of the burst.
    gravity: float = 0.0
    drag: float = 2.0  # The share of its speed that it loses in a second, compounded.
    spin: float = 0.0  # Degrees a second, at most.
    stretch: float = 1.0  # Its length along its flight, over its width.
    grow: float = -0.6  # The share of its size that it gains over its life.
    soft: bool = False  # A round blur in place of a square.
    light: bool = False  # It adds to what is behind it.


class Particles(Entity):
    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent=parent, shader=None)
        self.density = 1  # Each burst has this many times its count.
        self._rows = np.zeros((0, GROW + 1), np.float32)
        self._rng = np.random.default_rng(random.getrandbits(64))
        self._batch = mesh_node(self._geom(), self)
        self._batch.set_shader(shader("particle"))
        self._batch.set_attrib(PREMULTIPLIED)
        self._batch.set_depth_write(False)
        self._batch.set_two_sided(True)
        heed_flash_limit(self._batch)

    @property
    def count(self) -> int:
        return len(self._rows)

    def emit(self, burst: Burst, at: Point, toward: float | Point = 90.0) -> None:
        """`toward` is degrees anticlockwise from the right, or, to fly in depth too, (x, y, z)."""
        count = burst.count * self.density
        uniform = self._rng.uniform
        rows = np.zeros((count, GROW + 1), np.float32)
        directions = self._directions(count, toward, burst.spread)
        heading = np.arctan2(directions[:, 1], directions[:, 0])
        speed, size, life = uniform(0.5, 1, (3, count))
        palette = np.array([premultiplied(color) for color in burst.colors])
        rows[:, : len(at)] = at
        rows[:, VELOCITY] = directions * speed[:, None] * burst.speed
        rows[:, COLOR] = self._rng.choice(palette, count) * (1, 1, 1, not burst.light)
        rows[:, LIFE] = life * burst.life
        rows[:, SIZE] = (size if count > 1 else 1) * burst.size
        rows[:, ANGLE] = heading if burst.stretch != 1 or burst.spin else 0
        rows[:, SPIN] = np.radians(uniform(-1, 1, count) * burst.spin)
        rows[:, [GRAVITY, DRAG, SOFT]] = burst.gravity, burst.drag, burst.soft
        rows[:, [STRETCH, GROW]] = burst.stretch, burst.grow
        self._rows = np.concatenate([self._rows, rows])[-MOST_PARTICLES:]

    def on_jump(self) -> None:
        self._rows = self._rows[:0]
        self._batch.node().set_geom(0, self._geom())

    def update(self) -> None:
        if not self.count:
            return
        dt = ursina.time.dt
        self._rows[:, AGE] += dt
        self._rows = rows = self._rows[self._rows[:, AGE] < self._rows[:, LIFE]]
        rows[:, VELOCITY] *= np.exp(-rows[:, DRAG, None] * dt)
        rows[:, RISE] -= rows[:, GRAVITY] * dt
        rows[:, PLACE] += rows[:, VELOCITY] * dt
        rows[:, ANGLE] += rows[:, SPIN] * dt
        self._batch.node().set_geom(0, self._geom())

    def _directions(self, count: int, toward: float | Point, spread: float) -> NDArray[np.floating]:
        astray = np.radians(self._rng.uniform(-0.5, 0.5, (count, 1)) * spread)
        if isinstance(toward, Sequence):
            ahead = np.array(toward) / (np.linalg.norm(toward) or 1)
            aside = np.cross(self._rng.normal(size=(count, 3)), ahead)
            aside /= np.linalg.norm(aside, axis=1, keepdims=True) + 1e-9
        else:
            cos, sin = np.cos(np.radians(toward)), np.sin(np.radians(toward))
            ahead = np.array((cos, sin, 0))
            aside = np.array((-sin, cos, 0))
        return np.asarray(ahead * np.cos(astray) + aside * np.sin(astray))

    def _geom(self) -> Geom:
        rows = self._rows[:, None, :]
        spent = rows[..., AGE] / rows[..., LIFE]
        half = rows[..., SIZE] * (1 + rows[..., GROW] * spent) / 2
        along = CORNERS[:, 0] * half * rows[..., STRETCH]
        across = CORNERS[:, 1] * half
        cos, sin = np.cos(rows[..., ANGLE]), np.sin(rows[..., ANGLE])
        vertices = np.empty((self.count, 4, 11), np.float32)
        vertices[..., :3] = rows[..., PLACE]
        vertices[..., 3] = along * cos - across * sin
        vertices[..., 4] = along * sin + across * cos
        vertices[..., 5:7] = CORNERS * rows[..., SOFT, None]
        vertices[..., 7:] = rows[..., COLOR] * np.minimum(1, 2.5 * (1 - spent))[..., None]
        return make_geom(COLUMNS, vertices, QUADS[: self.count])
