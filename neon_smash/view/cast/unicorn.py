"""A winged unicorn with a rainbow mane."""

import numpy as np
from numpy.typing import ArrayLike

from common.gfx import Shape, arc, circle, ellipse, join, star, stroke
from neon_smash.view.body import Build, Costume, sleeve, trunk
from neon_smash.view.ink import Art, blob, brick, curve, flat, line, oval, points, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses
from neon_smash.view.neon import haze
from neon_smash.view.palette import GOLD, INK, RAINBOW, WHITE
from neon_smash.view.poses import BASE, COIL, HUDDLE, SPREAD, STEP, STRETCH
from neon_smash.view.shapes import crescent, flare, puffs


def bands(path: ArrayLike, width: float) -> Shape:
    steps = zip(np.linspace(-2.5, 2.5, 6) * width, RAINBOW, strict=True)
    return join(stroke(points(path) - (0, down), width + 0.6, hue) for down, hue in steps)


def horn(across: float, up: float, color: str) -> Shape:
    widths = np.sin(np.linspace(0.1, 3, 10)) * 6
    bows = (stroke(arc(-40, 70, 10) * (70 - 5 * n), widths, hue) for n, hue in enumerate(RAINBOW))
    return join(bows).moved(-34, -14)


def rainbow(across: float, up: float, color: str) -> Shape:
    span = [(26 - across, 0), (across, 0)]
    ends = flare(5, 40, "#ff8ade").moved(22 - across) + flare(8, 38, "#fff08a").moved(across)
    return haze(span, 120, "#ff8ade90") + bands(span, 7.4) + stroke(span, 3, WHITE) + ends


def gallop(across: float, up: float, color: str) -> Shape:
    along = np.linspace(0, 1, 8)
    tail = bands(np.column_stack([-50 - 130 * along, -50 * along**2]), 6)
    return tail.faded(0.85) + crescent(up + 14, 18, color).moved(-8)


def icon(color: str) -> Shape:
    bows = (arc(0, 180, 11) * radius - (0, 4) for radius in (9.5, 6.5, 3.5))
    return join(stroke(bow, 2.6, hue) for bow, hue in zip(bows, RAINBOW[::2], strict=True))


# fmt: off
def costume() -> Costume:
    coat, pink, purple = "#ffeefb", "#ff8ade", "#a45cff"
    mane: Art = [
        blob(color, 2 - 3 * n, 25 - 6 * n, -17 - 2 * n, 27 - 8 * n, -33, 12 - 7 * n, -33,
             12 - 7 * n, -16, 12 - 7 * n, -4, 8 - 4 * n)
        for n, color in enumerate((pink, *RAINBOW[2:]))
    ]
    tail: Art = [
        blob(color, 2, 2, -12, 20 - 5 * n, -30 + 2 * n, 12 - 6 * n, -38 + 5 * n, -8 - 4 * n,
             -38 + 5 * n, -8 - 4 * n, -20 + 2 * n, 2 - 4 * n, -10, 3 - 2 * n)
        for n, color in enumerate((pink, *RAINBOW[2:]))
    ]
    hoof: Art = [brick(purple, -3, -5, 10, 10, 2.5)]
    return Costume(
        head=[
            *mane, poly(coat, -12, 12, -12, 31, -1, 17), flat(pink, -10, 17, -10, 25, -5, 18),
            blob(coat, -15, 17, 10, 20, 17, 6, 33, 1, 33, -15, 12, -15, -3, -17, -16, -8),
            blob("#ffb8e6", 21, 3, 33, 0, 32, -14, 19, -14), ellipse(27, -3, 1.4, 1.9, INK),
            curve(INK, 1.2, 14, -7, 19, -11, 26, -10), poly(GOLD, 3, 17, 22, 44, 13, 13),
            line(WHITE, 1.2, 8, 23, 14, 20), line(WHITE, 1.2, 13, 30, 17, 28),
            ellipse(4, 3, 5, 6.2, INK), ellipse(4.6, 1.6, 3.4, 3.8, purple),
            ellipse(3, 5.4, 2, 2, WHITE), line(INK, 1.4, 0, 6, -4, 9),
            ellipse(1, -7, 4, 2.2, "#ffb0dc"), blob(purple, -8, 21, 9, 23, 9, 12, 9, 12, -2, 13),
        ],
        torso=[trunk(coat, 11, 11, 28), oval(pink, 4, 12, 6.5, 10),
               star(5, 5, 2.2, WHITE).moved(4, 13), line(purple, 3, -9, 25, 10, 24)],
        back=[poly("#e2c4ff", 0, -6, -14, 10, -34, 12, -27, 3, -33, -2, -23, -6, -26, -12,
                   -8, -14)],
        tail=tail,
        upper_arm=sleeve(coat, 13, 4.8, 4), forearm=sleeve(coat, 13, 4, 4.6, pink),
        hand=hoof, far_hand=hoof,
        thigh=sleeve(coat, 16, 7.5, 4.8), shin=sleeve(coat, 16, 4.4, 5, pink),
        foot=[poly(purple, -5, 2, 6, 2, 9, -6, -6, -6)],
    )


LINES = Lines(
    challenge="Friendship is wonderful! So is a horn at forty miles an hour.",
    as_champion="Everyone loves the champion. I have made quite sure of that.",
    beaten="Oh, my mane. I forgive you, but it will take some time.",
    ending=(
        "Unicorn's first decree is that the Lava Cave needs cheering up. The geysers now run in "
        "six colours, and the wave smells of strawberries. It burns exactly as much as before, "
        "but nobody has the heart to say so."
    ),
)
LOOK = Look(
    archetype="Rainbow mystic", description="Rainbow beams and fluffy cloud shields",
    color="#ff8ade", second="#a45cff", icon=icon, lines=LINES,
    build=Build(half_arm=13, torso=28), costume=costume, fluffy_shield=True,
    stance=BASE | dict(hip_y=-2, lean=0, hand_x=11, hand_y=-14, aim=-20, off_x=19, off_y=-6,
                       off_aim=-20, far_x=11, near_x=-11),
    move_poses=MovePoses(
        light={4: STEP | dict(lean=40, nod=34), 8: STEP | dict(hip_x=16, lean=8, nod=-14),
               13: STRETCH | dict(nod=-28)},
        heavy={13: STRETCH | dict(nod=-30, hand_y=12, off_y=14, far_y=12),
               18: STEP | dict(hip_x=0, lean=14, nod=48),
               38: STEP | dict(hip_x=-4, lean=12, nod=48)},
        special={7: COIL | dict(hand_y=12, off_y=14, far_y=16, lean=-24),
                 11: dict(lean=52, nod=0, hand_x=26, hand_y=-8, off_x=28, off_y=0, far_x=-14,
                          far_y=14, near_x=-30, near_y=16),
                 27: dict(lean=56, nod=4, hand_x=10, hand_y=-24, off_x=20, off_y=-16, far_x=6,
                          far_y=14, near_x=-8, near_y=12)},
        extra={4: HUDDLE, 7: SPREAD, 15: SPREAD},
    ),
    lights={"horn": Light(horn), "rainbow": Light(rainbow, behind=True), "gallop": Light(gallop),
            "puff": Light(lambda across, up, color: puffs(circle(10) * (across, up), 12))},
    shots={},
)
