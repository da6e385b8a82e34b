"""Solid shapes for lit scenes. X is right, y is up and z is away from the camera."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.gfx.flat import arc, band_triangles, fill_triangles
from common.gfx.paint import Floats, Paint, Point, colors_at
from common.gfx.shape import Shape

CREASE = 0.6  # A profile's corner stays sharp if the cosine of its bend is below this.


def lathe(profile: ArrayLike, paint: Paint, sides: int = 12, *, faceted: bool = False) -> Shape:
    """A profile of (radius, y) points, from the bottom up, spun about the y axis."""
    path = np.asarray(profile, np.float32)
    edges = _unit(np.diff(path, axis=0))
    facing = edges[:, ::-1] * (1, -1)
    rows = [(path[0], facing[0])]
    for point, before, after in zip(path[1:-1], facing[:-1], facing[1:], strict=True):
        smooth = before @ after > CREASE
        rows += [(point, before + after)] if smooth else [(point, before), (point, after)]
    rows.append((path[-1], facing[-1]))
    cos, sin = arc(180 / sides, 360 + 180 / sides, sides + 1)[:-1].T

    def spun(flat: Floats) -> Floats:
        return np.column_stack([flat[0] * cos, np.full(sides, flat[1]), flat[0] * sin])

    points = np.concatenate([spun(point) for point, _ in rows])
    normals = _unit(np.concatenate([spun(normal) for _, normal in rows]))
    shape = _solid(points, normals, band_triangles(len(rows), sides, closed=True), paint)
    return _facets(shape) if faceted else shape


def cylinder(
    radius: float,
    height: float,
    paint: Paint,
    top: float | None = None,
    sides: int = 12,
    *,
    faceted: bool = False,
) -> Shape:
    """It stands on the origin. `top` is its radius there: 0 makes a cone."""
    top = radius if top is None else top
    shoulder = [(top, height)] if top else []
    return lathe([(0, 0), (radius, 0), *shoulder, (0, height)], paint, sides, faceted=faceted)


def sphere(radius: float, paint: Paint, sides: int = 12, *, faceted: bool = False) -> Shape:
    return lathe(arc(-90, 90, max(4, sides * 2 // 3)) * radius, paint, sides, faceted=faceted)


def capsule(
    start: Point, end: Point, start_radius: float, end_radius: float, paint: Paint, sides: int = 10
) -> Shape:
    """From one point in space to another. It may taper."""
    x, y, z = (b - a for a, b in zip(start, end, strict=True))
    tip = arc(0, 90, 4) * end_radius + (0, math.hypot(x, y, z))
    upright = lathe(np.vstack([arc(-90, 0, 4) * start_radius, tip]), "#ffffff", sides)
    lean = math.atan2(math.hypot(x, z), y)
    heading = math.atan2(z, x)
    placed = upright.rotated(z=-math.degrees(lean), y=math.degrees(heading)).moved(*start)
    return placed.painted(paint)


def torus(radius: float, thickness: float, paint: Paint, sides: int = 20) -> Shape:
    """It lies flat. `thickness` is the radius of its tube."""
    return lathe(arc(-180, 180, 8) * thickness + (radius, 0), paint, sides)


def box(width: float, height: float, depth: float, paint: Paint) -> Shape:
    """About its centre."""
    x, y = width / 2, height / 2
    return prism([(-x, -y), (x, -y), (x, y), (-x, y)], depth, paint)


def prism(corners: ArrayLike, depth: float, paint: Paint) -> Shape:
    """A flat outline, given a depth about z = 0."""
    outline = np.asarray(corners, np.float32)
    following = np.roll(outline, -1, axis=0)
    if (outline[:, 0] * following[:, 1] - outline[:, 1] * following[:, 0]).sum() < 0:
        return prism(outline[::-1], depth, paint)
    count = len(outline)
    cap = fill_triangles(outline)
    near, far = np.array((0, 0, -depth / 2)), np.array((0, 0, depth / 2))
    here = np.pad(outline, ((0, 0), (0, 1)))
    there = np.pad(following, ((0, 0), (0, 1)))
    outward = _unit((there - here)[:, [1, 0, 2]] * (1, -1, 0))
    points = [here + near, here + far, here + near, there + near, there + far, here + far]
    normals = [here * 0 + (0, 0, -1), here * 0 + (0, 0, 1), *[outward] * 4]
    walls = np.arange(count)[:, None] + np.array((2, 3, 4, 2, 4, 5)) * count
    triangles = np.concatenate([cap, cap + count, walls.reshape(-1, 3)])
    return _solid(np.concatenate(points), np.concatenate(normals), triangles, paint)


def _unit(vectors: ArrayLike) -> Floats:
    array = np.asarray(vectors, np.float32)
    return np.asarray(array / (np.linalg.norm(array, axis=-1, keepdims=True) + 1e-12))


def _face_normals(corners: Floats) -> Floats:
    """Outward, for corners in the order that is drawn, and as long as twice the area."""
    return np.asarray(np.cross(corners[:, 2] - corners[:, 0], corners[:, 1] - corners[:, 0]))


def _solid(
    points: ArrayLike, normals: ArrayLike, triangles: NDArray[np.integer], paint: Paint
) -> Shape:
    """Winds each triangle to agree with its normals, and drops those with no area."""
    places = np.asarray(points, np.float32)
    facing = np.asarray(normals, np.float32)
    agreement = (_face_normals(places[triangles]) * facing[triangles].sum(axis=1)).sum(axis=1)
    wound = np.where(agreement[:, None] > 0, triangles, triangles[:, ::-1])
    kept = wound[np.abs(agreement) > 1e-6 * np.abs(agreement).max()]
    return Shape(places, facing, colors_at(places, paint), kept.astype(np.uint32))


def _facets(shape: Shape) -> Shape:
    order = shape.triangles.ravel()
    normals = np.repeat(_unit(_face_normals(shape.points[shape.triangles])), 3, axis=0)
    triangles = np.arange(len(order), dtype=np.uint32).reshape(-1, 3)
    return Shape(shape.points[order], normals, shape.colors[order], triangles)
