"""Low-poly solids that the kit's round ones cannot make, and flat marks for the floor."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.gfx import Joint, Shape, SolidSkeleton, arc, premultiplied, strip

type Points = NDArray[np.floating]
type Quad = tuple[Sequence[Sequence[float]], str]  # Four corners and a colour.

NEXT, LAST = np.array((1, 2, 0)), np.array((2, 0, 1))


def cross(a: Points, b: Points) -> Points:
    """For small arrays it is several times as fast as numpy's."""
    return a[..., NEXT] * b[..., LAST] - a[..., LAST] * b[..., NEXT]


def unit(vectors: Points) -> Points:
    return vectors / (np.sqrt(np.vecdot(vectors, vectors))[..., None] + 1e-12)  # type: ignore[no-any-return]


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
    corners = np.array([four for four, _ in faces])[:, (0, 1, 2, 0, 2, 3)]
    return triangles(corners.reshape(-1, 3, 3), *[color for _, color in faces])


@cache
def _skin(rings: int, sides: int) -> NDArray[np.integer]:
    here = np.arange(rings * sides).reshape(rings, sides)
    beside = np.roll(here, -1, axis=1)
    a, b, c, d = here[:-1], beside[:-1], beside[1:], here[1:]
    return np.stack([a, b, c, a, c, d], axis=2).reshape(-1, 3)


def loft(rings: ArrayLike, color: str, *, inward: bool = False) -> Shape:
    """A skin over closed rings that each have the same number of points."""
    grid = np.array(rings, float)
    points = grid.reshape(-1, 3)
    corners = points[_skin(*grid.shape[:2])]
    a, b, c = (corners - points.sum(axis=0) / len(points)).swapaxes(0, 1)
    volume = cross(a, b).ravel() @ c.ravel()
    return triangles(corners[:, ::-1] if (volume > 0) != inward else corners, color)


@cache
def _circle(sides: int) -> Points:
    return np.insert(arc(180 / sides, 360 + 180 / sides, sides + 1)[:-1], 1, 0, axis=1)


def column(color: str, *levels: tuple[float, ...], sides: int = 8) -> Shape:
    """A limb or a trunk. A level is its y and radius, or y, depth, width and shift forward."""
    full = [level if level[2:] else (*level, level[1], 0.0) for level in levels]
    table = np.array([(deep, 0, wide, x, y, 0) for y, deep, wide, x in full])[:, None]
    return loft(_circle(sides) * table[..., :3] + table[..., 3:], color)


def spike(base: ArrayLike, tip: ArrayLike, radius: float, color: str, sides: int = 4) -> Shape:
    start, end = np.array(base, float), np.array(tip, float)
    across = cross(end - start, np.array((0.01, 0.02, 1)))
    axes = unit(np.array([across, cross(end - start, across)]))
    return loft([start + arc(0, 360, sides + 1)[:-1] @ axes * radius, [end] * sides], color)


def sheet(outline: ArrayLike, color: str) -> Shape:
    """A fan from the first point, seen from both sides."""
    points = np.array(outline, float)
    fan = np.array([points[[0, n, n + 1]] for n in range(1, len(points) - 1)])
    return triangles(np.concatenate([fan, fan[:, ::-1]]), color)


def mirrored(shape: Shape) -> Shape:
    """It and its twin on the other side of the body."""
    return shape + shape.scaled(1, 1, -1)


def without(shape: Shape, *ways: tuple[float, float, float]) -> Shape:
    """Without the faces that look these ways, for a part that is sunk into another."""
    a, b, c = shape.points[shape.triangles.T]
    hidden = (unit(cross(c - a, b - a)) @ np.array(ways).T > 0.99).any(axis=1)
    return replace(shape, triangles=shape.triangles[~hidden])


def skeleton(joints: Sequence[Joint]) -> SolidSkeleton:
    return SolidSkeleton([replace(joint, shape=welded(joint.shape)) for joint in joints])


def welded(shape: Shape) -> Shape:
    """With each vertex that is in use once, so that the renderer shades it once."""
    corners = shape.triangles.ravel()
    rows = np.hstack([shape.points, shape.normals, shape.colors])[corners]
    keys = (rows * 1000).round().astype(np.int32).view(f"V{4 * rows.shape[1]}").ravel()
    _, firsts, alike = np.unique(keys, return_index=True, return_inverse=True)
    in_order, order = np.unique(firsts[alike], return_inverse=True)
    used = corners[in_order]
    kept = shape.points[used], shape.normals[used], shape.colors[used]
    return Shape(*kept, order.reshape(-1, 3).astype(np.uint32))


def halo(
    stops: Sequence[tuple[float, str]], sides: int = 32, span: tuple[float, float] = (0, 360)
) -> Shape:
    """A see-through ring lying on the floor, with a colour at each radius."""
    circle = arc(*span, sides + 1)
    rings = [circle * radius for radius, _ in stops]
    return strip(rings, [color for _, color in stops]).rotated(x=90)
