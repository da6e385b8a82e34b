"""The onlookers in the foreground, who come into view when the camera shows more of the street."""

import random
from functools import cache
from typing import NamedTuple

from common.gfx import Shape, arc, gradient, join, polygon


class Row(NamedTuple):
    crowns: float  # The height of their heads' tops.
    size: float
    light: str


ROWS = (  # From the farthest.
    Row(crowns=-98, size=0.8, light="#6a54b0"),
    Row(crowns=-150, size=1.1, light="#46367e"),
    Row(crowns=-235, size=1.6, light="#30265c"),
    Row(crowns=-370, size=2.4, light="#221a44"),
)
DARK = "#07060e"
REACH = 980


@cache
def _figures(light: str) -> list[Shape]:
    """Each hangs from its crown: one with arms down, one with a fist up, and one in a cap."""
    paint = gradient((0, 4), (0, -95), light, DARK)
    skull = (arc(-50, 230, 8) * (15, 17) - (0, 17)).tolist()
    left, right = [(-32, -42), (-40, -56), (-44, -130)], [(44, -130), (40, -56), (32, -42)]
    fist = [(40, -130), (38, -56), (52, -22), (51, 16), (36, 18), (38, -18), (26, -42)]
    cap = [*skull[:2], (29, -14), (28, -10), *skull[2:]]
    outlines = ([*skull, *left, *right], [*skull, *left, *fist], [*cap, *left, *right])
    return [polygon(outline, paint) for outline in outlines]


def row(number: int, side: int) -> Shape:
    """The half of it that is left or right of the middle."""
    crowns, size, light = ROWS[number]
    rng = random.Random(2 * number + side)
    people = []
    x = 36 * size
    while x < REACH:
        scale = size * rng.uniform(0.9, 1.1)
        figure = rng.choice(_figures(light)).scaled(scale * rng.choice((-1, 1)), scale)
        people.append(figure.moved(side * x, crowns - rng.uniform(0, 18) * size))
        x += rng.uniform(70, 92) * size
    return join(people)
