"""The near scenery: shops, neon, the fence, clutter and lamps."""

import random
from collections.abc import Sequence
from functools import cache

from common.gfx import Shape, arc, ellipse, fade, gradient, join, polygon, shade, strip, stroke
from rumble_row.view.scenery.skyline import HORIZON
from rumble_row.view.scenery.slabs import Slab, carved, halo, slab, slabs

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
SHOPS = (  # Left edge, width, roof, wall colour, sign and its colour.
    (-800, 270, 300, "#241a3e", "GYM", LIME),
    (-530, 250, 262, "#2e1a38", "BAR", PINK),
    (300, 250, 246, "#1c1e40", "PAWN", CYAN),
    (550, 260, 285, "#2a1a3a", "", PINK),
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
    board = slab(-width / 2 - 12, -21, width + 24, 42, NIGHT)
    light = halo(width * 1.3, 58, fade(color, 0.5), sides=8)
    return board + light + lettering(word, 3, shade(color, "#ffffff", 0.35))


def brickwork(x: float, y: float, width: float, height: float, color: str) -> list[Slab]:
    """A few bricks stand for all of them."""
    rng, bricks, size = random.Random(x), [], 8
    inks = [shade(color, toward, by) for toward in ("#a070b0", NIGHT) for by in (0.1, 0.14, 0.19)]
    for _ in range(34):
        row, column = rng.randrange(int(height / size)), rng.randrange(int(width / size / 2.4) - 1)
        ink = rng.choice(inks)
        left = x + (column + 0.2 + row % 2 / 2) * size * 2.4
        bricks.append(Slab(left, y + row * size, size * 2.2, size * 0.8, ink))
    return bricks


def shop(x: float, width: float, roof: float, wall: str, sign: str, color: str) -> Shape:
    y, glass = HORIZON, shade(wall, color, 0.26)
    parts = [
        Slab(x, y, width, roof - y - 9, shade(wall, NIGHT, 0.45), wall),
        *brickwork(x, y, width, roof - y - 12, wall),
        Slab(x - 4, roof - 9, width + 8, 9, NIGHT, wall),
        Slab(x - 4, roof, width + 8, 2.5, "#6a5cb0"),
        Slab(x + width - 68, y, 44, 92, NIGHT),
        Slab(x + width - 60, y + 52, 28, 30, glass, wall),
        Slab(x + 20, y + 16, width - 108, 74, NIGHT),
    ]
    if not sign:
        parts += [
            Slab(x + 24, y + 18 + 9 * n, width - 116, 7, "#2c2848", "#3c385c") for n in range(8)
        ]
        parts += [
            Slab(x + 30 + 74 * n, roof - 68, 38, 42, ink, shade(ink, NIGHT, 0.4))
            for n, ink in enumerate(("#94703c", NIGHT, "#4c508c"))
        ]
        tag = [(0, 0), (10, 34), (20, 6), (36, 30), (40, 4), (66, 26), (58, 2), (96, 16)]
        return carved(parts) + stroke(tag, 5, "#b04a90").moved(x + 46, y + 34)
    pane, step = (width - 112) // 3, (width - 92) / 10
    parts += [
        Slab(x + 24 + pane * n, y + 20, pane - 4, 66, shade(glass, NIGHT, 0.6), glass)
        for n in range(3)
    ]
    stripes = (shade(wall, color, 0.34), shade(wall, "#ffffff", 0.12))
    parts += [
        Slab(x + 12 + step * n, y + 84, step, 20, stripes[n % 2], shade(stripes[n % 2], NIGHT, 0.5))
        for n in range(10)
    ]
    return carved(parts) + neon(sign, color).moved(x + width / 2 + 14, roof - 16)


def fence() -> Shape:
    """A low wall under railings, with the fog showing through, and a cat."""
    (left, right), top, wall = FENCE, FENCE_TOP, "#241a3c"
    rails = (Slab(x, top, 2.5, 52, "#170f2e") for x in range(left + 8, right, 16))
    cat = join(
        [
            ellipse(0, 12, 11, 14, NIGHT),
            polygon([(-3, 22), (-4, 41), (2, 36), (8, 36), (14, 41), (14, 26), (8, 20)], NIGHT),
            stroke([(-8, 3), (-20, 2), (-25, 10), (-22, 22)], 3.5, NIGHT),
            slab(1, 29, 3, 2.5, LIME),
            slab(8, 29, 3, 2.5, LIME),
        ]
    )
    parts = [
        *rails,
        Slab(left, top + 44, right - left, 3, "#170f2e"),
        Slab(left, HORIZON, right - left, 46, shade(wall, NIGHT, 0.4), wall),
        *brickwork(left, HORIZON, right - left, 44, wall),
        Slab(left, top, right - left, 3, "#4c3c88"),
    ]
    return slabs(parts) + cat.moved(left + 150, top + 47)


@cache
def _rubbish() -> Shape:
    """A can and a bag."""
    ribs = (Slab(x, 5, 2, 36, "#1a1a2e") for x in (7, 16, 25))
    can = slabs([Slab(0, 0, 34, 46, "#22243a", "#454a6c"), *ribs, Slab(-3, 46, 40, 5, "#5c6288")])
    bag = ellipse(0, 14, 20, 15, "#171428") + polygon([(0, 26), (-7, 37), (8, 36)], "#171428")
    return can + bag.moved(52, -2)


def _hydrant() -> Shape:
    body = slab(-8, 0, 16, 30, "#4a1428", "#a02c44") + ellipse(0, 31, 9, 8, "#b0384e")
    return body + slabs([Slab(-13, 18, 26, 6, "#7c2038"), Slab(-11, 0, 22, 4, "#4a1428")])


def _dumpster() -> Shape:
    ribs = (Slab(x, 10, 3, 46, "#0e2026") for x in (22, 54, 86))
    wheels = (Slab(x, 0, 12, 6, NIGHT) for x in (10, 90))
    lid = polygon([(-4, 60), (116, 60), (110, 72), (4, 68)], "#2c666a")
    return slabs([Slab(0, 5, 112, 56, "#10262c", "#1f4c50"), *ribs, *wheels]) + lid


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
    top, iron = 335, "#100d22"
    neck: Sequence[Sequence[float]] = [
        (0, top - 30),
        *(arc(180, 40, 5) * (26, 24) + (26, top)).tolist(),
    ]
    post = (
        slab(-4, 66, 8, top - 90, iron)
        + slab(2, 66, 2, top - 90, "#2c2850", "#8a7a78")
        + slab(-9, 66, 18, 34, iron, "#221d40")
    )
    rays = [[(14 * n, top), (55 * n, top - 110), (80 * n, top - 200)] for n in (0, 1)]
    falling = gradient(
        (0, top), (0, top - 200), fade(LAMPLIGHT, 0.36), fade(LAMPLIGHT, 0.13), "#00000000"
    )
    half = strip(rays, [falling, "#00000000"]).as_light()
    bulb = ellipse(0, top + 1, 14, 7, "#fff6d8")
    hood = polygon([(-22, top + 2), (22, top + 2), (10, top + 17), (-10, top + 17)], iron)
    head = bulb + hood + halo(68, 68, fade(LAMPLIGHT, 0.75), sides=8).moved(0, top - 2)
    beam = (half + half.scaled(-1, 1)).moved(LAMP_ARM)
    return join([beam, post, stroke(neck, 6, iron), head.moved(LAMP_ARM)])
