"""Coloured triangles as arrays, which can be moved and joined before they are drawn."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from common.gfx.paint import Floats


@dataclass(frozen=True, eq=False)
class Shape:
    """`a + b` draws b over a.

    In a flat shape a vertex's normal is how far to push it on screen, in pixels. That makes the
    faded rim which smooths its edge one pixel wide at any scale.
    """

    points: Floats  # n × 3
    normals: Floats  # n × 3
    colors: Floats  # n × 4, premultiplied
    triangles: NDArray[np.uint32]  # m × 3

    def __add__(self, other: Shape) -> Shape:
        return join((self, other))

    def moved(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Shape:
        return replace(self, points=self.points + np.array((x, y, z), np.float32))

    def turned(self, degrees: float) -> Shape:
        """Anticlockwise on screen, about the origin."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        turn = np.array(((cos, sin, 0), (-sin, cos, 0), (0, 0, 1)), np.float32)
        return replace(self, points=self.points @ turn, normals=self.normals @ turn)

    def scaled(self, x: float, y: float | None = None) -> Shape:
        """A negative scale mirrors it."""
        scale = np.array((x, x, x) if y is None else (x, y, 1), np.float32)
        return replace(self, points=self.points * scale, normals=self.normals * np.sign(scale))

    def cropped(self, left: float, right: float, bottom: float, top: float) -> Shape:
        """Without the triangles that lie wholly outside a box. Unseen ones cost time too."""
        x, y = self.points[self.triangles, 0], self.points[self.triangles, 1]
        seen = (x.max(1) > left) & (x.min(1) < right) & (y.max(1) > bottom) & (y.min(1) < top)
        used, triangles = np.unique(self.triangles[seen], return_inverse=True)
        kept = self.points[used], self.normals[used], self.colors[used]
        return Shape(*kept, triangles.reshape(-1, 3).astype(np.uint32))

    def faded(self, alpha: float) -> Shape:
        return replace(self, colors=self.colors * np.float32(alpha))

    def as_light(self) -> Shape:
        """It brightens what is behind it, in place of hiding it."""
        return replace(self, colors=self.colors * np.array((1, 1, 1, 0), np.float32))


def join(shapes: Iterable[Shape]) -> Shape:
    parts = [EMPTY, *shapes]
    starts = np.cumsum([0] + [len(part.points) for part in parts[:-1]], dtype=np.uint32)
    return Shape(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colors for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=True)]),
    )


EMPTY = Shape(
    np.zeros((0, 3), np.float32),
    np.zeros((0, 3), np.float32),
    np.zeros((0, 4), np.float32),
    np.zeros((0, 3), np.uint32),
)
