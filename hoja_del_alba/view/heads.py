"""Faces, hair and headgear, drawn about the top of the neck and facing right."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Shape, ellipse, gradient, join, polygon, rect, stroke
from hoja_del_alba.view.sketch import lobed, oval, rounded

SKIN, SKIN_SHADOW = "#fde8d2", "#e2b299"
HAIR, HAIR_SHEEN = "#120c1e", "#9a78b8"
GOLD = "#ffc94f"


def backlit(corners: ArrayLike, color: str, edge: str = HAIR_SHEEN) -> Shape:
    """A dark shape with a lit edge, which keeps it apart from the dark hills."""
    points = np.array(corners, np.float32)
    outward = points - points.mean(axis=0)
    grown = points + 0.7 * outward / np.hypot(*outward.T)[:, None]
    return polygon(grown, edge) + polygon(points, color)


def face(*, stern: bool = False, eye: str = HAIR, shut: bool = False) -> Shape:
    skull = [
        (-8, 15), (-8, 7), (-3, 1.6), (4.4, -1), (9, 0.6), (9.8, 5), (10, 5.6), (12.2, 6.2),
        (9.6, 10), (10.2, 15), (5, 20), (-3, 20),
    ]  # fmt: skip
    brow = [(2.4, 13.2), (5.4, 12.5), (9, 10.6 if stern else 11.3)]
    if shut:
        eyes = [stroke([(3, 9.6), (4.6, 8.5), (6.6, 8.3), (8.4, 9)], (0.4, 0.9, 0.9, 0.4), HAIR)]
    else:
        eyes = [
            lobed(rounded([(2.8, 10.8), (4, 7.4), (8, 7.4), (8.6, 10.2)], 1), "#ffffff"),
            oval(6.7, 9, 1.3, 1.6, eye),
            oval(7.2, 9.4, 0.36, 0.36, "#ffffff"),
            stroke([(2.6, 10.4), (5.2, 10.7), (8.5, 9.9)], (0.3, 0.9, 0.7), HAIR),
        ]
    return join(
        [
            lobed(rounded(skull), gradient((-6, 4), (5, 9), SKIN_SHADOW, SKIN)),
            *eyes,
            stroke(brow, (0.7, 1.6, 1.2), HAIR),
            stroke([(5.8, 3), (7.2, 3.6), (9.2, 3.6)], (0.3, 0.6, 0.5), "#a8604f"),
        ]
    )


@cache
def swept_hair() -> Shape:
    crown = rounded([(10.6, 14), (8, 21), (0, 23), (-8, 20.6), (-11.6, 13), (-8, 12), (2, 14)])
    nape = rounded([(-11.2, 17), (-11, 6), (-6.6, 1), (-4.2, 4), (-4, 10), (1, 12), (1, 17)])
    lock = stroke([(0.4, 15), (0, 10), (-0.6, 7), (0.2, 3.6)], (3, 2.2, 1.4, 0.1), HAIR)
    sheen = stroke(
        rounded([(7, 18.4), (3, 21), (-3, 21)], 1, closed=False), (0.1, 0.8, 0.8, 0.1), "#54447c"
    )
    edges = [lobed(part * 1.05 - (0, 0.55), HAIR_SHEEN) for part in (crown, nape)]
    ear = oval(-3, 8, 1.8, 2.5, SKIN_SHADOW) + oval(-2.8, 8, 0.8, 1.3, "#c48c78")
    return join([*edges, lobed(crown, HAIR), lobed(nape, HAIR), sheen, ear, lock])


def topknot() -> Shape:
    path = rounded([(-2.6, 20), (-3, 27), (-8, 30), (-14, 27), (-18, 27.6)], closed=False)
    widths = np.interp(np.linspace(0, 1, len(path)), (0, 0.15, 0.5, 1), (4, 4, 5.6, 0.1))
    tail = stroke(path, widths + 1.1, HAIR_SHEEN) + stroke(path, widths, HAIR)
    return tail + stroke([(-6, 23.4), (-0.4, 24.2)], 1.8, "#f4532f")


def headband(color: str) -> Shape:
    path = rounded([(-11, 13.8), (-1, 16.6), (10.3, 15.6)], closed=False)
    cloth = gradient((-11, 0), (6, 0), "#cdb8c4", color)
    return (
        stroke(path, 3, cloth) + oval(7, 15.9, 1, 1.1, "#e0342c") + oval(-11, 14, 1.8, 2.1, color)
    )


def straw_hat() -> Shape:
    straw = gradient((-20, 14), (16, 24), "#97713f", "#dfba72", "#ffe6a6")
    ribs = (stroke([(0, 27), (x, 14.6)], 0.6, "#7c5730a0") for x in (-12, -4, 5, 13))
    brim = [(-21, 14.6), (0, 13), (22, 14), (11, 21), (0, 28), (-10, 21.6)]
    return (polygon(brim, straw) + join(ribs)).turned(-4).moved(-1, 0.6)


def spiked_hair() -> Shape:
    spikes = [
        (8, 18), (3, 26), (0, 22), (-8, 28), (-7, 21), (-18, 22), (-12, 16), (-20, 11), (-11, 9),
        (-13, 2), (-3, 2),
    ]  # fmt: skip
    return backlit(spikes, HAIR, "#c49aff")


def fringe() -> Shape:
    locks = [
        (11, 13), (8, 20), (0, 22), (-9, 18), (-9, 5), (-2, 5), (0, 13), (4, 15.6), (5.6, 13.4),
        (8, 15.6),
    ]  # fmt: skip
    return polygon(locks, HAIR)


def mask(color: str) -> Shape:
    return polygon([(-7, 6), (3, 6.2), (12, 7), (9.6, 0.6), (4, -1.6), (-5, 0)], color)


def mane() -> Shape:
    locks = [
        (6, 21), (0, 26), (-4, 23), (-12, 25), (-11, 19), (-19, 16), (-14, 11), (-19, 3), (-12, 3),
        (-12, -4), (-2, 0),
    ]  # fmt: skip
    return backlit(locks, HAIR, "#b86a88")


def beard() -> Shape:
    whiskers = [(-2, 7), (3, 4.6), (10.6, 5.6), (10.6, 0), (7, -6), (4, -3), (0, -4), (-4, 1)]
    return polygon(whiskers, HAIR) + rect(5.4, 2, 4.4, 1.4, "#fff4e4")


def horned_browplate() -> Shape:
    horn = stroke([(0, 0), (5, 3), (8, 8), (7.6, 14)], (3.6, 3.2, 2.2, 0.3), GOLD)
    band = stroke([(-10, 15), (0, 17), (10.4, 16)], 3.6, "#8e1c38")
    return (
        horn.scaled(-1, 1).moved(2, 17)
        + band
        + horn.moved(5, 17)
        + ellipse(4, 17.4, 2.6, 2.6, GOLD)
    )
