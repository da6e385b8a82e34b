"""What the stages' scenery is made from. It reaches past the arena, for windows of other shapes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Burst, Shape, arc, fade, glow, gradient, join, strip, stroke
from neon_smash.view.ink import Floats, circle, points

WIDE = 1000  # To each side.
FAR = 4000


@dataclass(frozen=True)
class Sheet:
    """Scenery that moves, or is near. At a `distance` of 1 it would not move as the camera pans."""

    shape: Shape
    distance: float = 0.0
    at: tuple[float, float] = (0, 0)
    spin: float = 0.0  # Degrees a second.
    sway: float = 0.0  # Degrees to each side.
    drift: float = 0.0  # Pixels to each side.
    pulse: float = 0.0  # The share of its brightness that comes and goes.
    swivel: float = 0.0  # Radians a second, about its own upright axis.


@dataclass(frozen=True)
class Backdrop:
    """The `vista` is painted once, so it may have any number of layers. Each sheet has its cost."""

    vista: Shape
    sheets: Sequence[Sheet]
    motes: Burst
    motes_toward: float
    hidden_below: float = -FAR  # Sheets cover all of the vista under this height.


def sky(colors: Sequence[str]) -> Shape:
    heights = [-FAR, *np.linspace(0, 760, len(colors)).tolist(), FAR]
    return strip([[(-FAR, y), (FAR, y)] for y in heights], [colors[0], *colors, colors[-1]])


@cache
def tint(color: str) -> Floats:
    """As a shape holds it."""
    return np.asarray(wash(0, 0, 1, 1, color, color).colors[0])


def tiles(boxes: ArrayLike, colors: Sequence[str], seed: int = 0) -> Shape:
    """Many rows of x, y, width and height, at two triangles each, in colours drawn at random."""
    rows = np.asarray(boxes, np.float32).reshape(-1, 1, 4)
    corners = np.zeros((len(rows), 4, 3), np.float32)
    corners[..., :2] = rows[..., :2] + rows[..., 2:] * ((0, 0), (1, 0), (1, 1), (0, 1))
    palette = np.array([tint(color) for color in colors], np.float32)
    paint = np.random.default_rng(seed).choice(palette, len(rows)).repeat(4, axis=0)
    triangles = (np.arange(len(rows))[:, None] * 4 + (0, 1, 2, 0, 2, 3)).astype(np.uint32)
    flat_corners = corners.reshape(-1, 3)
    return Shape(flat_corners, flat_corners * 0, paint, triangles.reshape(-1, 3))


def wash(x: float, y: float, width: float, height: float, bottom: str, top: str) -> Shape:
    rows = [[(x, level), (x + width, level)] for level in (y, y + height)]
    return strip(rows, [bottom, top])


def stars(count: int, low: float, high: float, seed: int = 1) -> Shape:
    rng = np.random.default_rng(seed)
    size = rng.uniform(1.2, 2.6, count)
    boxes = [rng.uniform(-WIDE, WIDE, count), rng.uniform(low, high, count), size, size]
    return tiles(np.column_stack(boxes), ("#ffffffd0", "#9fd0ff90", "#ffffff60"), seed)


def ridge(crest: ArrayLike, foot: float, top: str, bottom: str, rim: str) -> Shape:
    """Land under a line, or a ceiling over it, with a lit edge."""
    path = points(crest)
    base = np.column_stack([path[:, 0], np.full(len(path), foot)])
    ends = wash(-FAR, foot, 2 * FAR, FAR if foot > path[:, 1].mean() else -FAR, bottom, bottom)
    return ends + strip([base, path], [bottom, top]) + stroke(path, 1.8, rim)


def mist(level: float, depth: float, color: str) -> Shape:
    """A band of haze, thickest at its `level`."""
    rows = [[(-FAR, level + up), (FAR, level + up)] for up in np.linspace(-depth, depth, 5)]
    return strip(rows, [fade(color, share) for share in (0, 0.35, 1, 0.35, 0)])


def shine(x: float, y: float, across: float, up: float, color: str) -> Shape:
    return glow(0, 0, 100, color).scaled(across / 100, up / 100).moved(x, y)


def clouds(seed: int, count: int, low: float, high: float, top: str, bottom: str) -> Shape:
    """Long and thin, and lit from beneath."""
    rng, along = np.random.default_rng(seed), np.linspace(-1, 1, 15)
    taper, banks = (1 - along**2) ** 0.8, []
    for x in np.linspace(-WIDE, WIDE, count):
        y, length, thick = rng.uniform((low, 110, 8), (high, 260, 22))
        lumps = taper * thick * rng.uniform(0.6, 1.2, len(along))
        rows = [
            np.column_stack([x + along * length, y + up]) for up in (-3 * taper, 0 * taper, lumps)
        ]
        banks.append(strip(rows, [fade(bottom, 0), bottom, top]))
    return join(banks)


def globe(radius: float, bands: Sequence[str], night: str, air: str) -> Shape:
    """A ball lit from the upper left, with `bands` from its bottom to its top."""
    count = 9 + round(radius / 18)
    latitude, longitude = arc(-90, 90, 2 * count), arc(180, 0, count)[:, 0]
    rows = [np.column_stack([longitude * wide, np.full(count, y)]) * radius for wide, y in latitude]
    ball = strip(rows, [night] * len(rows))
    x, y = ball.points[:, :2].T / radius
    z = np.sqrt(np.maximum(0, 1 - x**2 - y**2))
    lit = np.clip(0.62 * z - 0.6 * x + 0.5 * y + 0.08, 0, 1)[:, None] ** 1.3
    level, stops = y + 0.22 * z + 0.012 * np.sin(9 * x + 20 * y), np.linspace(-1, 1, len(bands))
    day = [np.interp(level, stops, channel) for channel in np.array([*map(tint, bands)]).T]
    colors = np.asarray(np.transpose(day) * lit + tint(night) * (1 - lit), np.float32)
    rim = gradient((-radius * 0.7, radius * 0.7), (radius * 0.5, -radius * 0.5), air, night)
    edge = stroke(circle(radius, 4 * count - 2)[:, ::-1], 2.4, rim, closed=True)
    return (
        glow(-radius * 0.06, radius * 0.06, radius * 1.5, fade(air, 0.4), radius * 0.9)
        + replace(ball, colors=colors)
        + edge
    )


def peaks(count: int, low: float, high: float, seed: int) -> np.ndarray:
    """A line that goes up to about `high` and down to about `low` by turns."""
    rng = np.random.default_rng(seed)
    across = np.linspace(-WIDE, WIDE, count) + rng.uniform(-0.6, 0.6, count) * WIDE / count
    up = np.resize((low, high), count) + rng.uniform(-0.3, 0.3, count) * (high - low)
    return np.column_stack([across, up])


def beam(length: float, spread: float, color: str) -> Shape:
    """A cone of light, upward from the origin."""
    rows = [points((3 * side, 0, spread * side, length)) for side in (0, 1)]
    half = strip(rows, [gradient((0, 0), (0, length), color, fade(color, 0)), fade(color, 0)])
    return mirrored(half).as_light()


def around(shape: Shape, count: int) -> Shape:
    """Copies, evenly turned about the origin."""
    return join(shape.turned(360 * n / count) for n in range(count))


def dashes(radius: float, width: float, count: int, share: float, color: str) -> Shape:
    """A broken ring."""
    span = 360 / count * share
    dash = stroke(arc(0, span, 2 + int(span / 8)) * radius, width, color)
    return around(dash, count)


def mirrored(shape: Shape) -> Shape:
    return shape + shape.scaled(-1, 1)


def motes(*colors: str, speed: float = 50, size: float = 4) -> Burst:
    return Burst(colors, 1, speed=speed, size=size, life=4, spread=50, drag=0, light=True)
