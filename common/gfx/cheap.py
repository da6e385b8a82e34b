"""Flat shapes in few triangles, or many of them at once: for scenery, crowds and light."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from common.gfx.flat import arc, strip
from common.gfx.paint import Floats, Paint, colors_at, fade, premultiplied
from common.gfx.shape import Shape

type Falloff = Sequence[tuple[float, float]]  # Shares of a radius, each with the strength there.

SOFT: Falloff = ((0, 1), (0.5, 0.3), (1, 0))
BOX_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
DIAMOND_CORNERS = ((-1, 0), (0, -1), (1, 0), (0, 1))


@cache
def circle(sides: int) -> Floats:
    """Points round the unit circle, anticlockwise from the right. Scale a copy: it is shared."""
    points = arc(0, 360, sides + 1)[:-1]
    points.flags.writeable = False
    return points


def smoothed(corners: ArrayLike, times: int = 2, *, closed: bool = True) -> Floats:
    """An outline, or an open path, with its corners cut off `times` over."""
    points = np.asarray(corners, np.float32).reshape(-1, 2)
    for _ in range(times):
        path = np.concatenate([points, points[:1]]) if closed else points
        starts = path[:-1]
        edges = np.diff(path, axis=0)
        cuts = np.stack([starts + edges * 0.25, starts + edges * 0.75], axis=1).reshape(-1, 2)
        points = cuts if closed else np.concatenate([points[:1], cuts, points[-1:]])
    return points


def facets(faces: ArrayLike, paint: Paint | Sequence[str]) -> Shape:
    """Hard-edged convex faces with the same number of corners, in one paint or a colour each."""
    corners = np.asarray(faces, np.float32)
    count, sides, _ = corners.shape
    flat = corners.reshape(-1, 2)
    if callable(paint) or isinstance(paint, str) or isinstance(paint[0], Real):
        colors = colors_at(flat, paint)
    else:
        colors = np.array([premultiplied(color) for color in paint], np.float32).repeat(sides, 0)
    points = np.zeros((len(flat), 3), np.float32)
    points[:, :2] = flat
    fan = [(0, corner, corner + 1) for corner in range(1, sides - 1)]
    triangles = (np.arange(count)[:, None, None] * sides + fan).reshape(-1, 3)
    return Shape(points, np.zeros_like(points), colors.reshape(-1, 4), triangles.astype(np.uint32))


def blocks(
    boxes: ArrayLike, paint: Paint | Sequence[str], tops: Sequence[str] | None = None
) -> Shape:
    """Hard-edged rectangles, each as left, bottom, width and height. Each may blend to a top."""
    rows = np.asarray(boxes, np.float32).reshape(-1, 1, 4)
    shape = facets(rows[..., :2] + rows[..., 2:] * BOX_CORNERS, paint)
    if tops:
        upper_corners = shape.colors.reshape(-1, 4, 4)[:, 2:]
        upper_corners[:] = [[premultiplied(top)] for top in tops]
    return shape


def block(x: float, y: float, width: float, height: float, color: str, top: str = "") -> Shape:
    """One of `blocks`."""
    return blocks([(x, y, width, height)], color, [top or color])


def diamonds(boxes: ArrayLike, paint: Paint | Sequence[str]) -> Shape:
    """Each is given as its centre and its two radii."""
    rows = np.asarray(boxes, np.float32).reshape(-1, 1, 4)
    return facets(rows[..., :2] + rows[..., 2:] * DIAMOND_CORNERS, paint)


def rings(
    stops: Sequence[tuple[float, str]], sides: int = 32, span: tuple[float, float] = (0, 360)
) -> Shape:
    """A disc or a ring about the origin, with a colour at each radius, between two angles."""
    rim = arc(*span, sides + 1)
    return strip([rim * radius for radius, _ in stops], [color for _, color in stops])


def halo(
    across: float,
    up: float,
    color: str,
    *,
    falloff: Falloff = SOFT,
    sides: int = 10,
    core: float = 0.0,
    around: tuple[float, float] | None = None,
) -> Shape:
    """Light about the origin that reaches `across` and `up`, in fewer triangles than a `glow`.

    It leaves unlit a `core`, as a share of that reach, or a box that it lies `around`.
    """
    if around is None:
        origins = np.zeros((sides, 2))
        outward = circle(sides)
    else:
        corners = np.array(((1, 1), (-1, 1), (-1, -1), (1, -1))) * around / 2
        origins = corners.repeat(3, axis=0)
        outward = np.vstack([arc(start, start + 90, 3) for start in (0, 90, 180, 270)])
    reach = outward * (across, up)
    paths = [origins + reach * (core + (1 - core) * share) for share, _ in falloff]
    light = strip(paths, [fade(color, strength) for _, strength in falloff], closed=True)
    return _without_slivers(light).as_light()


def _without_slivers(shape: Shape) -> Shape:
    """Where a ring is pinched to a point, half of its triangles have no area."""
    first, second, _ = shape.points[shape.triangles.T]
    return replace(shape, triangles=shape.triangles[(first != second).any(axis=1)])
