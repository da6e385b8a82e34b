"""Soft-edged shapes that keep their curves when they are enlarged."""

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Paint, Shape, circle, strip


def oval(x: float, y: float, across: float, up: float, paint: Paint) -> Shape:
    return lobed(circle(18) * (across, up) + (x, y), paint)


def lobed(outline: ArrayLike, paint: Paint) -> Shape:
    """An anticlockwise outline, with a smooth edge, all of which can be seen from its middle."""
    edge = np.asarray(outline, np.float32)
    count = len(edge)
    painted = strip([np.vstack([edge, edge, edge.mean(axis=0)])], [paint])
    here = np.arange(count)
    beside = (here + 1) % count
    along = edge[beside] - edge[here - 1]
    rim = slice(count, 2 * count)
    outward = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None]
    painted.normals[:count, :2] = outward * -0.6
    painted.normals[rim, :2] = outward * 0.9
    painted.colors[rim] = 0
    fan = (here, beside, np.full(count, 2 * count))
    corners = (*fan, here, beside, beside + count, here, beside + count, here + count)
    triangles = np.stack(corners, axis=1).reshape(-1, 3).astype(np.uint32)
    return Shape(painted.points, painted.normals, painted.colors, triangles)


def crest(path: ArrayLike, paint: Paint) -> Shape:
    """A hairline that smooths a skyline, which runs from left to right."""
    line = strip([path] * 3, [paint] * 3)
    count = len(line.points) // 3
    line.normals[:count, 1] = 1.6
    line.normals[-count:, 1] = -1.8
    line.colors[:count] = line.colors[-count:] = 0
    return line
