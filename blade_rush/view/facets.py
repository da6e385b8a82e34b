"""Low-poly solids that the kit's round ones cannot make, and flat marks for the floor."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.gfx import Shape, arc, strip

type Points = NDArray[np.floating]


def triangles(corners: Points, color: str) -> Shape:
    """Flat-shaded, from an n × 3 × 3 array whose corners run anticlockwise, seen from outside."""
    normals = np.cross(corners[:, 2] - corners[:, 0], corners[:, 1] - corners[:, 0])
    areas = np.linalg.norm(normals, axis=1, keepdims=True)
    kept = areas[:, 0] > 1e-9
    points = corners[kept].reshape(-1, 3).astype(np.float32)
    facing = np.repeat(normals[kept] / areas[kept], 3, axis=0).astype(np.float32)
    order = np.arange(len(points), dtype=np.uint32).reshape(-1, 3)
    return Shape(points, facing, points, order).painted(color)


def loft(rings: Sequence[ArrayLike], color: str, *, inward: bool = False) -> Shape:
    """A skin over closed rings that each have the same number of points."""
    grid = np.array(rings, float)
    beside = np.roll(grid, -1, axis=1)
    a, b, c, d = grid[:-1], beside[:-1], beside[1:], grid[1:]
    corners = np.stack([a, b, c, a, c, d], axis=2).reshape(-1, 3, 3)
    volume = np.linalg.det(corners - grid.mean(axis=(0, 1))).sum()
    return triangles(corners[:, ::-1] if (volume > 0) != inward else corners, color)


def oval(y: float, deep: float, wide: float, x: float = 0.0, sides: int = 8) -> Points:
    """A level ring."""
    cos, sin = arc(180 / sides, 360 + 180 / sides, sides + 1)[:-1].T
    return np.column_stack([x + cos * deep, np.full(sides, y), sin * wide])


def column(color: str, *levels: tuple[float, ...], sides: int = 8) -> Shape:
    """A limb or a trunk. A level is its y and radius, or y, depth, width and shift forward."""
    full = [(*level, level[1], 0.0) if len(level) == 2 else level for level in levels]
    return loft([oval(y, deep, wide, x, sides) for y, deep, wide, x in full], color)


def spike(base: ArrayLike, tip: ArrayLike, radius: float, color: str, sides: int = 4) -> Shape:
    start, end = np.array(base, float), np.array(tip, float)
    across = np.cross(end - start, (0.01, 0.02, 1))
    other = np.cross(end - start, across)
    axes = np.array([axis / np.linalg.norm(axis) for axis in (across, other)])
    return loft([start + arc(0, 360, sides + 1)[:-1] @ axes * radius, [end] * sides], color)


def sheet(outline: ArrayLike, color: str) -> Shape:
    """A fan from the first point, seen from both sides."""
    points = np.array(outline, float)
    fan = np.array([points[[0, n, n + 1]] for n in range(1, len(points) - 1)])
    return triangles(np.concatenate([fan, fan[:, ::-1]]), color)


def mirrored(shape: Shape) -> Shape:
    """It and its twin on the other side of the body."""
    return shape + shape.scaled(1, 1, -1)


def seen_from(shape: Shape, eyes: ArrayLike) -> Shape:
    """Without the triangles that face away from all of the eyes, and so from all between them."""
    a, b, c = shape.points[shape.triangles.T]
    normals = np.cross(c - a, b - a)
    facing = (np.asarray(eyes) @ normals.T > (normals * a).sum(axis=1)).any(axis=0)
    return _welded(replace(shape, triangles=shape.triangles[facing]))


def _welded(shape: Shape) -> Shape:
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
