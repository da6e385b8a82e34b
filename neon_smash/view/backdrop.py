"""What the stages' scenery is made from."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from common import gfx
from common.gfx import Floats, Shape
from neon_smash.view.ink import points
from neon_smash.view.look import FAR, WIDE


def speckles(boxes: ArrayLike, colors: Sequence[str], seed: int = 0) -> Shape:
    """`blocks`, in colours drawn at random."""
    rows = np.reshape(boxes, (-1, 4))
    return gfx.blocks(rows, np.random.default_rng(seed).choice(colors, len(rows)).tolist())


def sky(colors: Sequence[str]) -> Shape:
    heights = [-FAR, *np.linspace(0, 760, len(colors)).tolist(), FAR]
    return gfx.strip([[(-FAR, y), (FAR, y)] for y in heights], [colors[0], *colors, colors[-1]])


def stars(count: int, low: float, high: float, seed: int = 1) -> Shape:
    rng = np.random.default_rng(seed)
    size = rng.uniform(1.2, 2.6, count)
    boxes = [rng.uniform(-WIDE, WIDE, count), rng.uniform(low, high, count), size, size]
    return speckles(np.column_stack(boxes), ("#ffffffd0", "#9fd0ff90", "#ffffff60"), seed)


def ridge(crest: ArrayLike, foot: float, top: str, bottom: str, rim: str) -> Shape:
    """Land under a line, or a ceiling over it, with a lit edge."""
    path = points(crest)
    base = np.column_stack([path[:, 0], np.full(len(path), foot)])
    ends = gfx.block(-FAR, foot, 2 * FAR, FAR if foot > path[:, 1].mean() else -FAR, bottom)
    return ends + gfx.strip([base, path], [bottom, top]) + gfx.stroke(path, 1.8, rim)


def mist(level: float, depth: float, color: str) -> Shape:
    """A band of haze, thickest at its `level`."""
    rows = [[(-FAR, level + up), (FAR, level + up)] for up in np.linspace(-depth, depth, 5)]
    return gfx.strip(rows, [gfx.fade(color, share) for share in (0, 0.35, 1, 0.35, 0)])


def shine(x: float, y: float, across: float, up: float, color: str) -> Shape:
    return gfx.glow(0, 0, 100, color).scaled(across / 100, up / 100).moved(x, y)


def clouds(seed: int, count: int, low: float, high: float, top: str, bottom: str) -> Shape:
    """Long and thin, and lit from beneath."""
    rng = np.random.default_rng(seed)
    along = np.linspace(-1, 1, 15)
    taper = (1 - along**2) ** 0.8
    banks = []
    for x in np.linspace(-WIDE, WIDE, count):
        y, length, thick = rng.uniform((low, 110, 8), (high, 260, 22))
        lumps = taper * thick * rng.uniform(0.6, 1.2, len(along))
        across = x + along * length
        rows = [np.column_stack([across, y + up]) for up in (-3 * taper, 0 * taper, lumps)]
        banks.append(gfx.strip(rows, [gfx.fade(bottom, 0), bottom, top]))
    return gfx.join(banks)


def globe(radius: float, bands: Sequence[str], night: str, air: str) -> Shape:
    """A ball lit from the upper left, with `bands` from its bottom to its top."""
    count = 9 + round(radius / 18)
    latitude, longitude = gfx.arc(-90, 90, 2 * count), gfx.arc(180, 0, count)[:, 0]
    rows = [np.column_stack([longitude * wide, np.full(count, y)]) * radius for wide, y in latitude]
    ball = gfx.strip(rows, [night] * len(rows))
    x, y = ball.points[:, :2].T / radius
    z = np.sqrt(np.maximum(0, 1 - x**2 - y**2))
    lit = np.clip(0.62 * z - 0.6 * x + 0.5 * y + 0.08, 0, 1)[:, None] ** 1.3
    level = y + 0.22 * z + 0.012 * np.sin(9 * x + 20 * y)
    tones = np.array([gfx.premultiplied(band) for band in bands])
    day = [np.interp(level, np.linspace(-1, 1, len(bands)), channel) for channel in tones.T]
    dark = np.array(gfx.premultiplied(night))
    colors = np.asarray(np.transpose(day) * lit + dark * (1 - lit), np.float32)
    rim = gfx.gradient((-radius * 0.7, radius * 0.7), (radius * 0.5, -radius * 0.5), air, night)
    edge = gfx.stroke((gfx.circle(4 * count - 2) * radius)[:, ::-1], 2.4, rim, closed=True)
    shine = gfx.glow(-radius * 0.06, radius * 0.06, radius * 1.5, gfx.fade(air, 0.4), radius * 0.9)
    return shine + replace(ball, colors=colors) + edge


def peaks(count: int, low: float, high: float, seed: int) -> Floats:
    """A line that goes up to about `high` and down to about `low` by turns."""
    rng = np.random.default_rng(seed)
    across = np.linspace(-WIDE, WIDE, count) + rng.uniform(-0.6, 0.6, count) * WIDE / count
    up = np.resize((low, high), count) + rng.uniform(-0.3, 0.3, count) * (high - low)
    return points(np.column_stack([across, up]))


def beam(length: float, spread: float, color: str) -> Shape:
    """A cone of light, upward from the origin."""
    rows = [points((3 * side, 0, spread * side, length)) for side in (0, 1)]
    spine = gfx.gradient((0, 0), (0, length), color, gfx.CLEAR)
    return gfx.strip(rows, [spine, gfx.CLEAR]).with_twin().as_light()
