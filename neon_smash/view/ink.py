"""The game's way of drawing: shaded pieces with a dark line, inside a neon contour."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from common import gfx
from common.gfx import Floats, Shape
from neon_smash.view.palette import INK, WHITE

TUBE, CONTOUR_GLOW = 5, 14  # The widths of a figure's outline, and of the light round it.


@dataclass(frozen=True)
class Piece:
    outline: Floats
    color: str


type Art = list[Piece | Shape]  # From back to front. A Shape is a detail, with no line round it.


def points(corners: ArrayLike) -> Floats:
    """From x, y, x, y and so on, or from pairs."""
    return np.asarray(corners, np.float32).reshape(-1, 2)


def rounded(path: ArrayLike, *, closed: bool = True) -> Floats:
    """With its corners cut off. A corner that is given twice stays sharp."""
    cut = gfx.smoothed(path, closed=closed)
    return points(cut[np.abs(cut - np.roll(cut, 1, axis=0)).sum(axis=1) > 1e-3])


def poly(color: str, *corners: float) -> Piece:
    return Piece(points(corners), color)


def blob(color: str, *corners: float) -> Piece:
    return Piece(rounded(corners), color)


def oval(color: str, x: float, y: float, across: float, up: float | None = None) -> Piece:
    return Piece(points(gfx.circle(20) * (across, up or across) + (x, y)), color)


def brick(color: str, x: float, y: float, width: float, height: float, cut: float = 2) -> Piece:
    """A box from its bottom left, with its corners cut off."""
    right, top = x + width, y + height
    lower = x, y + cut, x + cut, y, right - cut, y, right, y + cut
    return poly(color, *lower, right, top - cut, right - cut, top, x + cut, top, x, top - cut)


def bone(color: str, length: float, top: float, bottom: float) -> Piece:
    """A capsule that hangs down from the origin."""
    ends = [gfx.arc(0, 180, 7) * top, gfx.arc(180, 360, 7) * bottom - (0, length)]
    return Piece(points(np.vstack(ends)), color)


def line(color: str, width: float, *corners: float) -> Shape:
    return gfx.stroke(points(corners), width, color)


def curve(color: str, width: float, *corners: float) -> Shape:
    return gfx.stroke(rounded(corners, closed=False), width, color)


def flat(color: str, *corners: float) -> Shape:
    return gfx.polygon(points(corners), color)


def shaded(piece: Piece) -> Shape:
    low, high = piece.outline.min(axis=0), piece.outline.max(axis=0)
    dark, light = gfx.shade(piece.color, "#2a1660", 0.36), gfx.shade(piece.color, WHITE, 0.28)
    middle = (low[0] + high[0]) / 2
    lean = min(high - low) * 0.3
    start, end = (middle - lean, low[1]), (middle + lean, high[1])
    return gfx.polygon(piece.outline, gfx.gradient(start, end, dark, piece.color, light))


def inked(art: Art, edge: str = INK, width: float = 2.4) -> Shape:
    return gfx.join(
        gfx.stroke(item.outline, width, edge, closed=True) + shaded(item)
        if isinstance(item, Piece)
        else item
        for item in art
    )


def contour(art: Art, color: str) -> Shape:
    """What goes behind the pieces, so that together they have one glowing outline."""
    outlines = [item.outline for item in art if isinstance(item, Piece)]
    tube = gfx.shade(color, WHITE, 0.25)
    clear, light = gfx.fade(color, 0), gfx.fade(color, 0.45)
    lines = [gfx.stroke(outline, TUBE, tube, closed=True) for outline in outlines]
    halos = []
    for outline, drawn in zip(outlines, lines, strict=True):
        aside = (drawn.points[: len(outline), :2] - outline) * (CONTOUR_GLOW / TUBE)
        rows = [outline + aside, outline, outline - aside]
        halos.append(gfx.strip(rows, [clear, light, clear], closed=True))
    return gfx.join([gfx.join(halos).as_light(), *lines])
