"""Rounded boxes for HUDs: quick to make, and half the triangles of a fill and a stroke."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from common.gfx.flat import RIM_IN, RIM_OUT, arc, band_triangles
from common.gfx.paint import Floats, Paint, colors_at, premultiplied
from common.gfx.shape import Shape

CLEAR = "#00000000"

type Ring = tuple[float, float, Paint]


def slab(width: float, height: float, radius: float, *rings: Ring) -> Shape:
    """A rounded box, filled with its first ring's paint, which blends outward into the others'.

    A ring is the units and then the pixels by which it lies beyond the outline, and its paint.
    """
    radius = min(radius, width / 2, height / 2)
    ways, corners, triangles = _pattern(max(4, min(10, round(1.4 * radius**0.5))), len(rings))
    half = np.array((width / 2, height / 2, 0), np.float32)
    table = np.array([(max(0, radius + out), push) for out, push, _ in rings], np.float32)
    points = half + corners * (half - radius) + ways * table[:, None, :1]
    colors = [colors_at(path, paint) for path, (*_, paint) in zip(points, rings, strict=True)]
    pushes = ways * table[:, None, 1:]
    return Shape(points.reshape(-1, 3), pushes.reshape(-1, 3), np.concatenate(colors), triangles)


def pill(width: float, height: float, paint: Paint) -> Shape:
    return slab(width, height, height / 2, (0, RIM_IN, paint), (0, RIM_OUT, CLEAR))


def edged(
    width: float, height: float, radius: float, fill: str, edge: str, line: float = 1
) -> Shape:
    """With a line of `edge` laid over its `fill`, just inside the outline."""
    under = np.array(premultiplied(fill))
    over = np.array(premultiplied(edge))
    both = (over + under * (1 - over[3])).astype(np.float32)
    middle: Ring = (-line / 2, 0, lambda points: np.tile(both, (len(points), 1)))
    return slab(width, height, radius, (-line, -0.5, fill), middle, (0, RIM_OUT, CLEAR))


@cache
def _pattern(steps: int, rings: int) -> tuple[Floats, Floats, NDArray[np.uint32]]:
    """Round a box: the way out at each point, the corner that it is at, and the triangles."""
    ways = np.vstack([arc(90 * n, 90 * n + 90, steps) for n in range(4)])
    corners = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], steps, axis=0)
    fan = np.array([(0, n, n + 1) for n in range(1, len(ways) - 1)], np.uint32)
    bands = band_triangles(rings, len(ways), closed=True)
    ways, corners = (np.pad(flat, ((0, 0), (0, 1))).astype(np.float32) for flat in (ways, corners))
    return ways, corners, np.concatenate([fan, bands])
