"""What the stages' scenery is made from. It reaches past the arena, for windows of other shapes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Burst, Shape, arc, fade, join, strip, stroke
from common.gfx.paint import premultiplied
from neon_smash.view.ink import points

WIDE = 1000  # To each side.
FAR = 4000


@dataclass(frozen=True)
class Sheet:
    """One depth of scenery. At a `distance` of 1 it would not move at all when the camera pans."""

    shape: Shape
    distance: float = 0.0
    at: tuple[float, float] = (0, 0)
    spin: float = 0.0  # Degrees a second.
    sway: float = 0.0  # Degrees to each side.
    drift: float = 0.0  # Pixels to each side.
    pulse: float = 0.0  # The share of its brightness that comes and goes.


@dataclass(frozen=True)
class Backdrop:
    sky: Sequence[str]  # From the bottom up.
    sheets: Sequence[Sheet]
    motes: Burst
    motes_toward: float


def sky(colors: Sequence[str]) -> Shape:
    heights = [-FAR, *np.linspace(0, 760, len(colors)).tolist(), FAR]
    return strip([[(-FAR, y), (FAR, y)] for y in heights], [colors[0], *colors, colors[-1]])


def tiles(boxes: ArrayLike, colors: Sequence[str], seed: int = 0) -> Shape:
    """Many rows of x, y, width and height, at two triangles each, in colours drawn at random."""
    rows = np.asarray(boxes, np.float32).reshape(-1, 1, 4)
    corners = np.zeros((len(rows), 4, 3), np.float32)
    corners[..., :2] = rows[..., :2] + rows[..., 2:] * ((0, 0), (1, 0), (1, 1), (0, 1))
    palette = np.array([premultiplied(color) for color in colors], np.float32)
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


def peaks(count: int, low: float, high: float, seed: int) -> np.ndarray:
    """A line that goes up to about `high` and down to about `low` by turns."""
    rng = np.random.default_rng(seed)
    across = np.linspace(-WIDE, WIDE, count) + rng.uniform(-0.6, 0.6, count) * WIDE / count
    up = np.resize((low, high), count) + rng.uniform(-0.3, 0.3, count) * (high - low)
    return np.column_stack([across, up])


def beam(length: float, spread: float, color: str) -> Shape:
    """A cone of light, upward from the origin."""
    rows = [points((3 * side, 0, spread * side, length)) for side in (-1, 0, 1)]
    lit = np.array([premultiplied(color), (0, 0, 0, 0)], np.float32)
    return strip(rows, [fade(color, 0), lambda _: lit, fade(color, 0)]).as_light()


def dashes(radius: float, width: float, count: int, share: float, color: str) -> Shape:
    """A broken ring."""
    span = 360 / count * share
    dash = stroke(arc(0, span, 2 + int(span / 8)) * radius, width, color)
    return join(dash.turned(360 * n / count) for n in range(count))


def mirrored(shape: Shape) -> Shape:
    return shape + shape.scaled(-1, 1)


def motes(*colors: str, speed: float = 50, size: float = 4) -> Burst:
    return Burst(colors, 1, speed=speed, size=size, life=4, spread=50, drag=0, light=True)
