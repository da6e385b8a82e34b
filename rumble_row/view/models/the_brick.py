"""A wall that walks: courses of brick, chunky shoulders and oversized fists."""

import random
from itertools import pairwise

from common.gfx import Shape, join, shade
from rumble_row.view.models.parts import (
    INK,
    Build,
    Figure,
    ball,
    band,
    block,
    bone,
    brow,
    pair,
    pillow,
    shut_eye,
)

BUILD = Build(leg=0.76, torso=0.88, arm=0.92, shoulders=0.64, hips=0.26, neck=0.36, fist=0.29)
MORTAR, STONE, EMBER = "#e8d2b8", "#a9a4b4", "#ffe14d"
JOINT = 0.028  # The mortar between two bricks.


def course(
    y: float, height: float, depth: float, width: float, count: int, odd: bool, clay: str
) -> Shape:
    """One row of bricks right round the body. An odd row starts with half a brick."""
    rng = random.Random(f"{y}")
    cuts = sorted({0, count, *(n + 0.5 * odd for n in range(count))})
    bricks = [block((0, y, 0), (depth - 0.04, height, width - 0.04), MORTAR)]
    split = depth * (0.16 if odd else -0.16)
    for start, end in pairwise(cuts):
        z, long = ((start + end) / 2 / count - 0.5) * width, (end - start) / count * width
        for back, front in ((-depth / 2, split), (split, depth / 2)):
            color = shade(clay, rng.choice(("#ffb070", "#501020")), rng.uniform(0, 0.28))
            size = (front - back - JOINT / 2, height - JOINT, long - JOINT)
            nudge = JOINT / 4 * (1 if front > split else -1)
            bricks.append(block(((back + front) / 2 + nudge, y, z), size, color))
    return join(bricks)


def great_fist(clay: str) -> Shape:
    light = shade(clay, "#ffb070", 0.25)
    knuckles = (
        pillow((x, -0.66, 0), (0.07, 0.1, 0.24), light, 6) for x in (-0.2, -0.066, 0.066, 0.2)
    )
    thumb = pillow((0.12, -0.5, -0.25), (0.1, 0.16, 0.08), light, 6)
    return join([pillow((0, -0.46, 0), (0.29, 0.24, 0.26), clay, 12), *knuckles, thumb])


def head(clay: str) -> Shape:
    teeth = (
        block((0.31, -0.115, z), (0.03, 0.06, 0.06), "#ffffff").glowing(0.6)
        for z in (-0.11, -0.037, 0.037, 0.11)
    )
    return join(
        [
            pillow((0, 0.02, 0), (0.28, 0.27, 0.29), shade(clay, "#ffb070", 0.18), 14),
            pillow((0.07, -0.21, 0), (0.28, 0.085, 0.29), clay, 9),
            block((0.27, -0.11, 0), (0.08, 0.09, 0.33), INK),
            block((0.25, 0.06, 0), (0.07, 0.13, 0.42), INK),
            pair(brow((0.27, 0.155, -0.13), (0.13, 0.08, 0.27), shade(clay, INK, 0.45), 16)),
            course(0.32, 0.14, 0.46, 0.5, 2, False, clay),
            *teeth,
        ]
    )


def figure(*, alternate: bool) -> Figure:
    clay, shorts = ("#d2a04e", "#2f7d5c") if alternate else ("#cc4630", "#3c4f8c")
    widths = (0.86, 0.98, 1.1, 1.2, 1.12)
    chest = join(
        course(0.17 + 0.19 * n, 0.19, 0.4 + 0.32 * width, width, 3, n % 2 == 1, clay)
        for n, width in enumerate(widths)
    )
    shoulder = join(
        [
            pillow((0, 0.02, 0), (0.29, 0.25, 0.26), clay, 12),
            pillow((0, 0.2, 0), (0.31, 0.09, 0.28), STONE, 9),
            block((0, -0.02, 0), (0.56, JOINT, 0.52), MORTAR),
            block((0.03, -0.1, 0), (JOINT, 0.16, 0.51), MORTAR),
        ]
    )
    dark = shade(clay, INK, 0.22)
    belt = block((0, 0.06, 0), (0.72, 0.13, 0.9), "#2b2638") + block(
        (0.36, 0.06, 0), (0.06, 0.18, 0.24), EMBER
    )
    return Figure(
        pelvis=pillow((0, -0.06, 0), (0.34, 0.2, 0.44), shorts, 9) + belt,
        chest=chest,
        head=head(clay),
        eyes=pair(ball((0.28, 0.055, -0.115), (0.03, 0.045, 0.07), EMBER).glowing()),
        wince=pair(shut_eye((0.29, 0.055, -0.115), 0.055, EMBER)),
        shoulder=shoulder,
        upper_arm=bone(0.46, 0.17, 0.16, dark),
        forearm=bone(0.15, 0.17, 0.19, dark) + band(-0.2, 0.23, 0.11, MORTAR) + great_fist(clay),
        thigh=bone(0.34, 0.23, 0.21, shorts),
        shin=pillow((0, -0.17, 0), (0.19, 0.24, 0.19), clay, 9)
        + block((0, -0.16, 0), (0.37, JOINT, 0.37), MORTAR),
        foot=pillow((0.08, -0.01, 0), (0.29, 0.11, 0.2), STONE, 9),
    )
