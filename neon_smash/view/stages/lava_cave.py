"""A cavern of pillars, with falls of lava that feed its floor."""

import numpy as np

from common.gfx import Floats, Shape, blocks, fade, gradient, halo, join, polygon, strip, stroke
from neon_smash.rules.hazards import GEYSERS
from neon_smash.view.backdrop import mist, peaks, ridge, shine, sky
from neon_smash.view.furniture import fissures
from neon_smash.view.ink import Art, flat, line, points, poly, rounded
from neon_smash.view.look import Backdrop, Sheet, Sprite, StageLook, motes
from neon_smash.view.neon import aura, haze, neon, zigzag
from neon_smash.view.palette import GOLD, ORANGE, WHITE

FALLS = (-330, 17), (40, 28), (350, 14)  # Each one's x and half its width.


def fall(x: float, width: float) -> Shape:
    heights = np.linspace(150, 760, 14)
    spread = width * (1.5 - heights / 1000 + 0.08 * np.sin(heights / 30 + x))
    rows = [np.column_stack([x + side * spread, heights]) for side in (-1, -0.8, -0.2, 0.3, 0.8, 1)]
    stream = strip(rows, ["#c8301000", "#a02410", "#e05c18", "#c84414", "#8c1c10", "#c8301000"])
    pool = shine(x, 190, width * 7, 110, "#ff8a2cb0")
    return shine(x, 380, width * 8, 460, "#ff401858") + stream + pool


def pillar(x: float, width: float, rock: str) -> Shape:
    sides = (2.0, 0), (1.1, 170), (0.7, 300), (0.55, 400), (0.9, 520), (2.2, 740)
    right = [(x + width * share, y) for share, y in sides]
    left = [(x - width * share * 0.9, y + 14) for share, y in reversed(sides)]
    vein = neon((x, 90, x + 12, 170, x - 8, 230, x + 6, 300, x - 2, 350), 1.4, "#ff5a20").faded(0.5)
    lit = gradient((0, 0), (0, 400), "#5c160e", rock)
    facet = polygon(left + [(x - width * 0.2, y) for _, y in sides], "#ff6a3014")
    return polygon(right + left, lit) + facet + stroke(left, 1.8, "#ff6a3060") + vein


def teeth(crest: Floats, root: float, tip: str, rock: str, rim: str) -> Shape:
    """Stalactites or stalagmites, each with a side in shadow."""
    sides = (
        polygon([point, beside, (point[0] + 4, beside[1])], "#0a020c48")
        for point, beside in zip(crest[1::2], crest[2::2], strict=False)
    )
    return ridge(crest, root, tip, rock, rim) + join(sides)


def scenery() -> Backdrop:
    seams = []
    for n, x in enumerate(range(-700, 700, 230)):
        start, end = (x, 800 + n * 83 % 200), (x + 90, 1150 + n * 59 % 250)
        path = zigzag(start, end, kinks=6, wander=30, seed=n)
        seams.append(neon(path, 1.4, "#ff5a20").faded(0.4))
    vista = [
        sky(("#a82c0c", "#54101c", "#280820", "#100414")),
        join(pillar(x, 26, "#380c20") for x in (-440, -130, 190, 470)).faded(0.6),
        join(fall(*each) for each in FALLS),
        teeth(peaks(31, low=150, high=270, seed=5), 20, "#380c1c", "#9c280e", "#ff6a3050"),
        mist(130, 130, "#ff501c48"),
        pillar(-190, 32, "#1c0618") + pillar(230, 26, "#1c0618"),
        teeth(peaks(45, low=660, high=550, seed=7), 760, "#48101c", "#160512", "#ff6a3040"),
        pillar(-560, 58, "#12040f") + pillar(590, 66, "#12040f"),
        teeth(peaks(57, low=710, high=620, seed=12), 780, "#240814", "#0c030c", "#ff6a3060"),
        *seams,
        teeth(peaks(41, low=60, high=140, seed=11), 20, "#1c0710", "#5c160c", "#ff8a3090"),
        mist(40, 90, "#ff6a1ca0").as_light(),
    ]
    streaks = [(x + n * 7 % 13 - 7, 300 + n * 97 % 210, 2, 34) for x, _ in FALLS for n in range(7)]
    sheets = [Sheet(blocks(streaks, "#ffc06070"), distance=0.5, pulse=0.8)]
    return Backdrop(join(vista), sheets, hidden_below=40)


def ornament(look: StageLook, half: float, depth: float, solid: bool) -> Shape:
    cracks = fissures(fade(look.trim, 0.8), half, depth)
    vent = aura(40, "#ff6a20a0", sides=8)
    vent += flat("#ffb040", -36, 0, 36, 0, 16, -14, 4, -36, -14, -16)
    return cracks + join(vent.moved(x) for x in GEYSERS) if solid else cracks


def geyser() -> Shape:
    half = points((58, 0, 34, 16, 52, 74, 28, 56, 50, 146, 24, 116, 44, 216, 15, 176))
    outline = np.vstack([half, [(3, 268)], half[::-1] * (-1, 0.92)])
    sizes = ((1, 1, "#ff4a1c"), (0.7, 0.86, "#ffa030"), (0.36, 0.68, "#fff0a8"))
    jet = join(polygon(outline * (across, up), paint) for across, up, paint in sizes)
    heat = halo(130, 210, "#ff5a1cd0", sides=14).moved(0, 110)
    return (heat + stroke(outline, 7, WHITE, closed=True) + jet).moved(0, -125)


def lava_wave() -> Shape:
    swells = [(x, 104 + 16 * (-1) ** n) for n, x in enumerate(range(-900, 160, 70))]
    curl = [(210, 134), (276, 118), (292, 70), (252, 78), (240, 30), (270, -50), (310, -118)]
    crest = rounded(swells + curl, closed=False)
    fill = gradient((0, -118), (0, 120), "#d8380c", "#ff6a1c", "#ffc040")
    body = polygon(np.vstack([crest, [(-900, -118)]]), fill)
    folds = (stroke(crest[:-24] * (1, 0.8) - (30 * n, 44 * n - 10), 3, "#ffe08060") for n in (1, 2))
    return haze(crest, 70, "#ff5a1ca0") + body + join(folds) + stroke(crest, 3, WHITE)


# fmt: off
def prop() -> Art:
    return [
        poly("#54384a", -21, -28, -21, 0, -13, 5, -5, 0, -5, -28),
        poly("#54384a", 6, -28, 6, 8, 14, 12, 21, 7, 21, -28),
        poly("#6a4858", -9, -28, -9, 21, 0, 27, 9, 21, 9, -28),
        line("#ff9a3c", 1.8, 0, 20, -3, 6, 4, -4, -1, -22),
    ]


LOOK = StageLook(
    trim="#ff7a2c", second=GOLD, body="#58404c", rough=True,
    backdrop=scenery, ornament=ornament, prop=prop,
    motes=motes("#ffb040", "#ff6020", speed=110), motes_toward=85,
    hazards={"geyser": Sprite(geyser, ORANGE, upright=True),
             "wave": Sprite(lava_wave, ORANGE, upright=True)},
)
