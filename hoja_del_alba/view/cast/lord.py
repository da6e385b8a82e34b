"""Kurayami, Lord of the Night: in silver and violet, with a moon on his helm and a starry cape."""

import numpy as np

from common.gfx import Joint, Shape, arc, diamonds, gradient, join, polygon, rect, smoothed, stroke
from hoja_del_alba.view import body, heads, poses
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Strokes, Voice, remains
from hoja_del_alba.view.palette import GOLD, HAIR
from hoja_del_alba.view.sketch import lobed, oval

BUILD = Build(half_leg=16.5, half_arm=13, torso=27, girth=13, blade=64, two_handed=True)
OUTFIT = Outfit(coat="#8a6cf0", sash="#ffe9a8", trousers="#5a48b0", shoes="#d8dcf8")
SILVER, MOON = "#dfe2ff", "#fff3b8"
CAPE = [(4, 2), (-8, 2), (-20, -14), (-33, -46), (-24, -41), (-20, -52), (-12, -43), (-5, -52),
        (0, -42), (5, -20)]  # fmt: skip
STARS = ((-12, -14), (-19, -28), (-8, -26), (-24, -38), (-13, -38), (-3, -36))
MENPO = [(-3, 7), (4, 6.4), (9, 8), (13.4, 6.4), (11, 3), (11, -2), (4, -3), (-3, 2)]

# fmt: off
STATELY = dict(hip_y=0.92, near_x=0.36, far_x=-0.4, lean=0, hand_x=0.62, hand_y=-0.55, aim=-20)
HIGH = poses.RAISED | dict(hip_y=0.92, hand_x=-0.3, hand_y=0.9, aim=118)
TRAILING = STATELY | dict(hip_x=-0.15, hip_y=0.72, near_x=0.6, lean=20, nod=-16, hand_x=-0.45,
                          hand_y=-0.7, aim=190)
UPWARD = poses.LUNGE | dict(hip_y=0.8, lean=-6, hand_x=0.86, hand_y=0.45, aim=78)
CROUCHED = TRAILING | dict(hip_y=0.46, near_x=0.8, lean=36, nod=-30, aim=184)
SKIMMING = dict(hip_x=0.4, hip_y=0.4, near_x=0.95, far_x=-0.5, lean=54, nod=-42, hand_x=0.86,
                hand_y=-0.5, aim=-9)
DIVING = dict(hip_y=0.8, near_x=0.3, near_y=0.3, far_x=-0.3, far_y=0.1, far_toe=-50, lean=6,
              hand_x=0.7, hand_y=0.6, aim=-86)
PLANTED = dict(hip_y=0.44, near_x=0.55, far_x=-0.66, far_toe=-60, lean=22, hand_x=0.9, hand_y=0.3,
               aim=-62)
VEILED = STATELY | dict(hand_x=0.5, hand_y=-0.2, aim=88, nod=12)
# fmt: on


def head() -> Shape:
    lacquer = gradient((-14, 10), (9, 26), "#4a3a98", "#9a88f0", SILVER)
    face = heads.face(stern=True, eye="#ff2a5a") + polygon(MENPO, "#c0284c")
    teeth = rect(5, 1, 6, 1.4, "#ffffff")
    neck_guard = polygon([(-9, 18), (-1, 16), (-4, 1), (-23, -2)], lacquer)
    lames = join(stroke([(-20 + 4 * n, 2 + 5 * n), (-3.4, 4 + 4 * n)], 0.8, GOLD) for n in range(3))
    bowl = lobed(smoothed([(-12, 12), (12, 14), (11, 24), (0, 28), (-11, 24)]), lacquer)
    peak = stroke([(-3, 15), (6, 14.6), (15, 13.4)], (2.4, 2.4, 0.8), HAIR)
    widths = 0.3 + 5.4 * np.sin(np.linspace(0, np.pi, 15))
    moon = stroke(arc(165, 375, 15) * (19, 17), widths, MOON).turned(-12).moved(6, 37)
    jewel = oval(5, 19.6, 2.4, 2.4, "#e0284a")
    return join([face, teeth, neck_guard, lames, bowl, peak, moon, jewel])


def cape() -> Shape:
    cloth = polygon(CAPE, gradient((0, 0), (-14, -50), "#d0305c", "#8a2470", "#4a2a98"))
    stars = diamonds([(x, y, 1.3, 1.8) for x, y in STARS], MOON)
    return cloth + stars + stroke(CAPE[1:9], 1, "#ffb8d0")


def joints() -> list[Joint]:
    breastplate = body.plates(-11, 6, SILVER, width=24, rows=4)
    swordsman = body.swordsman(
        BUILD,
        OUTFIT,
        head=head(),
        sword=body.katana(BUILD.blade, "#f0e4ff", width=4, shine="#a070ff90"),
        streamer=[],
        on_torso=breastplate + body.plates(-14, -13, "#a898f8", width=28, rows=3),
        on_shoulder=body.plates(-9, -11, SILVER, width=17, rows=4),
    )
    return body.refitted(swordsman, behind=[Joint("cape", "torso", (-6, 24), cape())])


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=92, stride=0.46, carry=STATELY),
    voice=Voice(swing=0.75, hurt=0.8, fall=0.5),
    spray=remains("#b8a0ff", SILVER, MOON, count=70),
    fall_shake=12,
    size=1.3,
    guard=STATELY,
    dazed=dict(aim=-22),
    moves={
        "nightfall": Strokes(HIGH, poses.LEVEL_CUT, poses.LOW_FINISH | dict(aim=-16), trail="arc"),
        "moonrise": Strokes(TRAILING, poses.LEVEL_CUT, UPWARD, trail="arc"),
        "undertow": Strokes(CROUCHED, SKIMMING, SKIMMING, trail="low", sound="sweep"),
        "eclipse": Strokes(DIVING, PLANTED, PLANTED, sound="slam", shakes=50),
        "moon": Strokes(TRAILING, poses.LEVEL_CUT, UPWARD, sound="sweep"),
        "fade": Strokes(VEILED, VEILED, STATELY, sound="", warning="vanish"),
        "haunt": Strokes(VEILED, VEILED, STATELY, sound="", warning="vanish"),
    },
)
