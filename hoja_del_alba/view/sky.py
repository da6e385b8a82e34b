"""The sky with its stars and sun, as one opaque shape, and the clouds that cross it."""

from dataclasses import replace
from typing import Any

import numpy as np

from common.gfx import Shape, gradient, join, shade, strip
from hoja_del_alba.view.framing import HORIZON, SLACK, Framing
from hoja_del_alba.view.sketch import blocks, circle, lobed

DUSK = (
    "#ffa878", "#ff9a70", "#f8866c", "#db6470", "#a94876", "#743474", "#472768", "#271c56",
    "#151545", "#0d1038",
)  # fmt: skip
EMBERS = (
    "#ff6a48", "#f85a48", "#e04448", "#b42c4c", "#7c1e4c", "#501846", "#30123c", "#1a0e30",
    "#0e0a24", "#08071a",
)  # fmt: skip
SUNS = {
    "title": ("#fff6d6", "#ffd596"),
    "match": ("#fff6d6", "#ffd596"),
    "defeat": ("#fff0c0", "#ff9a58"),
}
GLOW = np.array((0.42, 0.2, 0.11, 0), np.float32)
GLOW_STEPS = np.array((-2.9, -2.1, -1.5, -1, -0.5, 0.5, 1, 1.5, 2.1, 2.9))  # In the sun's radii.
CLOUDS = (
    (60, 0.5, 110), (250, 0.72, 80), (690, 0.53, 130), (860, 0.68, 84), (1200, 0.6, 150),
    (1560, 0.73, 110), (1760, 0.5, 100),
)  # fmt: skip


def sky(framing: Framing, floor: float) -> Shape:
    """Down to `floor`, below which the mountains hide it. The sun's glow is in its own colours."""
    x, y, radius = framing.sun
    dusk: Any = gradient(
        (0, HORIZON), (0, framing.top), *(EMBERS if framing.shot == "defeat" else DUSK)
    )

    def paint(points: Any) -> Any:
        away = np.hypot(points[:, 0] - x, points[:, 1] - y)[:, None] / radius
        return dusk(points) + GLOW * np.clip((3.1 - away) / 2.2, 0, 1) ** 2

    top = framing.top + SLACK
    across = np.sort([framing.left - SLACK, *(x + GLOW_STEPS * radius), framing.right + SLACK])
    across = across.clip(framing.left - SLACK, framing.right + SLACK)
    heights = np.linspace(floor, top, 13)
    rows = np.stack(np.meshgrid(across, heights), axis=-1)
    disc = gradient((x, y + radius), (x, y - radius), *SUNS[framing.shot])
    lights = _stars(framing) + lobed(circle(48) * radius + (x, y), disc)
    showing_through = paint(lights.points[:, :2]) * (1 - lights.colors[:, 3:])
    lights = replace(lights, colors=lights.colors + showing_through)
    return strip(list(rows), [paint] * len(rows)) + lights


def _stars(framing: Framing) -> Shape:
    width, low = framing.right - framing.left, HORIZON + 0.6 * framing.sky
    count = min(200, round(width * framing.sky / 7000))
    size = framing.zoom**0.5
    lows, highs = (framing.left, low, size), (framing.right, framing.top, 2.1 * size)
    stars = np.random.default_rng(2).uniform(lows, highs, (count, 3))
    x, y, radius = framing.sun
    stars = stars[np.hypot(stars[:, 0] - x, stars[:, 1] - y) > 1.8 * radius]
    paint = gradient((0, low), (0, framing.top), "#ffeedd10", "#ffeeddd0")
    return blocks(stars[:, (0, 1, 2, 2)], paint)


def clouds(framing: Framing) -> Shape:
    size, parts = framing.zoom**0.7, []
    lens = np.array(
        [(-1, 0), (-0.5, -0.8), (0.4, -1), (1, -0.1), (0.6, 0.7), (0.1, 1), (-0.5, 0.8)]
    )
    for x, height, length in CLOUDS:
        high = (height - 0.5) / 0.28
        lit, dark = shade("#ffb08a", "#b85c8a", high), shade("#a04a80", "#4e2c72", high)
        paint = gradient((0, -5), (0, 8), lit, dark)
        upper = lobed(lens * (length * 0.55, 4.5) + (length * 0.25, 6), paint)
        cloud = upper + lobed(lens * (length, 4.5), paint)
        parts.append(cloud.scaled(size).moved(x, HORIZON + height * framing.sky))
    return join(parts)
