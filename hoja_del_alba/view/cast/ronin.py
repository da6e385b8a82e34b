"""The ronin, in teal, with a straw hat and a ragged cape."""

from common.gfx import Joint, Shape, gradient, join, polygon, shade, stroke
from hoja_del_alba.view import body, heads
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Voice, remains
from hoja_del_alba.view.palette import HAIR, SUNLIGHT

BUILD = Build(half_leg=15, half_arm=11.5, torso=23, girth=10.5, blade=42, two_handed=True)
OUTFIT = Outfit(coat="#22b59b", sash="#e3d29a", trousers="#185a5c", shoes="#b99c68")
CAPE = [(2, 24), (-8, 24.5), (-15, 17), (-20, 3), (-15, 7), (-14, 0), (-10, 7), (-7, 4), (-3, 15)]


def straw_hat() -> Shape:
    straw = gradient((-20, 14), (16, 24), "#97713f", "#dfba72", "#ffe6a6")
    ribs = (stroke([(0, 27), (x, 14.6)], 0.6, "#7c5730a0") for x in (-12, -4, 5, 13))
    brim = [(-21, 14.6), (0, 13), (22, 14), (11, 21), (0, 28), (-10, 21.6)]
    return (polygon(brim, straw) + join(ribs)).turned(-4).moved(-1, 0.6)


def joints() -> list[Joint]:
    cloth = gradient((0, 24), (-16, 0), shade("#13806f", SUNLIGHT, 0.2), "#13806f")
    return body.swordsman(
        BUILD,
        OUTFIT,
        head=heads.face(stern=True) + heads.swept_hair() + straw_hat(),
        sword=body.katana(BUILD.blade, "#d6ecec"),
        streamer=body.streamer(HAIR, width=5, knot=(-9, 11)),
        on_torso=polygon(CAPE, cloth),
    )


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=62, stride=0.48, carry=dict(lean=6, hand_x=0.6, hand_y=-0.5, aim=36)),
    voice=Voice(swing=1, hurt=1, fall=0.95),
    spray=remains(OUTFIT.coat, "#8ff5d8", "#dfba72", count=20),
    fall_shake=5,
)
