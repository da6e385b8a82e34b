"""Flat shapes with smooth edges. X is right and y is up.

Curves get as many sides as they would need if a unit were a pixel. For a scene in metres, make
them a hundred times too large and use `scaled(0.01)`.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.gfx.paint import Floats, Paint, Point, colors_at, premultiplied
from common.gfx.shape import Shape
from common.sim.triangulate import clip_ears

RIM_IN, RIM_OUT = -0.4, 0.7  # Pixels on either side of an edge over which it fades.
LONGEST_MITRE = 2.0


def polygon(corners: ArrayLike, paint: Paint) -> Shape:
    """Any outline that does not cross itself."""
    outline = np.asarray(corners, np.float32)
    x, y = outline.T
    if x[:-1] @ y[1:] - y[:-1] @ x[1:] + x[-1] * y[0] - y[-1] * x[0] < 0:
        outline = outline[::-1]
    outward = _outward(outline, closed=True)
    colors = colors_at(outline, paint)
    rim = band_triangles(2, len(outline), closed=True)
    return _flat(
        [outline, outline],
        [outward * RIM_IN, outward * RIM_OUT],
        [colors, colors * 0],
        np.concatenate([fill_triangles(outline), rim]),
    )


def rect(x: float, y: float, width: float, height: float, paint: Paint) -> Shape:
    """From its bottom left corner."""
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], paint)


def rounded_rect(
    x: float, y: float, width: float, height: float, radius: float, paint: Paint
) -> Shape:
    return polygon(rounded_outline(x, y, width, height, radius), paint)


def ellipse(x: float, y: float, across: float, up: float, paint: Paint) -> Shape:
    """From its centre and its two radii."""
    return polygon(arc(0, 360, _sides(max(across, up)) + 1)[:-1] * (across, up) + (x, y), paint)


def star(tips: int, outer: float, inner: float, paint: Paint) -> Shape:
    """About the origin, with a tip straight up."""
    radii = np.tile((outer, inner), tips)[:, None]
    return polygon(arc(90, 450, 2 * tips + 1)[:-1] * radii, paint)


def limb(start: Point, end: Point, start_radius: float, end_radius: float, paint: Paint) -> Shape:
    """A capsule that may taper."""
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    count = _sides(max(start_radius, end_radius)) // 2 + 1
    tail = arc(angle + 90, angle + 270, count) * start_radius + start
    return polygon(np.vstack([tail, arc(angle - 90, angle + 90, count) * end_radius + end]), paint)


def stroke(path: ArrayLike, width: ArrayLike, paint: Paint, *, closed: bool = False) -> Shape:
    """A line along a path, with one width or a width for each point."""
    points = np.asarray(path, np.float32)
    side = _outward(points, closed=closed)
    half = side * np.asarray(width, np.float32).reshape(-1, 1) / 2
    colors = colors_at(points, paint)
    return _flat(
        [points + half, points + half, points - half, points - half],
        [side * 0.9, side * -0.1, side * 0.1, side * -0.9],
        [colors * 0, colors, colors, colors * 0],
        band_triangles(4, len(points), closed=closed),
    )


def strip(rows: Sequence[ArrayLike], paints: Sequence[Paint], *, closed: bool = False) -> Shape:
    """Colours blended across paths of equal length, with no rim: skies, mists and arcs."""
    paths = [np.asarray(row, np.float32) for row in rows]
    return _flat(
        paths,
        [path * 0 for path in paths],
        [colors_at(path, paint) for path, paint in zip(paths, paints, strict=True)],
        band_triangles(len(paths), len(paths[0]), closed=closed),
    )


def glow(x: float, y: float, radius: float, color: str, core: float = 0.0) -> Shape:
    """A halo of light. It leaves out a `core` that something else will cover."""
    circle = arc(0, 360, min(_sides(radius) // 2 + 4, 32) + 1)[:-1]
    steps = (0.0, 0.22, 0.55, 1.0)
    rings = [circle * (core + (radius - core) * step) + (x, y) for step in steps]
    strength = np.array(premultiplied(color), np.float32)
    return _flat(
        rings,
        [circle * 0] * len(steps),
        [np.tile(strength * (1 - step) ** 2.4, (len(circle), 1)) for step in steps],
        band_triangles(len(steps), len(circle), closed=True),
    ).as_light()


def arc(start: float, end: float, count: int) -> Floats:
    """Points on the unit circle between two angles, in degrees anticlockwise from the right."""
    angles = np.radians(np.linspace(start, end, count, dtype=np.float32))
    return np.column_stack([np.cos(angles), np.sin(angles)])


def rounded_outline(x: float, y: float, width: float, height: float, radius: float) -> Floats:
    # A pill keeps a short straight side, or its rim would push two corners past each other.
    radius = max(0.01, min(radius, min(width, height) * 0.47))
    left, right = x + radius, x + width - radius
    bottom, top = y + radius, y + height - radius
    centres = ((right, top), (left, top), (left, bottom), (right, bottom))
    count = _sides(radius) // 4 + 2
    return np.vstack(
        [arc(90 * n, 90 * n + 90, count) * radius + at for n, at in enumerate(centres)],
        dtype=np.float32,
    )


def _sides(radius: float) -> int:
    return max(6, min(72, 2 * round(2.4 * math.sqrt(radius))))


def _outward(path: Floats, *, closed: bool) -> Floats:
    """At each point, the step to the right that moves both of its edges by one."""
    around = [path[-1:], path, path[:1]] if closed else [path]
    edges = np.diff(np.concatenate(around), axis=0)
    if not closed:
        edges = np.concatenate([edges[:1], edges, edges[-1:]])
    normals = edges[:, ::-1] * (1, -1) / (np.hypot(*edges.T)[:, None] + 1e-9)
    mean = (normals[:-1] + normals[1:]) / 2
    squared = np.maximum((mean**2).sum(axis=1, keepdims=True), LONGEST_MITRE**-2)
    return np.asarray(mean / squared, np.float32)


def fill_triangles(outline: Floats) -> NDArray[np.uint32]:
    edges = np.diff(np.concatenate([outline, outline[:2]]), axis=0)
    if (edges[:-1, 0] * edges[1:, 1] - edges[:-1, 1] * edges[1:, 0] > -1e-4).all():
        return np.array([(0, n, n + 1) for n in range(1, len(outline) - 1)], np.uint32)
    return np.array(clip_ears(outline.tolist()), np.uint32).reshape(-1, 3)


@lru_cache(maxsize=512)
def band_triangles(rows: int, count: int, *, closed: bool) -> NDArray[np.uint32]:
    starts = np.arange(rows - 1)[:, None] * count
    columns = np.arange(count if closed else count - 1)
    here = starts + columns
    beside = starts + (columns + 1) % count
    corners = (here, beside, beside + count, here, beside + count, here + count)
    return np.stack(corners, axis=-1).reshape(-1, 3).astype(np.uint32)


def _flat(
    points: Sequence[ArrayLike],
    pushes: Sequence[ArrayLike],
    colors: Sequence[ArrayLike],
    triangles: NDArray[np.uint32],
) -> Shape:
    painted = np.concatenate(colors, dtype=np.float32)
    spatial = np.zeros((2, len(painted), 3), np.float32)
    spatial[0, :, :2] = np.concatenate(points)
    spatial[1, :, :2] = np.concatenate(pushes)
    return Shape(spatial[0], spatial[1], painted, triangles)
