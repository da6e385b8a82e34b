"""The game's way of drawing: shaded pieces with a dark line, inside a neon contour."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.gfx import Shape, arc, fade, gradient, join, polygon, shade, strip, stroke

type Floats = NDArray[np.float32]

INK = "#0b0a22"
WHITE = "#ffffff"
CYAN, GOLD, PINK = "#3ee6ff", "#ffd24a", "#ff4fb8"
RAINBOW = ("#ff4d6d", "#ff9f3c", "#ffe94d", "#52f28a", "#45c8ff", "#a877ff")
TUBE, CONTOUR_GLOW = 5, 14  # The widths of a figure's outline, and of the light round it.


@dataclass(frozen=True)
class Piece:
    outline: Floats
    color: str


type Art = list[Piece | Shape]  # From back to front. A Shape is a detail, with no line round it.


def points(flat: ArrayLike) -> Floats:
    """From x, y, x, y and so on, or from pairs."""
    return np.asarray(flat, np.float32).reshape(-1, 2)


def smooth(path: ArrayLike, *, closed: bool = True) -> Floats:
    """With its corners cut twice. A corner that is given twice stays sharp."""
    corners = points(path)
    for _ in range(2):
        here, following = corners, np.roll(corners, -1, axis=0)
        cut = np.stack([here * 0.75 + following * 0.25, here * 0.25 + following * 0.75], axis=1)
        corners = cut.reshape(-1, 2)
        if not closed:
            corners = np.vstack([here[:1], corners[:-2], here[-1:]])
    return points(corners[np.abs(corners - np.roll(corners, 1, axis=0)).sum(axis=1) > 1e-3])


def poly(color: str, *flat: float) -> Piece:
    return Piece(points(flat), color)


def blob(color: str, *flat: float) -> Piece:
    return Piece(smooth(flat), color)


def oval(color: str, x: float, y: float, across: float, up: float | None = None) -> Piece:
    return Piece(points(arc(0, 360, 21)[:-1] * (across, up or across) + (x, y)), color)


def block(color: str, x: float, y: float, width: float, height: float, cut: float = 2) -> Piece:
    """A box from its bottom left, with its corners cut off."""
    right, top = x + width, y + height
    lower = x, y + cut, x + cut, y, right - cut, y, right, y + cut
    return poly(color, *lower, right, top - cut, right - cut, top, x + cut, top, x, top - cut)


def bone(color: str, length: float, top: float, bottom: float) -> Piece:
    """A capsule that hangs down from the origin."""
    ends = [arc(0, 180, 7) * top, arc(180, 360, 7) * bottom - (0, length)]
    return Piece(points(np.vstack(ends)), color)


def line(color: str, width: float, *flat: float) -> Shape:
    return stroke(points(flat), width, color)


def curve(color: str, width: float, *flat: float) -> Shape:
    return stroke(smooth(flat, closed=False), width, color)


def flat(color: str, *corners: float) -> Shape:
    return polygon(points(corners), color)


def circle(radius: float, count: int = 32) -> Floats:
    return points(arc(0, 360, count + 1)[:-1] * radius)


def ring(radius: float, width: float, color: str, count: int = 32) -> Shape:
    return stroke(circle(radius, count), width, color, closed=True)


def star_outline(tips: int, outer: float, inner: float) -> Floats:
    radii = np.resize((outer, inner), 2 * tips)[:, None]
    return points(arc(90, 450, 2 * tips + 1)[:-1] * radii)


def haze(path: ArrayLike, width: float, color: str, *, closed: bool = False) -> Shape:
    """Light that fades away on both sides of a path."""
    middle = points(path)
    edges = stroke(middle, width, color, closed=closed).points[:, :2].reshape(4, -1, 2)
    clear = fade(color, 0)
    return strip([edges[0], middle, edges[3]], [clear, color, clear], closed=closed).as_light()


def neon(path: ArrayLike, width: float, color: str, *, closed: bool = False) -> Shape:
    """A lit tube."""
    halo = haze(path, width * 4 + 8, fade(color, 0.55), closed=closed)
    return halo + stroke(points(path), width, shade(color, WHITE, 0.45), closed=closed)


def halo(radius: float, color: str, count: int = 14) -> Shape:
    """A round glow in few triangles."""
    rim = circle(radius, count)
    paints = [color, fade(color, 0.3), fade(color, 0)]
    return strip([rim * 0, rim * 0.5, rim], paints, closed=True).as_light()


def zigzag(start: ArrayLike, end: ArrayLike, kinks: int, wander: float, seed: int = 0) -> Floats:
    path = np.linspace(np.asarray(start), np.asarray(end), kinks + 2)
    along = path[-1] - path[0]
    aside = np.array((-along[1], along[0])) / math.hypot(*along)
    sizes = np.random.default_rng(seed).uniform(0.35, 1, kinks) * np.resize((1, -1), kinks)
    path[1:-1] += sizes[:, None] * wander * aside
    return points(path)


def shaded(piece: Piece) -> Shape:
    low, high = piece.outline.min(axis=0), piece.outline.max(axis=0)
    tones = shade(piece.color, "#2a1660", 0.36), piece.color, shade(piece.color, WHITE, 0.28)
    middle, lean = (low[0] + high[0]) / 2, min(high - low) * 0.3
    paint = gradient((middle - lean, low[1]), (middle + lean, high[1]), *tones)
    return polygon(piece.outline, paint)


def inked(art: Art, edge: str = INK, width: float = 2.4) -> Shape:
    return join(
        stroke(item.outline, width, edge, closed=True) + shaded(item)
        if isinstance(item, Piece)
        else item
        for item in art
    )


def contour(art: Art, color: str) -> Shape:
    """What goes behind the pieces, so that together they have one glowing outline."""
    outlines = [item.outline for item in art if isinstance(item, Piece)]
    tube = shade(color, WHITE, 0.25)
    clear, light = fade(color, 0), fade(color, 0.45)
    lines = [stroke(outline, TUBE, tube, closed=True) for outline in outlines]
    halos = []
    for outline, drawn in zip(outlines, lines, strict=True):
        aside = (drawn.points[: len(outline), :2] - outline) * (CONTOUR_GLOW / TUBE)
        rows = [outline + aside, outline, outline - aside]
        halos.append(strip(rows, [clear, light, clear], closed=True))
    return join([join(halos).as_light(), *lines])


def digit_path(digit: int) -> Floats:
    """A 6 or a 7, two units tall, about the origin."""
    if digit == 7:
        return points((-0.68, 0.9, 0.62, 0.9, 0.62, 0.8, -0.2, -1.0))
    neck = smooth((0.45, 0.95, -0.1, 0.95, -0.56, 0.35, -0.56, -0.2), closed=False)
    return points(np.vstack([neck, arc(180, 520, 19) * 0.56 + (0, -0.4)]))


def digit(number: int, size: float, color: str) -> Shape:
    path = digit_path(number) * size
    body = stroke(path, size * 0.42, color) + stroke(path, size * 0.16, WHITE)
    return halo(size * 2.1, fade(color, 0.7)) + body
