"""A hoplite with a green crest."""

from common.gfx import Shape, join
from neon_smash.view.body import Build, Costume, belt, boot, eyes, face, fist, sleeve, smirk
from neon_smash.view.ink import Art, blob, brick, curve, flat, line, oval, poly
from neon_smash.view.look import Light, Lines, Look, MovePoses
from neon_smash.view.palette import DEEP, WHITE
from neon_smash.view.poses import BASE, COIL, DRAWN, LEAP, LUNGE, SQUAT, STEP
from neon_smash.view.shapes import crescent, needle, thrust


def sweep(across: float, up: float, color: str) -> Shape:
    return crescent(across, 56, color, span=88).scaled(1, up / across * 1.2).with_twin()


def drill(across: float, up: float, color: str) -> Shape:
    turns = (crescent(up + 12 - 5 * n, 12, color).scaled(0.5, 1).turned(12) for n in range(5))
    thread = join(turn.moved(24 * n - across) for n, turn in enumerate(turns))
    return needle(across + 16, 12, color) + thread


def vault(across: float, up: float, color: str) -> Shape:
    return (needle(up + 14, 16, color) + crescent(40, 14, color).moved(up - 36)).turned(88)


def icon(color: str) -> Shape:
    head = flat(color, 0, 0, 4, -4.5, 13, 0, 4, 4.5)
    return (line(color, 2.2, -12, 0, 3, 0) + head).turned(45)


# fmt: off
def costume() -> Costume:
    green, deep, bronze = "#35dc7c", "#0f7f56", "#f2c35c"
    shield: Art = [oval(bronze, 3, 0, 11, 14), oval(deep, 3.6, 0, 7.4, 10.4),
                   line("#b8ffd4", 2, -1, -5, 3.6, 6, 8, -5)]
    return Costume(
        head=[
            blob(green, 14, 20, 12, 35, -12, 38, -30, 22, -33, -8, -22, 0, -14, 16),
            curve(deep, 1.3, 8, 28, -10, 31, -24, 18, -28, 2), face(DEEP), eyes("#2fe08a", y=-1),
            poly(bronze, -17, -13, -18, 8, -10, 19, 5, 21, 16, 14, 19, 4, 9, 5, 7.4, -3, 5.6, 5,
                 -4, 5, -3, -5, 1, -15, -8, -10),
            curve("#fff3c4", 1.5, -11, 11, -2, 17, 10, 14), smirk(-10),
        ],
        torso=[
            poly(deep, -9, 5, 9, 5, 14, -12, -14, -12), line(bronze, 1.4, -4, 2, -6, -11),
            line(bronze, 1.4, 4, 2, 6, -11),
            blob(green, -12, 31, 13, 31, 13, 16, 9, 0, -9, 0, -12, 16),
            line("#c8ffdf", 2, -4, 23, 4, 16, 11, 23), *belt(bronze, 9, WHITE),
        ],
        upper_arm=[*sleeve(DEEP, 15, 4.8, 4), blob(bronze, -9, -6, -6, 7, 6, 7, 9, -6)],
        forearm=sleeve(DEEP, 15, 4, 4, bronze),
        hand=[
            brick("#1fb46a", -44, -1.8, 122, 3.6, 1),
            poly("#ff5a6e", 70, 0, 58, -13, 66, -10, 74, -1),
            poly("#d8ffe8", 74, 0, 82, 7, 106, 0, 82, -7), line(green, 1.4, 78, 0, 98, 0),
            oval(bronze, 74, 0, 2.4, 4), oval(bronze, -44, 0, 3), *fist(DEEP, 4.8),
        ],
        far_hand=shield,
        thigh=sleeve(DEEP, 17, 5.6, 4.6), shin=sleeve(green, 17, 5.2, 4, bronze),
        foot=boot(bronze, deep),
    )


LINES = Lines(
    challenge="This is my line. You will spend the whole fight on the far side of it.",
    as_champion="I have held this cave against armies. You are somewhat fewer.",
    beaten="The line is yours. Hold it better than I did.",
    ending=(
        "Spear carries the crown up the thousand steps of the Sun Temple, and lays it where the "
        "last watch ended, three thousand years late. Relieved at last, the old guard leans on "
        "the spear and sleeps in the sun."
    ),
)
LOOK = Look(
    archetype="Reach fighter", description="Long pokes and spinning sweeps",
    color="#4df08c", second="#12a060", icon=icon, lines=LINES,
    build=Build(half_leg=17, half_arm=15), costume=costume,
    cheering=dict(hand_x=-20, hand_y=-19, aim=96),
    stance=BASE | dict(hip_y=-5, hand_x=2, hand_y=-22, aim=14, off_x=17, off_y=-2, off_aim=0,
                       far_x=19, near_x=-18),
    move_poses=MovePoses(
        light={7: COIL | dict(hand_x=-22, hand_y=-12, aim=0),
               10: STEP | dict(hand_x=28, hand_y=-7, aim=0, off_x=4),
               16: STEP | dict(hand_x=27, hand_y=-7, aim=0, off_x=4)},
        heavy={8: SQUAT | dict(hand_x=-20, hand_y=-8, aim=10),
               11: SQUAT | dict(hand_x=24, hand_y=-12, aim=-4),
               23: SQUAT | dict(hand_x=24, hand_y=-12, aim=-4, turn=720),
               24: SQUAT | dict(hand_x=24, hand_y=-12, aim=-4, turn=720), 37: dict(turn=720)},
        special={9: DRAWN | dict(hip_y=-14, aim=0),
                 12: LUNGE | dict(hand_x=22, hand_y=0, aim=0, near_y=14),
                 30: LUNGE | dict(hand_x=22, hand_y=0, aim=0, near_y=14)},
        extra={5: SQUAT | dict(hand_x=6, hand_y=-20, aim=80),
               8: LEAP | dict(hand_x=14, hand_y=24, aim=86),
               22: LEAP | dict(hand_x=14, hand_y=24, aim=88)},
    ),
    lights={"thrust": Light(thrust), "sweep": Light(sweep), "drill": Light(drill, crackles=True),
            "vault": Light(vault)},
    shots={},
)
