"""The raised slate arena: its tiles, its burning ring, and the pillars round it."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from blade_rush.rules.tuning import ARENA_RADIUS
from blade_rush.view.facets import column, halo, spike, triangles
from blade_rush.view.palette import EMBER, ORANGE
from common.gfx import Shape, arc, box, join, lathe, shade

SLATE, DARK_SLATE, GROUT = "#2b3242", "#1f2432", "#171b29"
RIM = ARENA_RADIUS + 0.15
COURSES = ((0.0, 8), (1.5, 12), (3.3, 16), (5.4, 24), (7.5, 24), (9.6, 48))  # Radius and tiles.
SEAM = 0.075
CHORDS = 48  # Round every course, so that their edges meet.
BRAZIERS = [(arc(a, a, 1)[0] * (RIM + 1.9)).tolist() for a in (-20, 12, 44, 136, 168, 200)]
BRAZIER_HEIGHT = 1.7


def _patch(inner: float, outer: float, start: float, end: float, color: str) -> Shape:
    """A piece of a ring on the floor, between two angles in degrees."""
    edge = arc(start, end, 1 + max(1, round((end - start) * CHORDS / 360)))
    near, far = (np.insert(edge * radius, 1, 0, axis=1) for radius in (inner, outer))
    corners = np.stack([near[:-1], far[:-1], far[1:], near[:-1], far[1:], near[1:]], axis=1)
    return triangles(corners.reshape(-1, 3, 3), color)


def _plate(length: float, width: float, color: str) -> Shape:
    a, b, c, d = np.array([(-1, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1)]) * (length, 0, width) / 2
    return triangles(np.array([(a, b, c), (a, c, d)]), color).moved(0, 0.002)


def _floor() -> Shape:
    rng, pieces = Random(4), []
    outers = [inner for inner, _ in COURSES[1:]] + [RIM]
    for course, ((inner, count), outer) in enumerate(zip(COURSES, outers, strict=True)):
        base = DARK_SLATE if course in (0, 5) else SLATE
        for index in range(count):
            start = 360 / count * index + (7.5 if course % 2 else 0)
            color = shade(base, rng.choice(("#465068", "#151924")), rng.uniform(0, 0.3))
            pieces.append(_patch(inner, outer, start, start + 360 / count, color))
            joint = np.array([(inner, 0.006, 0), (outer, 0.006, 0), (outer, 0.006, SEAM)])
            other = np.array([joint[0], joint[2], (inner, 0.006, SEAM)])
            pieces.append(triangles(np.array([joint, other]), GROUT).rotated(y=start))
    pieces += [_patch(edge - SEAM, edge, 0, 360, GROUT).moved(0, 0.008) for edge in outers[:-1]]
    floor = join(pieces)
    # Light is baked in: a cool pool in the middle, and the ring's heat at the edge.
    out = np.hypot(floor.points[:, 0], floor.points[:, 2])[:, None] / RIM
    light = 1.12 - 0.5 * out**2 + np.clip(out * 3 - 2.1, 0, 1) ** 2 * np.array((1.7, 0.25, -0.2, 0))
    return replace(floor, colors=(floor.colors * light).astype(np.float32))


def _inlay() -> Shape:
    """Circuits in the stone, too dim to be taken for a warning ring."""
    teal, rust = "#2a7f9c", "#a8452a"
    pieces = [_patch(1.42, 1.5, 0, 360, teal), _patch(0.3, 0.36, 0, 360, teal)]
    for quarter in range(0, 360, 90):
        pieces.append(_patch(0.55, 1.15, quarter + 41, quarter + 49, "#255a74"))
        pieces.append(_patch(5.29, 5.4, quarter + 15, quarter + 75, teal))
        pieces.append(_plate(3.9, 0.08, teal).moved(3.45).rotated(y=quarter + 45))
        pieces.append(_plate(0.24, 0.24, teal).rotated(y=45).moved(5.37).rotated(y=quarter))
    for angle in range(0, 360, 15):
        corners = np.array([[(10.2, 0, 0), (10.62, 0, -0.2), (10.62, 0, 0.2)]])
        pieces.append(triangles(corners, rust).rotated(y=angle + 3.75))
    return join(pieces).glowing().moved(0, 0.014)


def _plinth() -> Shape:
    def band(color: str, *profile: tuple[float, float]) -> Shape:
        return lathe(profile, color, CHORDS).rotated(y=3.75)

    ring = band(EMBER, (RIM + 0.3, 0), (RIM + 0.2, 0.14)) + band(EMBER, (RIM + 0.1, 0.14), (RIM, 0))
    ring += band("#ffb066", (RIM + 0.2, 0.14), (RIM + 0.1, 0.14))
    kerb = band("#4a3236", (RIM + 0.8, 0), (RIM + 0.25, 0))
    wall = band(DARK_SLATE, (RIM + 0.8, -1.1), (RIM + 0.8, 0))
    step = band("#20283c", (RIM + 2.7, -2.6), (RIM + 2.7, -1.1), (RIM + 0.8, -1.1))
    trim = band("#b8401f", (RIM + 2.72, -1.4), (RIM + 2.72, -1.28)).glowing()
    stem = lathe([(7, -26), (8, -7), (RIM + 2.7, -2.6)], "#161b2b", 16, faceted=True)
    return ring.glowing() + kerb + wall + step + trim + stem


def _brazier() -> Shape:
    top = BRAZIER_HEIGHT
    shaft = column(SLATE, (-1.1, 0.62), (-0.6, 0.46), (top - 0.7, 0.36), sides=6)
    bowl = column("#5a4044", (top - 0.7, 0.36), (top - 0.3, 0.62), (top - 0.3, 0), sides=6)
    belt = column(EMBER, (0.3, 0.43), (0.42, 0.42), sides=6).glowing()
    coal = column(ORANGE, (top - 0.2, 0), (top + 0.15, 0.24), (top + 0.8, 0), sides=4).glowing(0.7)
    return shaft + bowl + belt + coal


def _gate() -> Shape:
    """Where Warden Prime comes from."""
    post = column(SLATE, (-1.1, 1.0), (0.2, 0.75), (5.6, 0.55), sides=6)
    post += box(0.16, 4.2, 0.3, EMBER).glowing().moved(0, 2.7, -0.66)
    post += spike((0, 6.1, 0), (1.5, 7.6, 0), 0.45, SLATE)
    posts = post.moved(3.3) + post.moved(3.3).scaled(-1, 1, 1)
    beams = box(9.4, 0.6, 1.1, SLATE).moved(0, 5.9) + box(7.6, 0.36, 0.7, SLATE).moved(0, 4.7)
    light = box(8.8, 0.1, 0.1, EMBER).moved(0, 5.85, -0.58)
    sigil = column(ORANGE, (-0.6, 0), (0, 0.4), (0.6, 0), sides=4).moved(0, 5.2, -0.6)
    return (posts + beams + (light + sigil).glowing(0.85)).moved(0, 0, RIM + 1.8)


def _basalt() -> Shape:
    """Slate columns that the arena stands among. They stay low where they would hide it."""
    rng, columns = Random(8), []
    for angle in range(0, 360, 12):
        out, radius = RIM + rng.uniform(3.4, 6.0), rng.uniform(0.8, 1.5)
        top = rng.uniform(-5.5, -0.6 if angle < 180 else -2.5)
        color = shade(SLATE, "#141a2c", rng.uniform(0.1, 0.7))
        shaft = column(color, (-20, radius), (top, radius), (top, 0), sides=6)
        columns.append(shaft.moved(out).rotated(y=angle + rng.uniform(-3, 3)))
    return join(columns)


@cache
def arena() -> Shape:
    braziers = join(_brazier().moved(x, 0, z) for x, z in BRAZIERS)
    return join([_inlay(), _floor(), braziers, _gate(), _plinth(), _basalt()])


@cache
def ring_glow() -> Shape:
    stops = ((RIM - 0.55, "#ff4a1e00"), (RIM + 0.15, "#ff4a1e90"), (RIM + 0.95, "#ff4a1e00"))
    return halo(stops, CHORDS).as_light().moved(0, 0.16)
