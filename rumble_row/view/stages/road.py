"""The ground: asphalt with the lamplight and neon painted into it, curb, pavement and markings."""

from functools import cache

import numpy as np

from common.gfx import CLEAR, Shape, ellipse, facets, fade, join, premultiplied, strip, stroke
from rumble_row.view.stages.blocks import Block, joined
from rumble_row.view.stages.skyline import FAR, HORIZON
from rumble_row.view.stages.street import CURB, LAMP_ARM, LAMPLIGHT, LAMPS, SHOPS

MANHOLE = (-120, 26)
ASPHALT = {  # By height.
    -100: "#1b1b25", -55: "#22222d", -25: "#282734", 0: "#2c2b39", 22: "#2c2b3a", CURB: "#282636",
}  # fmt: skip
LIGHTS = (  # The middle, the two radii and the colour: under each lamp, and each sign's reflection.
    *((x + LAMP_ARM * side, 22, 220, 68, fade(LAMPLIGHT, 0.3)) for x, side in LAMPS),
    *((shop.x + shop.width / 2, -25, 132, 90, fade(shop.color, 0.22)) for shop in SHOPS),
)
COLUMNS = (-FAR, *range(-850, 851, 50), FAR)


def _lit(bands: dict[int, str]) -> Shape:
    shape = strip([[(x, y) for x in COLUMNS] for y in bands], list(bands.values()))
    places = shape.points[:, :2]
    for x, y, across, up, color in LIGHTS:
        strength = np.maximum(0, 1 - np.hypot(*((places - (x, y)) / (across, up)).T)) ** 2.2
        shape.colors[:, :3] += strength[:, None] * premultiplied(color)[:3]
    return shape


@cache
def ground(*, lit: bool) -> Shape:
    near = min(ASPHALT)
    parts = [
        Block(-FAR, -FAR, 2 * FAR, FAR - 260, "#08080d", "#0d0d14"),
        Block(-FAR, -260, 2 * FAR, 260 + near, "#0d0d14", ASPHALT[near]),
        Block(-FAR, CURB, 2 * FAR, 12, "#2c2840", "#56506e"),
        Block(-FAR, CURB + 12, 2 * FAR, 2, "#8c84b0"),
        Block(-FAR, CURB + 14, 2 * FAR, HORIZON - CURB - 14, "#3e3858", "#231d3a"),
    ]
    if lit:
        return joined(parts) + _lit(ASPHALT)
    return joined([*parts, Block(-FAR, near, 2 * FAR, CURB - near, ASPHALT[near], ASPHALT[CURB])])


@cache
def markings() -> Shape:
    x, y = MANHOLE
    joints = (Block(at, CURB, 2, HORIZON - CURB, "#19142c90") for at in range(-720, 721, 90))
    lanes = [
        [(at * 1.01, -58), (at * 1.01 + 100, -58), (at + 100, -48), (at, -48)]
        for at in range(-860, 800, 180)
    ]
    cracks = (
        [(120, 30), (150, 20), (146, 8), (190, -6)],
        [(-520, -10), (-470, -22), (-440, -16), (-400, -34)],
    )
    cover = ellipse(0, 0, 11, 11, "#17161f") + ellipse(0, 1, 9.6, 8, "#3a394a")
    parts = [
        joined([Block(-FAR, CURB - 7, 2 * FAR, 7, CLEAR, "#00000080"), *joints]),
        facets(lanes, "#e0b232"),
        cover.scaled(4.2, 0.82).moved(x, y),
        joined(Block(x - 26 + 12 * n, y - 2, 5, 6, "#17161f") for n in range(5)),
        *(stroke(crack, 1.6, "#121118") for crack in cracks),
    ]
    return join(parts)
