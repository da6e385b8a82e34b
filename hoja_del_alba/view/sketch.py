"""Shapes with fewer triangles than the kit's, or that are quicker to make."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Shape, arc, fade, strip


def facets(faces: ArrayLike, paint: Any) -> Shape:
    """Many hard-edged convex faces at once, all with the same number of corners."""
    corners = np.asarray(faces, np.float32)
    count, sides, _ = corners.shape
    painted = strip([corners.reshape(-1, 2)], [paint])
    fan = [(0, n, n + 1) for n in range(1, sides - 1)]
    triangles = (np.arange(count)[:, None, None] * sides + fan).reshape(-1, 3)
    return Shape(painted.points, painted.normals, painted.colors, triangles.astype(np.uint32))


def blocks(boxes: ArrayLike, paint: Any) -> Shape:
    """Hard-edged rectangles, each given as left, bottom, width and height."""
    rows = np.asarray(boxes, np.float32)[:, None]
    return facets(rows[..., :2] + rows[..., 2:] * ((0, 0), (1, 0), (1, 1), (0, 1)), paint)


def diamonds(boxes: ArrayLike, paint: Any) -> Shape:
    """Each is given as its centre and its two radii."""
    rows = np.asarray(boxes, np.float32)[:, None]
    return facets(rows[..., :2] + rows[..., 2:] * ((-1, 0), (0, -1), (1, 0), (0, 1)), paint)


@cache
def circle(sides: int) -> Any:
    return arc(0, 360, sides + 1)[:-1]


def rounded(corners: ArrayLike, times: int = 2, *, closed: bool = True) -> Any:
    """An outline or a path with its corners cut off, `times` over."""
    points = np.asarray(corners, np.float32)
    for _ in range(times):
        ring = np.concatenate([points, points[:1]]) if closed else points
        cuts = (ring[:-1, None] + (ring[1:] - ring[:-1])[:, None] * ((0.25,), (0.75,))).reshape(
            -1, 2
        )
        points = cuts if closed else np.concatenate([points[:1], cuts[1:-1], points[-1:]])
    return points


def oval(x: float, y: float, across: float, up: float, paint: Any) -> Shape:
    """It stays round however much it is enlarged."""
    return lobed(circle(18) * (across, up) + (x, y), paint)


def lobed(outline: ArrayLike, paint: Any) -> Shape:
    """An anticlockwise outline, with a smooth edge, all of which can be seen from its middle."""
    edge = np.asarray(outline, np.float32)
    count, middle = len(edge), edge.mean(axis=0)
    painted = strip([np.vstack([edge, edge, middle])], [paint])
    here = np.arange(count)
    beside = (here + 1) % count
    along = edge[beside] - edge[here - 1]
    rim = slice(count, 2 * count)
    outward = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None]
    painted.normals[:count, :2], painted.normals[rim, :2] = outward * -0.6, outward * 0.9
    painted.colors[rim] = 0
    fan = (here, beside, here * 0 + 2 * count)
    corners = (*fan, here, beside, beside + count, here, beside + count, here + count)
    triangles = np.stack(corners, axis=1).reshape(-1, 3).astype(np.uint32)
    return Shape(painted.points, painted.normals, painted.colors, triangles)


def crest(path: ArrayLike, paint: Any) -> Shape:
    """A hairline that smooths a skyline, which runs from left to right."""
    line = strip([path] * 3, [paint] * 3)
    count = len(line.points) // 3
    line.normals[:count, 1], line.normals[-count:, 1] = 1.6, -1.8
    line.colors[:count] = line.colors[-count:] = 0
    return line


@cache
def halo(across: float, up: float, color: str) -> Shape:
    """A small pool of light about the origin."""
    ring = circle(10) * (across, up)
    paints = [color, fade(color, 0.3), fade(color, 0)]
    light = strip([ring * 0, ring * 0.45, ring], paints, closed=True).as_light()
    has_area = (light.triangles < len(ring)).sum(axis=1) < 2
    return Shape(light.points, light.normals, light.colors, light.triangles[has_area])
