"""The face and the hair that all share, drawn about the top of the neck and facing right."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Shape, gradient, join, polygon, smoothed, stroke
from hoja_del_alba.view.palette import HAIR, HAIR_SHEEN, SKIN, SKIN_SHADOW
from hoja_del_alba.view.sketch import lobed, oval

SKULL = [(-8, 15), (-8, 7), (-3, 1.6), (4.4, -1), (9, 0.6), (9.8, 5), (10, 5.6), (12.2, 6.2),
         (9.6, 10), (10.2, 15), (5, 20), (-3, 20)]  # fmt: skip


def backlit_hair(corners: ArrayLike, *, edge: str) -> Shape:
    """Its lit edge keeps it apart from the dark hills."""
    points = np.array(corners, np.float32)
    outward = points - points.mean(axis=0)
    grown = points + 0.7 * outward / np.hypot(*outward.T)[:, None]
    return polygon(grown, edge) + polygon(points, HAIR)


def face(*, stern: bool = False, eye: str = HAIR, eyes_shut: bool = False) -> Shape:
    if eyes_shut:
        eyes = stroke([(3, 9.6), (4.6, 8.5), (6.6, 8.3), (8.4, 9)], (0.4, 0.9, 0.9, 0.4), HAIR)
    else:
        white = lobed(smoothed([(2.8, 10.8), (4, 7.4), (8, 7.4), (8.6, 10.2)], times=1), "#ffffff")
        iris = oval(6.7, 9, 1.3, 1.6, eye) + oval(7.2, 9.4, 0.36, 0.36, "#ffffff")
        eyes = white + iris + stroke([(2.6, 10.4), (5.2, 10.7), (8.5, 9.9)], (0.3, 0.9, 0.7), HAIR)
    skin = lobed(smoothed(SKULL), gradient((-6, 4), (5, 9), SKIN_SHADOW, SKIN))
    brow = stroke([(2.4, 13.2), (5.4, 12.5), (9, 10.6 if stern else 11.3)], (0.7, 1.6, 1.2), HAIR)
    mouth = stroke([(5.8, 3), (7.2, 3.6), (9.2, 3.6)], (0.3, 0.6, 0.5), "#a8604f")
    return join([skin, eyes, brow, mouth])


@cache
def swept_hair() -> Shape:
    crown = smoothed([(10.6, 14), (8, 21), (0, 23), (-8, 20.6), (-11.6, 13), (-8, 12), (2, 14)])
    nape = smoothed([(-11.2, 17), (-11, 6), (-6.6, 1), (-4.2, 4), (-4, 10), (1, 12), (1, 17)])
    lock = stroke([(0.4, 15), (0, 10), (-0.6, 7), (0.2, 3.6)], (3, 2.2, 1.4, 0.1), HAIR)
    sheen = stroke([(7, 18.4), (4, 20.35), (1.5, 21), (-3, 21)], (0.1, 0.8, 0.8, 0.1), "#54447c")
    edges = [lobed(part * 1.05 - (0, 0.55), HAIR_SHEEN) for part in (crown, nape)]
    ear = oval(-3, 8, 1.8, 2.5, SKIN_SHADOW) + oval(-2.8, 8, 0.8, 1.3, "#c48c78")
    return join([*edges, lobed(crown, HAIR), lobed(nape, HAIR), sheen, ear, lock])
