"""The far scenery: sky, moon, stars, three depths of towers, and the night train."""

import random
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from common.gfx import Shape, arc, ellipse, fade, gradient, halo, join, polygon, shade, strip
from rumble_row.view.stages.blocks import HALO, Block, between, joined

FOG = "#6a369c"
HORIZON = 95
FAR = 6000  # Sky and street reach this far, to fill a window of any shape.
CITY, SEEN = 1500, 1250  # How far it is planned, and how far a window can show.
SKY = {  # By height.
    HORIZON: FOG, 230: "#4b2a8a", 330: "#1f1d5c", 430: "#0d1138", 560: "#050719", 1000: "#010208",
    FAR: "#010208",
}  # fmt: skip
OPEN_SKY = 330  # Above this the towers hide too little of it to be worth cutting round.
LOW_ROOFS = 190  # Below this the nearest towers hide all the others.
TRACK, TRAIN_LENGTH = 250, 390
MOON_GAP = 290  # The roofs dip here, to show the moon.
WINDOW_LIGHTS = ("#ffd890", "#ffd890", "#9fd8ff", "#ff9ad0")


class Depth(NamedTuple):
    """A row of towers. `lit` is the share of windows on; `follows`, of the camera's travel."""

    seed: int
    low: float
    high: float
    wide: float
    color: str
    lit: float
    follows: float


FARTHEST = Depth(seed=3, low=290, high=410, wide=62, color="#2c2468", lit=0, follows=0.85)
MIDDLE = Depth(seed=8, low=240, high=375, wide=80, color="#1d184c", lit=0.2, follows=0.7)
NEAREST = Depth(seed=21, low=190, high=300, wide=105, color="#130f32", lit=0.16, follows=0.42)


@cache
def sky(low: float) -> Shape:
    """From a height up, and cut out round the farthest towers, which it must move with."""
    bands = [Block(-FAR, y, 2 * FAR, top - y, SKY[y], SKY[top]) for y, top in pairwise(SKY)]
    columns = [(body.x, body.width, body.y + body.height) for body in _city(FARTHEST)[0]]
    columns += [(gap.x, gap.width, low) for gap in _gaps(FARTHEST)]
    parts = list(between(bands, OPEN_SKY, FAR))
    for x, width, roof in columns:
        parts += [band._replace(x=x, width=width) for band in between(bands, roof, OPEN_SKY)]
    return joined(parts)


@cache
def stars(low: int, high: int, count: int) -> Shape:
    rng = random.Random(low)
    dots = []
    for _ in range(count):
        size = rng.uniform(1.2, 2.2)
        color = fade("#dfe4ff", rng.uniform(0.3, 0.9))
        dots.append(Block(rng.uniform(-700, 700), rng.uniform(low, high), size, size, color))
    return joined(dots)


@cache
def moon() -> Shape:
    disc = ellipse(0, 0, 100, 100, gradient((60, 80), (-70, -80), "#fffdf2", "#d5cdf0"))
    seas = ((-36, 30, 22), (30, -22, 27), (-22, -52, 12), (44, 44, 11), (-66, -14, 8))
    half = arc(0, 180, 9) * (1, 0.92)
    crater = strip([half, half * (1, -1)], ["#a79fd040"] * 2)
    craters = join(crater.scaled(size).moved(x, y) for x, y, size in seas)
    return halo(185, 185, "#9a8cff70", falloff=HALO, core=0.535, sides=14) + disc + craters


@cache
def towers(depth: Depth, low: float, high: float = FAR, reach: float = CITY) -> Shape:
    """The part of a row that lies between two heights, and within `reach` of the middle."""
    bodies, trim = _city(depth)
    parts = [*bodies, *trim, *(_gaps(depth) if depth == NEAREST else ())]
    near = (part for part in parts if -reach < part.x + part.width and part.x < reach)
    return joined(between(near, low, high))


@cache
def _city(depth: Depth) -> tuple[list[Block], list[Block]]:
    """Silhouettes that the fog swallows from below, and their roofs, lit edges and windows."""
    seed, low, high, wide, color, lit, _ = depth
    rng = random.Random(seed)
    x = -float(CITY)
    pane = wide / 15
    mist, edge = shade(color, FOG, 0.62), shade(color, "#b0a8ff", 0.22)
    bodies, trim = [], []
    while x < CITY:
        width = round(rng.uniform(0.6, 1.3) * wide)
        top = round(min(rng.uniform(low, high), 235 + abs(x + width / 2 - MOON_GAP) ** 2 / 420))
        if abs(x) < SEEN:
            bodies.append(Block(x, HORIZON, width, top - HORIZON, mist, color))
        extras = [Block(x + width - 2, HORIZON, 2, top - HORIZON, mist, edge)]
        roof = rng.random()
        if roof < 0.6:
            extras.append(Block(x + width * 0.2, top, width * 0.55, wide * 0.2, color))
        if roof < 0.3:
            extras.append(Block(x + width * 0.45, top, 2, wide * 0.7, color))
            extras.append(Block(x + width * 0.45 - 1, top + wide * 0.7, 4, 3, "#ff5470"))
        columns = int(width / pane / 2.4) - 1 if lit and abs(x) < 720 else 0
        for column in range(columns):
            for row in range(1, int((top - 150) / pane / 3)):
                if rng.random() < lit:
                    ink = shade(color, rng.choice(WINDOW_LIGHTS), rng.uniform(0.25, 0.7))
                    left = x + pane * (1.8 + 2.4 * column)
                    extras.append(Block(left, top - row * pane * 3, pane, pane * 1.4, ink))
        if abs(x) < 800:
            trim += extras
        x += width + round(rng.uniform(-0.05, 0.3) * wide)
    return bodies, trim


def _gaps(depth: Depth) -> list[Block]:
    """The fog that lies between a row's towers."""
    edges = [edge for body in _city(depth)[0] for edge in (body.x, body.x + body.width)]
    spans = zip([-FAR, *edges[1::2]], [*edges[::2], FAR], strict=True)
    height = LOW_ROOFS - HORIZON
    return [Block(x, HORIZON, end - x, height, "#542c8c", "#3c2472") for x, end in spans if end > x]


@cache
def viaduct() -> Shape:
    height = TRACK - LOW_ROOFS
    piers = (Block(x, LOW_ROOFS, 9, height, "#38216a", "#261a55") for x in range(-750, 751, 150))
    return joined([*piers, Block(-FAR, TRACK - 9, 2 * FAR, 9, "#241850")])


@cache
def train() -> Shape:
    windows = (Block(6 + 13 * n, 9, 8, 7, "#f0d9a0") for n in range(6))
    car = joined([Block(0, 1, 84, 20, "#2f2468", "#4a3f90"), *windows])
    nose = polygon([(348, 1), (366, 1), (362, 13), (348, 21)], "#4a3f90")
    headlight = halo(22, 22, "#fff0c0", falloff=HALO, sides=6).moved(364, 7)
    return join([*(car.moved(87 * n) for n in range(4)), nose, headlight]).moved(0, TRACK)


@cache
def fog_bank() -> Shape:
    wisps = ((-560, 200, 300), (0, 192, 360), (560, 202, 280))
    wisp = partial(halo, up=54, color="#a050e058", falloff=HALO, sides=6)
    return join(wisp(long).moved(x, y) for x, y, long in wisps)
