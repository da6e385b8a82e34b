"""Gozan, the Iron Oni: huge, blue and horned, in a tiger's skin, with a studded club."""

from common.gfx import (
    EMPTY,
    Joint,
    Shape,
    diamonds,
    gradient,
    join,
    limb,
    polygon,
    rect,
    shade,
    smoothed,
    stroke,
)
from hoja_del_alba.view import body, poses
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Strokes, Voice, remains
from hoja_del_alba.view.palette import GOLD, HAIR, NIGHT
from hoja_del_alba.view.sketch import lobed, oval

BUILD = Build(half_leg=13, half_arm=14, torso=31, girth=18, blade=58, two_handed=True)
OUTFIT = Outfit(coat="#5cc4e8", sash="#fff0d2", trousers="#f0a030", shoes="#5cc4e8")
HIDE, HIDE_SHADOW, HIDE_LIT = OUTFIT.coat, "#2f74b8", "#b0f0ff"
IRON, BONE = "#7f88b0", "#fff4d8"
MANE = [(8, 19), (2, 27), (-3, 23), (-12, 29), (-12, 21), (-24, 21), (-17, 13), (-26, 6), (-17, 3),
        (-21, -7), (-10, -3), (-4, -6), (0, 4)]  # fmt: skip
JAW = [(-7, 16), (-7, 2), (0, -4), (12, -4), (13, 3), (11, 6), (14, 8), (11, 11), (11, 17), (3, 21)]
CHEST = [(-13, -1), (16, -1), (21, 10), (18, 19), (19, 28), (6, 34), (-12, 35), (-21, 24)]
BEADS = ((-3, 32), (1, 28), (6, 25), (12, 24), (17, 26))
PELT = [(-17, 4), (18, 4), (20, -8), (12, -6), (7, -14), (0, -8), (-8, -14), (-12, -7), (-20, -10)]

# fmt: off
SHOULDERED = dict(hip_y=0.86, near_x=0.55, far_x=-0.55, lean=10, nod=-8, hand_x=0.66, hand_y=-0.4,
                  aim=70)
HEAVED = SHOULDERED | dict(hip_x=-0.15, hip_y=0.92, lean=-18, nod=14, hand_x=-0.45, hand_y=0.86,
                           aim=150)
SMASHED = poses.LUNGE | dict(hip_y=0.6, lean=40, nod=-28, hand_x=0.82, hand_y=-0.5, aim=-16)
DRAGGED = SHOULDERED | dict(hip_x=-0.2, hip_y=0.62, lean=14, hand_x=-0.6, hand_y=-0.6, aim=192)
MOWN = poses.LUNGE | dict(hip_y=0.46, lean=52, nod=-40, hand_x=0.86, hand_y=-0.5, aim=-7)
ALOFT = HEAVED | dict(hip_y=0.8, near_y=0.3, far_y=0.14, near_x=0.5, far_x=-0.4, far_toe=-40)
HOPPING = ALOFT | dict(hand_x=0.6, hand_y=0, aim=70)
STAMPING = HEAVED | dict(near_x=0.6, near_y=0.66, far_x=-0.2, hand_x=0.5, hand_y=0.8, aim=92)
# fmt: on


def head() -> Shape:
    mane = polygon(MANE, gradient((4, 22), (-22, -2), "#ffffff", "#b8b8e8"))
    face = lobed(smoothed(JAW, times=1), gradient((-6, 2), (9, 12), HIDE_SHADOW, HIDE, HIDE_LIT))
    horn = stroke([(0, 0), (3, 6), (3, 12), (0, 18)], (5.4, 4.4, 2.8, 0.3), BONE)
    eye = oval(6.6, 10.4, 3, 2.3, "#ffe85a") + oval(7.6, 10.2, 1, 1.4, "#c81838")
    brow = stroke([(1, 15.6), (6, 13.2), (11, 11)], (1.6, 3, 2), "#ffffff")
    mouth = polygon([(2, 3.6), (12.4, 3.2), (11.6, -1.2), (4, -1)], "#3a0f24")
    tusks = join(polygon([(x, -1.2), (x + 2.8, -1.2), (x + 2, 6)], BONE) for x in (4, 9.4))
    ear = polygon([(-2, 7), (-3, 12), (-10, 14), (-6, 6)], HIDE) + oval(-5, 4, 1.6, 2, GOLD)
    horns = horn.turned(-22).moved(8, 17), horn.turned(10).moved(0, 18)
    return join([horns[0], mane, face, eye, brow, mouth, tusks, ear, horns[1]]).moved(4, -1)


def torso() -> Shape:
    trunk = lobed(smoothed(CHEST), gradient((-20, 8), (18, 22), HIDE_SHADOW, HIDE, HIDE_LIT))
    lines = ([(2, 19), (10, 17), (18, 19)], [(8, 11), (14, 10), (19, 11)])
    muscles = join(stroke(line, (0.3, 1.1, 0.4), HIDE_SHADOW) for line in lines)
    pelt = polygon(PELT, gradient((-18, 0), (18, 0), "#d07820", "#ffc050"))
    stripes = diamonds([(x, -3, 1.5, 5) for x in (-14, -7, 0, 7, 14)], HAIR)
    rope = join(oval(x, 4, 3.2, 2.8, OUTFIT.sash) for x in range(-14, 19, 5))
    beads = join(oval(x, y, 2.6, 2.6, "#e0405a") for x, y in BEADS)
    return join([trunk, muscles, pelt, stripes, rope, beads])


def upper_arm(hide: str) -> Shape:
    lit = gradient((-7, -8), (7, 2), shade(hide, NIGHT, 0.2), shade(hide, HIDE_LIT, 0.5))
    ends = (0, 0), (0, -BUILD.half_arm)
    return limb(*ends, 8.2, 6, HIDE_SHADOW) + limb(*ends, 7.4, 5.2, lit)


def forearm(hide: str) -> Shape:
    wrist = -BUILD.half_arm
    cuff = rect(-5.4, wrist + 3.4, 10.8, 5, "#3c3c64") + diamonds([(0, wrist + 6, 1.6, 1.6)], GOLD)
    return limb((0, 0), (0, wrist), 5.6, 4.4, hide) + cuff + oval(0, wrist - 1, 5.2, 4.8, hide)


def club() -> Shape:
    end = BUILD.blade
    iron = gradient((0, -8), (0, 8), "#3c3c64", IRON, "#d0d8f8")
    shaft = polygon([(8, -2.6), (end, -8), (end + 4, -4), (end + 4, 4), (end, 8), (8, 2.6)], iron)
    rows = [(x, side * (1 + x / 8), 2, 2.8) for x in range(24, int(end), 8) for side in (-1, 0, 1)]
    grip = rect(-13, -2.2, 23, 4.4, "#c8384a") + oval(-14, 0, 3.2, 3.2, IRON)
    return grip + shaft + diamonds(rows, BONE)


def joints() -> list[Joint]:
    return body.refitted(
        body.swordsman(BUILD, OUTFIT, head=head(), sword=club(), streamer=[]),
        torso=torso(),
        near_arm=upper_arm(HIDE),
        far_arm=upper_arm(HIDE_SHADOW),
        near_forearm=forearm(HIDE),
        far_forearm=forearm(HIDE_SHADOW),
        scabbard=EMPTY,
    )


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=84, stride=0.5, carry=SHOULDERED),
    voice=Voice(swing=0.6, hurt=0.65, fall=0.55),
    spray=remains(HIDE, "#ffffff", "#ffc050", count=60),
    fall_shake=12,
    size=1.56,
    guard=SHOULDERED,
    dazed=SMASHED | dict(hip_x=0.1, lean=30, nod=14, aim=-22),
    moves={
        "crush": Strokes(HEAVED, SMASHED, SMASHED, trail="arc", sound="slam", shakes=130),
        "mow": Strokes(DRAGGED, MOWN, MOWN, trail="low", sound="sweep"),
        "avalanche": Strokes(ALOFT, SMASHED, SMASHED, sound="slam", shakes=60),
        "bound": Strokes(HOPPING, MOWN, SHOULDERED, sound="land"),
        "quake": Strokes(STAMPING, SMASHED, SMASHED, sound="slam", shakes=110),
    },
)
