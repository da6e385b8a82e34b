"""A city that rises out of the fog, and all that drifts in it."""

from functools import cache
from math import cos, radians, sin, tau
from random import Random

from blade_rush.view.palette import CYAN, EMBER, FOG, PINK
from blade_rush.view.solids import Quad, column, quads
from common.gfx import Shape, ellipse, glow, join, shade, strip


def _pane(x: float, y: float, width: float, height: float, z: float, color: str) -> Quad:
    return ((x, y, z), (x + width, y, z), (x + width, y + height, z), (x, y + height, z)), color


def _tower(rng: Random, width: float, top: float) -> Shape:
    """Its lit side faces -z."""
    wall = shade("#0d1226", "#1b2140", rng.random())
    half = width / 2
    corner = half * 2**0.5
    levels = (-48, corner), (top, corner), (top, corner * 0.6), (top + 1.6, corner * 0.55)
    parts = []
    light = rng.choice((CYAN, "#ffc27a", "#7fa4ff", "#ffc27a"))
    for floor in range(13):
        if rng.random() < 0.72:
            length = rng.uniform(0.12, 0.5) * width
            x = rng.uniform(-half + 0.25, half - 0.25 - length)
            y = min(top, 9) - 0.9 - floor * 1.3
            dimmed = shade(light, wall, rng.random() * 0.6)
            parts.append(_pane(x, y, length, 0.22, -half - 0.05, dimmed))
    if rng.random() < 0.6:
        neon = rng.choice((PINK, CYAN, PINK, EMBER))
        y = min(top, 2) - rng.uniform(1, 6)
        parts.append(_pane(half - 0.1, y - 5, 0.14, 6, -half - 0.1, neon))
        for row in range(3):
            parts.append(_pane(half - 0.9, y - row * 0.95, 0.6, 0.6, -half - 0.1, neon))
    return quads(parts).glowing() + column(wall, *levels, (top + 1.6, 0), sides=4)


def city() -> Shape:
    """Only the half that the camera, which never turns, can see."""
    rng = Random(11)
    towers = []
    for out, count, low, high in ((27, 14, -9, 0), (39, 13, -7, 6), (55, 13, -2, 15)):
        for index in range(count):
            seen = 225 - out * 1.9  # Degrees of this row that can come into view.
            angle = radians(90 + seen * ((index + rng.uniform(0.2, 0.8)) / count - 0.5))
            tower = _tower(rng, rng.uniform(2.6, 4.2) + out / 40, rng.uniform(low, high))
            away = out + rng.uniform(-3, 3)
            turned = tower.rotated(y=-cos(angle) * 50 + rng.uniform(-15, 15))
            towers.append(turned.moved(cos(angle) * away, 0, sin(angle) * away))
    return join(towers)


@cache
def drifters() -> Shape:
    """Shards that circle the arena."""
    rng = Random(2)
    shard = column("#39466e", (-2.2, 0), (0, 1), sides=4)
    shard += column("#4b5c8c", (0.2, 1), (1.2, 0), sides=4)
    shard += column(CYAN, (0, 1), (0.2, 1), sides=4).glowing()
    sized = (shard.scaled(rng.uniform(0.3, 0.6)) for _ in range(12))
    placed = (each.moved(rng.uniform(18, 21), rng.uniform(-1, 2.5)) for each in sized)
    return join(each.rotated(y=30 * index) for index, each in enumerate(placed))


@cache
def traffic() -> Shape:
    """Streaks of light, on two ring roads. Each faces the arena."""
    rng = Random(6)
    streaks = []
    for out, height, color in ((23, -3.5, "#ffd9a0"), (33, 0.5, PINK)):
        for _ in range(12):
            start = rng.uniform(0, tau)
            y = height + rng.uniform(-0.3, 0.3)
            end = start - rng.uniform(1, 2.4) / out
            corners = (start, y), (end, y), (end, y + 0.17), (start, y + 0.17)
            streaks.append(([(cos(way) * out, up, sin(way) * out) for way, up in corners], color))
    return quads(streaks).glowing()


@cache
def sky() -> Shape:
    """Seen only from low down, in the intro and after the fall."""
    rows = [[(-260, y), (260, y)] for y in (0, 30, 110)]
    return strip(rows, [FOG, "#111a44", "#050716"]).moved(0, 0, 110)


@cache
def moon() -> Shape:
    disc = glow(0, 0, 300, "#5f8cff38", core=105) + ellipse(0, 0, 110, 110, "#c4d8ff")
    craters = ((-30, 40, 24), (42, -8, 16), (-8, -48, 20), (30, 60, 9), (-66, -12, 10))
    disc += join(ellipse(x, y, size, size, "#aac0f2") for x, y, size in craters)
    return disc.scaled(0.13).moved(50, 22, 109)
