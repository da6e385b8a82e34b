"""Cheap rectangles and halos, and ways to paint no pixel twice. In software each coat costs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from common.gfx import Shape, arc, fade, premultiplied, shade, strip

WORTH_A_HOLE = 1200  # Square centimetres. Round less, the new triangles cost more than the paint.
HALO = {0.0: 1.0, 0.22: 0.55, 0.5: 0.2, 0.8: 0.0}  # Its strength, by the share of its radius.


class Slab(NamedTuple):
    """Two triangles, for upright edges that need no smoothing. `top` is its colour up there."""

    x: float
    y: float
    width: float
    height: float
    color: str
    top: str = ""

    def between(self, low: float, high: float) -> list["Slab"]:
        """The part of it between two heights, if there is any."""
        x, y, width, height, color, top = self
        low, high = max(low, y), min(high, y + height)
        if low >= high:
            return []
        if top and high - low < height:
            color, top = (shade(self.color, self.top, (at - y) / height) for at in (low, high))
        return [Slab(x, low, width, high - low, color, top)]

    def around(self, hole: "Slab") -> list["Slab"]:
        left, right = max(self.x, hole.x), min(self.x + self.width, hole.x + hole.width)
        low, high = hole.y, hole.y + hole.height
        if left >= right or low >= self.y + self.height or high <= self.y:
            return [self]
        middle = self._replace(x=left, width=right - left)
        sides = (
            self._replace(width=left - self.x),
            self._replace(x=right, width=self.x + self.width - right),
        )
        ends = middle.between(-np.inf, low) + middle.between(high, np.inf)
        return [side for side in sides if side.width > 0] + ends


@cache
def _ends(color: str, top: str) -> tuple[float, ...]:
    return *premultiplied(color), *premultiplied(top or color)


def slabs(parts: Iterable[Slab]) -> Shape:
    rows = [
        (x, y, x + width, y + height, *_ends(color, top))
        for x, y, width, height, color, top in parts
    ]
    table = np.array(rows, np.float32).reshape(-1, 12)
    points = np.zeros((4 * len(rows), 3), np.float32)
    points[:, :2] = table[:, (0, 1, 2, 1, 2, 3, 0, 3)].reshape(-1, 2)
    colors = table[:, 4:].reshape(-1, 4).repeat(2, axis=0)
    triangles = np.arange(len(rows))[:, None] * 4 + (0, 1, 2, 0, 2, 3)
    return Shape(points, points * 0, colors, triangles.reshape(-1, 3).astype(np.uint32))


def slab(x: float, y: float, width: float, height: float, color: str, top: str = "") -> Shape:
    return slabs([Slab(x, y, width, height, color, top)])


def between(parts: Iterable[Slab], low: float, high: float) -> Iterator[Slab]:
    return (piece for part in parts for piece in part.between(low, high))


def carved(parts: Iterable[Slab]) -> Shape:
    """Opaque slabs from back to front, without what the large ones cover."""
    shown: list[Slab] = []
    for part in parts:
        if part.width * part.height > WORTH_A_HOLE:
            shown = [piece for behind in shown for piece in behind.around(part)]
        shown.append(part)
    return slabs(shown)


def halo(across: float, up: float, color: str, core: float = 0.0, sides: int = 10) -> Shape:
    """Light about the origin, without the fringe too faint to see. `core` is a share left out."""
    circle = arc(0, 360, sides + 1)[:-1] * (across, up)
    rings = [circle * (core + (1 - core) * share) for share in HALO]
    light = strip(rings, [fade(color, level) for level in HALO.values()], closed=True).as_light()
    flat = np.arange(0 if core else sides) * 2  # Half of the innermost triangles have no area.
    return replace(light, triangles=np.delete(light.triangles, flat, axis=0))
