"""The road and what stands by it, the river before it, and the reeds on the near bank."""

from itertools import pairwise

import numpy as np

from common.gfx import Shape, blocks, diamonds, gradient, halo, join, shade, strip
from hoja_del_alba.view.palette import LAMPLIGHT
from hoja_del_alba.view.stages import landmarks
from hoja_del_alba.view.stages.framing import HORIZON, KERB, SLACK, TILE, WATERLINE, Framing

LANTERNS = range(-430, 1700, 240)
BANNER_SIZES = {930: 1, 976: 0.9, 1018: 1.05}  # By x.


def ground(framing: Framing) -> Shape:
    """The opaque part: road, wall and water."""
    depth = framing.river
    bank, shallows, middle, near = framing.mood.water
    colors = (
        (HORIZON, "#2a1934"), (0, "#191026"), (KERB, "#0f0a1b"), (KERB, "#0a0714"),
        (WATERLINE, "#0a0714"), (WATERLINE, bank), (WATERLINE - 0.14 * depth, shallows),
        (WATERLINE - 0.45 * depth, middle), (framing.bottom - SLACK, near),
    )  # fmt: skip
    rows = [[(framing.left - SLACK, y), (framing.right + SLACK, y)] for y, _ in colors]
    return strip(rows, [shade(color, "#1c040c", framing.mood.night) for _, color in colors])


def roadside(framing: Framing) -> Shape:
    left, right = framing.left, framing.right
    verge = blocks([(left - SLACK, HORIZON - 1.5, framing.width + 2 * SLACK, 1.5)], "#6a3c62")
    grass = landmarks.grass(left, right, height=15, color="#120b20").moved(0, HORIZON - 2)
    pool = halo(70, 13, "#ff904848", falloff=LAMPLIGHT).moved(0, -12)
    lantern = pool + landmarks.stone_lantern()
    parts = [verge, _cherry_tree(framing), grass]
    for x in LANTERNS:
        if left - 70 < x < right + 70 and abs(x - framing.mood.gate_x) > 99:
            parts.append(lantern.moved(x, HORIZON - 4))
    if not framing.mood.is_poster:
        for x, size in BANNER_SIZES.items():
            parts.append(landmarks.war_banner().scaled(size).moved(x, HORIZON - 3))
    gate = landmarks.torii().moved(framing.mood.gate_x, HORIZON - 5)
    return join([*parts, gate, _paving(framing)])


def _cherry_tree(framing: Framing) -> Shape:
    if framing.mood.is_poster:  # Only its boughs reach into the picture.
        size = framing.sky / 300
        x = framing.left - (112 if framing.tall else 50) * size
    else:
        size = framing.zoom**0.75
        x = -12 * size**3
    return landmarks.cherry_tree().scaled(size).moved(x, HORIZON)


def _paving(framing: Framing) -> Shape:
    """The road's markings, and the stones of the wall that holds it above the river."""
    rng = np.random.default_rng(6)
    left, right = framing.left - 60, framing.right + SLACK
    dashes = [
        (x + rng.uniform(-9, 9), y, length * rng.uniform(0.7, 1.2), length / 14)
        for y, length in ((12, 16), (-20, 26))
        for x in np.arange(left, right, length * 4)
    ]
    joints = np.arange(left, right + 50, 46.0)
    joints += rng.uniform(-10, 10, len(joints))
    stones = [(start, WATERLINE + 1, end - start - 2, 10) for start, end in pairwise(joints)]
    wall = blocks(stones, gradient((0, KERB), (0, WATERLINE), "#35234a", "#150d26"))
    kerb = blocks([(left, KERB - 1.5, right - left, 1.5)], "#74466c")
    return blocks(dashes, "#8a6a9c50") + wall + kerb


def sun_on_the_water(framing: Framing) -> Shape:
    x, _, radius = framing.sun
    count = min(20, round(framing.river / 8))
    near = np.linspace(0.1, 0.98, count)
    rng = np.random.default_rng(8)
    xs = x + rng.uniform(-0.35, 0.35, count) * radius
    lengths = radius * rng.uniform(0.5, 1.15, count)
    thicknesses = framing.river / count * (0.18 + 0.2 * near)
    glints = np.column_stack([xs, WATERLINE - framing.river * near**1.2, lengths, thicknesses])
    return diamonds(glints, gradient((0, WATERLINE), (0, framing.bottom), *framing.mood.glints))


def current(framing: Framing) -> Shape:
    """One tile of what the river carries: ripples, and paper lanterns that grow as they near."""
    rng = np.random.default_rng(11)
    depth = framing.river
    parts = []
    for color in ("#e888904a", "#24164c90"):
        count = min(110, round(depth * 0.5))
        x, near, length = rng.uniform((0, 0.1, 18), (TILE, 1, 60), (count, 3)).T
        size = 0.7 + near * depth / 170
        ripples = np.column_stack([x, WATERLINE - near * depth, length * size, size * 1.3])
        parts.append(diamonds(ripples, color))
    count = min(16, round(6 + depth / 30))
    lantern = landmarks.paper_lantern()
    for number, near in enumerate(np.linspace(0.22, 0.74, count)):
        x = (0.2 + number * 0.382) % 1 * TILE
        parts.append(lantern.scaled(0.62 + near * depth / 150).moved(x, WATERLINE - near * depth))
    return join(parts)


def reeds(framing: Framing) -> Shape:
    """They stand on y = 0, which is put at the foot of the window, and keep below the road."""
    rng = np.random.default_rng(12)
    size = min(framing.river / 74, 4.2)
    parts = []
    for x, facing in ((framing.left - 6, 1), (framing.right + 6, -1)):
        clump = [
            landmarks.leaf(tall, lean, color).moved(root)
            for color, tallest in (("#2a1648", 70), ("#0a0616", 52))
            for root, tall, lean in rng.uniform((0, tallest / 2, -0.3), (62, tallest, 0.6), (6, 3))
        ]
        clump += [landmarks.plume().scaled(1 - root / 170).moved(root) for root in (6, 26, 50)]
        parts.append(join(clump).scaled(facing * size**0.8, size).moved(x))
    return join(parts)
