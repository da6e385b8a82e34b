"""The Sovereign's court: dark marble and gold over a sea of cloud, in the hour before sunrise."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

from blade_rush.view.bursts import EMBERS, varied
from blade_rush.view.look import Stage
from blade_rush.view.palette import GOLD, NIGHT
from blade_rush.view.solids import Quad, around, column, quads, spike
from blade_rush.view.stages.floors import KERB, RIM, band, patch, polar, pooled, spoke
from common.gfx import Shape, box, ellipse, glow, halo, join, shade, strip, torus, welded

HAZE = "#583468"
MARBLE, PALE_MARBLE, VEIN = "#30244e", "#463468", "#1c1434"
STONE, GILT, OLD_GOLD = "#8878ac", "#b87c28", "#70543c"
COURSES = 0, 2.4, 4.8, 7.2, 9.6, RIM + 0.1
RAYS = 24
PILLARS = [
    polar(KERB + 1.1, angle, -0.5) for angle in (-24, 0, 24, 48, 70, 110, 132, 156, 180, 204)
]
PILLAR_HEIGHT = 2.6


def _floor() -> Shape:
    rng = Random(12)
    faces: list[Quad] = []
    for ray in range(RAYS):
        start = 360 / RAYS * ray
        faces.append(spoke((COURSES[1], RIM), start, 0.006, 0.06, VEIN))
        for course, radii in enumerate(pairwise(COURSES)):
            stone = PALE_MARBLE if (ray + course) % 2 and course else MARBLE
            color = shade(stone, VEIN, rng.uniform(0, 0.25))
            faces += patch(radii, (start, start + 360 / RAYS), 0, color, chords=RAYS)
    return pooled(quads(faces), edge=(1.2, 0.6, 0.2))


def _inlay() -> Shape:
    """A sun of straight lines, which cannot be taken for a gold ring."""
    faces: list[Quad] = []
    for angle in range(0, 360, 30):
        tip = 4.6 if angle % 60 else 7.0
        ray = (1.3, 0), (1.9, -0.2), (tip, 0), (1.9, 0.2)
        faces.append(([polar(out, angle, 0.014, aside) for out, aside in ray], OLD_GOLD))
    faces += patch((0, 0.95), (0, 360), 0.014, OLD_GOLD, chords=12)
    for angle in range(0, 360, 15):
        stud = (10.2, 0), (10.55, -0.16), (10.9, 0), (10.55, 0.16)
        faces.append(([polar(out, angle + 7.5, 0.014, aside) for out, aside in stud], "#b08c50"))
    return quads(faces).glowing(0.7)


def _dais() -> Shape:
    light = band("#e8b468", (RIM + 0.2, 0.12), (RIM + 0.1, 0.12), (RIM - 0.1, 0)).glowing(0.8)
    kerb = band("#5c4c88", (KERB, -0.5), (KERB, 0.12), (RIM + 0.2, 0.12))
    step = band("#483870", (KERB + 1.9, -1.4), (KERB + 1.9, -0.5), (KERB, -0.5))
    trim = band(GILT, (KERB + 1.92, -0.8), (KERB + 1.92, -0.62)).glowing(0.6)
    return light + kerb + trim + step + column("#4c3c7c", (-14, 4), (-1.4, KERB + 1.6), sides=12)


def _pillar() -> Shape:
    top = PILLAR_HEIGHT
    shaft = column(STONE, (0, 0.56), (0.3, 0.5), (0.36, 0.34), (top - 0.4, 0.28), sides=6)
    capital = column(GILT, (top - 0.4, 0.28), (top - 0.1, 0.52), (top - 0.1, 0), sides=6)
    flame = column("#fff0b8", (top + 0.1, 0), (top + 0.45, 0.2), (top + 1, 0), sides=4).glowing()
    return shaft + capital + flame


def _throne() -> Shape:
    seat = box(2.2, 1.0, 1.3, STONE).moved(0, 0.5) + box(1.5, 0.14, 1.1, "#a01c50").moved(
        0, 1.05, -0.1
    )
    seat += box(0.3, 1.7, 1.4, GILT).moved(1.1, 0.85).with_twin()
    back = column(STONE, (0, 1.2, 0.3, 0), (3.2, 1.1, 0.26, 0), (4.4, 0), sides=4).moved(0, 0, 0.6)
    rays = around(spike((2.3, 0, 0), (3.3, 0, 0), 0.2, GILT, sides=3), count=16)
    wheel = (torus(2.2, 0.1, GILT, sides=20) + rays).glowing(0.4).rotated(x=90).moved(0, 2.8, 0.9)
    return (seat + back + wheel).moved(0, -0.5, KERB + 1)


def _cloud(rng: Random, size: float) -> Shape:
    puffs = []
    for x, scale in ((0, 1), (-1.1, 0.7), (1.15, 0.62)):
        color = shade("#94587c", "#5c4890", rng.random())
        puff = column(color, (-0.1, 1), (0.25, 0.92), (0.55, 0.55), (0.66, 0), sides=7)
        puffs.append(puff.scaled(scale).moved(x, 0, rng.uniform(-0.3, 0.3)))
    return join(puffs).scaled(size).glowing(0.55)


def _spire(rng: Random) -> Shape:
    """One of the city's towers, which alone reach through the cloud. Its tip is at the origin."""
    width = rng.uniform(1, 1.6)
    tower = column("#2c2050", (-22, width * 1.3), (-5, width), (-4, width * 0.5), (0, 0), sides=4)
    return tower + column(GOLD, (-5.6, width * 1.05), (-5.3, width * 1.04), sides=4).glowing()


@cache
def still() -> Shape:
    rng = Random(3)
    parts = [_inlay(), _floor(), _throne(), *(_pillar().moved(*at) for at in PILLARS), _dais()]
    for angle in range(5, 180, 21):
        parts.append(_spire(rng).moved(*polar(rng.uniform(28, 46), angle, rng.uniform(-1, 4))))
    for out, count, size in ((21, 14, 2.6), (32, 13, 4), (47, 12, 6)):
        span = 360 if out < 25 else 220
        for index in range(count):
            way = 90 + span * ((index + rng.random() * 0.6) / count - 0.5)
            at = polar(out + rng.uniform(-2, 2), way, rng.uniform(-7.5, -5.5))
            parts.append(_cloud(rng, size * rng.uniform(0.8, 1.1)).moved(*at))
    return welded(join(parts))


@cache
def wisps() -> Shape:
    rng = Random(4)
    clouds = (_cloud(rng, rng.uniform(0.8, 1.3)).rotated(y=90) for _ in range(9))
    placed = (cloud.moved(rng.uniform(18, 23), rng.uniform(-3.5, -1.5)) for cloud in clouds)
    return join(cloud.rotated(y=40 * index) for index, cloud in enumerate(placed))


@cache
def orrery() -> Shape:
    """Gilded stones that circle the court."""
    stone = column(GOLD, (-0.5, 0), (0, 0.22), (0.5, 0), sides=4).glowing(0.6)
    return around(stone.moved(16.5, 0.6), count=18)


@cache
def lamplight() -> Shape:
    light = halo(1.0, 1.0, "#ffd89080", falloff=((0, 1), (0.5, 0.25), (1, 0)))
    return join(light.moved(x, y + PILLAR_HEIGHT + 0.5, z - 0.3) for x, y, z in PILLARS)


@cache
def sky() -> Shape:
    rows = [[(-260, y), (260, y)] for y in (-6, 5, 20, 48, 110)]
    return strip(rows, [HAZE, "#987870", "#84507c", "#382c74", "#141440"]).moved(0, 0, 110)


@cache
def sun() -> Shape:
    """Its greys are gold in the light of daybreak."""
    disc = glow(0, 0, 340, "#c8906060", core=95) + ellipse(0, 0, 100, 100, "#98a0a4")
    return disc.scaled(0.11).moved(44, 3, 109)


STAGE = Stage(
    name="The Sun Throne",
    lighting=replace(NIGHT, sun="#d8bcac", sky="#8c84b4", rim="#5c3c6c", fog=HAZE,
                     fog_range=(17, 90)),
    still=still, drifters=wisps, traffic=orrery, traffic_speed=5, lamplight=lamplight, sky=sky,
    moon=sun, motes=varied(EMBERS, GOLD, "#fff0c8", count=1),
    mote_places=[polar(RIM, angle, 0.1) for angle in range(0, 360, 6)],
)  # fmt: skip
