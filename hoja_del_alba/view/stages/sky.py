"""The sky with its stars and sun, as one opaque shape, and the clouds that cross it."""

from dataclasses import replace

import numpy as np

from common.gfx import EMPTY, Floats, Shape, blocks, circle, facets, gradient, join, shade, strip
from hoja_del_alba.view.sketch import lobed
from hoja_del_alba.view.stages.framing import HORIZON, SLACK, Framing

CRATERS = ((-0.34, 0.3, 0.26), (0.3, -0.28, 0.2), (0.36, 0.4, 0.12), (-0.22, -0.48, 0.13))
GLOW_STEPS = np.array((-2.9, -2.1, -1.5, -1, -0.5, 0.5, 1, 1.5, 2.1, 2.9))  # In the sun's radii.
LENS = np.array([(-1, 0), (-0.5, -0.8), (0.4, -1), (1, -0.1), (0.6, 0.7), (0.1, 1), (-0.5, 0.8)])
# Each one's x, its height as a share of the sky, and half its length.
CLOUDS = ((60, 0.5, 110), (250, 0.72, 80), (690, 0.53, 130), (860, 0.68, 84), (1200, 0.6, 150),
          (1560, 0.73, 110), (1760, 0.5, 100))  # fmt: skip


def sky(framing: Framing, floor: float) -> Shape:
    """Down to `floor`, below which the mountains hide it. The sun's glow is in its own colours."""
    x, y, radius = framing.sun
    dusk = gradient((0, HORIZON), (0, framing.top), *framing.mood.sky)
    assert callable(dusk)
    glow = np.array((*framing.mood.glow, 0), np.float32)

    def paint(points: Floats) -> Floats:
        away = np.hypot(points[:, 0] - x, points[:, 1] - y)[:, None] / radius
        nearness: Floats = np.clip((3.1 - away) / 2.2, 0, 1)
        return dusk(points) + glow * nearness**2

    left, right = framing.left - SLACK, framing.right + SLACK
    across = np.sort([left, *(x + GLOW_STEPS * radius), right]).clip(left, right)
    heights = np.linspace(floor, framing.top + SLACK, 13)
    rows = np.stack(np.meshgrid(across, heights), axis=-1)
    disc = gradient((x, y + radius), (x, y - radius), *framing.mood.disc)
    lights = _stars(framing) + lobed(circle(48) * radius + (x, y), disc)
    showing_through = paint(lights.points[:, :2]) * (1 - lights.colors[:, 3:])
    lights = replace(lights, colors=lights.colors + showing_through)
    return strip(list(rows), [paint] * len(rows)) + lights + _craters(framing)


def _craters(framing: Framing) -> Shape:
    if not framing.mood.craters:
        return EMPTY
    x, y, radius = framing.sun
    dust = shade(framing.mood.disc[1], "#8088c0", 0.22 * framing.mood.craters)
    rims = [(circle(14) * size + (across, up)) * radius + (x, y) for across, up, size in CRATERS]
    return facets(rims, dust)


def _stars(framing: Framing) -> Shape:
    shown = framing.mood.stars
    first = _star_field(framing, from_height=0.6, spacing=7000, seed=2).faded(min(1, shown))
    if shown <= 1:
        return first
    return _star_field(framing, from_height=0.25, spacing=3600, seed=7).faded(shown - 1) + first


def _star_field(framing: Framing, *, from_height: float, spacing: float, seed: int) -> Shape:
    low = HORIZON + from_height * framing.sky
    count = min(200, round(framing.width * framing.sky / spacing))
    size = framing.zoom**0.5
    lows, highs = (framing.left, low, size), (framing.right, framing.top, 2.1 * size)
    stars = np.random.default_rng(seed).uniform(lows, highs, (count, 3))
    x, y, radius = framing.sun
    stars = stars[np.hypot(stars[:, 0] - x, stars[:, 1] - y) > 1.8 * radius]
    paint = gradient((0, low), (0, framing.top), "#ffeedd10", "#ffeeddd0")
    return blocks(stars[:, (0, 1, 2, 2)], paint)


def clouds(framing: Framing) -> Shape:
    parts = []
    for x, height, length in CLOUDS:
        high = (height - 0.5) / 0.28
        lit, dark = shade("#ffb08a", "#b85c8a", high), shade("#a04a80", "#4e2c72", high)
        paint = gradient((0, -5), (0, 8), lit, dark)
        upper = lobed(LENS * (length * 0.55, 4.5) + (length * 0.25, 6), paint)
        cloud = upper + lobed(LENS * (length, 4.5), paint)
        parts.append(cloud.scaled(framing.zoom**0.7).moved(x, HORIZON + height * framing.sky))
    return join(parts)
