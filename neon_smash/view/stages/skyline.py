"""A pink and blue city under a striped sun."""

import numpy as np

from common import gfx
from common.gfx import Shape
from neon_smash.view.backdrop import beam, clouds, mist, shine, sky, speckles, stars
from neon_smash.view.furniture import thrusters
from neon_smash.view.ink import Art, brick, inked, line, oval, poly
from neon_smash.view.look import FAR, WIDE, Backdrop, Sheet, Sprite, StageLook, motes
from neon_smash.view.neon import aura, neon
from neon_smash.view.palette import CYAN, GOLD, INK, PINK, WHITE


def city(
    walls: tuple[str, str], edge: str, *, foot: int, tallest: float, windows: float, seed: int
) -> Shape:
    """Its towers go from the first of the `walls`' colours at its foot to the second."""
    rng = np.random.default_rng(seed)
    x = -WIDE
    towers = [gfx.block(-FAR, -FAR, 2 * FAR, FAR + foot + 1, walls[0])]
    panes = []
    lines: list[tuple[float, ...]] = []
    while x < WIDE:
        width = int(rng.integers(52, 104))
        top = tallest * rng.uniform(0.5, 1) * (0.6 + 0.4 * min(1, abs(x + 40) / 420))
        towers.append(gfx.block(x, foot, width, top - foot, *walls))
        towers.append(gfx.block(x + width * 0.2, top, width * 0.5, rng.uniform(0, 26), walls[1]))
        lines += [(x, top - 2, width, 2), (x, top * 0.4, 1.5, top * 0.6)]
        lines.append((x + width * 0.45, top, 1.5, float(rng.choice((0, 30, 54)))))
        panes += [
            (across, up, 6, 3.5)
            for across in range(x + 9, x + width - 10, 13)
            for up in range(foot + 30, int(top) - 12, 13)
            if rng.random() < windows
        ]
        x += width + int(rng.integers(0, 16))
    lit = edge, gfx.fade(GOLD, 0.3 + windows), gfx.fade(CYAN, 0.25 + windows)
    return gfx.join(towers) + gfx.blocks(lines, edge) + speckles(panes, lit)


def sun() -> Shape:
    sunset = gfx.gradient((0, -170), (0, 170), "#4a106c", "#88206c", "#c86444")
    shape = gfx.ellipse(0, 0, 172, 172, sunset)
    for n in range(8):
        y, height = 40 - 25 * n, 3 + 1.6 * n
        half = (175**2 - (y + height) ** 2) ** 0.5
        shape += gfx.block(-half, y, 2 * half, height, "#341056")
    return shape + gfx.glow(0, 0, 460, "#ff3fa844")


def rooftops() -> Shape:
    """The nearest towers, whose feet are lost in the dark."""
    rng = np.random.default_rng(4)
    dark, wall = "#05061a", "#10123c"
    roofs = [(x, 42 + rng.uniform(0, 50)) for x in range(-WIDE, WIDE, 125)]
    towers = [gfx.block(x, 40, 108, top - 40, wall, top="#191c54") for x, top in roofs]
    depths = [[(-FAR, y), (FAR, y)] for y in (-FAR, -500, 40)]
    edges = [box for x, top in roofs for box in ((x, top - 2, 108, 2), (x, -700, 2, 700 + top))]
    lit = [
        (x + 14 + 24 * float(rng.integers(4)), top - 22 - 26 * floor, 13, 6)
        for x, top in roofs
        for floor in (0, 1, 2, 3, 4, 6, 7, 9, 11, 14, 18, 23)
    ]
    panes = speckles(lit, ("#ffd24a90", "#3ee6ff80", "#ff4fb880"))
    street = gfx.strip(depths, [dark, dark, wall])
    return gfx.join([street, *towers, gfx.blocks(edges, "#3e78ff60"), panes])


def scenery() -> Backdrop:
    signs = [
        shine(-548, 215, 110, 130, "#ff4fb870") + shine(552, 210, 110, 140, "#3ee6ff60"),
        neon(gfx.circle(14) * 20, 2.5, PINK, closed=True).moved(-548, 232),
        neon((-566, 190, -530, 190, -566, 172, -530, 172), 2.5, CYAN),
        neon((530, 250, 574, 250, 552, 212), 2.5, CYAN, closed=True),
        neon((538, 190, 538, 120), 2.5, PINK) + neon((562, 190, 562, 140), 2.5, GOLD),
    ]
    mast = gfx.block(462, 0, 16, 230, "#141448", "#0b0f36") + gfx.glow(470, 236, 30, "#ffffffc0")
    vista = [
        sky(("#7c1c78", "#4a1468", "#1f0e4c", "#080824")),
        stars(260, low=380, high=1450),
        sun().moved(0, 400),
        clouds(seed=2, count=9, low=440, high=640, top="#3a145c00", bottom="#c8388c60"),
        city(("#7c2484", "#30125c"), "#ff6ac830", foot=0, tallest=560, windows=0.02, seed=5),
        mist(190, 190, "#c02c9450"),
        city(("#5c1a78", "#1e1252"), "#ff4fb870", foot=0, tallest=440, windows=0.1, seed=3),
        mist(90, 170, "#8a2cc060"),
        city(("#241a68", "#0b0f36"), "#3ea0ff90", foot=-60, tallest=320, windows=0.2, seed=8),
        mist(20, 110, "#3c5cff60"),
        mast.with_twin(),
        *signs,
    ]
    traffic = [(x * 173 % 1700 - 850, 470 + x * 37 % 120, 16, 2) for x in range(12)]
    sheets = [
        Sheet(beam(380, 40, gfx.fade(CYAN, 0.5)), distance=0.5, at=(-470, 236), sway=20),
        Sheet(beam(380, 40, gfx.fade(PINK, 0.5)), distance=0.5, at=(470, 236), sway=-24),
        Sheet(speckles(traffic, ("#3ee6ffa0", "#ff4fb8a0")), distance=0.4, drift=380),
        Sheet(rooftops(), distance=0.18),
    ]
    return Backdrop(gfx.join(vista), sheets, hidden_below=40)


def drone() -> Shape:
    hull: Art = [brick("#7a3ca8", -30, 12, 60, 5), oval("#ff3c9a", 0, 0, 17)]
    eye: Art = [oval(INK, 4, 0, 8), gfx.ellipse(5, 0, 4.4, 4.4, GOLD)]
    rotors = gfx.join(gfx.ellipse(x, 22, 15, 2.4, "#bff6ff") for x in (-26, 26))
    return aura(70, "#ff3c9ac0") + gfx.star(8, 26, 14, WHITE) + inked(hull + eye, WHITE, 4) + rotors


# fmt: off
def prop() -> Art:
    return [
        poly("#3a4490", -13, -28, -3, 12, 3, 12, 13, -28),
        line(CYAN, 1.4, -9, -22, 7, -12, -5, -3, 3, 6), line("#b8c8ff", 2, 0, 12, 0, 26),
        poly("#8fa0e0", 3, 20, 7, 9, 19, 5), aura(16, PINK).moved(0, 27), oval(PINK, 0, 27, 3.6),
    ]


LOOK = StageLook(
    trim=CYAN, second=PINK, body="#343c94",
    backdrop=scenery, ornament=thrusters, prop=prop,
    motes=motes("#ff8ad890", "#8ff0ff90", size=3), motes_toward=80,
    hazards={"drone": Sprite(drone, PINK, upright=True, mirrors=True)},
)
