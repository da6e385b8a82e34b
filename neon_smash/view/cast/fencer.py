"""A masked duelist in a plumed hat."""

from common.gfx import Shape, arc, join, stroke
from neon_smash.view.body import Build, Costume, belt, boot, eyes, face, fist, sleeve, smirk, trunk
from neon_smash.view.ink import blob, brick, flat, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite, wake
from neon_smash.view.neon import aura, neon
from neon_smash.view.palette import GOLD, WHITE
from neon_smash.view.poses import BASE, COIL, DRAWN, LUNGE, STEP
from neon_smash.view.shapes import crescent, flare, needle, thrust


def lunge(across: float, up: float, color: str) -> Shape:
    streaks = (needle(70, 3, color).moved(-130 + abs(y), y) for y in (-30, 28))
    return needle(120, 15, color).moved(across - 116) + join(streaks)


def cross(across: float, up: float, color: str) -> Shape:
    return needle(across + 14, 11, color).turned(33) + needle(across + 14, 11, GOLD).turned(-33)


def moon() -> Shape:
    return aura(64, "#a48bff80") + crescent(48, 30, "#cdb8ff").moved(-26)


def icon(color: str) -> Shape:
    sword = line(color, 1.8, -11, 0, 12, 0) + line(color, 2, -6, -4, -6, 4)
    return sword.turned(48) + sword.turned(132)


# fmt: off
def costume() -> Costume:
    coat, deep, hair = "#cdb8ff", "#7a62e0", "#f4eeff"
    return Costume(
        head=[
            blob(hair, -8, 12, -24, 6, -23, -12, -29, -22, -12, -16), face(),
            blob(hair, -17, 14, 14, 16, 2, 6, -7, 3, -10, -10, -18, -6),
            flat("#3b2a8c", -5, 5, 18, 5, 17, -4, 8, -3, -3, -5), eyes("#8f6bff"), smirk(),
            blob("#ff8ade", -2, 20, -12, 36, -30, 35, -39, 20, -25, 27, -13, 20),
            blob(deep, -13, 12, -11, 27, 11, 27, 13, 12), blob(deep, -30, 7, -8, 18, 34, 19, 12, 8),
            line(GOLD, 2, -9, 18, 11, 19),
        ],
        torso=[trunk(coat, 11, 7), poly(WHITE, 0, 30, 10, 30, 9, 21, 5, 15),
               line(deep, 3, -9, 27, 7, 6), *belt(deep, 7.5, GOLD)],
        back=[poly(deep, 4, 2, -8, 2, -22, -16, -27, -34, -15, -30, -7, -35, 2, -22),
              line(coat, 1.5, -25, -32, -15, -28, -7, -33)],
        upper_arm=[*sleeve(coat, 15, 4.6, 3.6), oval(GOLD, 0, 2, 5.6, 3.6)],
        forearm=sleeve(coat, 15, 3.6, 4.4, WHITE),
        hand=[
            neon((8, 0, 72, 0), 2.2, coat), line(WHITE, 1.4, 8, 0, 74, 0), *fist(WHITE, 4.6),
            blob(GOLD, 4, 10, 13, 4, 13, -4, 4, -10, 7, 0), stroke(arc(180, 360, 8) * 7, 1.4, GOLD),
        ],
        far_hand=fist(WHITE, 4.6),
        thigh=sleeve(WHITE, 17, 5.4, 4.2),
        shin=[*sleeve(deep, 17, 4.6, 3.6), brick(deep, -6, -5, 12, 6)],
        foot=boot(deep, coat, size=0.95),
    )


LINES = Lines(
    challenge="Do salute first. It may be the only move that you finish.",
    as_champion="A hundred challengers, a hundred touches. Shall we make it untidy?",
    beaten="A touch. A clumsy, splendid touch. I concede it.",
    ending=(
        "Fencer bows to the empty arena and at last takes off the mask. Every camera in the city "
        "is watching. Under it is a second, finer mask. The challenge for next year is already in "
        "the post."
    ),
)
LOOK = Look(
    archetype="Precision duelist", description="Lunges, ripostes, and crescents",
    color="#cdb8ff", second="#8672e8", icon=icon, lines=LINES,
    build=Build(half_leg=17, half_arm=15, torso=29, shoulder=5), costume=costume,
    cheering=dict(aim=135),
    stance=BASE | dict(hip_y=-6, lean=0, hand_x=20, hand_y=-13, aim=22, off_x=-24, off_y=6,
                       off_aim=110, far_x=20, near_x=-17),
    move_poses=MovePoses(
        light={3: COIL | dict(hand_x=4, hand_y=-6, aim=0),
               5: STEP | dict(hand_x=28, hand_y=-1, aim=0),
               11: STEP | dict(hand_x=27, hand_y=-1, aim=2)},
        heavy={8: DRAWN | dict(hip_y=-14), 11: LUNGE | dict(hand_x=28, hand_y=2, aim=0),
               28: LUNGE | dict(hand_x=28, hand_y=2, aim=0)},
        special={8: COIL | dict(hand_x=-4, hand_y=24, aim=140),
                 11: STEP | dict(hand_x=28, hand_y=2, aim=10),
                 17: STEP | dict(hand_x=16, hand_y=-20, aim=-55)},
        extra={3: COIL | dict(hand_x=20, hand_y=-4, aim=92),
               32: COIL | dict(hand_x=20, hand_y=-3, aim=96), 38: {},
               39: COIL | dict(hand_x=6, hand_y=22, aim=110),
               42: LUNGE | dict(hand_x=26, hand_y=-8, aim=-28),
               50: LUNGE | dict(hand_x=24, hand_y=-10, aim=-32)},
    ),
    lights={"thrust": Light(thrust), "glint": Light(lambda across, up, color: flare(4, 22, color)),
            "lunge": Light(lunge, behind=True), "cross": Light(cross)},
    shots={"crescent": Sprite(moon, "#cdb8ff", wake("#a48bff70", size=44))},
)
