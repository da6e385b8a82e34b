"""The archer, in yellow, with a tall cap, a quiver and a bow that is taller than he is."""

from common.gfx import EMPTY, Joint, Shape, gradient, join, limb, polygon, smoothed, stroke
from hoja_del_alba.view import body, heads
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Strokes, Voice, remains
from hoja_del_alba.view.palette import GOLD
from hoja_del_alba.view.sketch import lobed

BUILD = Build(half_leg=15, half_arm=12, torso=22, girth=9, blade=40, two_handed=False)
OUTFIT = Outfit(coat="#f5c433", sash="#fff6e4", trousers="#96602c", shoes="#e8d8b0")
TOP_NOCK, BOTTOM_NOCK = (-9, 54), (-9, -32)
CAP = [(-10, 14), (10, 15), (8, 24), (2, 36), (-6, 41), (-13, 36), (-9, 28)]
STRING = "#fff6e4"

# fmt: off
READY = dict(lean=2, hand_x=0.2, hand_y=-0.8, aim=-24, off_x=0.82, off_y=-0.36, off_aim=-12)
DRAWN = dict(hip_y=0.84, near_x=-0.5, far_x=0.5, lean=-5, nod=4, hand_x=-0.06, hand_y=0.02, aim=0,
             off_x=1, off_y=0.02, off_aim=0, top_string=-16.5, bottom_string=26.5)
LOOSED = DRAWN | dict(lean=-9, hand_x=-0.8, hand_y=0.1, aim=-90, top_string=0, bottom_string=0,
                      off_aim=-6)
# fmt: on


def arrow(length: float) -> Shape:
    """It points right from its nock."""
    vane = polygon([(0, 0), (9, 0), (6, 3.4), (-2, 3.4)], "#ff6a5a").with_twin("y")
    head = polygon([(length - 7, -3), (length + 2, 0), (length - 7, 3)], "#ffffff")
    return vane + stroke([(0, 0), (length - 5, 0)], 1.7, "#ffe6a6") + head


def bow() -> Shape:
    bends = [TOP_NOCK, (-8, 48), (2, 30), (2, 10), (-1, 0), (3, -14), (-7, -27), BOTTOM_NOCK]
    path = smoothed(bends, closed=False)
    stave = stroke(path, 3.6, "#c8503a") + stroke(path, 1.1, "#ffc08a").moved(0.7)
    bands = join(stroke([(x, y), (x, y + 3)], 4.2, STRING) for x, y in ((1.6, 18), (0.6, -14)))
    return stave + bands


def quiver() -> Shape:
    fan = (-14, 0, 14)
    arrows = (arrow(24).turned(turn - 62).moved(-24 - turn / 4, 36 - turn / 5) for turn in fan)
    case = limb((-15, 20), (-8, 2), 4.6, 3.6, gradient((-20, 0), (-8, 0), "#7a3a2a", "#c8703a"))
    return join(arrows) + case + stroke([(-19, 16), (-10, 19)], 1.6, GOLD)


def head() -> Shape:
    lacquer = gradient((-12, 20), (9, 26), "#2c2140", "#4a3a6a", "#b8a0d8")
    cap = stroke(smoothed(CAP), 1.2, "#e8d0a0", closed=True) + lobed(smoothed(CAP), lacquer)
    band = stroke([(-11, 14), (0, 16.4), (10.4, 15.8)], 3.4, OUTFIT.sash)
    return heads.face(stern=True) + heads.swept_hair() + cap + band


def joints() -> list[Joint]:
    swordsman = body.swordsman(
        BUILD,
        OUTFIT,
        head=head(),
        sword=arrow(BUILD.blade),
        streamer=body.streamer(OUTFIT.sash, width=2.6, knot=(-10.5, 14)),
        on_torso=stroke([(-9, 19), (8, 6)], 2.6, "#7a3a2a"),
    )
    return body.refitted(
        swordsman,
        behind=[Joint("quiver", "torso", shape=quiver())],
        before=[
            Joint("top_string", "far_hand", TOP_NOCK, stroke([(0, 0), (0, -56)], 0.8, STRING)),
            Joint("bottom_string", "far_hand", BOTTOM_NOCK, stroke([(0, 0), (0, 36)], 0.8, STRING)),
            body.in_the_far_hand(BUILD, bow()),
        ],
        scabbard=EMPTY,
    )


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=64, stride=0.5, carry=READY | dict(lean=8)),
    voice=Voice(swing=1.2, hurt=1.1, fall=1.05),
    spray=remains(OUTFIT.coat, "#fff0b0", "#c8503a", count=18),
    fall_shake=4,
    guard=READY,
    dazed=dict(off_x=0.6, off_y=-0.6, off_aim=-50),
    moves={"loose": Strokes(DRAWN, LOOSED, LOOSED, sound="twang", warning="creak")},
)
