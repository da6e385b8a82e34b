"""A soldier in blue armour, with a blaster in each hand."""

import numpy as np

from common.gfx import Shape, circle, ellipse, join, stroke
from neon_smash.view.body import Build, Costume, belt, boot, face, fist, sleeve, smirk, trunk
from neon_smash.view.ink import Art, blob, brick, curve, flat, inked, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite
from neon_smash.view.neon import around, aura, neon, ring
from neon_smash.view.palette import CYAN, GOLD, INK, ORANGE, STEEL, TAN, WHITE
from neon_smash.view.poses import BASE, SQUAT, STEP
from neon_smash.view.shapes import comet, flare


def rail(across: float, up: float, color: str) -> Shape:
    coil = stroke(circle(12) * (5, 20), 2, WHITE, closed=True)
    coils = join(coil.moved(x) for x in np.linspace(20 - across, across - 20, 9))
    beam = neon((-across, 0, across, 0), 12, color) + line(WHITE, 5, -across, 0, across, 0)
    return beam + coils + flare(6, 36, color).moved(-across)


def mine() -> Shape:
    dome, base = oval("#2452c8", 0, -8, 15, 13), brick(STEEL, -22, -16, 44, 9)
    return aura(44, "#3ee6ff90") + inked([dome, base, oval("#ff4d6d", 0, 2, 4.5)], CYAN, 3)


def icon(color: str) -> Shape:
    return ring(7, 2, color, sides=16) + around(line(color, 2, 4, 0, 11, 0), 4)


# fmt: off
def costume() -> Costume:
    suit, plate, lit = "#2452c8", "#2fd4f5", "#c8fbff"
    blaster: Art = [
        brick("#33406e", 20, 2.5, 17, 7), brick(STEEL, -7, 1, 31, 12, 3),
        brick(plate, 33, 1, 6, 10), line("#14b8e8", 3, -1, 7, 19, 7), line(INK, 1, 12, 2, 12, 12),
        *fist(suit),
    ]
    return Costume(
        head=[
            poly(STEEL, -12, 4, -25, 25, -19, 24, -5, 10), face(TAN),
            blob(plate, -19, -13, -20, 12, -6, 22, 13, 20, 21, 8, 20, -4, 0, -4, -3, -15),
            blob(INK, -3, 9, 21, 9, 22, -4, -2, -4), flat("#ff5fc4", 1, 5.5, 20, 4.5, 19, 0, 3, 0),
            line(WHITE, 1.2, 4, 4, 13, 3.6), oval(STEEL, -9, 0, 5.5),
            ellipse(-9, 0, 2.4, 2.4, suit), curve(lit, 1.8, -8, 16, 2, 19, 11, 15), smirk(-10),
        ],
        torso=[
            brick("#566496", -21, 8, 12, 21, 3), line(plate, 2, -18, 12, -18, 25),
            trunk(suit, 12, 9), blob(plate, -10, 30, 14, 30, 14, 17, 4, 10, -10, 16),
            ellipse(5, 21, 3.4, 3.4, WHITE), *belt(INK, 9, GOLD),
        ],
        upper_arm=[*sleeve(suit, 14, 4.8, 4), oval(STEEL, 0, 0, 7, 6.5)],
        forearm=sleeve(plate, 14, 4.2, 4.8, lit),
        hand=blaster,
        far_hand=[brick(STEEL, -3, 1, 20, 8), line(plate, 2, 1, 5, 14, 5), *fist(suit, 5)],
        thigh=sleeve(suit, 16, 6, 5), shin=[*sleeve(plate, 16, 5, 5), oval(STEEL, 2, 0, 4.4)],
        foot=boot(STEEL, plate),
    )


AIMING = dict(hip_y=-6, lean=2, hand_x=28, hand_y=0, aim=0, twist=0.8, far_x=20, near_x=-20)
LINES = Lines(
    challenge="I have mined the floor and measured the wind. Stand anywhere you like.",
    as_champion="Nobody has come within ten paces of this crown. I keep count.",
    beaten="Too close. I never wrote a plan for too close.",
    ending=(
        "Gunner sets the crown on a fence post, walks off a thousand paces and takes aim. Then he "
        "lowers the blaster, walks all the way back, and tries it on. For the first time he has "
        "something that he would rather not hit."
    ),
)
LOOK = Look(
    archetype="Ranged control", description="Blasters, mines, and rail bursts",
    color="#2fe0ff", second="#2b6bff", icon=icon, lines=LINES,
    build=Build(), costume=costume,
    stance=BASE | dict(hand_x=17, hand_y=-13, aim=2, off_x=13, off_y=4, off_aim=62),
    move_poses=MovePoses(
        light={4: AIMING, 6: AIMING, 9: AIMING | dict(hand_x=20, hand_y=5, aim=24, lean=-5)},
        heavy={7: AIMING | dict(hip_y=-12, off_x=24, off_y=0, off_aim=0),
               19: AIMING | dict(hip_y=-9, lean=10), 23: AIMING | dict(hip_x=-8, lean=-18, aim=6),
               31: AIMING | dict(aim=48, hand_y=12, lean=-10)},
        special={7: SQUAT | dict(off_x=-16, off_y=-22),
                 11: STEP | dict(off_x=26, off_y=-8, off_aim=0, twist=0)},
        extra={7: AIMING | dict(hip_y=-12, off_x=26, off_y=2, off_aim=0),
               12: AIMING | dict(spin=40, aim=-20, off_x=26, off_aim=-40, far_y=18, near_y=10),
               28: dict(spin=360)},
    ),
    lights={"rail": Light(rail, behind=True)},
    shots={
        "bolt": Sprite(lambda: comet(56, 7, CYAN).moved(10), CYAN),
        "pellet": Sprite(lambda: comet(30, 6, "#ff6bd0"), "#ff6bd0"),
        "mine": Sprite(mine, ORANGE, upright=True),
    },
)
