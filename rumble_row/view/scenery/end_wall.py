"""The walls that close the street. They run toward the camera, so nobody can walk round them."""

import random
from functools import cache
from itertools import pairwise

from common.gfx import Shape, arc, fade, gradient, join, polygon, shade, strip, stroke
from rumble_row.rules.tuning import WALL
from rumble_row.view.scenery.skyline import FAR
from rumble_row.view.scenery.slabs import Slab, halo, slab, slabs
from rumble_row.view.scenery.street import CURB, CYAN, NIGHT, PINK, lettering

INNER, CORNER = WALL * 100 + 44, WALL * 100 + 112  # Where its side meets the shops, and its front.
FOOT, TOP, FAR_TOP = -150, 250, 300
COURSES, BRICK, BRICKS = 16, 48, 4
CLAY, MOONLIT = "#5a2c48", "#8478c4"
YELLOW = "#e0b232"


def _on_the_side(along: float, up: float) -> tuple[float, float]:
    """Both run from 0 to 1: toward the camera, and from the ground."""
    low, high = CURB + (FOOT - CURB) * along, FAR_TOP + (TOP - FAR_TOP) * along
    return INNER + (CORNER - INNER) * along, low + (high - low) * up


def _patch(start: float, end: float, low: float, high: float) -> list[tuple[float, float]]:
    return [_on_the_side(*at) for at in ((start, low), (end, low), (end, high), (start, high))]


@cache
def _masonry() -> tuple[Shape, Shape]:
    """Each brick darkens toward its foot, which stands for mortar that would be a second coat."""
    rng, tall = random.Random(5), (TOP - FOOT) / COURSES
    side, front = [], []
    for row in range(COURSES):
        up, odd = row / COURSES, row % 2 / 2
        clay = shade(NIGHT, CLAY, 0.35 + 0.65 * up)
        for start, end in pairwise((0, 0.3, 0.75, 1) if odd else (0, 0.52, 1)):
            a, b, c, d = _patch(start, end, up, up + 1 / COURSES)
            ink = shade(clay, "#b070b0", rng.uniform(0.04, 0.26))
            side.append(strip([[a, b], [d, c]], [shade(ink, NIGHT, 0.5), ink]))
        for start, end in pairwise((0, *(BRICK * (n + 1 - odd) for n in range(BRICKS)), FAR)):
            ink = shade(clay, rng.choice(("#a05050", NIGHT)), rng.uniform(0, 0.3))
            at = CORNER + start, FOOT + row * tall
            front.append(Slab(*at, end - start, tall, shade(ink, NIGHT, 0.5), ink))
    return join(side), slabs(front)


def _bills() -> Shape:
    """Fight posters, and warning stripes along the foot."""
    parts = []
    for start, end, low, color in ((0.1, 0.44, 0.4, PINK), (0.54, 0.9, 0.5, CYAN)):
        paper, inset = shade(color, NIGHT, 0.5), (start + 0.06, end - 0.06)
        parts += [
            polygon(_patch(start, end, low, low + 0.27), paper),
            polygon(_patch(*inset, low + 0.11, low + 0.24), shade(paper, NIGHT, 0.65)),
            polygon(_patch(*inset, low + 0.04, low + 0.07), "#c8bcc8"),
        ]
    parts.append(polygon(_patch(0, 1, 0.03, 0.12), "#14101c"))
    for start in (0.0, 0.26, 0.52, 0.78):
        corners = _patch(start, start + 0.12, 0.03, 0.12)[:2]
        corners += _patch(start + 0.09, start + 0.21, 0.03, 0.12)[2:]
        parts.append(polygon(corners, shade(YELLOW, NIGHT, 0.3)))
    return join(parts)


def _wire() -> Shape:
    circle = arc(0, 360, 11)[:-1]
    coil = strip([circle * (14, 17), circle * (15.5, 18.5)], ["#8880bc"] * 2, closed=True)
    return join(coil.moved(CORNER + 16 + 25 * n, 270) for n in range(6))


@cache
def _sign() -> Shape:
    """About its middle, under a lamp of its own."""
    diamond = arc(0, 360, 5)[:-1]
    face = gradient((0, 50), (0, -50), "#ffd860", "#b88420")
    return join(
        [
            halo(85, 105, fade("#ffb060", 0.5)).moved(0, 55),
            polygon(diamond * 52, face),
            stroke(diamond * 46, 2, NIGHT, closed=True),
            lettering("DEAD", 5.5, NIGHT).scaled(0.55).moved(0, 9),
            lettering("END", 5.5, NIGHT).scaled(0.55).moved(0, -11),
            slab(-9, 76, 18, 6, "#fff6d8"),
            polygon([(-18, 81), (18, 81), (8, 94), (-8, 94)], "#100d22"),
        ]
    )


def flank(side: int) -> Shape:
    top = polygon([(INNER - 2, 301), (CORNER - 1, 246), (FAR, 246), (FAR, 301)], "#2c2450")
    edge = stroke([(INNER - 1, 301), (CORNER, 249), (FAR, 249)], 6, MOONLIT)
    return join([_masonry()[0], _bills(), top, edge]).scaled(side, 1)


def front(side: int) -> Shape:
    corner = slab(CORNER - 1, FOOT, 2, TOP - FOOT, "#2a1c38", "#a884c0")
    wall = join([_masonry()[1], corner, _wire(), slab(CORNER, TOP - 4, FAR, 6, MOONLIT)])
    return wall.scaled(side, 1) + _sign().moved(side * (CORNER + 64), 112)
