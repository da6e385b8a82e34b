"""The brute, in red armour, bearded and horned."""

from common.gfx import Joint, Shape, ellipse, polygon, rect, stroke
from hoja_del_alba.view import body, heads
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Voice, remains
from hoja_del_alba.view.palette import GOLD, HAIR

BUILD = Build(half_leg=15.5, half_arm=13.5, torso=29, girth=17, blade=52, two_handed=True)
OUTFIT = Outfit(coat="#c22a48", sash="#e6c9a0", trousers="#5e2038", shoes="#8d7f94")
BEARD = [(-2, 7), (3, 4.6), (10.6, 5.6), (10.6, 0), (7, -6), (4, -3), (0, -4), (-4, 1)]
MANE = [(6, 21), (0, 26), (-4, 23), (-12, 25), (-11, 19), (-19, 16), (-14, 11), (-19, 3), (-12, 3),
        (-12, -4), (-2, 0)]  # fmt: skip


def head() -> Shape:
    face = heads.backlit_hair(MANE, edge="#b86a88") + heads.face(stern=True) + heads.swept_hair()
    beard = polygon(BEARD, HAIR) + rect(5.4, 2, 4.4, 1.4, "#fff4e4")
    horn = stroke([(0, 0), (5, 3), (8, 8), (7.6, 14)], (3.6, 3.2, 2.2, 0.3), GOLD)
    band = stroke([(-10, 15), (0, 17), (10.4, 16)], 3.6, "#8e1c38")
    browplate = horn.scaled(-1, 1).moved(2, 17) + band + horn.moved(5, 17)
    return face + beard + browplate + ellipse(4, 17.4, 2.6, 2.6, GOLD)


def joints() -> list[Joint]:
    breastplate = body.plates(-15, 5, OUTFIT.coat, width=31, rows=4)
    return body.swordsman(
        BUILD,
        OUTFIT,
        head=head(),
        sword=body.katana(BUILD.blade, "#d8cfdc", width=6),
        streamer=body.streamer(HAIR, width=7, knot=(-11, 12)),
        on_torso=breastplate + body.plates(-17, -12, "#9a1f3c", width=34, rows=3),
        on_shoulder=body.plates(-9, -11, "#e0405a", width=18, rows=4),
    )


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=58, stride=0.44, carry=dict(lean=8, hand_x=0.62, hand_y=-0.4, aim=72)),
    voice=Voice(swing=0.783, hurt=0.8, fall=0.8),
    spray=remains("#e0405a", "#ff8f8a", "#e8b25a", count=30),
    fall_shake=6,
)
