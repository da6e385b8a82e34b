"""Its body is a 6 and a 7 side by side, and each has an eye."""

import numpy as np

from common.gfx import Floats, Shape, arc, ellipse, fade, stroke
from neon_smash.view.body import Build, Costume, boot, fist, sleeve
from neon_smash.view.ink import Art, blob, line, oval, points, poly, rounded
from neon_smash.view.look import Light, Lines, Look, MovePoses, Sprite, wake
from neon_smash.view.neon import aura
from neon_smash.view.palette import GOLD, INK, PURPLE, WHITE
from neon_smash.view.poses import BASE, COIL, HURLED, HURLING, JAB, SPREAD, SQUAT, TUCKED

YELLOW = "#ffcf1a"


def digit_path(digit: int) -> Floats:
    """A 6 or a 7, two units tall, about the origin."""
    if digit == 7:
        return points((-0.68, 0.9, 0.62, 0.9, 0.62, 0.8, -0.2, -1.0))
    neck = rounded((0.45, 0.95, -0.1, 0.95, -0.56, 0.35, -0.56, -0.2), closed=False)
    return points(np.vstack([neck, arc(180, 520, 19) * 0.56 + (0, -0.4)]))


def digit(number: int, size: float, color: str) -> Shape:
    path = digit_path(number) * size
    ribbon = stroke(path, size * 0.42, color) + stroke(path, size * 0.16, WHITE)
    return aura(size * 2.1, fade(color, 0.7)) + ribbon


def icon(color: str) -> Shape:
    six, seven = digit_path(6) * 7 - (5, 0), digit_path(7) * 7 + (5.5, 0)
    return stroke(six, 2.3, color) + stroke(seven, 2.3, "#c58bff")


# fmt: off
def costume() -> Costume:
    yellow, purple = "#ffdf3a", "#a24bff"
    six: Art = [
        blob(yellow, -37, 14, -37, 46, -22, 66, -2, 66, -2, 66, -4, 54, -4, 54, -17, 53, -25, 40,
             -22, 14),
        oval(yellow, -18, 17, 19.5, 20), oval("#2b1660", -18, 17, 8, 8.5),
        stroke(arc(100, 170, 6) * 15 + (-18, 17), 1.8, "#fffbd0"),
    ]
    seven: Art = [poly(purple, 0, 66, 40, 66, 40, 54, 19, -3, 3, -3, 24, 51, 0, 51),
                  line("#e6c8ff", 1.8, 3, 63, 36, 63)]
    glove = fist(WHITE, 6)
    return Costume(
        head=[
            oval(WHITE, -6, 10, 8.4, 9.4), oval(WHITE, 11, 10, 7.6, 9), ellipse(-3.6, 9, 4, 5, INK),
            ellipse(13.4, 9, 3.8, 4.8, INK), ellipse(-4.6, 11, 1.4, 1.4, WHITE),
            ellipse(12.4, 11, 1.4, 1.4, WHITE),
            blob(INK, -9, -2, -9, -2, 14, -2, 14, -2, 10, -14, -4, -14),
            ellipse(3, -10, 4.4, 2.4, "#ff6b9a"), line(WHITE, 2.4, -6, -3.6, 11.4, -3.6),
        ],
        torso=[*seven, *six],
        upper_arm=sleeve(purple, 14, 3, 3), forearm=sleeve(purple, 14, 3, 3),
        hand=glove, far_hand=glove,
        thigh=sleeve(purple, 14, 3.4, 3.2), shin=sleeve(purple, 14, 3.2, 3.2, WHITE),
        foot=boot(yellow, WHITE, size=1.15),
    )


LINES = Lines(
    challenge="On a scale of one to ten, I give your chances a... no, that is us.",
    as_champion="We were sixth. We were seventh. Now we are first, and it feels so odd.",
    beaten="Six says good fight. Seven is not speaking to you.",
    ending=(
        "There is one crown and there are two of them. Six wears it for six days, and Seven for "
        "seven, which has ruined the calendar. The city gives in and adopts a thirteen-day week. "
        "Asked how the weekends are, everyone says: so-so."
    ),
)
LOOK = Look(
    archetype="Number blaster", description="Shaped like 6 and 7, firing number blasts",
    color="#ffdf3a", second="#a24bff", icon=icon, lines=LINES,
    build=Build(half_leg=14, torso=31, shoulder=20), costume=costume, see_saw=7, lettered=True,
    stance=BASE | dict(hip_y=-2, lean=0, hand_x=-22, hand_y=-12, aim=170, off_x=22, off_y=-8,
                       off_aim=10, far_x=13, near_x=-14),
    move_poses=MovePoses(
        light={7: HURLING, 10: HURLED | dict(lean=10), 16: HURLED | dict(lean=14, off_y=-6)},
        heavy={10: COIL | dict(lean=-24, off_x=6, off_y=26), 14: HURLED | dict(lean=24),
               27: dict(turn=360), 34: dict(turn=360)},
        special={4: COIL, 7: JAB | dict(off_y=-14, hand_x=-22, hand_y=16),
                 13: SQUAT | dict(off_x=22, off_y=-18),
                 18: JAB | dict(hip_y=2, lean=-8, off_y=20, off_x=20, hand_x=-22, hand_y=-18),
                 26: JAB | dict(off_y=20)},
        extra={6: TUCKED | dict(spin=-90), 12: SPREAD | dict(spin=-360),
               28: SPREAD | dict(spin=-360)},
    ),
    lights={"six": Light(lambda across, up, color: digit(6, up, YELLOW).moved(20), lettered=True),
            "seven": Light(lambda across, up, color: digit(7, up, PURPLE).moved(18),
                           lettered=True)},
    shots={
        "six": Sprite(lambda: digit(6, 27, YELLOW), GOLD, wake(GOLD, size=28), upright=True),
        "seven": Sprite(lambda: digit(7, 34, PURPLE), PURPLE, wake(PURPLE, size=32), upright=True),
        "orbit_six": Sprite(lambda: digit(6, 20, YELLOW), GOLD, wake(GOLD, size=28), upright=True),
        "orbit_seven": Sprite(lambda: digit(7, 20, PURPLE), PURPLE, wake(PURPLE, size=32),
                              upright=True),
    },
)
