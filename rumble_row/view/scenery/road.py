"""The ground: asphalt with the lamplight and neon painted into it, curb, pavement and markings."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from common.gfx import Shape, ellipse, fade, join, premultiplied, strip, stroke
from rumble_row.view.scenery.skyline import FAR, HORIZON
from rumble_row.view.scenery.slabs import Slab, slabs
from rumble_row.view.scenery.street import CURB, LAMP_ARM, LAMPLIGHT, LAMPS, SHOPS

MANHOLE = (-120, 26)
ASPHALT = {
    -100: "#1b1b25",
    -55: "#22222d",
    -25: "#282734",
    0: "#2c2b39",
    22: "#2c2b3a",
    CURB: "#282636",
}
LIGHTS = (  # The middle, the two radii and the colour: under each lamp, and each sign's reflection.
    *((x + LAMP_ARM * side, 22, 220, 68, fade(LAMPLIGHT, 0.3)) for x, side in LAMPS),
    *((x + width / 2, -25, 132, 90, fade(color, 0.22)) for x, width, *_, color in SHOPS),
)
COLUMNS = (-FAR, *range(-850, 851, 50), FAR)


def _lit(bands: dict[int, str]) -> Shape:
    shape = strip([[(x, y) for x in COLUMNS] for y in bands], list(bands.values()))
    places: NDArray[np.float32] = shape.points[:, :2]
    for x, y, across, up, color in LIGHTS:
        strength = np.maximum(0, 1 - np.hypot(*((places - (x, y)) / (across, up)).T)) ** 2.2
        shape.colors[:, :3] += strength[:, None] * premultiplied(color)[:3]
    return shape


@cache
def ground(*, lit: bool) -> Shape:
    near, far = min(ASPHALT), ASPHALT[CURB]
    parts = [
        Slab(-FAR, -FAR, 2 * FAR, FAR - 260, "#08080d", "#0d0d14"),
        Slab(-FAR, -260, 2 * FAR, 260 + near, "#0d0d14", ASPHALT[near]),
        Slab(-FAR, CURB, 2 * FAR, 12, "#2c2840", "#56506e"),
        Slab(-FAR, CURB + 12, 2 * FAR, 2, "#8c84b0"),
        Slab(-FAR, CURB + 14, 2 * FAR, HORIZON - CURB - 14, "#3e3858", "#231d3a"),
    ]
    if lit:
        return slabs(parts) + _lit(ASPHALT)
    return slabs([*parts, Slab(-FAR, near, 2 * FAR, CURB - near, ASPHALT[near], far)])


@cache
def markings() -> Shape:
    x, y = MANHOLE
    joints = (Slab(at, CURB, 2, HORIZON - CURB, "#19142c90") for at in range(-720, 721, 90))
    lanes = (
        strip(
            [[(at * 1.01, -58), (at * 1.01 + 100, -58)], [(at, -48), (at + 100, -48)]],
            ["#e0b232"] * 2,
        )
        for at in range(-860, 800, 180)
    )
    cracks = (
        [(120, 30), (150, 20), (146, 8), (190, -6)],
        [(-520, -10), (-470, -22), (-440, -16), (-400, -34)],
    )
    cover = ellipse(0, 0, 11, 11, "#17161f") + ellipse(0, 1, 9.6, 8, "#3a394a")
    return join(
        [
            slabs([Slab(-FAR, CURB - 7, 2 * FAR, 7, "#00000000", "#00000080"), *joints]),
            *lanes,
            cover.scaled(4.2, 0.82).moved(x, y),
            slabs(Slab(x - 26 + 12 * n, y - 2, 5, 6, "#17161f") for n in range(5)),
            *(stroke(crack, 1.6, "#121118") for crack in cracks),
        ]
    )
