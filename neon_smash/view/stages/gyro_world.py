"""A gyroscope in a nebula. All of it is about the middle of the arena, which turns it."""

import numpy as np

from common.gfx import (
    Shape,
    arc,
    ellipse,
    fade,
    glow,
    gradient,
    join,
    polygon,
    strip,
)
from neon_smash.rules.stages import GYRO_CENTRE
from neon_smash.view.backdrop import (
    FAR,
    Backdrop,
    Sheet,
    around,
    dashes,
    globe,
    motes,
    shine,
    stars,
    tiles,
    wash,
)
from neon_smash.view.ink import (
    CYAN,
    circle,
    flat,
    halo,
    ring,
    star_outline,
)

WHEEL = 372


def nebula() -> Shape:
    rng, colors = np.random.default_rng(6), ("#8a2cff48", "#e02ca040", "#2c5cff48", "#14b8e030")
    puffs = []
    for n, x in enumerate(np.linspace(-1100, 1100, 22)):
        y, across, up, tilt = rng.uniform((-190, 300, 160, -40), (190, 520, 330, 40))
        puffs.append(
            shine(0, 0, across, up, colors[n % 4]).turned(tilt).moved(x, y + 90 * np.sin(x / 260))
        )
    return (join(puffs) + stars(420, -170, 170, 5).faded(0.7)).turned(-38)


def planet() -> Shape:
    bands = "#2c48c0", "#58a8f0", "#3058c8", "#a0d8ff", "#6c58d8", "#48a0f0", "#b890f0", "#3c6cd8"
    radii, dust = (290, 300, 336, 344, 352, 384, 396), (0, 0.4, 0.3, 0.03, 0.45, 0.2, 0)

    def belt(start: float) -> Shape:
        rows = [arc(start, start + 180, 40) * (radius, radius * 0.2) for radius in radii]
        return strip(rows, [fade("#b0b8ff", share) for share in dust])

    return belt(0) + globe(215, bands * 2, "#0a0a2c", "#7ad8ff") + belt(180)


def wheel() -> Shape:
    """The station's rim, with its windows, pods and spokes."""
    radii = [circle(WHEEL + out, 96) for out in (-22, -15, 8, 22)]
    hull = strip(radii, ["#0a1038", "#2c4498", "#18246c", "#080a28"], closed=True)
    spoke = strip(
        [[(70, y), (WHEEL, y * 1.8)] for y in (-6, 2, 6)], ["#0a103880", "#2c449880", "#0a103880"]
    )
    pod = flat("#1c2c78", -30, -26, 34, -18, 44, 0, 34, 18, -30, 26) + flat(
        "#3450b0", -30, 26, 34, 18, 44, 0, -30, 4
    )
    pod += halo(30, CYAN).moved(6) + ellipse(6, 0, 6, 6, "#d8fbff")
    windows = around(tiles([(WHEEL - 4, -8, 4, 16)], ["#6be8ffb0"]), 12)
    edges = ring(WHEEL + 22, 2, CYAN, 96) + ring(WHEEL - 22, 1.6, "#3ee6ff70", 96)
    aura = glow(0, 0, WHEEL + 110, "#1c9cff58", WHEEL + 20)
    rim = join([aura, hull, *(windows.turned(5 * n) for n in range(6)), edges])
    return (around(spoke, 6) + rim + around(pod.moved(WHEEL), 6)).turned(30)


def gimbal(radius: float) -> Shape:
    rows = [circle(radius + out, 44) for out in (-10, -8, 3, 6, 9)]
    return strip(
        rows, ["#10205c00", "#10205cd0", "#1c58b0d0", "#3ed0ffc0", "#3ee6ff00"], closed=True
    )


def scenery() -> Backdrop:
    sparkle = halo(22, "#9fd0ffa0", 10) + polygon(star_outline(4, 13, 1.6), "#ffffff")
    rocks = [
        polygon(
            circle(size, 7) * (1.3, 1), gradient((-size, size), (size, -size), "#5c58a8", "#100c30")
        )
        .turned(n * 47)
        .moved(560 + n * 53 % 170)
        .turned(n * 7 + 105)
        for n, size in enumerate((9, 15, 6, 20, 8, 12, 5, 16, 7, 11))
    ]
    core = (
        glow(0, 0, 230, "#1c9cff70") + ring(62, 16, "#14205c", 40) + ring(71, 1.6, "#3ee6ff90", 40)
    )
    vista = [
        wash(-FAR, -FAR, 2 * FAR, 2 * FAR, "#070822", "#070822"),
        shine(420, 420, 620, 420, "#2c3cd050") + shine(-420, -460, 560, 460, "#7a1c9850"),
        nebula(),
        stars(620, -1300, 1300),
        *(
            sparkle.scaled(0.6 + n % 3 / 4).moved(430 + n * 97 % 330).turned(n * 67)
            for n in range(16)
        ),
        planet().turned(20).moved(-540, -170),
        globe(150, ("#e05870", "#ffb070", "#c04878", "#ff9860") * 2, "#180a2c", "#ffa080").moved(
            -150, 590
        ),
        globe(96, ("#18a0a8", "#70f0d8", "#2878c0") * 2, "#081430", "#70f0e8").moved(170, -540),
        globe(74, ("#c04cc0", "#ff9ad8", "#d060d0", "#ffb0e0"), "#180c38", "#ff9ae4").moved(
            560, 130
        ),
        globe(26, ("#ffb060", "#ffe0a0"), "#180c38", "#ffd890").moved(470, -250),
        *rocks,
        join(ring(radius, 1.4, "#3ee6ff38", 96) for radius in (470, 660)),
        wheel(),
        core + globe(42, ("#1c78e0", "#6be8ff"), "#10308c", CYAN),
    ]
    centre = 0, GYRO_CENTRE
    sheets = [
        Sheet(gimbal(334), 0, centre, spin=-9, swivel=0.35),
        Sheet(gimbal(280).scaled(1, -1), 0, centre, spin=16, swivel=0.5),
        Sheet(dashes(90, 5, 3, 0.6, "#3ee6ff70"), 0, centre, spin=40),
    ]
    return Backdrop(join(vista), sheets, motes("#8ff0ff90", speed=30, size=3), 0)
