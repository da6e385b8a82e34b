"""Snowy peaks and ice spires under the northern lights."""

import numpy as np

from common.gfx import Floats, Shape, block, blocks, fade, gradient, join, polygon, star, strip
from neon_smash.view.backdrop import globe, mist, peaks, ridge, shine, sky, stars
from neon_smash.view.furniture import spots
from neon_smash.view.ink import Art, flat, inked, line, poly
from neon_smash.view.look import FAR, WIDE, Backdrop, Sheet, Sprite, StageLook, motes, wake
from neon_smash.view.neon import aura
from neon_smash.view.palette import WHITE


def mountains(crest: Floats, rock: str, fog: str, snow: str) -> Shape:
    faces = []
    for left, top, right in zip(crest[::2], crest[1::2], crest[2::2], strict=False):
        west, east = top + (left - top) * 0.46, top + (right - top) * 0.4
        hem = [west * 0.3 + east * 0.7 + (0, 10), (west + east) / 2 - (0, 16)]
        faces.append(polygon([top, east, *hem, west * 0.75 + east * 0.25 + (0, 8), west], snow))
        drop = top[1] - right[1]
        fold = [top, right, top - (-22, drop * 1.5), top - (10, drop * 0.7)]
        faces.append(polygon(fold, gradient(top, fold[2], "#04102ca0", "#04102c00")))
    return ridge(crest, 0, rock, fog, fade(snow, 0.5)) + join(faces)


def curtain(level: float, phase: float, color: str) -> Shape:
    across = np.linspace(-WIDE - 100, WIDE + 100, 260)
    hem = level + 46 * np.sin(across / 170 + phase) + 16 * np.sin(across / 53)
    rays = 150 + 50 * np.sin(across / 61 + phase) + 34 * np.sin(across / 7.3) * np.sin(across / 23)
    lifts = -16, 0, rays * 0.3, rays
    rows = [np.column_stack([across + lift * 0.25, hem + lift]) for lift in lifts]
    return strip(rows, [fade(color, share) for share in (0, 1, 0.45, 0)]).as_light()


def spire(x: float, height: float, tilt: float) -> Shape:
    wide, shoulder = height * 0.13, height * 0.78
    lit = gradient((0, 0), (0, height), "#0a2250", "#4aa8e8")
    left = polygon([(0, 0), (0, height), (-wide, shoulder), (-wide * 0.7, 0)], lit)
    right = flat("#0e3068", 0, 0, 0, height, wide, shoulder, wide * 0.7, 0)
    edge = line("#9fe8ffb0", 1.6, -wide, shoulder, 0, height, wide, shoulder)
    return (left + right + edge).turned(tilt).moved(x, -20)


def pines(apart: int, foot: float, size: float, color: str) -> Shape:
    pine = flat(color, -20, 0, -7, 24, -14, 22, 0, 62, 14, 22, 7, 24, 20, 0)
    places = enumerate(range(-WIDE, WIDE, apart))
    trees = [(size * (0.8 + n * 7 % 5 / 7), x + n * 11 % 17) for n, x in places]
    return join(pine.scaled(scale).moved(x, foot) for scale, x in trees)


def scenery() -> Backdrop:
    spires = ((-690, 420, -4), (-590, 330, -9), (-630, 210, 14), (-530, 180, -24), (-800, 300, 8))
    bank = shine(-600, 200, 240, 300, "#3ca8ff50") + join(spire(*each) for each in spires)
    vista = [
        sky(("#1c5c94", "#10386c", "#081a48", "#030818")),
        stars(420, low=300, high=1450),
        globe(40, ("#c8e4ff", "#ffffff"), "#10285c", "#bfe8ff").moved(-250, 560),
    ]
    land = [
        mountains(peaks(15, low=250, high=430, seed=3), "#122f64", "#1c5890", "#86bcecc0"),
        mist(210, 130, "#3c8cd050"),
        mountains(peaks(21, low=130, high=250, seed=9), "#0b2454", "#144478", "#4f8cc8c0"),
        mist(90, 100, "#4ca0e058"),
        pines(29, 60, 0.8, "#0f3464") + block(-FAR, -FAR, 2 * FAR, FAR + 61, "#0f3464"),
        pines(61, 30, 1.2, "#061838"),
        bank.with_twin(),
    ]
    glint = star(4, 11, 1.6, "#e0f8ff")
    glints = join(glint.moved(n * 263 % 1200 - 600, 500 + n * 71 % 200) for n in range(8))
    shards = [(n * 197 % 1500 - 750, 20 - n * 23, 50 + n * 31 % 70, 2) for n in range(30)]
    ice = ridge(peaks(24, low=40, high=56, seed=2), -160, "#1c4c88", "#06122c", "#9fe8ff90")
    ice += blocks(shards, "#6bd0ff30")
    sheets = [Sheet(glints, distance=0.5, pulse=0.9), Sheet(ice, distance=0.15)]
    lively = [
        Sheet(curtain(860, 4, "#2cc0f050"), distance=0.5, drift=50),
        Sheet(curtain(560, 2, "#8a5cff70"), distance=0.5, drift=-90, pulse=0.4),
        Sheet(curtain(480, 0, "#2cf0b078"), distance=0.5, drift=70, pulse=0.2),
        Sheet(join(land), distance=0.5),
    ]
    return Backdrop(join(vista), sheets, hidden_below=34, lively=lively)


def ornament(look: StageLook, half: float, depth: float, solid: bool) -> Shape:
    facet = flat("#bfeaff50", -14, -4, 12, -4, -4, -depth * 0.8)
    return join(facet.moved(x) for x in spots(half))


def icicle() -> Shape:
    ice = poly("#7fdcff", -36, 14, -28, 0, -36, -14, -10, -10, 40, 0, -10, 10)
    return aura(58, "#6bd0ffb0") + inked([ice, line(WHITE, 1.4, -26, 0, 30, 0)], WHITE, 4)


# fmt: off
def prop() -> Art:
    return [
        aura(40, "#6bd0ff70"), poly("#5ab0f0", -4, -28, -21, -8, -21, 6, -9, -2, 4, -28),
        poly("#5ab0f0", 2, -28, 12, -4, 22, 0, 21, -14, 11, -28),
        poly("#a8e8ff", -7, -28, -10, 12, 0, 28, 10, 12, 7, -28), line(WHITE, 1.2, 0, 24, 0, -24),
    ]


LOOK = StageLook(
    trim="#9fe8ff", second=WHITE, body="#3c84d0", rough=True,
    backdrop=scenery, ornament=ornament, prop=prop,
    motes=motes("#ffffffc0", "#bfe8ffa0", speed=90, size=4.5), motes_toward=-105,
    hazards={"icicle": Sprite(icicle, "#9fe8ff", wake("#9fe8ff70", size=24))},
)
