"""A pink and blue city under a striped sun."""

import numpy as np

from common.gfx import (
    Shape,
    ellipse,
    fade,
    glow,
    gradient,
    join,
    strip,
)
from neon_smash.view.backdrop import (
    FAR,
    WIDE,
    Backdrop,
    Sheet,
    beam,
    clouds,
    mirrored,
    mist,
    motes,
    shine,
    sky,
    stars,
    tiles,
    wash,
)
from neon_smash.view.ink import (
    CYAN,
    GOLD,
    PINK,
    circle,
    neon,
)


def city(
    seed: int, foot: int, tallest: float, walls: tuple[str, str], edge: str, windows: float
) -> Shape:
    """Its towers go from the first of the `walls`' colours at its foot to the second."""
    rng, x = np.random.default_rng(seed), -WIDE
    towers, panes = [wash(-FAR, -FAR, 2 * FAR, FAR + foot + 1, walls[0], walls[0])], []
    lines: list[tuple[float, ...]] = []
    while x < WIDE:
        width = int(rng.integers(52, 104))
        top = tallest * rng.uniform(0.5, 1) * (0.6 + 0.4 * min(1, abs(x + 40) / 420))
        towers.append(wash(x, foot, width, top - foot, *walls))
        towers.append(
            wash(x + width * 0.2, top, width * 0.5, rng.uniform(0, 26), walls[1], walls[1])
        )
        lines += [(x, top - 2, width, 2), (x, top * 0.4, 1.5, top * 0.6)]
        lines.append((x + width * 0.45, top, 1.5, float(rng.choice((0, 30, 54)))))
        panes += [
            (across, up, 6, 3.5)
            for across in range(x + 9, x + width - 10, 13)
            for up in range(foot + 30, int(top) - 12, 13)
            if rng.random() < windows
        ]
        x += width + int(rng.integers(0, 16))
    lit = edge, fade(GOLD, 0.3 + windows), fade(CYAN, 0.25 + windows)
    return join(towers) + tiles(lines, [edge]) + tiles(panes, lit)


def sun() -> Shape:
    levels = [(40 - 25 * n, 3 + 1.6 * n) for n in range(8)]
    slats = [
        (-half, y, 2 * half, up) for y, up in levels for half in [(175**2 - (y + up) ** 2) ** 0.5]
    ]
    disc = ellipse(0, 0, 172, 172, gradient((0, -170), (0, 170), "#4a106c", "#88206c", "#c86444"))
    return disc + tiles(slats, ["#341056"]) + glow(0, 0, 460, "#ff3fa844")


def rooftops() -> Shape:
    """The nearest towers, whose feet are lost in the dark."""
    rng, dark, wall = np.random.default_rng(4), "#05061a", "#10123c"
    roofs = [(x, 42 + rng.uniform(0, 50)) for x in range(-WIDE, WIDE, 125)]
    towers = [wash(x, 40, 108, top - 40, wall, "#191c54") for x, top in roofs]
    depths = [[(-FAR, y), (FAR, y)] for y in (-FAR, -500, 40)]
    edges = [box for x, top in roofs for box in ((x, top - 2, 108, 2), (x, -700, 2, 700 + top))]
    lit = [
        (x + 14 + 24 * float(rng.integers(4)), top - 22 - 26 * floor, 13, 6)
        for x, top in roofs
        for floor in (0, 1, 2, 3, 4, 6, 7, 9, 11, 14, 18, 23)
    ]
    panes = tiles(lit, ("#ffd24a90", "#3ee6ff80", "#ff4fb880"))
    return join([strip(depths, [dark, dark, wall]), *towers, tiles(edges, ["#3e78ff60"]), panes])


def searchlight(color: str) -> Shape:
    return beam(380, 40, fade(color, 0.5))


def scenery() -> Backdrop:
    signs = [
        shine(-548, 215, 110, 130, "#ff4fb870") + shine(552, 210, 110, 140, "#3ee6ff60"),
        neon(circle(20, 14), 2.5, PINK, closed=True).moved(-548, 232),
        neon((-566, 190, -530, 190, -566, 172, -530, 172), 2.5, CYAN),
        neon((530, 250, 574, 250, 552, 212), 2.5, CYAN, closed=True),
        neon((538, 190, 538, 120), 2.5, PINK) + neon((562, 190, 562, 140), 2.5, GOLD),
    ]
    vista = [
        sky(("#7c1c78", "#4a1468", "#1f0e4c", "#080824")),
        stars(260, 380, 1450),
        sun().moved(0, 400),
        clouds(2, 9, 440, 640, "#3a145c00", "#c8388c60"),
        city(5, 0, 560, ("#7c2484", "#30125c"), "#ff6ac830", 0.02),
        mist(190, 190, "#c02c9450"),
        city(3, 0, 440, ("#5c1a78", "#1e1252"), "#ff4fb870", 0.1),
        mist(90, 170, "#8a2cc060"),
        city(8, -60, 320, ("#241a68", "#0b0f36"), "#3ea0ff90", 0.2),
        mist(20, 110, "#3c5cff60"),
        mirrored(wash(462, 0, 16, 230, "#141448", "#0b0f36") + glow(470, 236, 30, "#ffffffc0")),
        *signs,
    ]
    traffic = [(x * 173 % 1700 - 850, 470 + x * 37 % 120, 16, 2) for x in range(12)]
    sheets = [
        Sheet(searchlight(CYAN), 0.5, (-470, 236), sway=20),
        Sheet(searchlight(PINK), 0.5, (470, 236), sway=-24),
        Sheet(tiles(traffic, ("#3ee6ffa0", "#ff4fb8a0")), 0.4, drift=380),
        Sheet(rooftops(), 0.18),
    ]
    return Backdrop(join(vista), sheets, motes("#ff8ad890", "#8ff0ff90", size=3), 80, 40)
