"""The reaper, in lime, who stoops under a basket hat and a straw cloak with a long scythe."""

from common.gfx import EMPTY, Joint, Shape, gradient, join, polygon, rect, smoothed, stroke
from hoja_del_alba.view import body
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Strokes, Voice, remains
from hoja_del_alba.view.palette import HAIR
from hoja_del_alba.view.sketch import lobed, oval

BUILD = Build(half_leg=14.5, half_arm=12.5, torso=21, girth=9.5, blade=84, two_handed=True)
OUTFIT = Outfit(coat="#a4dc3c", sash="#f4f0c0", trousers="#4c7a2c", shoes="#d8c888")
BASKET = [(-13, -3), (14, -3), (14, 12), (10, 23), (-9, 23), (-13, 12)]
STRAW = [(3, 23), (-8, 26), (-19, 19), (-15, 17), (-27, 8), (-19, 8), (-28, -4), (-18, -1),
         (-20, -13), (-12, -5), (-9, -13), (-5, 0)]  # fmt: skip

# fmt: off
CARRY = dict(lean=32, nod=-25, hand_x=0.5, hand_y=-0.55, aim=31)
STOOP = CARRY | dict(hip_y=0.72, near_x=0.55, far_x=-0.5)
HAULED = STOOP | dict(hip_x=-0.2, hip_y=0.56, near_x=0.7, lean=14, nod=-8, hand_x=-0.6, hand_y=-0.2,
                      aim=158)
SWEPT = dict(hip_x=0.5, hip_y=0.4, near_x=1.0, far_x=-0.45, lean=58, nod=-46, hand_x=0.95,
             hand_y=-0.3, aim=-4)
# fmt: on


def scythe() -> Shape:
    end = BUILD.blade
    back = smoothed([(end - 3, -5), (end + 7, 8), (end + 3, 24), (end - 16, 36)], closed=False)
    widths = [7.5 * (1 - number / (len(back) - 1)) ** 0.7 + 0.2 for number in range(len(back))]
    blade = stroke(back, widths, "#9cd8d0") + stroke(back, [w * 0.45 for w in widths], "#ffffff")
    wraps = join(rect(x, -2, 4, 4, OUTFIT.sash) for x in (-20, 24, end - 10))
    return blade + stroke([(-22, 0), (end + 2, 0)], 3, "#c89a58") + wraps


def basket_hat() -> Shape:
    wicker = gradient((-13, 6), (12, 14), "#a07c44", "#e4c680", "#fff0b8")
    weave = join(rect(-12, y, 25, 0.7, "#7c573090") for y in (1, 5, 15))
    slit = rect(2, 7.4, 11.4, 5, HAIR) + oval(8.6, 10, 2.2, 1.5, "#e4ff6a")
    bars = join(rect(x, 7.4, 0.7, 5, "#e4c680") for x in (4.6, 11.6))
    rim = rect(-13, -3, 27, 2.2, "#7c5730")
    return lobed(smoothed(BASKET, times=1), wicker) + weave + slit + bars + rim


def joints() -> list[Joint]:
    thatch = gradient((0, 24), (-24, -6), "#d4ec78", "#6fa030")
    stalks = join(stroke([(-6, 19), end], 0.6, "#3f6a24") for end in STRAW[3:10:2])
    swordsman = body.swordsman(
        BUILD,
        OUTFIT,
        head=basket_hat(),
        sword=scythe(),
        streamer=[],
        on_torso=polygon(STRAW, thatch) + stalks,
    )
    return body.refitted(swordsman, scabbard=EMPTY)


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=70, stride=0.6, carry=CARRY),
    voice=Voice(swing=0.8, hurt=0.95, fall=0.9),
    spray=remains(OUTFIT.coat, "#e4ff9a", "#e4c680", count=24),
    fall_shake=5,
    guard=STOOP,
    dazed=dict(hip_y=0.52, lean=40, nod=6, hand_x=0.6, hand_y=-0.7, aim=-9),
    moves={"reap": Strokes(HAULED, SWEPT, SWEPT | dict(aim=-8), trail="low", sound="sweep")},
)
