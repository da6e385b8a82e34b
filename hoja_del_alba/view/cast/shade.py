"""The shade, in purple and masked, who runs low with his sword behind him."""

from common.gfx import Joint, limb, polygon
from hoja_del_alba.view import body, heads
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Voice, remains
from hoja_del_alba.view.palette import HAIR

BUILD = Build(half_leg=14, half_arm=10.5, torso=20, girth=7.5, blade=32, two_handed=False)
OUTFIT = Outfit(coat="#9b5cf6", sash="#f0d8ff", trousers="#5630a8", shoes="#b79af0")
SCARF = "#d9a2ff"
CROUCH = dict(lean=30, hand_x=-0.5, hand_y=-0.6, aim=172, nod=-24)
MASK = [(-7, 6), (3, 6.2), (12, 7), (9.6, 0.6), (4, -1.6), (-5, 0)]
SPIKES = [(8, 18), (3, 26), (0, 22), (-8, 28), (-7, 21), (-18, 22), (-12, 16), (-20, 11), (-11, 9),
          (-13, 2), (-3, 2)]  # fmt: skip
FRINGE = [(11, 13), (8, 20), (0, 22), (-9, 18), (-9, 5), (-2, 5), (0, 13), (4, 15.6), (5.6, 13.4),
          (8, 15.6)]  # fmt: skip


def joints() -> list[Joint]:
    face = heads.backlit_hair(SPIKES, edge="#c49aff") + heads.face(stern=True, eye="#c21fff")
    return body.swordsman(
        BUILD,
        OUTFIT,
        head=(face + polygon(FRINGE, HAIR) + polygon(MASK, "#6a35d0")).scaled(0.93),
        sword=body.katana(BUILD.blade, "#ecdcff"),
        streamer=body.streamer(SCARF, width=5.5, knot=(-5, 0)),
        on_torso=limb((-5, 20), (5, 19), 3.4, 3.4, SCARF),
    )


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=78, stride=0.64, carry=CROUCH),
    voice=Voice(swing=1.326, hurt=1, fall=1.1),
    spray=remains(OUTFIT.coat, SCARF, OUTFIT.sash, count=16),
    fall_shake=4,
)
