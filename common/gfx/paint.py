"""Colours, written as "#rrggbb", "#rrggbbaa", "#rgb" or an Ursina colour, and their gradients.

On the way to the screen they are multiplied by their alpha. One blend mode then serves paint and
light alike: light is a colour whose alpha has been zeroed, so it adds and hides nothing.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from common.core.colors import Color, as_hex

type Floats = NDArray[np.float32]
type Point = Sequence[float]
type Paint = Color | Callable[[Floats], Floats]  # A colour, or one for each of some points.


@lru_cache(maxsize=2048)
def rgba(color: Color) -> tuple[float, float, float, float]:
    digits = (as_hex(color) + "ff")[1:9]
    red, green, blue, alpha = (byte / 255 for byte in bytes.fromhex(digits))
    return red, green, blue, alpha


@lru_cache(maxsize=2048)
def premultiplied(color: Color) -> tuple[float, float, float, float]:
    """A colour as a Shape holds it."""
    red, green, blue, alpha = rgba(color)
    return red * alpha, green * alpha, blue * alpha, alpha


def shares_of(color: Color) -> Sequence[float]:
    """Red, green, blue and alpha, from a colour or from three or four of them."""
    return rgba(color) if isinstance(color, str) else (*color, 1)[:4]


def fade(color: Color, alpha: float) -> str:
    return f"{as_hex(color)[:7]}{round(255 * rgba(color)[3] * max(0.0, min(1.0, alpha))):02x}"


def shade(color: Color, toward: Color, amount: float) -> str:
    """`amount` of the way from one colour to another."""
    pairs = zip(rgba(color), rgba(toward), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * amount)) for a, b in pairs).hex()


def gradient(start: Point, end: Point, *colors: Color) -> Paint:
    """Colours evenly spaced from one point to another. A shape samples it at its corners."""
    origin = np.array(start, np.float32)
    direction = np.array(end, np.float32) - origin
    stops = np.array([premultiplied(color) for color in colors])
    positions = np.linspace(0, 1, len(colors))

    def paint(points: Floats) -> Floats:
        along = (points[:, : len(origin)] - origin) @ direction / (direction @ direction)
        channels = [np.interp(along, positions, channel) for channel in stops.T]
        return np.array(channels, np.float32).T

    return paint


def colors_at(points: Floats, paint: Paint) -> Floats:
    if callable(paint):
        return paint(points)
    return np.full((len(points), 4), premultiplied(paint), np.float32)
