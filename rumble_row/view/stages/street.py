"""The near scenery: shops, neon, the fence, clutter and lamps."""

import random
from functools import cache
from typing import NamedTuple

from common import gfx
from common.gfx import CLEAR, Shape, block, ellipse, fade, halo, join, polygon, shade, stroke
from rumble_row.view.stages.blocks import HALO, Block, carved, joined
from rumble_row.view.stages.skyline import HORIZON

CURB = 52
NIGHT = "#0d0a1c"
LAMPLIGHT = "#ffd98a"
LAMPS = ((-700, 1), (-300, 1), (150, -1), (700, -1))  # Where each stands, and the way it leans.
LAMP_ARM = 50
FENCE, FENCE_TOP = (-284, 304), HORIZON + 46  # It closes the gap between the shops.
SHOP_ROOFS = 246  # Below this, only that gap shows the city.
PINK, CYAN, LIME = "#ff5fae", "#4fe3ff", "#a8ff70"
LETTERS = {  # Neon tubes, on a grid 2 wide and 4 tall.
    "A": "00 03 14 23 20|02 22", "B": "00 04 14 23 12 21 10 00", "G": "24 04 00 20 22 12",
    "M": "00 04 12 24 20", "N": "00 04 20 24", "P": "00 04 24 22 02", "R": "00 04 24 22 02 20",
    "W": "04 00 12 20 24", "Y": "04 12 24|12 10", "D": "00 04 14 23 21 10 00",
    "E": "24 04 00 20|02 12",
}  # fmt: skip


class Shop(NamedTuple):
    x: float  # Its left edge.
    width: float
    roof: float
    wall: str
    sign: str
    color: str  # Of its neon.


SHOPS = (
    Shop(x=-800, width=270, roof=300, wall="#241a3e", sign="GYM", color=LIME),
    Shop(x=-530, width=250, roof=262, wall="#2e1a38", sign="BAR", color=PINK),
    Shop(x=300, width=250, roof=246, wall="#1c1e40", sign="PAWN", color=CYAN),
    Shop(x=550, width=260, roof=285, wall="#2a1a3a", sign="", color=PINK),
)


def lettering(word: str, line: float, color: str) -> Shape:
    """About its middle."""
    tubes = []
    for place, letter in enumerate(word):
        for tube in LETTERS[letter].split("|"):
            path = [(int(x) * 8 + place * 25, int(y) * 6.5) for x, y in map(tuple, tube.split())]
            tubes.append(stroke(path, line, color))
    return join(tubes).moved((9 - len(word) * 25) / 2, -13)


def neon(word: str, color: str) -> Shape:
    width = len(word) * 25 - 9
    board = block(-width / 2 - 12, -21, width + 24, 42, NIGHT)
    light = halo(width * 1.3, 58, fade(color, 0.5), falloff=HALO, sides=8)
    return board + light + lettering(word, 3, shade(color, "#ffffff", 0.35))


def brickwork(x: float, y: float, width: float, height: float, color: str) -> list[Block]:
    """A few bricks stand for all of them."""
    rng = random.Random(x)
    size = 8
    bricks = []
    inks = [shade(color, toward, by) for toward in ("#a070b0", NIGHT) for by in (0.1, 0.14, 0.19)]
    for _ in range(34):
        row, column = rng.randrange(int(height / size)), rng.randrange(int(width / size / 2.4) - 1)
        ink = rng.choice(inks)
        left = x + (column + 0.2 + row % 2 / 2) * size * 2.4
        bricks.append(Block(left, y + row * size, size * 2.2, size * 0.8, ink))
    return bricks


def shop(x: float, width: float, roof: float, wall: str, sign: str, color: str) -> Shape:
    y = HORIZON
    glass = shade(wall, color, 0.26)
    parts = [
        Block(x, y, width, roof - y - 9, shade(wall, NIGHT, 0.45), wall),
        *brickwork(x, y, width, roof - y - 12, wall),
        Block(x - 4, roof - 9, width + 8, 9, NIGHT, wall),
        Block(x - 4, roof, width + 8, 2.5, "#6a5cb0"),
        Block(x + width - 68, y, 44, 92, NIGHT),
        Block(x + width - 60, y + 52, 28, 30, glass, wall),
        Block(x + 20, y + 16, width - 108, 74, NIGHT),
    ]
    if not sign:  # It is shuttered, and someone lives upstairs.
        for slat in range(8):
            parts.append(Block(x + 24, y + 18 + 9 * slat, width - 116, 7, "#2c2848", "#3c385c"))
        for room, ink in enumerate(("#94703c", NIGHT, "#4c508c")):
            parts.append(Block(x + 30 + 74 * room, roof - 68, 38, 42, ink, shade(ink, NIGHT, 0.4)))
        tag = [(0, 0), (10, 34), (20, 6), (36, 30), (40, 4), (66, 26), (58, 2), (96, 16)]
        return carved(parts) + stroke(tag, 5, "#b04a90").moved(x + 46, y + 34)
    pane, stripe = (width - 112) // 3, (width - 92) / 10
    gloom = shade(glass, NIGHT, 0.6)
    for n in range(3):
        parts.append(Block(x + 24 + pane * n, y + 20, pane - 4, 66, gloom, glass))
    for n, ink in enumerate([shade(wall, color, 0.34), shade(wall, "#ffffff", 0.12)] * 5):
        parts.append(Block(x + 12 + stripe * n, y + 84, stripe, 20, ink, shade(ink, NIGHT, 0.5)))
    return carved(parts) + neon(sign, color).moved(x + width / 2 + 14, roof - 16)


def fence() -> Shape:
    """A low wall under railings, with the fog showing through, and a cat."""
    left, right = FENCE
    top = FENCE_TOP
    wall = "#241a3c"
    rails = (Block(x, top, 2.5, 52, "#170f2e") for x in range(left + 8, right, 16))
    cat = [
        ellipse(0, 12, 11, 14, NIGHT),
        polygon([(-3, 22), (-4, 41), (2, 36), (8, 36), (14, 41), (14, 26), (8, 20)], NIGHT),
        stroke([(-8, 3), (-20, 2), (-25, 10), (-22, 22)], 3.5, NIGHT),
        block(1, 29, 3, 2.5, LIME),
        block(8, 29, 3, 2.5, LIME),
    ]
    parts = [
        *rails,
        Block(left, top + 44, right - left, 3, "#170f2e"),
        Block(left, HORIZON, right - left, 46, shade(wall, NIGHT, 0.4), wall),
        *brickwork(left, HORIZON, right - left, 44, wall),
        Block(left, top, right - left, 3, "#4c3c88"),
    ]
    return joined(parts) + join(cat).moved(left + 150, top + 47)


@cache
def _rubbish() -> Shape:
    """A can and a bag."""
    ribs = (Block(x, 5, 2, 36, "#1a1a2e") for x in (7, 16, 25))
    can = joined(
        [Block(0, 0, 34, 46, "#22243a", "#454a6c"), *ribs, Block(-3, 46, 40, 5, "#5c6288")]
    )
    bag = ellipse(0, 14, 20, 15, "#171428") + polygon([(0, 26), (-7, 37), (8, 36)], "#171428")
    return can + bag.moved(52, -2)


def _hydrant() -> Shape:
    body = block(-8, 0, 16, 30, "#4a1428", "#a02c44") + ellipse(0, 31, 9, 8, "#b0384e")
    return body + joined([Block(-13, 18, 26, 6, "#7c2038"), Block(-11, 0, 22, 4, "#4a1428")])


def _dumpster() -> Shape:
    ribs = (Block(x, 10, 3, 46, "#0e2026") for x in (22, 54, 86))
    wheels = (Block(x, 0, 12, 6, NIGHT) for x in (10, 90))
    lid = polygon([(-4, 60), (116, 60), (110, 72), (4, 68)], "#2c666a")
    return joined([Block(0, 5, 112, 56, "#10262c", "#1f4c50"), *ribs, *wheels]) + lid


def clutter(side: int) -> Shape:
    """What stands on the pavement, left or right of the middle."""
    if side < 0:
        return _rubbish().moved(-270, 82) + _hydrant().moved(-470, 68)
    return _dumpster().moved(178, 82) + _rubbish().moved(560, 82)


def lamp(x: float, side: int) -> Shape:
    """It stands on the pavement, and leans its light toward `side`."""
    return _lamp().scaled(side, 1).moved(x)


@cache
def _lamp() -> Shape:
    top = 335
    iron = "#100d22"
    neck = [(0, top - 30), *(gfx.arc(180, 40, 5) * (26, 24) + (26, top)).tolist()]
    post = block(-4, 66, 8, top - 90, iron) + block(2, 66, 2, top - 90, "#2c2850", "#8a7a78")
    plinth = block(-9, 66, 18, 34, iron, "#221d40")
    rays = [[(14 * n, top), (55 * n, top - 110), (80 * n, top - 200)] for n in (0, 1)]
    light = fade(LAMPLIGHT, 0.36), fade(LAMPLIGHT, 0.13), CLEAR
    falling = gfx.gradient((0, top), (0, top - 200), *light)
    beam = gfx.strip(rays, [falling, CLEAR]).as_light().with_twin().moved(LAMP_ARM)
    bulb = ellipse(0, top + 1, 14, 7, "#fff6d8")
    hood = polygon([(-22, top + 2), (22, top + 2), (10, top + 17), (-10, top + 17)], iron)
    glare = halo(68, 68, fade(LAMPLIGHT, 0.75), falloff=HALO, sides=8)
    head = bulb + hood + glare.moved(0, top - 2)
    return join([beam, post, plinth, stroke(neck, 6, iron), head.moved(LAMP_ARM)])
