"""The shield-bearer, in blue and steel, behind a wall of planks with a spear over it."""

from common.gfx import (
    EMPTY,
    Joint,
    Shape,
    diamonds,
    gradient,
    join,
    polygon,
    rect,
    smoothed,
    stroke,
)
from hoja_del_alba.view import body, heads
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Strokes, Voice, remains
from hoja_del_alba.view.palette import GOLD
from hoja_del_alba.view.sketch import lobed, oval

BUILD = Build(half_leg=14.5, half_arm=12, torso=23, girth=12.5, blade=56, two_handed=False)
OUTFIT = Outfit(coat="#3f8cf0", sash="#e8eefc", trousers="#2c4a9a", shoes="#a8b8d8")
STEEL = "#dce8ff"
BOARD = [(-2, -33), (10, -37), (23, -33), (23, 25), (10, 31), (-2, 25)]

# fmt: off
WALL = dict(hip_y=0.82, lean=9, hand_x=-0.66, hand_y=-0.5, aim=94, off_x=0.74, off_y=-0.3)
COILED = WALL | dict(hip_x=-0.2, hip_y=0.72, lean=-8, hand_x=-0.9, hand_y=-0.3, aim=3, nod=8)
THRUST = WALL | dict(hip_x=0.36, hip_y=0.68, near_x=0.85, lean=22, hand_x=0.98, hand_y=-0.1, aim=3,
                     off_x=0.4, off_y=-0.3, nod=-16)
# fmt: on


def shield() -> Shape:
    planks = gradient((-2, -20), (23, 10), "#4f78c8", "#8ab8ff", "#e0eeff")
    seams = join(rect(x, -33, 0.7, 59, "#2c4a9a70") for x in (6, 14.6))
    straps = join(rect(-2, y, 25, 4, "#24306a") for y in (-26, 16))
    studs = diamonds([(x, y + 2, 1.3, 1.3) for x in (2, 10.5, 19) for y in (-26, 16)], GOLD)
    crest = oval(10.5, -3, 8, 9, "#24306a") + diamonds([(10.5, -3, 5.4, 6.6)], GOLD)
    face = polygon(BOARD, planks) + seams + straps + studs + crest
    return face + oval(10.5, -3, 1.6, 1.9, "#24306a") + stroke(BOARD, 2, STEEL, closed=True)


def spear() -> Shape:
    tip = BUILD.blade + 3
    point = polygon([(tip - 17, 0), (tip - 12, -3.4), (tip, 0), (tip - 12, 3.4)], "#ffffff")
    tassel = polygon([(tip - 18, 1), (tip - 24, -7), (tip - 17, -8)], "#ff5a5a")
    return stroke([(-24, 0), (tip - 15, 0)], 2.6, "#c8925a") + tassel + point


def head() -> Shape:
    iron = gradient((-12, 14), (9, 26), "#4a5c98", "#9ab0e0", STEEL)
    bowl = lobed(smoothed([(-13, 11), (13, 13), (11, 25), (0, 29), (-11, 25)]), iron)
    neck_guard = polygon([(-11, 16), (-2, 15), (-4, 3), (-18, 1)], iron)
    ribs = join(stroke([(y / 2 - 18, y), (-3.4, y + 1)], 0.7, "#24306a") for y in (5, 9))
    peak = stroke([(-12, 14.4), (4, 14.6), (15, 14)], (2.2, 2.4, 1), GOLD)
    spike = polygon([(-2.4, 27), (2.4, 27), (0, 36)], GOLD)
    return heads.face(stern=True) + neck_guard + ribs + spike + bowl + peak


def joints() -> list[Joint]:
    swordsman = body.swordsman(
        BUILD,
        OUTFIT,
        head=head(),
        sword=spear(),
        streamer=[],
        on_torso=body.plates(-12, -9, "#5f80c8", width=25, rows=2),
        on_shoulder=body.plates(-7, -8, "#9ab8f0", width=14, rows=3),
    )
    return body.refitted(swordsman, before=[body.in_the_far_hand(BUILD, shield())], scabbard=EMPTY)


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=50, stride=0.4, carry=WALL),
    voice=Voice(swing=0.9, hurt=0.9, fall=0.85),
    spray=remains(OUTFIT.coat, STEEL, GOLD, count=26),
    fall_shake=6,
    guard=WALL,
    dazed=dict(lean=-14, nod=-16, hand_x=-0.5, aim=70, off_x=0.6, off_y=-0.8, off_aim=-74),
    moves={"thrust": Strokes(COILED, THRUST, THRUST, trail="line")},
)
