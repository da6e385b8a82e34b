"""A cavern of pillars, with falls of lava that feed its floor."""

import numpy as np

from common.gfx import (
    Shape,
    gradient,
    join,
    polygon,
    strip,
    stroke,
)
from neon_smash.view.backdrop import (
    Backdrop,
    Sheet,
    mist,
    motes,
    peaks,
    ridge,
    shine,
    sky,
    tiles,
)
from neon_smash.view.ink import (
    Floats,
    neon,
    zigzag,
)

FALLS = (-330, 17), (40, 28), (350, 14)  # Each one's x and half its width.


def fall(x: float, width: float) -> Shape:
    heights = np.linspace(150, 760, 14)
    spread = width * (1.5 - heights / 1000 + 0.08 * np.sin(heights / 30 + x))
    rows = [np.column_stack([x + side * spread, heights]) for side in (-1, -0.8, -0.2, 0.3, 0.8, 1)]
    stream = strip(rows, ["#c8301000", "#a02410", "#e05c18", "#c84414", "#8c1c10", "#c8301000"])
    return (
        shine(x, 380, width * 8, 460, "#ff401858")
        + stream
        + shine(x, 190, width * 7, 110, "#ff8a2cb0")
    )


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
    seams = (
        neon(
            zigzag((x, 800 + n * 83 % 200), (x + 90, 1150 + n * 59 % 250), 6, 30, n), 1.4, "#ff5a20"
        ).faded(0.4)
        for n, x in enumerate(range(-700, 700, 230))
    )
    vista = [
        sky(("#a82c0c", "#54101c", "#280820", "#100414")),
        join(pillar(x, 26, "#380c20") for x in (-440, -130, 190, 470)).faded(0.6),
        join(fall(*each) for each in FALLS),
        teeth(peaks(31, 150, 270, 5), 20, "#380c1c", "#9c280e", "#ff6a3050"),
        mist(130, 130, "#ff501c48"),
        pillar(-190, 32, "#1c0618") + pillar(230, 26, "#1c0618"),
        teeth(peaks(45, 660, 550, 7), 760, "#48101c", "#160512", "#ff6a3040"),
        pillar(-560, 58, "#12040f") + pillar(590, 66, "#12040f"),
        teeth(peaks(57, 710, 620, 12), 780, "#240814", "#0c030c", "#ff6a3060"),
        *seams,
        teeth(peaks(41, 60, 140, 11), 20, "#1c0710", "#5c160c", "#ff8a3090"),
        mist(40, 90, "#ff6a1ca0").as_light(),
    ]
    streaks = [(x + n * 7 % 13 - 7, 300 + n * 97 % 210, 2, 34) for x, _ in FALLS for n in range(7)]
    sheets = [Sheet(tiles(streaks, ["#ffc06070"]), 0.5, pulse=0.8)]
    return Backdrop(join(vista), sheets, motes("#ffb040", "#ff6020", speed=110), 85, 40)
