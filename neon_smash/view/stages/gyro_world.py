"""A gyroscope in a nebula. All of it is about the middle of the arena, which turns it."""

import numpy as np

from common import gfx
from common.gfx import Shape
from neon_smash.rules.stages import GYRO_CENTRE
from neon_smash.view.backdrop import globe, shine, stars
from neon_smash.view.furniture import thrusters
from neon_smash.view.ink import Art, flat, oval, poly
from neon_smash.view.look import FAR, Backdrop, Sheet, Sprite, StageLook, motes, wake
from neon_smash.view.neon import around, aura, dashes, ring
from neon_smash.view.palette import CYAN, GOLD, INK, PINK, WHITE
from neon_smash.view.shapes import orb

WHEEL = 372


def nebula() -> Shape:
    rng = np.random.default_rng(6)
    colors = "#8a2cff48", "#e02ca040", "#2c5cff48", "#14b8e030"
    gas = []
    for n, x in enumerate(np.linspace(-1100, 1100, 22)):
        y, across, up, tilt = rng.uniform((-190, 300, 160, -40), (190, 520, 330, 40))
        puff = shine(0, 0, across, up, colors[n % 4]).turned(tilt)
        gas.append(puff.moved(x, y + 90 * np.sin(x / 260)))
    return (gfx.join(gas) + stars(420, low=-170, high=170, seed=5).faded(0.7)).turned(-38)


def planet() -> Shape:
    bands = "#2c48c0", "#58a8f0", "#3058c8", "#a0d8ff", "#6c58d8", "#48a0f0", "#b890f0", "#3c6cd8"
    radii, dust = (290, 300, 336, 344, 352, 384, 396), (0, 0.4, 0.3, 0.03, 0.45, 0.2, 0)

    def belt(start: float) -> Shape:
        rows = [gfx.arc(start, start + 180, 40) * (radius, radius * 0.2) for radius in radii]
        return gfx.strip(rows, [gfx.fade("#b0b8ff", share) for share in dust])

    return belt(0) + globe(215, bands * 2, "#0a0a2c", "#7ad8ff") + belt(180)


def wheel() -> Shape:
    """The station's rim, with its windows, pods and spokes."""
    steel = (-22, "#0a1038"), (-15, "#2c4498"), (8, "#18246c"), (22, "#080a28")
    hull = gfx.rings([(WHEEL + out, color) for out, color in steel], sides=96)
    rows = [[(70, y), (WHEEL, y * 1.8)] for y in (-6, 2, 6)]
    spoke = gfx.strip(rows, ["#0a103880", "#2c449880", "#0a103880"])
    pod = flat("#1c2c78", -30, -26, 34, -18, 44, 0, 34, 18, -30, 26)
    pod += flat("#3450b0", -30, 26, 34, 18, 44, 0, -30, 4)
    pod += aura(30, CYAN).moved(6) + gfx.ellipse(6, 0, 6, 6, "#d8fbff")
    windows = around(gfx.block(WHEEL - 4, -8, 4, 16, "#6be8ffb0"), 72)
    edges = ring(WHEEL + 22, 2, CYAN, sides=96) + ring(WHEEL - 22, 1.6, "#3ee6ff70", sides=96)
    rim = gfx.glow(0, 0, WHEEL + 110, "#1c9cff58", core=WHEEL + 20) + hull + windows + edges
    return (around(spoke, 6) + rim + around(pod.moved(WHEEL), 6)).turned(30)


def gimbal(radius: float) -> Shape:
    tube = (-10, "#10205c00"), (-8, "#10205cd0"), (3, "#1c58b0d0"), (6, "#3ed0ffc0"), (9, gfx.CLEAR)
    return gfx.rings([(radius + out, color) for out, color in tube], sides=44)


def scenery() -> Backdrop:
    sparkle = aura(22, "#9fd0ffa0", sides=10) + gfx.star(4, 13, 1.6, WHITE)
    sparkles = (sparkle.scaled(0.6 + n % 3 / 4).moved(430 + n * 97 % 330) for n in range(16))
    rocks = []
    for n, size in enumerate((9, 15, 6, 20, 8, 12, 5, 16, 7, 11)):
        lit = gfx.gradient((-size, size), (size, -size), "#5c58a8", "#100c30")
        rock = gfx.polygon(gfx.circle(7) * (1.3 * size, size), lit).turned(n * 47)
        rocks.append(rock.moved(560 + n * 53 % 170).turned(n * 7 + 105))
    core = gfx.glow(0, 0, 230, "#1c9cff70") + ring(62, 16, "#14205c", sides=40)
    core += ring(71, 1.6, "#3ee6ff90", sides=40)
    red_giant = globe(150, ("#e05870", "#ffb070", "#c04878", "#ff9860") * 2, "#180a2c", "#ffa080")
    pink_moon = globe(74, ("#c04cc0", "#ff9ad8", "#d060d0", "#ffb0e0"), "#180c38", "#ff9ae4")
    vista = [
        gfx.block(-FAR, -FAR, 2 * FAR, 2 * FAR, "#070822"),
        shine(420, 420, 620, 420, "#2c3cd050") + shine(-420, -460, 560, 460, "#7a1c9850"),
        nebula(),
        stars(620, low=-1300, high=1300),
        *(each.turned(n * 67) for n, each in enumerate(sparkles)),
        planet().turned(20).moved(-540, -170),
        red_giant.moved(-150, 590),
        globe(96, ("#18a0a8", "#70f0d8", "#2878c0") * 2, "#081430", "#70f0e8").moved(170, -540),
        pink_moon.moved(560, 130),
        globe(26, ("#ffb060", "#ffe0a0"), "#180c38", "#ffd890").moved(470, -250),
        *rocks,
        gfx.join(ring(radius, 1.4, "#3ee6ff38", sides=96) for radius in (470, 660)),
        wheel(),
        core + globe(42, ("#1c78e0", "#6be8ff"), "#10308c", CYAN),
    ]
    centre = 0, GYRO_CENTRE
    sheets = [
        Sheet(gimbal(334), at=centre, spin=-9, swivel=0.35),
        Sheet(gimbal(280).scaled(1, -1), at=centre, spin=16, swivel=0.5),
        Sheet(dashes(90, 5, "#3ee6ff70", count=3, share=0.6), at=centre, spin=40),
    ]
    return Backdrop(gfx.join(vista), sheets)


def orbiter() -> Shape:
    return orb(19, "#18c0f0") + gfx.stroke(gfx.circle(20) * (36, 11), 2.4, WHITE, closed=True)


# fmt: off
def prop() -> Art:
    return [
        poly("#b8b0f0", -12, -28, -4, -17, 4, -17, 12, -28), aura(34, "#ff4fb870").moved(0, 4),
        ring(20, 9, INK, sides=24).moved(0, 4), ring(20, 5.5, PINK, sides=24).moved(0, 4),
        dashes(11, 3, GOLD, count=3, share=0.7).moved(0, 4), oval(WHITE, 0, 4, 4),
    ]


LOOK = StageLook(
    trim=GOLD, second=PINK, body="#8078c8",
    backdrop=scenery, ornament=thrusters, prop=prop,
    motes=motes("#8ff0ff90", speed=30, size=3), motes_toward=0,
    hazards={"orbiter": Sprite(orbiter, CYAN, wake(CYAN, size=38, life=0.6), spin=5)},
)
