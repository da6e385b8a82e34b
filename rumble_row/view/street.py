"""The near scenery, in centimetres: shops, neon, lamps, curb, street and the two end walls."""

import random
from collections.abc import Sequence
from functools import cache

from common.gfx import (
    Shape,
    arc,
    ellipse,
    fade,
    glow,
    gradient,
    join,
    polygon,
    shade,
    strip,
    stroke,
)
from rumble_row.rules.tuning import WALL
from rumble_row.view.skyline import FAR, HORIZON, bands, slab

CURB = 52
NIGHT = "#0d0a1c"
LAMPLIGHT = "#ffd98a"
LAMPS = (-700, -300, 150, 690)
MANHOLE = (-120, 26)
END_WALL = WALL * 100 + 78
ASPHALT = {-FAR: "#08080d", -260: "#0d0d14", -90: "#1c1c26", 10: "#2e2d3b", CURB: "#282636"}
PINK, CYAN, LIME = "#ff5fae", "#4fe3ff", "#a8ff70"
LETTERS = {  # Neon tubes, on a grid 2 wide and 4 tall.
    "A": "00 03 14 23 20|02 22", "B": "00 04 14 23 12 21 10 00", "G": "24 04 00 20 22 12",
    "M": "00 04 12 24 20", "N": "00 04 20 24", "P": "00 04 24 22 02", "R": "00 04 24 22 02 20",
    "W": "04 00 12 20 24", "Y": "04 12 24|12 10",
}  # fmt: skip
SHOPS = (  # Left edge, width, roof, wall colour, sign and its colour.
    (-800, 270, 300, "#241a3e", "GYM", LIME),
    (-530, 250, 262, "#2e1a38", "BAR", PINK),
    (300, 250, 246, "#1c1e40", "PAWN", CYAN),
    (550, 260, 285, "#2a1a3a", "", PINK),
)


def neon(word: str, color: str) -> Shape:
    """About its middle, with its halo."""
    tubes = []
    for place, letter in enumerate(word):
        for tube in LETTERS[letter].split("|"):
            path = [(int(x) * 8 + place * 25, int(y) * 6.5) for x, y in map(tuple, tube.split())]
            tubes.append(stroke(path, 3, shade(color, "#ffffff", 0.35)))
    width = len(word) * 25 - 9
    board = slab(-width / 2 - 12, -21, width + 24, 42, NIGHT)
    halo = glow(0, 0, 40, fade(color, 0.5)).scaled(width / 30, 1.5)
    return board + halo + join(tubes).moved(-width / 2, -13)


def brickwork(
    x: float, y: float, width: float, height: float, color: str, size: float, count: int
) -> Shape:
    """A few bricks stand for all of them."""
    rng, bricks = random.Random(x), []
    for _ in range(count):
        row, column = rng.randrange(int(height / size)), rng.randrange(int(width / size / 2.4) - 1)
        ink = shade(color, rng.choice(("#a070b0", NIGHT)), rng.uniform(0.08, 0.2))
        bricks.append(
            slab(
                x + (column + 0.2 + row % 2 / 2) * size * 2.4,
                y + row * size,
                size * 2.2,
                size * 0.8,
                ink,
            )
        )
    return join(bricks)


def shop(x: float, width: float, roof: float, wall: str, sign: str, color: str) -> Shape:
    y, glass = HORIZON, shade(wall, color, 0.26)
    parts = [
        slab(x, y, width, roof - y, shade(wall, NIGHT, 0.45), wall),
        brickwork(x, y, width, roof - y - 12, wall, 8, 34),
        slab(x - 4, roof - 9, width + 8, 9, NIGHT, wall),
        slab(x - 4, roof, width + 8, 2.5, "#6a5cb0"),
        slab(x + width - 68, y, 44, 92, NIGHT),
        slab(x + width - 60, y + 52, 28, 30, glass, wall),
        slab(x + 20, y + 16, width - 108, 74, NIGHT),
    ]
    if not sign:
        slats = (
            slab(x + 24, y + 18 + 9 * n, width - 116, 7, "#2c2848", "#3c385c") for n in range(8)
        )
        tag = stroke(
            [(0, 0), (10, 34), (20, 6), (36, 30), (40, 4), (66, 26), (58, 2), (96, 16)],
            5,
            "#b04a90",
        )
        upstairs = (
            slab(x + 30 + 74 * n, roof - 68, 38, 42, ink, shade(ink, NIGHT, 0.4))
            for n, ink in enumerate(("#94703c", NIGHT, "#4c508c"))
        )
        return join([*parts, *slats, tag.moved(x + 46, y + 34), *upstairs])
    pane = (width - 112) / 3
    parts += [
        slab(x + 24 + pane * n, y + 20, pane - 4, 66, shade(glass, NIGHT, 0.6), glass)
        for n in range(3)
    ]
    stripes = (shade(wall, color, 0.34), shade(wall, "#ffffff", 0.12))
    step = (width - 92) / 10
    parts += [
        slab(x + 12 + step * n, y + 84, step, 20, stripes[n % 2], shade(stripes[n % 2], NIGHT, 0.5))
        for n in range(10)
    ]
    return join([*parts, neon(sign, color).moved(x + width / 2 + 14, roof - 16)])


def fence(left: int, right: int) -> Shape:
    """A low wall under railings, with the fog showing through, and a cat."""
    top, wall = HORIZON + 46, "#241a3c"
    rails = (slab(x, top, 2.5, 52, "#170f2e") for x in range(left + 8, right, 16))
    cat = join(
        [
            ellipse(0, 12, 11, 14, NIGHT),
            polygon([(-3, 22), (-4, 41), (2, 36), (8, 36), (14, 41), (14, 26), (8, 20)], NIGHT),
            stroke([(-8, 3), (-20, 2), (-25, 10), (-22, 22)], 3.5, NIGHT),
            slab(1, 29, 3, 2.5, LIME),
            slab(8, 29, 3, 2.5, LIME),
        ]
    )
    return join(
        [
            *rails,
            slab(left, top + 44, right - left, 3, "#170f2e"),
            slab(left, HORIZON, right - left, 46, shade(wall, NIGHT, 0.4), wall),
            brickwork(left, HORIZON, right - left, 44, wall, 8, 34),
            slab(left, top, right - left, 3, "#4c3c88"),
            cat.moved(left + 150, top + 47),
        ]
    )


def clutter() -> Shape:
    can = join(
        [
            slab(0, 0, 34, 46, "#22243a", "#454a6c"),
            *(slab(x, 5, 2, 36, "#1a1a2e") for x in (7, 16, 25)),
            slab(-3, 46, 40, 5, "#5c6288"),
        ]
    )
    hydrant = join(
        [
            slab(-8, 0, 16, 30, "#4a1428", "#a02c44"),
            ellipse(0, 31, 9, 8, "#b0384e"),
            slab(-13, 18, 26, 6, "#7c2038"),
            slab(-11, 0, 22, 4, "#4a1428"),
        ]
    )
    dumpster = join(
        [
            slab(0, 5, 112, 56, "#10262c", "#1f4c50"),
            *(slab(x, 10, 3, 46, "#0e2026") for x in (22, 54, 86)),
            polygon([(-4, 60), (116, 60), (110, 72), (4, 68)], "#2c666a"),
            slab(10, 0, 12, 6, NIGHT),
            slab(90, 0, 12, 6, NIGHT),
        ]
    )
    bag = ellipse(0, 14, 20, 15, "#171428") + polygon([(0, 26), (-7, 37), (8, 36)], "#171428")
    return join(
        [
            can.moved(-270, 82),
            bag.moved(-218, 80),
            hydrant.moved(-470, 68),
            dumpster.moved(178, 82),
            can.moved(560, 82),
            bag.moved(612, 80),
        ]
    )


def lamp(x: float, side: int) -> Shape:
    """It stands on the pavement, and leans its light toward `side`."""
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
    rays = [[(14 * n, top), (55 * n, top - 110), (125 * n, 30)] for n in (0, 1)]
    falling = gradient((0, top), (0, 30), fade(LAMPLIGHT, 0.36), fade(LAMPLIGHT, 0.06), "#00000000")
    half = strip(rays, [falling, "#00000000"]).as_light()
    beam = (half + half.scaled(-1, 1)).moved(50)
    head = ellipse(50, top + 1, 14, 7, "#fff6d8") + polygon(
        [(28, top + 2), (72, top + 2), (60, top + 17), (40, top + 17)], iron
    )
    pool = glow(0, 0, 40, fade(LAMPLIGHT, 0.3)).scaled(5.5, 1.7).moved(50, 22)
    return (
        join(
            [
                pool,
                beam,
                post,
                stroke(neck, 6, iron),
                head,
                glow(50, top - 2, 70, fade(LAMPLIGHT, 0.75)),
            ]
        )
        .scaled(side, 1)
        .moved(x)
    )


def end_wall() -> Shape:
    """The right one. It runs toward the camera, so nobody can walk round it."""
    x, wall = END_WALL, "#35203e"
    side = strip(
        [[(x - 34, CURB), (x + 34, -150)], [(x - 34, 300), (x + 34, 250)]], ["#1c1228", "#4a2c54"]
    )
    courses = (
        stroke([(x - 34, CURB + 31 * n), (x + 34, -150 + 50 * n)], 1.5, "#120c1e90")
        for n in range(1, 8)
    )
    return join(
        [
            side,
            *courses,
            slab(x + 34, -150, FAR, 400, NIGHT, wall),
            brickwork(x + 34, -110, 420, 350, "#2a1a34", 17, 36),
            polygon([(x - 36, 301), (x + 33, 248), (FAR, 248), (FAR, 301)], "#463a70"),
            stroke([(x - 35, 301), (x + 34, 249), (FAR, 249)], 3, "#8478c4"),
        ]
    )


@cache
def ground() -> Shape:
    pavement = slab(-FAR, CURB + 13, 2 * FAR, HORIZON - CURB - 13, "#3e3858", "#231d3a")
    return bands(ASPHALT) + slab(-FAR, CURB, 2 * FAR, 13, "#2c2840", "#56506e") + pavement


@cache
def street() -> Shape:
    parts = [
        slab(-FAR, CURB + 12, 2 * FAR, 2, "#8c84b0"),
        slab(-FAR, CURB - 7, 2 * FAR, 7, "#00000000", "#00000080"),
    ]
    parts += [slab(x, CURB, 2, HORIZON - CURB, "#19142c90") for x in range(-810, 811, 90)]
    for x in range(-860, 800, 180):
        parts.append(
            polygon([(x * 1.01, -58), (x * 1.01 + 100, -58), (x + 100, -48), (x, -48)], "#e0b232")
        )
    x, y = MANHOLE
    parts += [ellipse(x, y, 46, 9, "#17161f"), ellipse(x, y + 1, 40, 6.5, "#3a394a")]
    parts += [slab(x - 26 + 12 * n, y - 2, 5, 6, "#17161f") for n in range(5)]
    for crack in (
        [(120, 30), (150, 20), (146, 8), (190, -6)],
        [(-520, -10), (-470, -22), (-440, -16), (-400, -34)],
    ):
        parts.append(stroke(crack, 1.6, "#121118"))
    return join([*parts, fence(-284, 304)])


def reflection(color: str) -> Shape:
    """The wet street mirrors a neon sign."""
    return glow(0, 0, 30, fade(color, 0.24)).scaled(4.4, 3).moved(0, -25)


@cache
def props() -> list[Shape]:
    """From back to front, and apart, so that those out of view need not be drawn."""
    shops = [shop(*row) + reflection(row[-1]).moved(row[0] + row[1] / 2) for row in SHOPS]
    lamps = [lamp(x, 1 if x < 0 else -1) for x in LAMPS]
    return [*shops, clutter(), *lamps, end_wall(), end_wall().scaled(-1, 1)]
