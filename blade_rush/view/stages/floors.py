"""The pieces that every arena's round floor is laid with."""

from dataclasses import replace
from math import cos, radians, sin

import numpy as np

from blade_rush.rules.tuning import ARENA_RADIUS
from blade_rush.view.solids import Quad
from common.gfx import Shape, lathe

type Span = tuple[float, float]

RIM = ARENA_RADIUS + 0.15
KERB = RIM + 0.8
CHORDS = 48


def polar(out: float, degrees: float, y: float, aside: float = 0.0) -> tuple[float, float, float]:
    x, z = cos(radians(degrees)), sin(radians(degrees))
    return out * x - aside * z, y, out * z + aside * x


def patch(radii: Span, angles: Span, y: float, color: str, chords: int = CHORDS) -> list[Quad]:
    """A piece of a ring on the floor, between two angles in degrees."""
    start, end = angles
    count = max(1, round((end - start) * chords / 360))
    ways = [polar(1, start + (end - start) * step / count, 0) for step in range(count + 1)]
    near, far = ([(x * out, y, z * out) for x, _, z in ways] for out in radii)
    return [((near[at], far[at], far[at + 1], near[at + 1]), color) for at in range(count)]


def spoke(radii: Span, degrees: float, y: float, width: float, color: str) -> Quad:
    inner, outer = radii
    half = width / 2
    corners = (inner, -half), (outer, -half), (outer, half), (inner, half)
    return [polar(out, degrees, y, aside) for out, aside in corners], color


def band(color: str, *profile: tuple[float, float]) -> Shape:
    """A profile of radii and heights, spun round the arena."""
    return lathe(profile, color, CHORDS).rotated(y=3.75)


def pooled(floor: Shape, edge: tuple[float, float, float]) -> Shape:
    """With light baked in: a pool in the middle, and a colour that rises toward the `edge`."""
    out = np.hypot(floor.points[:, 0], floor.points[:, 2])[:, None] / RIM
    light = 1.12 - 0.5 * out**2 + np.clip(out * 3 - 2.1, 0, 1) ** 2 * np.array((*edge, 0))
    return replace(floor, colors=(floor.colors * light).astype(np.float32))
