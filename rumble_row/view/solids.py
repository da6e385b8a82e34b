"""The solids that fighters are made of.

A fighter faces right. Its right side, with any weapon, is the near one: toward -z.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from common.gfx import Point, Shape, arc, box, cylinder, lathe, sphere

DARK = "#15101f"
WHITE = "#ffffff"
UNIT_CUBE = box(1, 1, 1, WHITE)
UNIT_CONE = lathe([(1, 0), (0.75, 0.45), (0, 1)], WHITE, sides=6)
_unit_ball = cache(partial(sphere, 1, WHITE))
_unit_cylinder = cache(partial(cylinder, 1, 1, WHITE))


def ball(at: Point, size: float | Point, color: str, sides: int = 8, tilt: float = 0) -> Shape:
    """`size` is a radius, or one for each axis."""
    radii = size if isinstance(size, Sequence) else (size,) * 3
    return _unit_ball(sides).scaled(*radii).turned(tilt).moved(*at).painted(color)


def cuboid(at: Point, size: Point, color: str, tilt: float = 0) -> Shape:
    return UNIT_CUBE.scaled(*size).turned(tilt).moved(*at).painted(color)


def pillow(at: Point, size: Point, color: str, sides: int = 10) -> Shape:
    """A cuboid with rounded corners, by its half sizes."""
    unit = _unit_ball(sides)
    bulging = np.sign(unit.points) * np.abs(unit.points) ** 0.45
    squared = replace(unit, points=bulging.astype(np.float32))
    return squared.scaled(*size).moved(*at).painted(color)


def bone(length: float, top: float, bottom: float, color: str, sides: int = 8) -> Shape:
    ends = arc(-90, 0, 3) * bottom - (0, length), arc(0, 90, 3) * top
    return lathe(np.vstack(ends), color, sides)


def band(y: float, radius: float, height: float, color: str, sides: int = 8) -> Shape:
    drum = _unit_cylinder(sides=sides).scaled(radius, height, radius)
    return drum.painted(color).moved(0, y - height / 2)


def spike(at: Point, degrees: float, length: float, radius: float, color: str) -> Shape:
    """A cone that points `degrees` anticlockwise from forward."""
    cone = UNIT_CONE.scaled(radius, length, radius).painted(color)
    return cone.turned(degrees - 90).moved(*at)


def rod(start: float, end: float, radius: float, color: str) -> Shape:
    """Along x, as the parts of a weapon lie."""
    return band((start + end) / 2, radius, end - start, color, sides=6).turned(-90)


def coarse(shape: Shape, cell: float) -> Shape:
    """The same outline in a fraction of the triangles: vertices that share a cell merge."""
    if not len(shape.points):
        return shape
    keys = np.floor(shape.points / cell).astype(int) @ (1, 1000, 1_000_000)
    outermost = np.argsort(-np.linalg.norm(shape.points - shape.points.mean(axis=0), axis=1))
    cells, first = np.unique(keys[outermost], return_index=True)
    kept = outermost[first]
    corners = np.searchsorted(cells, keys)[shape.triangles]
    corners = corners[(corners != np.roll(corners, 1, axis=1)).all(axis=1)].astype(np.uint32)
    corners = corners[np.unique(np.sort(corners), axis=0, return_index=True)[1]]
    return Shape(shape.points[kept], shape.normals[kept], shape.colors[kept], corners)
