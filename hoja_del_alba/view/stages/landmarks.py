"""The things that stand in the landscape. Each has its foot at the origin."""

from functools import cache

import numpy as np

from common import gfx
from common.gfx import Shape, block, blocks, diamonds, facets, gradient, join, shade, strip, stroke
from hoja_del_alba.view.palette import LAMPLIGHT
from hoja_del_alba.view.sketch import crest, lobed


def roof(half: float, y: float, rise: float, color: str) -> Shape:
    """With the upturned eaves of a temple."""
    across = np.array((-1, -0.6, -0.2, 0.2, 0.6, 1)) * half
    ridge = np.column_stack([across, y + rise * np.array((0.45, 0.4, 1, 1, 0.4, 0.45))])
    eaves = np.column_stack([across.clip(-0.75 * half, 0.75 * half), np.full_like(across, y)])
    return strip([ridge, eaves], [color, color]) + crest(ridge, color)


@cache
def pagoda(color: str) -> Shape:
    floors = [(12 - floor * 2, floor * 15) for floor in range(4)]
    walls = [(-0.7, 60, 1.4, 22), *((-half, y - 6, 2 * half, 17) for half, y in floors)]
    windows = [(x - 1, y + 2, 2, 4) for half, y in floors for x in (-half / 2.5, half / 2.5)]
    roofs = join(roof(half + 11, y + 8, 9, color) for half, y in floors)
    return blocks(walls, color) + roofs + blocks(windows, "#ffb870c0")


@cache
def pine(color: str) -> Shape:
    """One unit tall."""
    tiers = ((0.27, 0.08, 0.6), (0.21, 0.34, 0.8), (0.14, 0.6, 1))
    boughs = join(lobed([(-half, low), (half, low), (0, high)], color) for half, low, high in tiers)
    return block(-0.03, -0.2, 0.06, 0.3, color) + boughs


@cache
def stone_lantern() -> Shape:
    stone = "#1b1230"
    flares = [[(-10, 0), (10, 0), (4, 7), (-4, 7)], [(-3, 31), (3, 31), (9, 36), (-9, 36)]]
    light = gfx.halo(34, 34, "#ff9a5068", falloff=LAMPLIGHT).moved(0, 44)
    post = facets(flares, stone) + blocks([(-3.2, 7, 6.4, 24), (-6.5, 36, 13, 14)], stone)
    flame = gradient((0, 38), (0, 48), "#ffc880", "#d07844")
    panes = blocks([(-4, 38.5, 3.4, 9), (0.6, 38.5, 3.4, 9)], flame)
    cap = roof(half=15, y=49, rise=10, color=stone) + diamonds([(0, 61, 3, 4)], stone)
    return join([light, post, panes, cap])


@cache
def paper_lantern() -> Shape:
    """Afloat, over its own reflection."""
    light = gfx.halo(27, 24, "#ff904860", falloff=LAMPLIGHT).moved(0, 8)
    ripples = [(0, -3, 12, 1.4), (1.5, -7, 9, 1.3), (-1, -11, 6, 1.1)]
    reflection = diamonds(ripples, gradient((0, 0), (0, -13), "#ffc070d0", "#ff905050"))
    front = blocks([(-7, 2, 9.5, 14)], gradient((0, 2), (0, 17), "#fff0b8", "#ff9448"))
    side = blocks([(2.5, 2, 4.5, 14)], gradient((0, 2), (0, 17), "#ffb868", "#e0603c"))
    frame = blocks([(-9, -0.5, 18, 2.8), (-7.5, 15.6, 15, 1.3)], "#2a1226")
    return join([light, reflection, front, side, frame])


@cache
def torii() -> Shape:
    """The gate that the samurai guards: an enemy that walks through it has got past."""
    red, dark = "#a8303e", "#150c22"
    post = blocks([(-5.4, 0, 10.8, 148)], gradient((-6, 0), (6, 0), shade(red, dark, 0.6), red))
    post += block(-7.5, -2, 15, 16, dark)
    curve = [(-72, 156), (-50, 150), (0, 147), (50, 150), (72, 156)]
    lintel = stroke(curve, 8, red).scaled(0.94, 1).moved(0, -2) + stroke(curve, 6, dark).moved(0, 4)
    beam = block(-60, 121, 120, 8, shade(red, dark, 0.2)) + block(-6, 127, 12, 19, dark)
    paper = facets([[(0, 0), (3, -6), (-3, -4)], [(1, -5), (3, -13), (-2, -8)]], "#d9c4c8")
    sag = [(x, 108 + x * x / 170) for x in range(-40, 41, 20)]
    rope = stroke(sag, 2.4, "#8c6a58") + join(paper.moved(x, y) for x, y in sag[1:-1])
    return join([rope, post.moved(-42), post.moved(42), beam, lintel])


@cache
def war_banner() -> Shape:
    """The enemy's colours, at the end of the road that they come from."""
    cloth = gradient((0, 60), (0, 150), "#2c1a46", "#4d2a62")
    hem = [(2, 74), (11, 66), (17, 78), (24, 72)]
    flag = strip([hem, [(x, 148) for x, _ in hem]], [cloth, cloth])
    badge = diamonds([(13, 128, 7, 9)], "#c79ab0") + diamonds([(13, 128, 4, 5)], cloth)
    return flag + badge + blocks([(-1.2, 0, 2.4, 158), (0, 148, 27, 2)], "#150c22")


@cache
def cherry_tree() -> Shape:
    rng = np.random.default_rng(5)
    boughs = [
        ([(0, -4), (6, 60), (-6, 130), (12, 196), (56, 246), (120, 268)], (30, 21, 17, 13, 7, 2)),
        ([(2, 166), (54, 196), (112, 202), (168, 226)], (10, 7, 4.5, 1.5)),
        ([(-4, 130), (-48, 190), (-110, 222)], (13, 8, 2)),
        ([(14, 198), (0, 252), (-30, 290)], (9, 6, 2)),
    ]
    crowns = [(12, 286), (-44, 290), (68, 276), (124, 272), (-100, 230), (-44, 236), (34, 244),
              (104, 230), (164, 230)]  # fmt: skip
    parts = [stroke(path, widths, "#170d26") for path, widths in boughs]
    scallops = np.array((0.84, 1.02, 1.08, 1.02))
    for x, y in crowns:
        paint = gradient((x - 8, y - 16), (x + 8, y + 16), "#5c245e", "#b84c84", "#f490a8")
        reach = (rng.uniform(0.88, 1.1, (7, 1)) * scallops).reshape(-1, 1)
        parts.append(lobed(gfx.circle(28) * reach * (35, 20) + (x, y), paint))
    for color, lift, count in (("#b04880", -6, 6), ("#f08aa8", 1, 9), ("#ffd0d8", 8, 8)):
        around = np.tile(gfx.circle(count), (len(crowns), 1)) * (27, 9)
        spots = np.repeat(crowns, count, axis=0) + around
        spots += rng.normal((2, lift), (8, 4), around.shape)
        sizes = rng.uniform(1.6, 3.4, (len(spots), 1))
        parts.append(diamonds(np.hstack([spots, sizes * 1.15, sizes]), color))
    return join(parts)


def grass(left: float, right: float, *, height: float, color: str) -> Shape:
    """Tufts of three blades, leaning with the wind."""
    rng = np.random.default_rng(4)
    roots = np.repeat(rng.uniform(left, right, round((right - left) / 70)), 3)
    lows, highs = (-5, -0.3, height * 0.45), (5, 0.5, height)
    astray, lean, tall = rng.uniform(lows, highs, (len(roots), 3)).T
    x, y = roots + astray, np.zeros_like(roots)
    half = height * 0.08
    corners = [(x - half, y), (x + half, y), (x + lean * tall, tall)]
    return facets(np.transpose(corners, (2, 0, 1)), color)


def leaf(height: float, lean: float, color: str) -> Shape:
    """A reed's, which curves over."""
    spine = np.array(((0, 0), (0.25, 0.6), (1, 1))) * (lean * height, height)
    half = np.array(((2, 0), (1.5, 0), (0, 0)))
    shape = strip([spine - half, spine - half, spine + half, spine + half], [color] * 4)
    shape.normals[:3, 0] = -1.2
    shape.normals[-3:, 0] = 1.2
    shape.colors[:3] = shape.colors[-3:] = 0
    return shape


@cache
def plume() -> Shape:
    """A stalk of silver grass, whose head catches the sun."""
    stalk = leaf(56, 0.09, "#0a0616").scaled(0.45, 1).moved(2)
    step = np.array([(0, 3), (-1, 3.6), (-2.6, 5.2)])
    wisps = [step * row + [(3.6, 44), (12, 53), (22, 52)] for row in range(4)]
    return stalk + facets(wisps, gradient((4, 44), (20, 62), "#5a3466", "#f0b4a8"))


@cache
def crag() -> Shape:
    """The rock that the samurai has his feet on in the posters, at his own scale."""
    top = np.array([(-400, 9), (-90, 6), (-52, 1.5), (-20, 0.6), (24, 0.4), (40, -1), (47, -7),
                    (60, -12), (72, -60)])  # fmt: skip
    rows = [top, top - (6, 14), top * (1, 0) - (6, 80)]
    rock = strip(rows, [gradient((0, 2), (0, -16), "#241634", "#090612")] * len(rows))
    rng = np.random.default_rng(9)
    grass = join(
        leaf(tall, lean, "#0d0819").scaled(0.2).moved(x + astray, -1)
        for x in (-46, -33, 36)
        for astray, tall, lean in rng.uniform((-3, 24, -0.7), (3, 52, 0.3), (5, 3))
    )
    return rock + crest(top, gradient((-60, 0), (44, 0), "#5a3058", "#ffb080")) + grass
