"""The pictures on the select screen's buttons for the other ways to play."""

from common.gfx import Shape, ellipse, join, rect
from neon_smash.view.neon import ring
from neon_smash.view.palette import SEAT_COLORS

CORNERS = (-6, 6), (6, 6), (-6, -6), (6, -6)


def party_icon() -> Shape:
    seats = zip(CORNERS, SEAT_COLORS, strict=True)
    return join(ellipse(x, y, 5, 5, color) for (x, y), color in seats)


def target_icon(color: str) -> Shape:
    return ring(10.5, 2, color, sides=20) + ring(6, 2, color, sides=16) + ellipse(0, 0, 2, 2, color)


def globe_icon(color: str) -> Shape:
    rim = ring(10.5, 2, color, sides=20)
    return rim + rim.scaled(0.45, 1) + rect(-10, -0.8, 20, 1.6, color)
