"""Lines and spots of light."""

import math

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Floats, Shape, arc, circle, fade, halo, join, shade, strip, stroke
from neon_smash.view.ink import points
from neon_smash.view.palette import WHITE


def aura(radius: float, color: str, sides: int = 14) -> Shape:
    """A round `halo`."""
    return halo(radius, radius, color, sides=sides)


def ring(radius: float, width: float, color: str, sides: int = 32) -> Shape:
    return stroke(circle(sides) * radius, width, color, closed=True)


def dashes(radius: float, width: float, color: str, *, count: int, share: float) -> Shape:
    """A broken ring."""
    span = 360 / count * share
    return around(stroke(arc(0, span, 2 + int(span / 8)) * radius, width, color), count)


def around(shape: Shape, count: int) -> Shape:
    """Copies, evenly turned about the origin."""
    return join(shape.turned(360 * n / count) for n in range(count))


def haze(path: ArrayLike, width: float, color: str, *, closed: bool = False) -> Shape:
    """Light that fades away on both sides of a path."""
    middle = points(path)
    edges = stroke(middle, width, color, closed=closed).points[:, :2].reshape(4, -1, 2)
    clear = fade(color, 0)
    return strip([edges[0], middle, edges[3]], [clear, color, clear], closed=closed).as_light()


def neon(path: ArrayLike, width: float, color: str, *, closed: bool = False) -> Shape:
    """A lit tube."""
    light = haze(path, width * 4 + 8, fade(color, 0.55), closed=closed)
    return light + stroke(points(path), width, shade(color, WHITE, 0.45), closed=closed)


def zigzag(start: ArrayLike, end: ArrayLike, kinks: int, wander: float, seed: int = 0) -> Floats:
    path = np.linspace(np.asarray(start), np.asarray(end), kinks + 2)
    along = path[-1] - path[0]
    aside = np.array((-along[1], along[0])) / math.hypot(*along)
    sizes = np.random.default_rng(seed).uniform(0.35, 1, kinks) * np.resize((1, -1), kinks)
    path[1:-1] += sizes[:, None] * wander * aside
    return points(path)
