"""Convex obstacles, each as the slabs that it lies within.

A box that moves is clear of one exactly when it is clear of one of its slabs. A flat obstacle has
no slab across z, so flat and solid games share all that follows.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

type Vector = tuple[float, float, float]
type Corner = tuple[float, float]
type Slab = tuple[float, float, float, float, float]  # A unit normal, and from and to along it.

X: Vector = (1.0, 0.0, 0.0)
Y: Vector = (0.0, 1.0, 0.0)
Z: Vector = (0.0, 0.0, 1.0)
ORIGIN: Vector = (0.0, 0.0, 0.0)
SHORTEST_AXIS = 1e-12


@dataclass(frozen=True, slots=True)
class Convex:
    slabs: tuple[Slab, ...]
    low: Vector
    high: Vector
    one_way: bool = False  # It stops only what comes down on it.


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def along(start: Vector, step: Vector, share: float = 1.0) -> Vector:
    return start[0] + step[0] * share, start[1] + step[1] * share, start[2] + step[2] * share


def scaled(vector: Vector, factor: float) -> Vector:
    return vector[0] * factor, vector[1] * factor, vector[2] * factor


def length(vector: Vector) -> float:
    return math.sqrt(dot(vector, vector))


def flat_box(left: float, bottom: float, right: float, top: float, one_way: bool = False) -> Convex:
    slabs = ((*Y, bottom, top), (*X, left, right))
    return Convex(slabs, (left, bottom, 0.0), (right, top, 0.0), one_way)


def solid_box(low: Vector, high: Vector, one_way: bool = False) -> Convex:
    slabs = ((*Y, low[1], high[1]), (*X, low[0], high[0]), (*Z, low[2], high[2]))
    return Convex(slabs, low, high, one_way)


def flat_polygon(corners: Sequence[Corner], one_way: bool = False) -> Convex:
    """It must be convex. Two corners are a line."""
    points = [(x, y, 0.0) for x, y in corners]
    normals = [cross(edge, Z) for edge in _edges(points)]
    return _around(points, [*normals, Y, X], one_way)


def triangle(points: Sequence[Vector]) -> Convex:
    edges = _edges(points)
    face = cross(edges[0], edges[1])
    # A ray is clear beyond an edge in the face's plane, and a box where their edges pass.
    others = [cross(edge, axis) for edge in edges for axis in (face, X, Y, Z)]
    return _around(points, [face, Y, X, Z, *others], one_way=False)


def convex_parts(corners: Sequence[Corner]) -> Iterator[Sequence[Corner]]:
    """A concave outline is cut at the x of each corner, into upright trapezia."""
    turns = [cross(a, b)[2] for a, b in _round(_edges([(x, y, 0.0) for x, y in corners]))]
    if min(turns) >= 0 or max(turns) <= 0:
        yield corners
        return
    for left, right in pairwise(sorted({x for x, _ in corners})):
        spanning = (edge for edge in _round(corners) if min(edge)[0] <= left < max(edge)[0])
        heights = sorted(((_height(*e, left), _height(*e, right)) for e in spanning), key=sum)
        for under, over in zip(heights[::2], heights[1::2], strict=True):
            yield [(left, under[0]), (right, under[1]), (right, over[1]), (left, over[0])]


def _height(start: Corner, end: Corner, x: float) -> float:
    return start[1] + (end[1] - start[1]) * (x - start[0]) / (end[0] - start[0])


def _round[T](items: Sequence[T]) -> Iterable[tuple[T, T]]:
    return pairwise([*items, items[0]])


def _edges(points: Sequence[Vector]) -> list[Vector]:
    return [along(end, start, -1) for start, end in _round(points)]


def _around(points: Sequence[Vector], axes: Iterable[Vector], one_way: bool) -> Convex:
    slabs = {}
    for axis in axes:
        if (size := length(axis)) > SHORTEST_AXIS:
            unit = axis[0] / size, axis[1] / size, axis[2] / size
            normal = max(unit, scaled(unit, -1))
            reaches = [dot(point, normal) for point in points]
            slabs[normal] = (*normal, min(reaches), max(reaches))
    xs, ys, zs = zip(*points, strict=True)
    low = min(xs), min(ys), min(zs)
    high = max(xs), max(ys), max(zs)
    return Convex(tuple(slabs.values()), low, high, one_way)
