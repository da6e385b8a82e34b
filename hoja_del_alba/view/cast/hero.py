"""The samurai, in red and orange, and the stances that only he takes."""

import math

import numpy as np

from common.gfx import Burst, Joint, Shape, circle, gradient, join, smoothed, stroke
from hoja_del_alba.view import body, heads
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Voice
from hoja_del_alba.view.palette import GOLD, HAIR, HAIR_SHEEN
from hoja_del_alba.view.poses import GUARD, LOW_FINISH, LUNGE, RAISED
from hoja_del_alba.view.sketch import oval

BUILD = Build(half_leg=15, half_arm=11.5, torso=23, girth=10, blade=50, two_handed=True)
OUTFIT = Outfit(coat="#f4532f", sash="#fff0d2", trousers="#35346e", shoes=GOLD)
LINEN = "#fff6e4"
BLOOD = ("#ff2f45", "#ff6b5e", "#c81838")

# fmt: off
CHARGING = dict(lean=17, hand_x=0.55, hand_y=-0.5, aim=44, nod=-10)
LOW_READY = GUARD | dict(hip_y=0.76, lean=20, hand_x=0.1, hand_y=-0.82, aim=-62, nod=-12)
HIGH_FINISH = LUNGE | dict(hip_y=0.8, lean=-4, hand_x=0.9, hand_y=0.36, aim=84, nod=6)
DOWNSTROKE = RAISED, LOW_FINISH
UPSTROKE = LOW_READY, HIGH_FINISH
ALOFT = dict(lean=8, hand_x=0.6, hand_y=-0.1, aim=68)
RISING = ALOFT | dict(hip_y=0.95, near_x=0.36, near_y=0.44, far_x=-0.3, far_y=0.04, far_toe=-45)
FALLING = ALOFT | dict(hip_y=0.92, near_x=0.42, near_y=0.12, far_x=-0.42, far_y=0.34, far_toe=-30)
SQUAT = GUARD | dict(hip_y=0.56, lean=22, aim=34)
KNEELING = dict(hip_x=-0.1, hip_y=0.42, near_x=0.45, far_x=-0.7, far_toe=-70,
                lean=24, nod=28, hand_x=0.9, hand_y=0.0, aim=-44)
DEFIANT = dict(hip_y=0.88, near_x=0.46, far_x=-0.5,
               lean=2, nod=-2, hand_x=0.8, hand_y=-0.34, aim=70)
SPENT = KNEELING | dict(hip_y=0.5, far_x=-0.62, far_y=0.1,
                        lean=10, nod=10, hand_x=0.98, hand_y=-0.24, aim=-82)
BRACED = dict(hip_x=-0.1, hip_y=0.74, near_x=0.55, far_x=-0.6,
              lean=-2, nod=6, hand_x=0.96, hand_y=-0.25, aim=86)
DEFLECTING = BRACED | dict(hip_x=0.1, hip_y=0.8, lean=6, hand_x=0.96, hand_y=0.2, aim=58)
SHEATHED = dict(hip_x=-0.1, hip_y=0.52, near_x=0.7, far_x=-0.7,
                lean=38, nod=-26, hand_x=-0.1, hand_y=-0.7, aim=186)
DRAWN_THROUGH = dict(hip_x=0.45, hip_y=0.56, near_x=1.0, far_x=-0.4,
                     lean=30, nod=-24, hand_x=1, hand_y=0.1, aim=4)
PRAYING = KNEELING | dict(lean=14, nod=22, hand_x=0.6, hand_y=-0.6, aim=-14)
SALUTING = DEFIANT | dict(hip_y=0.92, lean=-6, nod=-14, hand_x=0.86, hand_y=0.46, aim=62)
# fmt: on


def idle(seconds: float) -> dict[str, float]:
    breath = math.sin(seconds * 2.6)
    return GUARD | dict(hip_y=0.86 + 0.018 * breath, lean=5 - breath, aim=52 + 2.5 * breath)


def topknot() -> Shape:
    path = smoothed([(-2.6, 20), (-3, 27), (-8, 30), (-14, 27), (-18, 27.6)], closed=False)
    widths = np.interp(np.linspace(0, 1, len(path)), (0.26, 0.5, 0.83, 1), (4, 5.6, 0.9, 0.1))
    tail = stroke(path, widths + 1.1, HAIR_SHEEN) + stroke(path, widths, HAIR)
    return tail + stroke([(-6, 23.4), (-0.4, 24.2)], 1.8, OUTFIT.coat)


def headband() -> Shape:
    path = smoothed([(-11, 13.8), (-1, 16.6), (10.3, 15.6)], closed=False)
    cloth = stroke(path, 3, gradient((-11, 0), (6, 0), "#cdb8c4", LINEN))
    return cloth + oval(7, 15.9, 1, 1.1, "#e0342c") + oval(-11, 14, 1.8, 2.1, LINEN)


def joints(*, eyes_shut: bool = False) -> list[Joint]:
    petals = join(oval(x, y, 1, 1, OUTFIT.sash) for x, y in circle(5) * 1.6)
    return body.swordsman(
        BUILD,
        OUTFIT,
        head=topknot() + heads.face(eyes_shut=eyes_shut) + heads.swept_hair() + headband(),
        sword=body.katana(BUILD.blade, "#ffffff", shine="#ffe9b060"),
        streamer=body.streamer(LINEN, width=3.2, knot=(-10.5, 14.2)),
        on_shoulder=petals.moved(-0.6, -2.4),
    )


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=132, stride=0.72, carry=CHARGING),
    voice=Voice(swing=1, hurt=1, fall=1),
    spray=Burst(BLOOD, count=20, speed=320, size=6, life=0.6, gravity=800),
    fall_shake=10,
)
