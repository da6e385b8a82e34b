"""Coloured triangles as arrays, which can be moved and joined before they are drawn."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from common.gfx.paint import Floats, Paint, colors_at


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
        return self._spun(0, 1, degrees)

    def rotated(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Shape:
        """Degrees about z (right goes up), then x (up goes away), then y (right goes away)."""
        return self._spun(0, 1, z)._spun(1, 2, x)._spun(0, 2, y)

    def scaled(self, x: float, y: float | None = None, z: float = 1.0) -> Shape:
        """By one number, or along each axis. A negative scale mirrors it."""
        scale = np.array((x, x, x) if y is None else (x, y, z), np.float32)
        tilted = self.normals / scale
        lengths = [np.linalg.norm(n, axis=1, keepdims=True) for n in (self.normals, tilted)]
        normals = np.asarray(tilted * lengths[0] / np.maximum(lengths[1], 1e-12), np.float32)
        triangles = self.triangles[:, ::-1] if scale.prod() < 0 else self.triangles
        return Shape(self.points * scale, normals, self.colors, triangles)

    def painted(self, paint: Paint) -> Shape:
        """A solid in another colour."""
        return replace(self, colors=colors_at(self.points, paint))

    def glowing(self, amount: float = 1.0) -> Shape:
        """A solid that shows its own colour, whatever the light."""
        return replace(self, normals=self.normals * np.float32(1 - amount))

    def cropped(self, left: float, right: float, bottom: float, top: float) -> Shape:
        """Without the triangles that lie wholly outside a box. Unseen ones cost time too."""
        x, y = self.points[self.triangles, 0], self.points[self.triangles, 1]
        seen = (x.max(1) > left) & (x.min(1) < right) & (y.max(1) > bottom) & (y.min(1) < top)
        return self.only(seen)

    def only(self, wanted: NDArray[np.bool_]) -> Shape:
        """With just the triangles that are marked True, and the vertices that they use."""
        used, triangles = np.unique(self.triangles[wanted], return_inverse=True)
        kept = self.points[used], self.normals[used], self.colors[used]
        return Shape(*kept, triangles.reshape(-1, 3).astype(np.uint32))

    def with_twin(self, axis: Literal["x", "y", "z"] = "x") -> Shape:
        """It and its mirror image along an axis."""
        return self + self.scaled(*(-1 if each == axis else 1 for each in "xyz"))

    def faded(self, alpha: float) -> Shape:
        return replace(self, colors=self.colors * np.float32(alpha))

    def as_light(self) -> Shape:
        """It brightens what is behind it, in place of hiding it."""
        return replace(self, colors=self.colors * np.array((1, 1, 1, 0), np.float32))

    def _spun(self, axis: int, toward: int, degrees: float) -> Shape:
        if not degrees:
            return self
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        turn = np.eye(3, dtype=np.float32)
        turn[np.ix_((axis, toward), (axis, toward))] = (cos, sin), (-sin, cos)
        return replace(self, points=self.points @ turn, normals=self.normals @ turn)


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
