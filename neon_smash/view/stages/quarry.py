"""A terraced pit at dusk, with a crane and a bucket wheel."""

import numpy as np

from common.gfx import (
    Shape,
    ellipse,
    fade,
    glow,
    gradient,
    join,
    polygon,
    rect,
    stroke,
)
from neon_smash.view.backdrop import (
    WIDE,
    Backdrop,
    Sheet,
    beam,
    clouds,
    globe,
    mirrored,
    mist,
    motes,
    peaks,
    ridge,
    shine,
    sky,
    stars,
)
from neon_smash.view.ink import (
    Floats,
    flat,
    halo,
    line,
    ring,
)

IRON, AMBER = "#2c1c34", "#ffa640"


def terraces(seed: int, rise: float, floor: float) -> Floats:
    rng, crest = np.random.default_rng(seed), []
    for x in range(-WIDE, WIDE + 1, 100):
        level = floor + rise * min(1.0, abs(x + 40) / 640) ** 1.4 + rng.uniform(-16, 16)
        crest += [(x + rng.uniform(0, 10), level), (x + rng.uniform(66, 86), level + 5)]
    return np.array(crest, np.float32)


def cliff(crest: Floats, rock: str, dust: str, rim: str) -> Shape:
    """With its strata, and the shadows of its buttresses."""
    shadows = (
        polygon(
            top - ((0, 0), (-34, 8), (-20, 150), (6, 90)),
            gradient(top, top - (0, 150), "#0c061c60", "#0c061c00"),
        )
        for top in crest[1::2] - (36, 4)
    )
    strata = (
        stroke(crest - (n * 9, down), 2, fade(rim, 0.2)) for n, down in enumerate((26, 58, 100))
    )
    return join([ridge(crest, -40, rock, dust, rim), *strata, *shadows])


def girder(start: tuple[float, float], end: tuple[float, float]) -> Shape:
    spine = np.linspace(start, end, int(np.hypot(*np.subtract(end, start)) / 20))
    aside = (spine[1] - spine[0])[::-1] * (0.5, -0.5)
    web = spine + aside * np.resize((1, -1), len(spine))[:, None]
    rails = (stroke(spine[[0, -1]] + aside * side, 3.6, IRON) for side in (1, -1))
    return join(rails) + stroke(web, 2.2, IRON)


def cranes() -> Shape:
    tower = girder((-500, 200), (-500, 570)) + girder((-610, 560), (-190, 560))
    tower += line(IRON, 2, -600, 570, -500, 620, -230, 570) + rect(-532, 506, 56, 40, IRON)
    tower += rect(-500, 520, 18, 16, "#ffc060") + glow(-500, 620, 30, "#ff4040")
    lamps = (glow(x, 548, 16, "#ffd890") for x in range(-440, -200, 60))
    return join([tower, *lamps, girder((640, 250), (400, 440)), girder((520, 200), (520, 345))])


def scenery() -> Backdrop:
    pits = ((-26, 20, 17), (30, -14, 24), (8, 46, 9), (-44, -26, 11))
    moon = globe(96, ("#c87848", "#e8b080"), "#44204c", "#ffb878")
    moon += join(ellipse(x, y, r, r, "#6c345430") for x, y, r in pits)
    lamp = beam(440, 90, "#ffb85038").turned(-124) + line(IRON, 6, 0, 0, 0, -340)
    lamp += glow(0, 0, 70, "#ffd890") + ellipse(0, 0, 7, 7, "#fff6d8")
    vista = [
        sky(("#b05424", "#7c3030", "#381848", "#160e34", "#08081c")),
        stars(220, 480, 1450),
        shine(0, 270, 760, 280, "#ff7a2c70"),
        moon.moved(70, 500),
        clouds(5, 10, 390, 620, "#3c1c4c20", "#ff8a5058"),
        ridge(peaks(19, 300, 390, 8), 100, "#441c48", "#7c3438", "#ff9a5030"),
        cliff(terraces(2, 230, 240), "#2c163c", "#5c2638", "#ff9a5070"),
        mist(200, 120, "#e0683c40"),
        cranes(),
        cliff(terraces(5, 250, 130), "#160e26", "#2c142c", "#ffa64090"),
        mist(50, 120, "#c0503848"),
        mirrored(lamp.moved(-575, 330)),
    ]
    buckets = (flat(IRON, 78, -12, 102, -16, 102, 6, 78, 12).turned(36 * n) for n in range(10))
    spokes = (line(IRON, 5, -78, 0, 78, 0).turned(36 * n) for n in range(5))
    wheel = join(
        [
            ring(78, 10, IRON, 20),
            *spokes,
            *buckets,
            ring(78, 1.6, "#ffa640b0", 20),
            halo(22, AMBER, 8),
        ]
    )
    hook = line(IRON, 2, 0, 0, 0, -70) + flat(
        "#44283c", -26, -76, 4, -66, 30, -84, 20, -112, -22, -108
    )
    sheets = [
        Sheet(wheel, 0.5, (400, 440), spin=12),
        Sheet(hook, 0.5, (-250, 552), sway=7),
        Sheet(ridge(peaks(34, 44, 92, 4), -60, "#1a1026", "#0a0612", "#ffa64070"), 0.15),
    ]
    return Backdrop(join(vista), sheets, motes("#ffc07880", speed=70, size=3), 10, 28)
