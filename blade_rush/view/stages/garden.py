"""A jade terrace high on the towers, among blossom, bamboo and drifting lanterns."""

from dataclasses import replace
from functools import cache
from math import hypot
from random import Random

import numpy as np

from blade_rush.view.look import Stage
from blade_rush.view.palette import MINT, NIGHT
from blade_rush.view.solids import Quad, column, quads, strut, triangles
from blade_rush.view.stages.city import moon
from blade_rush.view.stages.floors import KERB, RIM, band, patch, polar, pooled
from common.gfx import Burst, Shape, box, circle, halo, join, shade, strip, welded

MIST = "#12494c"
JADE, MOSS, GROUT, STONE = "#24443f", "#2c5a38", "#0f2426", "#5c7a74"
LAWN, BARK, LACQUER, LAMP = "#1c5240", "#3c2c38", "#c0402e", "#ffe2a0"
BLOSSOMS = "#ff9cc8", "#ffc0dc", "#f078b4"
TILE = 1.25  # From a tile's middle to a corner.
POND, BANK = KERB + 1.5, KERB + 5.2  # Their outer radii.
BANK_HEIGHT = -0.4
LANTERNS = [
    polar(POND + 0.5, angle, BANK_HEIGHT) for angle in (-22, 12, 45, 76, 104, 135, 168, 202)
]
LANTERN_HEIGHT = 1.55
TREES = (-8, 28, 60, 120, 152, 188)  # Degrees round the arena.


def _floor() -> Shape:
    rng = Random(5)
    corners, colors = [], []
    for across in range(-7, 8):
        for up in range(-7, 8):
            middle = np.array((1.5 * across, 3**0.5 * (up + across % 2 / 2))) * TILE
            if hypot(*middle) < RIM + TILE * 0.6:
                rim = middle + circle(6) * TILE * 0.955
                rim /= np.maximum(1, np.hypot(*rim.T) / (RIM + 0.1))[:, None]
                corners += [np.insert(rim[[0, at, at + 1]], 1, 0, axis=1) for at in range(1, 5)]
                tone = MOSS if rng.random() < 0.22 else rng.choice(("#35605a", "#16302f"))
                colors.append(shade(JADE, tone, rng.uniform(0.1, 0.55)))
    grout = quads(patch((0, RIM + 0.2), (0, 360), -0.009, GROUT, chords=24))
    return pooled(triangles(np.array(corners), *colors), edge=(0.1, 0.9, 0.6)) + grout


def _diamond(x: float, z: float, length: float, degrees: float, y: float, color: str) -> Quad:
    spots = (0, 0), (0.6, -0.24), (1, 0), (0.6, 0.24)
    placed = (polar(out * length, degrees, y, aside * length) for out, aside in spots)
    return [(x + across, up, z + deep) for across, up, deep in placed], color


def _inlay() -> Shape:
    """A lotus, and the petals that have fallen on it."""
    rng = Random(9)
    faces = [_diamond(0, 0, 1.0, angle, 0.02, "#3c8c74") for angle in range(0, 360, 60)]
    faces += [_diamond(0, 0, 2.0, angle, 0.014, "#2a6a5c") for angle in range(30, 390, 60)]
    for _ in range(110):
        x, _, z = polar(RIM * rng.random() ** 0.3 - 0.3, rng.uniform(0, 360), 0)
        color = shade(rng.choice(BLOSSOMS), JADE, rng.uniform(0.3, 0.6))
        faces.append(_diamond(x, z, rng.uniform(0.14, 0.24), rng.uniform(0, 360), 0.012, color))
    return quads(faces).glowing()


def _terrace() -> Shape:
    light = band(MINT, (RIM + 0.22, 0.12), (RIM + 0.1, 0.12), (RIM, 0)).glowing(0.85)
    kerb = band("#3c5c58", (KERB, -0.7), (KERB, 0.12), (RIM + 0.22, 0.12))
    pond = band("#1a8c94", (POND, -0.6), (KERB, -0.6)).glowing(0.7)
    bank = band(LAWN, (BANK, BANK_HEIGHT), (POND, BANK_HEIGHT), (POND, -0.6))
    rng = Random(3)
    pad = column("#3cb070", (-0.58, 0.36), (-0.55, 0.36), (-0.55, 0), sides=6)
    flower = column(BLOSSOMS[1], (-0.55, 0.04), (-0.32, 0.2), (-0.4, 0), sides=5).glowing(0.6)
    lilies = (
        (pad + flower if angle % 3 else pad).moved(KERB + rng.uniform(0.5, 1.1)).rotated(y=angle)
        for angle in range(0, 360, 13)
    )
    return light + kerb + join(lilies) + pond + bank


def _crag(radius: float, color: str) -> Shape:
    levels = (-0.6, 0), (-0.4, 0.8), (0.1, 1), (0.55, 0.62), (0.7, 0)
    return column(color, *levels, sides=6).scaled(radius)


def _tree(rng: Random) -> Shape:
    """It leans along -x."""
    fork = -0.4, 1.3, 0
    wood = strut((0, 0, 0), fork, (0.36, 0.24), BARK, sides=5)
    crowns = []
    for angle in range(0, 360, 72):
        x, y, z = polar(rng.uniform(0.9, 1.5), angle + rng.uniform(-20, 20), rng.uniform(1.9, 2.7))
        wood += strut(fork, (x - 0.5, y, z), (0.16, 0.07), BARK, sides=3)
        crowns.append(
            _crag(rng.uniform(0.85, 1.15), rng.choice(BLOSSOMS)).moved(x - 0.5, y + 0.3, z)
        )
    crowns.append(_crag(1.25, BLOSSOMS[0]).moved(-0.5, 3.2))
    return join(crowns).glowing(0.35) + wood


def _bamboo(rng: Random) -> Shape:
    canes = []
    for _ in range(5):
        foot = rng.uniform(-0.7, 0.7), 0, rng.uniform(-0.9, 0.9)
        tip = foot[0] * 1.8, rng.uniform(4, 6), foot[2] * 1.8
        canes.append(
            strut(foot, tip, (0.1, 0.06), shade("#48b068", LAWN, rng.random() * 0.6), sides=3)
        )
    return join(canes)


def _lantern() -> Shape:
    post = column(STONE, (0, 0.42), (0.2, 0.2), (1.1, 0.17), (1.26, 0.42), (1.3, 0), sides=4)
    flame = column(LAMP, (1.3, 0.27), (1.78, 0.27), sides=4).glowing()
    return post + flame + column(STONE, (1.74, 0.68), (2.0, 0.2), (2.3, 0), sides=4)


def _gate() -> Shape:
    post = column(LACQUER, (0, 0.4), (4.6, 0.3), sides=6) + column(
        BARK, (0, 0.5), (0.7, 0.46), sides=6
    )
    beams = box(6.6, 0.36, 0.36, LACQUER).moved(0, 3.5) + box(7.4, 0.36, 0.5, LACQUER).moved(0, 4.5)
    roof = box(8.2, 0.24, 0.8, BARK).moved(0, 4.8)
    return (
        (post.moved(2.4).with_twin() + beams + roof).glowing(0.25).moved(0, BANK_HEIGHT, POND + 1.4)
    )


def _pagoda(rng: Random) -> Shape:
    """Its top is at the origin."""
    storeys = []
    for storey in range(5):
        y, half = -2.6 * storey, 1.9 + 0.35 * storey
        storeys.append(
            column("#143038", (y - 1.3, half + 1.5), (y - 0.9, half + 0.4), (y + 0.3, 0), sides=4)
        )
        lit = shade("#ffc27a", MIST, rng.uniform(0.1, 0.5))
        storeys.append(column(lit, (y - 2.2, half * 0.8), (y - 1.3, half * 0.8), sides=4).glowing())
    return join(storeys) + column("#102a30", (-40, 2.2), (0, 1.4), sides=4)


@cache
def still() -> Shape:
    rng = Random(7)
    parts = [_inlay(), _floor(), _gate(), *(_lantern().moved(*at) for at in LANTERNS)]
    parts += [_tree(rng).moved(POND + 2.1, BANK_HEIGHT).rotated(y=angle) for angle in TREES]
    parts += [
        _bamboo(rng).moved(BANK - 0.8, BANK_HEIGHT).rotated(y=angle)
        for angle in (10, 44, 74, 106, 136, 170)
    ]
    for angle in range(0, 360, 17):
        shrub = _crag(rng.uniform(0.4, 0.8), rng.choice(("#2c8050", "#3c9858", STONE)))
        parts.append(shrub.moved(rng.uniform(POND + 0.8, BANK - 0.5), BANK_HEIGHT).rotated(y=angle))
    parts.append(_terrace())
    for angle in range(0, 181, 20):
        far = angle % 40 == 0
        at = polar(
            rng.uniform(40, 46) if far else rng.uniform(26, 30),
            angle,
            rng.uniform(0, 6) if far else rng.uniform(-3, 1),
        )
        parts.append(_pagoda(rng).rotated(y=rng.uniform(0, 90)).moved(*at))
    return welded(join(parts))


@cache
def islands() -> Shape:
    rng = Random(2)
    rock = column("#2c4c50", (-2.2, 0), (-0.5, 1.1), (0, 1.3), sides=5) + column(
        "#3c9858", (0, 1.3), (0.2, 0), sides=5
    )
    island = (
        rock
        + strut((0, 0, 0), (0.1, 0.9, 0), (0.14, 0.08), BARK)
        + _crag(0.7, BLOSSOMS[0]).moved(0.1, 1.2).glowing(0.3)
    )
    sized = (
        island.scaled(rng.uniform(0.7, 1.1)).moved(rng.uniform(21, 24), rng.uniform(-3, 0))
        for _ in range(8)
    )
    return join(each.rotated(y=45 * index) for index, each in enumerate(sized))


@cache
def sky_lanterns() -> Shape:
    rng = Random(6)
    paper = column("#ffb058", (0, 0.13), (0.36, 0.2), (0.42, 0), sides=4).glowing()
    return join(
        paper.moved(rng.uniform(19, 32), rng.uniform(-3, 4)).rotated(y=angle)
        for angle in range(0, 360, 10)
    )


@cache
def lamplight() -> Shape:
    light = halo(1.1, 1.1, "#ffc87070", falloff=((0, 1), (0.5, 0.25), (1, 0)))
    return join(light.moved(x, y + LANTERN_HEIGHT, z - 0.4) for x, y, z in LANTERNS)


@cache
def sky() -> Shape:
    rows = [[(-260, y), (260, y)] for y in (0, 30, 110)]
    return strip(rows, [MIST, "#12305c", "#0a1030"]).moved(0, 0, 110)


PETALS = Burst(
    BLOSSOMS, count=1, speed=1.4, size=0.13, life=3.5, gravity=0.7, drag=0.8, spin=200, grow=-0.3
)
STAGE = Stage(
    name="The Hanging Garden",
    lighting=replace(NIGHT, sky="#7c98a8", rim="#245460", fog=MIST, fog_range=(12, 70)),
    still=still, drifters=islands, traffic=sky_lanterns, traffic_speed=2, lamplight=lamplight,
    sky=sky, moon=moon, motes=PETALS,
    mote_places=[polar(out, angle, 3.4) for out in (4, 8, 12) for angle in range(0, 360, 24)],
)  # fmt: skip
