"""The far scenery, in centimetres: moon, stars, three depths of towers, and the night train."""

import random
from functools import cache

from common.gfx import Shape, ellipse, fade, glow, gradient, join, polygon, shade, strip

FOG = "#6a369c"
HORIZON = 95
FAR = 6000  # Sky and street reach this far, to fill a window of any shape.
SKY = {
    HORIZON: FOG,
    230: "#4b2a8a",
    330: "#1f1d5c",
    430: "#0d1138",
    560: "#050719",
    1000: "#010208",
    FAR: "#010208",
}
TRACK = 250
MOON_GAP = 290  # The roofs dip here, to show the moon.


def slab(
    x: float, y: float, width: float, height: float, color: str, top: str | None = None
) -> Shape:
    """A rectangle in two triangles, for upright edges that need no smoothing."""
    return strip([[(x, up), (x + width, up)] for up in (y, y + height)], [color, top or color])


def bands(colors: dict[int, str]) -> Shape:
    return strip([[(-FAR, y), (FAR, y)] for y in colors], list(colors.values()))


@cache
def stars() -> Shape:
    rng, dots = random.Random(4), []
    for low, high, count in ((330, 620, 70), (620, 1600, 50)):
        for _ in range(count):
            size, color = rng.uniform(1.2, 2.2), fade("#dfe4ff", rng.uniform(0.3, 0.9))
            dots.append(slab(rng.uniform(-900, 900), rng.uniform(low, high), size, size, color))
    return join(dots)


@cache
def moon() -> Shape:
    disc = ellipse(0, 0, 100, 100, gradient((60, 80), (-70, -80), "#fffdf2", "#d5cdf0"))
    seas = ((-36, 30, 22), (30, -22, 27), (-22, -52, 12), (44, 44, 11), (-66, -14, 8))
    craters = join(ellipse(x, y, size, size * 0.92, "#a79fd040") for x, y, size in seas)
    return glow(0, 0, 210, "#9a8cff70", core=98) + disc + craters


@cache
def towers(seed: int, low: float, high: float, wide: float, color: str, lit: float) -> Shape:
    """A row of silhouettes that the fog swallows from below. `lit` is the share of windows on."""
    rng, parts, x = random.Random(seed), [], -1500.0
    mist = shade(color, FOG, 0.62)
    while x < 1500:
        width, top = rng.uniform(0.6, 1.3) * wide, rng.uniform(low, high)
        top = min(top, 235 + abs(x + width / 2 - MOON_GAP) ** 2 / 420)
        parts.append(slab(x, HORIZON, width, top - HORIZON, mist, color))
        parts.append(
            slab(x + width - 2, HORIZON, 2, top - HORIZON, mist, shade(color, "#b0a8ff", 0.22))
        )
        roof = rng.random()
        if roof < 0.6:
            parts.append(slab(x + width * 0.2, top, width * 0.55, wide * 0.2, color))
        if roof < 0.3:
            parts.append(slab(x + width * 0.45, top, 2, wide * 0.7, color))
            parts.append(slab(x + width * 0.45 - 1, top + wide * 0.7, 4, 3, "#ff5470"))
        pane = wide / 15
        for column in range(int(width / pane / 2.4) - 1 if lit and abs(x) < 720 else 0):
            for row in range(1, int((top - 150) / pane / 3)):
                if rng.random() < lit:
                    lamp = rng.choice(("#ffd890", "#ffd890", "#9fd8ff", "#ff9ad0"))
                    ink = shade(color, lamp, rng.uniform(0.25, 0.7))
                    parts.append(
                        slab(
                            x + pane * (1.8 + 2.4 * column),
                            top - row * pane * 3,
                            pane,
                            pane * 1.4,
                            ink,
                        )
                    )
        x += width + rng.uniform(-0.05, 0.3) * wide
    return join(parts)


@cache
def viaduct() -> Shape:
    piers = (
        slab(x, HORIZON, 9, TRACK - HORIZON, "#542c8c", "#261a55") for x in range(-1500, 1500, 150)
    )
    return join([*piers, slab(-FAR, TRACK - 9, 2 * FAR, 9, "#241850")])


@cache
def train() -> Shape:
    car = join(
        [
            slab(0, 1, 84, 20, "#2f2468", "#4a3f90"),
            *(slab(6 + 13 * n, 9, 8, 7, "#f0d9a0") for n in range(6)),
        ]
    )
    nose = polygon([(348, 1), (366, 1), (362, 13), (348, 21)], "#4a3f90") + glow(
        364, 7, 22, "#fff0c0"
    )
    return (join(car.moved(87 * n) for n in range(4)) + nose).moved(0, TRACK)


@cache
def fog_bank() -> Shape:
    wisp = glow(0, 0, 40, "#a050e058")
    return join(
        wisp.scaled(long, 1.5).moved(x, y)
        for x, y, long in ((-700, 215, 9), (0, 190, 10), (650, 225, 8))
    )
