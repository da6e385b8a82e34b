"""Faces, hair and headgear, drawn about the top of the neck and facing right."""

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Shape, ellipse, gradient, join, polygon, rect, stroke

SKIN, SKIN_SHADOW = "#fde8d2", "#e2b299"
HAIR, HAIR_SHEEN = "#120c1e", "#9a78b8"
GOLD = "#ffc94f"


def backlit(corners: ArrayLike, color: str, edge: str = HAIR_SHEEN) -> Shape:
    """A dark shape with a lit edge, which keeps it apart from the dark hills."""
    points = np.array(corners, np.float32)
    outward = points - points.mean(axis=0)
    grown = points + 0.9 * outward / np.hypot(*outward.T)[:, None]
    return polygon(grown, edge) + polygon(points, color)


def face(*, stern: bool = False, eye: str = HAIR) -> Shape:
    skull = [
        (-8, 15), (-3, 20), (5, 20), (9.6, 15), (10, 9.6), (11.6, 6.6), (9.8, 5.6), (8.4, 1.4),
        (4, -0.4), (-3, 1.6), (-8, 7),
    ]  # fmt: skip
    brow = [(3, 13), (8.8, 10.8)] if stern else [(3, 12.6), (8.8, 11.6)]
    return join(
        [
            polygon(skull, gradient((-6, 4), (5, 9), SKIN_SHADOW, SKIN)),
            polygon([(3.4, 10.4), (8.2, 9.9), (7.8, 7.4), (4.2, 7.6)], "#ffffff"),
            ellipse(6.7, 8.9, 1.4, 1.8, eye),
            stroke(brow, 1.5, HAIR),
            stroke([(5.6, 3.4), (8.6, 3.7)], 0.7, "#a8604f"),
        ]
    )


def swept_hair() -> Shape:
    hair = [
        (9.8, 15), (7, 20.4), (0, 22.4), (-7, 20), (-10.6, 13), (-9.4, 5), (-5.4, 2.6), (-4.6, 10),
        (-1.6, 9.6), (-0.6, 6), (1, 14),
    ]  # fmt: skip
    return backlit(hair, HAIR) + ellipse(-3, 8, 1.7, 2.4, SKIN_SHADOW)


def topknot() -> Shape:
    tuft = [
        (-5, 20), (-0.5, 21), (-1, 26), (-4, 30), (-10, 30.5), (-14, 26), (-8, 26.6), (-6, 24.6),
    ]  # fmt: skip
    return backlit(tuft, HAIR) + stroke([(-5.8, 23.4), (-0.4, 24.2)], 1.8, "#f4532f")


def headband(color: str) -> Shape:
    return stroke([(-10.4, 14), (-1, 16), (10, 15.4)], 3, color)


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
    return polygon(
        [
            (11, 13),
            (8, 20),
            (0, 22),
            (-9, 18),
            (-9, 5),
            (-2, 5),
            (0, 13),
            (4, 15.6),
            (5.6, 13.4),
            (8, 15.6),
        ],
        HAIR,
    )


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
