"""Hayate, the White Fox: masked, in white and crimson, with three tails and a quick light blade."""

from common.gfx import Joint, Shape, gradient, join, polygon, smoothed, stroke
from hoja_del_alba.view import body, poses
from hoja_del_alba.view.look import Build, Gait, Look, Outfit, Strokes, Voice, remains
from hoja_del_alba.view.palette import GOLD, HAIR
from hoja_del_alba.view.sketch import lobed, oval

BUILD = Build(half_leg=16, half_arm=12, torso=22, girth=9, blade=52, two_handed=False)
OUTFIT = Outfit(coat="#f4f0ff", sash="#e0284a", trousers="#d0284c", shoes="#fff6e4")
FUR = "#ffffff"
PAINT = "#e0284a"
MASK = [(-7, 16), (-6, 3), (3, -1), (10, 1), (20, 3.6), (20, 6.6), (11, 11), (9, 19), (1, 22)]
MANE = [(2, 22), (-9, 21), (-15, 12), (-14, 1), (-20, -9), (-9, -5), (-3, 2)]
TAIL = [(0, -2), (-14, -8), (-32, -7), (-48, 5), (-32, 9), (-14, 6), (0, 2)]

# fmt: off
POISED = dict(hip_y=0.8, near_x=0.56, far_x=-0.5, lean=12, nod=-8, hand_x=0.8, hand_y=-0.3, aim=16)
SHEATHED = POISED | dict(hip_x=-0.15, hip_y=0.62, lean=34, nod=-28, hand_x=-0.7, hand_y=-0.6,
                         aim=176)
PROWLING = dict(lean=20, nod=-14, hand_x=-0.4, hand_y=-0.7, aim=186)
RISING = poses.LUNGE | dict(lean=-6, hand_x=0.8, hand_y=0.55, aim=70)
AIMED = POISED | dict(hip_x=-0.25, hip_y=0.55, near_x=0.7, lean=24, nod=-22, hand_x=-0.75,
                      hand_y=-0.4, aim=3)
FLYING = dict(hip_x=0.4, hip_y=0.55, near_x=1.0, far_x=-0.5, far_y=0.2, far_toe=-60, lean=48,
              nod=-40, hand_x=1, hand_y=0.12, aim=3)
TOWERING = POISED | dict(hip_y=0.94, near_x=0.3, near_y=0.4, lean=-10, hand_x=-0.6, hand_y=0.8,
                         aim=96)
TUCKED = POISED | dict(hip_y=0.66, near_y=0.2, far_y=0.1, near_x=0.4, far_x=-0.2, lean=-14, aim=60)
# fmt: on


def ear(x: float, lean: float) -> Shape:
    outer = polygon([(-4.6, 0), (4.6, 0), (0, 16)], FUR)
    return (outer + polygon([(-2.2, 2), (2.2, 2), (0, 11)], PAINT)).turned(lean).moved(x, 18)


def head() -> Shape:
    mane = polygon(MANE, gradient((0, 20), (-18, -8), FUR, "#b8b0e0"))
    mask = lobed(smoothed(MASK, times=1), gradient((-6, 4), (8, 10), "#cfc8ec", FUR))
    eye = stroke([(1.6, 13.6), (5.6, 10.6), (10, 10)], (0.5, 3.6, 0.6), PAINT)
    pupil = stroke([(3.4, 12.2), (5.8, 10.7), (8.6, 10.2)], (0.3, 1.7, 0.4), HAIR)
    whiskers = join(stroke([(-2, y + 2), (6, y)], (0.3, 1.3), PAINT) for y in (3, 5.8))
    muzzle = oval(19.4, 5.6, 1.7, 1.5, HAIR) + stroke([(9, 3.4), (17, 3.8)], 0.7, PAINT)
    brow = oval(6, 16.6, 1.3, 2, GOLD)
    return join([ear(-4, 16), mane, ear(4, -4), mask, eye, pupil, whiskers, muzzle, brow])


def tails() -> Shape:
    fur = gradient((0, 0), (-48, 0), "#b8b0e0", FUR, FUR, "#ffb070", "#ff5a3c")
    outline = smoothed(TAIL, times=1)
    tail = stroke(outline, 1, "#7a68b0", closed=True) + lobed(outline[::-1], fur)
    return join(tail.scaled(size).turned(turn) for size, turn in ((0.9, -62), (1, -34), (0.9, -6)))


def joints() -> list[Joint]:
    swordsman = body.swordsman(
        BUILD,
        OUTFIT,
        head=head(),
        sword=body.katana(BUILD.blade, "#ffffff", width=2.6, shine="#ff6a7a50"),
        streamer=body.streamer(PAINT, width=2.6, knot=(-9, 15)),
        on_shoulder=oval(-0.6, -3, 2.6, 2.6, PAINT),
    )
    return body.refitted(swordsman, behind=[Joint("cape", "torso", (-5, 1), tails())])


LOOK = Look(
    build=BUILD,
    joints=joints,
    gait=Gait(step_pair=100, stride=0.62, carry=PROWLING),
    voice=Voice(swing=1.35, hurt=1.15, fall=0.8),
    spray=remains("#ffffff", PAINT, "#ffb070", count=50),
    fall_shake=10,
    size=1.16,
    guard=POISED,
    moves={
        "fang": Strokes(poses.RAISED, poses.LEVEL_CUT, poses.LOW_FINISH, trail="arc"),
        "second_fang": Strokes(SHEATHED, poses.LEVEL_CUT, RISING, trail="arc"),
        "last_fang": Strokes(TOWERING, FLYING, FLYING, trail="line"),
        "spring": Strokes(TUCKED, AIMED, AIMED, sound="jump"),
        "dart": Strokes(AIMED, FLYING, FLYING, trail="line", sound="sweep"),
    },
)
