"""The walls that close the street. They run toward the camera, so nobody can walk round them."""

import random
from functools import cache
from itertools import pairwise

from common import gfx
from common.gfx import Shape, block, circle, fade, halo, join, polygon, shade, strip, stroke
from rumble_row.rules.tuning import WALL
from rumble_row.view.stages.blocks import HALO, Block, joined
from rumble_row.view.stages.skyline import FAR
from rumble_row.view.stages.street import CURB, CYAN, NIGHT, PINK, lettering

INNER, CORNER = WALL * 100 + 44, WALL * 100 + 112  # Where its side meets the shops, and its front.
FOOT = -150
TOP = 250
FAR_TOP = 300
COURSES = 16
BRICK = 48
BRICKS = 4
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
    rng = random.Random(5)
    tall = (TOP - FOOT) / COURSES
    side, front = [], []
    for row in range(COURSES):
        up = row / COURSES
        offset = row % 2 / 2  # Of a brick.
        clay = shade(NIGHT, CLAY, 0.35 + 0.65 * up)
        for start, end in pairwise((0, 0.3, 0.75, 1) if offset else (0, 0.52, 1)):
            corners = _patch(start, end, up, up + 1 / COURSES)
            ink = shade(clay, "#b070b0", rng.uniform(0.04, 0.26))
            foot, head = corners[:2], corners[2:][::-1]
            side.append(strip([foot, head], [shade(ink, NIGHT, 0.5), ink]))
        for start, end in pairwise((0, *(BRICK * (n + 1 - offset) for n in range(BRICKS)), FAR)):
            ink = shade(clay, rng.choice(("#a05050", NIGHT)), rng.uniform(0, 0.3))
            at = CORNER + start, FOOT + row * tall
            front.append(Block(*at, end - start, tall, shade(ink, NIGHT, 0.5), ink))
    return join(side), joined(front)


def _bills() -> Shape:
    """Fight posters, and warning stripes along the foot."""
    parts = []
    for start, end, low, color in ((0.1, 0.44, 0.4, PINK), (0.54, 0.9, 0.5, CYAN)):
        paper = shade(color, NIGHT, 0.5)
        inset = start + 0.06, end - 0.06
        parts.append(polygon(_patch(start, end, low, low + 0.27), paper))
        parts.append(polygon(_patch(*inset, low + 0.11, low + 0.24), shade(paper, NIGHT, 0.65)))
        parts.append(polygon(_patch(*inset, low + 0.04, low + 0.07), "#c8bcc8"))
    parts.append(polygon(_patch(0, 1, 0.03, 0.12), "#14101c"))
    for start in (0.0, 0.26, 0.52, 0.78):
        corners = _patch(start, start + 0.12, 0.03, 0.12)[:2]
        corners += _patch(start + 0.09, start + 0.21, 0.03, 0.12)[2:]
        parts.append(polygon(corners, shade(YELLOW, NIGHT, 0.3)))
    return join(parts)


def _wire() -> Shape:
    coil = strip([circle(10) * (14, 17), circle(10) * (15.5, 18.5)], ["#8880bc"] * 2, closed=True)
    return join(coil.moved(CORNER + 16 + 25 * n, 270) for n in range(6))


@cache
def _sign() -> Shape:
    """About its middle, under a lamp of its own."""
    face = gfx.gradient((0, 50), (0, -50), "#ffd860", "#b88420")
    parts = [
        halo(85, 105, fade("#ffb060", 0.5), falloff=HALO).moved(0, 55),
        polygon(circle(4) * 52, face),
        stroke(circle(4) * 46, 2, NIGHT, closed=True),
        lettering("DEAD", 5.5, NIGHT).scaled(0.55).moved(0, 9),
        lettering("END", 5.5, NIGHT).scaled(0.55).moved(0, -11),
        block(-9, 76, 18, 6, "#fff6d8"),
        polygon([(-18, 81), (18, 81), (8, 94), (-8, 94)], "#100d22"),
    ]
    return join(parts)


def flank(side: int) -> Shape:
    top = polygon([(INNER - 2, 301), (CORNER - 1, 246), (FAR, 246), (FAR, 301)], "#2c2450")
    edge = stroke([(INNER - 1, 301), (CORNER, 249), (FAR, 249)], 6, MOONLIT)
    bricks, _ = _masonry()
    return join([bricks, _bills(), top, edge]).scaled(side, 1)


def front(side: int) -> Shape:
    _, bricks = _masonry()
    corner = block(CORNER - 1, FOOT, 2, TOP - FOOT, "#2a1c38", "#a884c0")
    wall = join([bricks, corner, _wire(), block(CORNER, TOP - 4, FAR, 6, MOONLIT)])
    return wall.scaled(side, 1) + _sign().moved(side * (CORNER + 64), 112)
