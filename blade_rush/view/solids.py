"""Low-poly solids that the kit's round ones cannot make, and the face that enemies share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from blade_rush.view.palette import ORANGE
from common.gfx import Joint, Shape, SolidSkeleton, arc, circle, join, premultiplied, welded

type Points = NDArray[np.floating]
type Quad = tuple[Sequence[Sequence[float]], str]  # Four corners and a colour.

NEXT, LAST = np.array((1, 2, 0)), np.array((2, 0, 1))
HALVES = np.array((0, 1, 2, 0, 2, 3))  # A quad's corners, as two triangles.


def cross(one: Points, other: Points) -> Points:
    """For small arrays it is several times as fast as numpy's."""
    return one[..., NEXT] * other[..., LAST] - one[..., LAST] * other[..., NEXT]


def unit(vectors: Points) -> Points:
    return np.asarray(vectors / (np.sqrt(np.vecdot(vectors, vectors))[..., None] + 1e-12))


def triangles(corners: Points, *colors: str) -> Shape:
    """Flat-shaded, from an n × 3 × 3 array whose corners run anticlockwise, seen from outside.

    Each colour takes an equal share of them.
    """
    corners = corners.astype(np.float32)
    normals = cross(corners[:, 2] - corners[:, 0], corners[:, 1] - corners[:, 0])
    kept = np.vecdot(normals, normals) > 1e-15
    inks = np.array([premultiplied(color) for color in colors], np.float32)
    inks = inks.repeat(len(corners) // len(colors), axis=0)[kept].repeat(3, axis=0)
    facing = np.asarray(unit(normals[kept]).repeat(3, axis=0), np.float32)
    order = np.arange(len(inks), dtype=np.uint32).reshape(-1, 3)
    return Shape(np.asarray(corners[kept].reshape(-1, 3), np.float32), facing, inks, order)


def quads(faces: Sequence[Quad]) -> Shape:
    corners = np.array([four for four, _ in faces])[:, HALVES]
    return triangles(corners.reshape(-1, 3, 3), *[color for _, color in faces])


@cache
def _skin(rings: int, sides: int) -> NDArray[np.integer]:
    here = np.arange(rings * sides).reshape(rings, sides)
    beside = np.roll(here, -1, axis=1)
    corners = np.stack([here[:-1], beside[:-1], beside[1:], here[1:]], axis=2)
    return corners[..., HALVES].reshape(-1, 3)


def loft(rings: ArrayLike, color: str, *, inward: bool = False) -> Shape:
    """A skin over closed rings that each have the same number of points."""
    grid = np.array(rings, float)
    points = grid.reshape(-1, 3)
    corners = points[_skin(*grid.shape[:2])]
    first, second, third = (corners - points.sum(axis=0) / len(points)).swapaxes(0, 1)
    volume = cross(first, second).ravel() @ third.ravel()
    return triangles(corners[:, ::-1] if (volume > 0) != inward else corners, color)


@cache
def _rim(sides: int) -> Points:
    return np.insert(arc(180 / sides, 360 + 180 / sides, sides + 1)[:-1], 1, 0, axis=1)


def column(color: str, *levels: tuple[float, ...], sides: int = 8) -> Shape:
    """A limb or a trunk. A level is its y and radius, or y, depth, width and shift forward."""
    full = [level if level[2:] else (*level, level[1], 0.0) for level in levels]
    table = np.array([(deep, 0, wide, x, y, 0) for y, deep, wide, x in full])[:, None]
    return loft(_rim(sides) * table[..., :3] + table[..., 3:], color)


def spike(base: ArrayLike, tip: ArrayLike, radius: float, color: str, sides: int = 4) -> Shape:
    start, end = np.array(base, float), np.array(tip, float)
    across = cross(end - start, np.array((0.01, 0.02, 1)))
    axes = unit(np.array([across, cross(end - start, across)]))
    return loft([start + circle(sides) @ axes * radius, [end] * sides], color)


def strut(
    start: ArrayLike, end: ArrayLike, radii: tuple[float, float], color: str, sides: int = 4
) -> Shape:
    """A limb or a rod from one point to another, closed at both ends."""
    first, last = np.array(start, float), np.array(end, float)
    across = cross(last - first, np.array((0.01, 0.02, 1)))
    rim = circle(sides) @ unit(np.array([across, cross(last - first, across)]))
    return loft(
        [first + rim * 0, first + rim * radii[0], last + rim * radii[1], last + rim * 0], color
    )


def around(shape: Shape, count: int, first: float = 0.0) -> Shape:
    """Copies of it, spread evenly about the y axis."""
    return join(shape.rotated(y=first + 360 * index / count) for index in range(count))


def sheet(outline: ArrayLike, color: str) -> Shape:
    """A fan from the first point, seen from both sides."""
    points = np.array(outline, float)
    fan = np.array([points[[0, at, at + 1]] for at in range(1, len(points) - 1)])
    return triangles(np.concatenate([fan, fan[:, ::-1]]), color)


def skeleton(*joints: Joint) -> SolidSkeleton:
    return SolidSkeleton([replace(joint, shape=welded(joint.shape)) for joint in joints])


def eye(radius: float, sides: int) -> Shape:
    """It burns, and looks along +x."""
    socket = column("#1c0616", (-0.4, 1.5), (0.12, 1.32), (0.12, 0), sides=sides)
    iris = column(ORANGE, (0.13, 1), (0.4, 0.5), sides=sides)
    pupil = column("#fff3c4", (0.4, 0.5), (0.5, 0), sides=sides)
    return (socket + (iris + pupil).glowing()).scaled(radius).rotated(z=-90)


def scowl(size: float, color: str) -> Shape:
    lid = [(0.25, 0.35, 0), (-0.1, 1.3, 1.7), (-0.7, 1.6, 1.2), (-0.3, 1.2, 0)]
    return sheet(lid, color).with_twin("z").scaled(size)
