"""The raised slate arena: its tiles, its burning ring, and the pillars round it."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import cos, pi
from random import Random

import numpy as np

from blade_rush.view.bursts import EMBERS
from blade_rush.view.look import Stage
from blade_rush.view.palette import EMBER, NIGHT, ORANGE
from blade_rush.view.solids import column, quads, spike
from blade_rush.view.stages.city import city, drifters, moon, sky, traffic
from blade_rush.view.stages.floors import KERB, RIM, band, patch, polar, pooled, spoke
from common.gfx import Shape, arc, box, halo, join, lathe, rings, shade, welded

SLATE, DARK_SLATE, GROUT = "#2b3242", "#1f2432", "#171b29"
RING = "#ff7630"
# Each course's inner radius, its tiles and its chords. The seams hide where the chords differ.
COURSES = ((0, 8, 16), (1.5, 12, 24), (3.3, 16, 32), (5.4, 24, 24), (7.5, 24, 48), (9.6, 48, 48))
SEAM = 0.075
GLOW = (0.5, 0.15, 0.05, 0)  # The ring's light on the stone beside it.
GLOW_REACH = 0.6
BRAZIERS = (np.vstack([arc(-20, 44, 3), arc(136, 200, 3)]) * (RIM + 1.9)).tolist()
BRAZIER_HEIGHT = 1.7


def _ring_lit(stone: Shape) -> Shape:
    apart = np.abs(np.hypot(stone.points[:, 0], stone.points[:, 2]) - RIM - 0.12)[:, None]
    light = np.clip(1 - apart / (GLOW_REACH + 0.12), 0, 1) * np.array(GLOW)
    return replace(stone, colors=(stone.colors + light).astype(np.float32))


def _floor() -> Shape:
    rng = Random(4)
    tiles, seams = [], []
    outers = [inner for inner, _, _ in COURSES[1:]] + [RIM]
    for edge in outers[1:-1]:
        seams += patch((edge - 0.02, edge + 0.065), (0, 360), 0.008, GROUT)
    for course, ((inner, count, chords), outer) in enumerate(zip(COURSES, outers, strict=True)):
        base = DARK_SLATE if course in (0, 5) else SLATE
        beyond = (RIM - GLOW_REACH, RIM) if outer == RIM else (outer / cos(pi / chords),)
        for index in range(count):
            start = 360 / count * index + (7.5 if course % 2 else 0)
            color = shade(base, rng.choice(("#465068", "#151924")), rng.uniform(0, 0.3))
            for radii in pairwise((inner, *beyond)):
                tiles += patch(radii, (start, start + 360 / count), 0, color, chords)
            seams.append(spoke((inner, beyond[0]), start, 0.006, SEAM, GROUT))
    return _ring_lit(pooled(quads(seams + tiles), edge=(1.7, 0.25, -0.2)))


def _inlay() -> Shape:
    """Circuits in the stone, too dim to be taken for a warning ring."""
    teal, rust = "#2a7f9c", "#a8452a"
    y = 0.014
    faces = patch((1.43, 1.52), (0, 360), y, teal, chords=32)
    faces += patch((0.3, 0.36), (0, 360), y, teal, chords=12)
    for quarter in range(0, 360, 90):
        faces += patch((0.55, 1.15), (quarter + 41, quarter + 49), y, "#255a74")
        faces += patch((5.37, 5.47), (quarter + 15, quarter + 75), y, teal)
        faces.append(spoke((1.5, 5.4), quarter + 45, y, 0.08, teal))
        stud = (5.2, 0), (5.37, -0.17), (5.54, 0), (5.37, 0.17)
        faces.append(([polar(out, quarter, y, aside) for out, aside in stud], teal))
    for angle in range(0, 360, 15):
        arrow = (10.2, 0), (10.62, -0.2), (10.62, 0.2), (10.62, 0.2)
        faces.append(([polar(out, angle + 3.75, y, aside) for out, aside in arrow], rust))
    return quads(faces).glowing()


def _plinth() -> Shape:
    ring = band(RING, (RIM + 0.3, 0), (RIM + 0.2, 0.14)) + band(RING, (RIM + 0.1, 0.14), (RIM, 0))
    ring += band("#ffd478", (RIM + 0.2, 0.14), (RIM + 0.1, 0.14))
    kerb = _ring_lit(band("#4a3236", (KERB, 0), (RIM + 0.25, 0)))
    wall = band(DARK_SLATE, (KERB, -1.1), (KERB, 0))
    step = band("#20283c", (RIM + 2.7, -2.6), (RIM + 2.7, -1.1), (KERB, -1.1))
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
    """Where a boss comes from."""
    post = column(SLATE, (-1.1, 1.0), (0.2, 0.75), (5.6, 0.55), sides=6)
    post += box(0.16, 4.2, 0.3, EMBER).glowing().moved(0, 2.7, -0.66)
    post += spike((0, 6.1, 0), (1.5, 7.6, 0), 0.45, SLATE)
    posts = post.moved(3.3).with_twin()
    beams = box(9.4, 0.6, 1.1, SLATE).moved(0, 5.9) + box(7.6, 0.36, 0.7, SLATE).moved(0, 4.7)
    light = box(8.8, 0.1, 0.1, EMBER).moved(0, 5.85, -0.58)
    sigil = column(ORANGE, (-0.6, 0), (0, 0.4), (0.6, 0), sides=4).moved(0, 5.2, -0.6)
    return (posts + beams + (light + sigil).glowing(0.85)).moved(0, 0, RIM + 1.8)


def _basalt() -> Shape:
    """Slate columns that the arena stands among. They stay low where they would hide it."""
    rng = Random(8)
    columns = []
    for angle in range(0, 360, 12):
        out, radius = RIM + rng.uniform(3.4, 6.0), rng.uniform(0.8, 1.5)
        top = rng.uniform(-5.5, -0.6 if angle < 180 else -2.5)
        color = shade(SLATE, "#141a2c", rng.uniform(0.1, 0.7))
        shaft = column(color, (-20, radius), (top, radius), (top, 0), sides=6)
        columns.append(shaft.moved(out).rotated(y=angle + rng.uniform(-3, 3)))
    return join(columns)


@cache
def still() -> Shape:
    brazier = _brazier()
    braziers = join(brazier.moved(x, 0, z) for x, z in BRAZIERS)
    return welded(join([_inlay(), _floor(), braziers, _gate(), _plinth(), _basalt(), city()]))


@cache
def firelight() -> Shape:
    fire = halo(1.15, 1.15, "#ff7a2aa0", falloff=((0, 1), (0.55 / 1.15, 0.25), (1, 0)))
    return join(fire.moved(x, BRAZIER_HEIGHT + 0.2, z - 0.3) for x, z in BRAZIERS)


def ring_light() -> Shape:
    stops = ((RIM - 1.3, "#ff763000"), (RIM + 0.1, "#ff763040"), (RIM + 0.9, "#ff763000"))
    return rings(stops, sides=48).rotated(x=90).moved(0, 0.16).as_light()


STAGE = Stage(
    name="The Undercity", lighting=NIGHT, still=still, drifters=drifters, traffic=traffic,
    traffic_speed=11, lamplight=firelight, sky=sky, moon=moon, motes=EMBERS, pulse=ring_light,
    mote_places=[(x, BRAZIER_HEIGHT + 0.3, z) for x, z in BRAZIERS] * 12
    + [polar(RIM, angle, 0.1) for angle in range(0, 360, 5)],
)  # fmt: skip
