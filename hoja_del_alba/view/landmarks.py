"""The things that stand in the landscape. Each has its foot at the origin."""

import math
import random

from common.gfx import (
    Shape,
    arc,
    ellipse,
    glow,
    gradient,
    join,
    polygon,
    rect,
    shade,
    strip,
    stroke,
)


def block(x: float, y: float, width: float, height: float, color: str) -> Shape:
    """A hard-edged pixel or dash, at a fifth of the triangles of a smooth one."""
    return strip([[(x, up), (x + width, up)] for up in (y, y + height)], [color, color])


def roof(half: float, y: float, rise: float, color: str) -> Shape:
    """With the upturned eaves of a temple."""
    right = [
        (half * 0.75, y),
        (half, y + rise * 0.45),
        (half * 0.6, y + rise * 0.4),
        (half * 0.2, y + rise),
    ]
    return polygon(right + [(-x, up) for x, up in reversed(right)], color)


def pagoda(color: str) -> Shape:
    parts = [rect(-0.7, 60, 1.4, 22, color)]
    for floor in range(4):
        half, y = 12 - floor * 2, floor * 15
        parts += [rect(-half, y - 6, 2 * half, 17, color), roof(half + 11, y + 8, 9, color)]
        parts += [rect(x - 1, y + 2, 2, 4, "#ffb870b0") for x in (-half / 2.5, half / 2.5)]
    return join(parts)


def pine(height: float, color: str) -> Shape:
    right = [
        (0.03, -0.2), (0.03, 0.12), (0.26, 0.1), (0.1, 0.38), (0.2, 0.36), (0.06, 0.66),
        (0.13, 0.64),
    ]  # fmt: skip
    outline = [*right, (0, 1), *[(-x, y) for x, y in reversed(right)]]
    return polygon(outline, color).scaled(height)


def stone_lantern() -> Shape:
    stone = "#1b1230"
    return join(
        [
            glow(0, 44, 40, "#ff9a5048"),
            polygon(
                [
                    (-10, 0),
                    (10, 0),
                    (7, 5),
                    (3.4, 7),
                    (3, 31),
                    (9, 36),
                    (-9, 36),
                    (-3, 31),
                    (-3.4, 7),
                    (-7, 5),
                ],
                stone,
            ),
            rect(-6.5, 36, 13, 14, stone),
            rect(-4, 38.5, 8, 9, gradient((0, 38), (0, 48), "#e0a868", "#b8683e")),
            rect(-0.5, 38, 1, 10, stone),
            roof(15, 49, 10, stone),
            ellipse(0, 61, 2.4, 3.2, stone),
        ]
    )


def torii() -> Shape:
    """The gate that the samurai guards: an enemy that walks through it has got past."""
    red, dark = "#8a2a3c", "#150c22"
    lit = gradient((-6, 0), (6, 0), shade(red, dark, 0.55), red)
    post = polygon([(-6, 0), (6, 0), (4.6, 146), (-4.6, 146)], lit) + rect(-7.5, -2, 15, 16, dark)
    lintel = [(-72, 156), (-50, 150), (0, 147), (50, 150), (72, 156)]
    paper = polygon([(0, 0), (3, -5), (0, -6), (3, -13), (-2, -8), (0, -7), (-3, -4)], "#d9c4c8")
    rope = [(x, 108 + x * x / 170) for x in range(-40, 41, 10)]
    return join(
        [
            stroke(rope, 2.4, "#8c6a58"),
            *(paper.moved(x, y) for x, y in rope[2:-1:2]),
            post.moved(-42),
            post.moved(42),
            rect(-60, 121, 120, 8, shade(red, dark, 0.2)),
            rect(-6, 127, 12, 19, dark),
            stroke(lintel, 8, red).scaled(0.94, 1).moved(0, -2),
            stroke(lintel, 6, dark).moved(0, 4),
        ]
    )


def war_banner() -> Shape:
    """The enemy's colours, at the end of the road that they come from."""
    pole, cloth = "#150c22", gradient((0, 60), (0, 150), "#2c1a46", "#4d2a62")
    flag = [(2, 148), (24, 148), (26, 110), (23, 72), (17, 78), (11, 66), (2, 74)]
    crest = stroke(arc(0, 360, 13)[:-1] * 6 + (13, 128), 1.6, "#c79ab0", closed=True)
    return polygon(flag, cloth) + crest + rect(-1.2, 0, 2.4, 158, pole) + rect(0, 148, 27, 2, pole)


def cherry_tree() -> Shape:
    bark, rng = "#170d26", random.Random(5)
    boughs = [
        ([(0, -4), (6, 60), (-6, 130), (12, 196), (56, 246), (120, 268)], (30, 21, 17, 13, 7, 2)),
        ([(2, 166), (54, 196), (112, 202), (168, 226)], (10, 7, 4.5, 1.5)),
        ([(-4, 130), (-48, 190), (-110, 222)], (13, 8, 2)),
        ([(14, 198), (0, 252), (-30, 290)], (9, 6, 2)),
        ([(84, 199), (104, 222), (100, 240)], (4, 2.6, 1)),
    ]
    crowns = [
        (124, 272), (66, 270), (164, 230), (102, 236), (10, 284), (-40, 292), (-100, 230),
        (-44, 232), (30, 240),
    ]  # fmt: skip
    layers = (("#56225a", -2, 34), ("#9c3c74", 3, 28), ("#e2749a", 8, 18))
    parts = [stroke(path, widths, bark) for path, widths in boughs]
    for color, lift, size in layers:
        parts += [foliage(rng, size, color).moved(x + lift, y + lift) for x, y in crowns]
    for x, y in crowns * 7:
        blossom = block(-1.4, -1.4, 2.8, 2.8, rng.choice(("#ffc2cf", "#f590ae")))
        parts.append(blossom.moved(x + rng.gauss(6, 18), y + rng.gauss(4, 8)))
    return join(parts)


def foliage(rng: random.Random, radius: float, color: str) -> Shape:
    """A flattened clump with a ragged edge."""
    reaches = [
        radius * rng.uniform(0.72, 0.9) if n % 2 else radius * rng.uniform(0.95, 1.15)
        for n in range(26)
    ]
    return polygon(arc(0, 360, 27)[:-1] * [(reach, reach * 0.5) for reach in reaches], color)


def grass(rng: random.Random, height: float, color: str) -> Shape:
    blades = []
    for _ in range(5):
        lean, tall, x = rng.uniform(-0.6, 0.4), height * rng.uniform(0.5, 1), rng.uniform(-5, 5)
        tip = x + math.sin(lean) * tall, tall
        blades.append(polygon([(x - height * 0.05, 0), (x + height * 0.05, 0), tip], color))
    return join(blades)


def cloud(length: float, color: str, lit: str) -> Shape:
    paint = gradient((0, -5), (0, 7), lit, color)
    return ellipse(0, 0, length, 4.5, paint) + ellipse(length * 0.25, 5, length * 0.55, 4, paint)
