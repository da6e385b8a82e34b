"""The road and what stands by it, the river before it, and the reeds on the near bank."""

import numpy as np

from common.gfx import Shape, gradient, join, shade, strip
from hoja_del_alba.view import landmarks
from hoja_del_alba.view.framing import HORIZON, KERB, SLACK, TILE, WATERLINE, Framing
from hoja_del_alba.view.sketch import blocks, diamonds, halo

LANTERNS = range(-430, 1700, 240)
GATE_X, POSTER_GATE_X = 62, 850


def ground(framing: Framing) -> Shape:
    """The opaque part: road, wall and water."""
    left, right, depth = framing.left - SLACK, framing.right + SLACK, framing.river
    colors = (
        (HORIZON, "#2a1934"), (0, "#191026"), (KERB, "#0f0a1b"), (KERB, "#0a0714"),
        (WATERLINE, "#0a0714"), (WATERLINE, "#2c1744"), (WATERLINE - 0.14 * depth, "#96456f"),
        (WATERLINE - 0.45 * depth, "#5a2c6c"), (framing.bottom - SLACK, "#191646"),
    )  # fmt: skip
    rows = [[(left, y), (right, y)] for y, _ in colors]
    night = 0.4 if framing.shot == "defeat" else 0
    return strip(rows, [shade(color, "#1c040c", night) for _, color in colors])


def roadside(framing: Framing) -> Shape:
    left, right, rng = framing.left, framing.right, np.random.default_rng(4)
    tufts = np.repeat(rng.uniform(left, right, round((right - left) / 70)), 3)
    gate_x = POSTER_GATE_X if framing.poster else GATE_X
    pool = halo(70, 13, "#ff904848").moved(0, -12)
    lantern = pool + landmarks.stone_lantern()
    banner = landmarks.war_banner()
    banners = () if framing.poster else ((930, 1), (976, 0.9), (1018, 1.05))
    tree_size = framing.sky / 300 if framing.poster else framing.zoom**0.75
    if framing.poster:  # Only its boughs reach into the picture.
        tree_x = left - (112 if framing.tall else 50) * tree_size
    else:
        tree_x = -12 * tree_size**3
    return join(
        [
            blocks([(left - SLACK, HORIZON - 1.5, right - left + 2 * SLACK, 1.5)], "#6a3c62"),
            landmarks.cherry_tree().scaled(tree_size).moved(tree_x, HORIZON),
            landmarks.blades(rng, tufts, 15, "#120b20").moved(0, HORIZON - 2),
            *(
                lantern.moved(x, HORIZON - 4)
                for x in LANTERNS
                if left - 70 < x < right + 70 and abs(x - gate_x) > 99
            ),
            *(banner.scaled(size).moved(x, HORIZON - 3) for x, size in banners),
            landmarks.torii().moved(gate_x, HORIZON - 5),
            _paving(framing),
            _sun_on_the_water(framing),
        ]
    )


def _paving(framing: Framing) -> Shape:
    """The road's markings, and the stones of the wall that holds it above the river."""
    rng, left, right = np.random.default_rng(6), framing.left - 60, framing.right + SLACK
    dashes = [
        (x + rng.uniform(-9, 9), y, length * rng.uniform(0.7, 1.2), length / 14)
        for y, length in ((12, 16), (-20, 26))
        for x in np.arange(left, right, length * 4)
    ]
    joints = np.arange(left, right + 50, 46.0)
    joints += rng.uniform(-10, 10, len(joints))
    stones = [
        (x, WATERLINE + 1, width - 2, 10) for x, width in zip(joints, np.diff(joints), strict=False)
    ]
    return (
        blocks(dashes, "#8a6a9c50")
        + blocks(stones, gradient((0, KERB), (0, WATERLINE), "#35234a", "#150d26"))
        + blocks([(left, KERB - 1.5, right - left, 1.5)], "#74466c")
    )


def _sun_on_the_water(framing: Framing) -> Shape:
    x, _, radius = framing.sun
    count = min(20, round(framing.river / 8))
    near, rng = np.linspace(0.1, 0.98, count), np.random.default_rng(8)
    glints = np.column_stack(
        [
            x + rng.uniform(-0.35, 0.35, count) * radius,
            WATERLINE - framing.river * near**1.2,
            radius * rng.uniform(0.5, 1.15, count),
            framing.river / count * (0.18 + 0.2 * near),
        ]
    )
    return diamonds(glints, gradient((0, WATERLINE), (0, framing.bottom), "#ffe2a8f0", "#ff8a6080"))


def current(framing: Framing) -> Shape:
    """One tile of what the river carries: ripples, and paper lanterns that grow as they near."""
    rng, depth = np.random.default_rng(11), framing.river
    parts = []
    for color in ("#e888904a", "#24164c90"):
        count = min(110, round(depth * 0.5))
        x, near, length = rng.uniform((0, 0.1, 18), (TILE, 1, 60), (count, 3)).T
        size = 0.7 + near * depth / 170
        parts.append(
            diamonds(
                np.column_stack([x, WATERLINE - near * depth, length * size, size * 1.3]), color
            )
        )
    count = min(16, round(6 + depth / 30))
    lantern = landmarks.paper_lantern()
    for number, near in enumerate(np.linspace(0.22, 0.74, count)):
        x = (0.2 + number * 0.382) % 1 * TILE
        parts.append(lantern.scaled(0.62 + near * depth / 150).moved(x, WATERLINE - near * depth))
    return join(parts)


def reeds(framing: Framing) -> Shape:
    """They stand on y = 0, which is put at the foot of the window, and keep below the road."""
    rng, size, parts = np.random.default_rng(12), min(framing.river / 74, 4.2), []
    for x, facing in ((framing.left - 6, 1), (framing.right + 6, -1)):
        clump = [
            landmarks.leaf(tall, lean, color).moved(root)
            for color, tallest in (("#2a1648", 70), ("#0a0616", 52))
            for root, tall, lean in rng.uniform((0, tallest / 2, -0.3), (62, tallest, 0.6), (6, 3))
        ]
        clump += [landmarks.plume().scaled(1 - root / 170).moved(root) for root in (6, 26, 50)]
        parts.append(join(clump).scaled(facing * size**0.8, size).moved(x))
    return join(parts)
