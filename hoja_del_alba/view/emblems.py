"""A crest for each blessing, within 20 of the origin."""

from collections.abc import Callable
from functools import cache

import numpy as np

from common.gfx import Shape, arc, circle, ellipse, join, polygon, shade, smoothed, stroke
from hoja_del_alba.view.palette import NIGHT

RADIUS = 27  # Of the disc that it is on.


def _crane(ink: str) -> Shape:
    wings = polygon([(2, -2), (3, 9), (-3, 19), (-5, 8), (-4, -2)], shade(ink, NIGHT, 0.35))
    wings += polygon([(3, -3), (-3, 8), (-17, 14), (-12, 5), (-6, -4)], ink)
    neck = stroke([(4, -4), (10, -2), (14, 2), (22, 1)], (5, 2.4, 3.4, 0.4), ink)
    legs = stroke([(-7, -6), (-20, -10)], 1.2, ink) + stroke([(-6, -7), (-17, -14)], 1.2, ink)
    return join([wings, legs, ellipse(-2, -5, 9, 4, ink), neck, ellipse(14, 3, 2, 1.6, "#ff4a5a")])


def _mirror(ink: str) -> Shape:
    ripples = (stroke(circle(24) * (wide, wide / 2.8), 2, ink, closed=True) for wide in (9, 18))
    return join(ripples).moved(0, -7) + ellipse(0, 10, 6.5, 6.5, ink)


def _wind(ink: str) -> Shape:
    def gust(length: float, y: float, curl: float) -> Shape:
        path = np.vstack([[(-17, y)], arc(-90, 170, 10) * curl + (length - 17, y + curl)])
        return stroke(path, 2.6, ink)

    return gust(18, 5, 5) + gust(30, -3, 5) + gust(22, 10, 3).scaled(1, -1)


def _turtle(ink: str) -> Shape:
    corners = circle(6)
    seams = join(stroke([corner * 8, corner * 18], 2, ink) for corner in corners)
    return stroke(corners * 18, 2.8, ink, closed=True) + polygon(corners * 8, ink) + seams


def _dew(ink: str) -> Shape:
    drop = polygon(np.vstack([arc(150, 390, 16) * 12 - (0, 5), [(0, 19)]]), ink)
    return drop + stroke(arc(190, 260, 6) * 7.5 - (0, 5), 2, NIGHT)


def _ember(ink: str) -> Shape:
    tongues = [(0, -17), (11, -12), (14, -1), (9, 9), (7, 3), (1, 20), (-6, 5), (-9, 10), (-14, -2),
               (-11, -12)]  # fmt: skip
    return polygon(tongues, ink) + polygon([(0, -15), (6, -9), (0, 2), (-6, -9)], "#fff3c8")


def _thunder(ink: str) -> Shape:
    return polygon([(6, 20), (-12, -3), (-2, -3), (-6, -20), (12, 4), (2, 4)], ink)


def _phoenix(ink: str) -> Shape:
    vane = polygon(smoothed([(0, -14), (10, -3), (8, 12), (0, 24), (-8, 12), (-10, -3)]), ink)
    cuts = join(stroke([(0, y), (10, y + 7)], 1.1, NIGHT) for y in (-8, -1, 6)).with_twin()
    return (vane + cuts + stroke([(0, -21), (0, 12)], (2.2, 0.6), "#fff3c8")).turned(-35)


def rising_sun(ink: str) -> Shape:
    rays = join(stroke([way * 13, way * 21], (3.4, 1.4), ink) for way in arc(12, 168, 7))
    horizon = stroke([(-19, -3.5), (19, -3.5)], 2.2, ink)
    return (polygon(arc(0, 180, 14) * 10, ink) + rays + horizon).moved(0, -6)


EMBLEMS: dict[str, tuple[Callable[[str], Shape], str]] = {
    "crane": (_crane, "#fff6ec"),
    "mirror": (_mirror, "#8fd8ff"),
    "wind": (_wind, "#9ff5d0"),
    "turtle": (_turtle, "#b8e070"),
    "dew": (_dew, "#a8c0ff"),
    "ember": (_ember, "#ff8a4c"),
    "thunder": (_thunder, "#ffe85a"),
    "phoenix": (_phoenix, "#ff7a98"),
    "sun": (rising_sun, "#ffc94f"),
}


def color_of(blessing: str) -> str:
    return EMBLEMS[blessing][1]


@cache
def emblem(blessing: str) -> Shape:
    draw, ink = EMBLEMS[blessing]
    disc = ellipse(0, 0, RADIUS, RADIUS, ink) + ellipse(0, 0, RADIUS - 1.6, RADIUS - 1.6, NIGHT)
    return disc + draw(ink)
