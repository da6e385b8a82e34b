"""A wall that walks: courses of brick, chunky shoulders and oversized fists."""

import random
from itertools import pairwise

from common.audio import Sound, mix
from common.gfx import Point, Shape, join, shade
from rumble_row.instruments import swish, thump
from rumble_row.view.build import Build
from rumble_row.view.features import brows, shut_eyes
from rumble_row.view.look import Lines, Look, Model
from rumble_row.view.poses import COIL, FISTS, HEAVE, LUNGE, NEAR_HAND, STANCE, Swing
from rumble_row.view.solids import DARK, ball, band, bone, cuboid, pillow

BUILD = Build(leg=0.76, torso=0.88, arm=0.92, shoulders=0.64, hips=0.26, neck=0.36, fist=0.29)
MORTAR, STONE, EMBER = "#e8d2b8", "#a9a4b4", "#ffe14d"
JOINT = 0.028  # The mortar between two bricks.


def course(y: float, size: Point, clay: str, *, count: int, odd: bool) -> Shape:
    """One row of bricks right round the body. An odd row starts with half a brick."""
    depth, height, width = size
    rng = random.Random(f"{y}")
    cuts = sorted({0, count, *(n + 0.5 if odd else n for n in range(count))})
    bricks = [cuboid((0, y, 0), (depth - 0.04, height, width - 0.04), MORTAR)]
    split = depth * (0.16 if odd else -0.16)
    for start, end in pairwise(cuts):
        z = ((start + end) / 2 / count - 0.5) * width
        long = (end - start) / count * width
        for back, front in ((-depth / 2, split), (split, depth / 2)):
            color = shade(clay, rng.choice(("#ffb070", "#501020")), rng.uniform(0, 0.28))
            brick = front - back - JOINT / 2, height - JOINT, long - JOINT
            nudge = JOINT / 4 * (1 if front > split else -1)
            bricks.append(cuboid(((back + front) / 2 + nudge, y, z), brick, color))
    return join(bricks)


def great_fist(clay: str) -> Shape:
    light = shade(clay, "#ffb070", 0.25)
    knuckle = pillow((0, -0.66, 0), (0.07, 0.1, 0.24), light, sides=6)
    knuckles = (knuckle.moved(x) for x in (-0.2, -0.066, 0.066, 0.2))
    thumb = pillow((0.12, -0.5, -0.25), (0.1, 0.16, 0.08), light, sides=6)
    return join([pillow((0, -0.46, 0), (0.29, 0.24, 0.26), clay, sides=12), *knuckles, thumb])


def head(clay: str) -> Shape:
    tooth = cuboid((0.31, -0.115, 0), (0.03, 0.06, 0.06), "#ffffff").glowing(0.6)
    parts = [
        pillow((0, 0.02, 0), (0.28, 0.27, 0.29), shade(clay, "#ffb070", 0.18), sides=14),
        pillow((0.07, -0.21, 0), (0.28, 0.085, 0.29), clay, sides=9),
        cuboid((0.27, -0.11, 0), (0.08, 0.09, 0.33), DARK),
        cuboid((0.25, 0.06, 0), (0.07, 0.13, 0.42), DARK),
        brows((0.27, 0.155, -0.13), (0.13, 0.08, 0.27), shade(clay, DARK, 0.45), anger=16),
        course(0.32, (0.46, 0.14, 0.5), clay, count=2, odd=False),
        *(tooth.moved(z=z) for z in (-0.11, -0.037, 0.037, 0.11)),
    ]
    return join(parts)


def model(alternate: bool) -> Model:
    clay, shorts = ("#d2a04e", "#2f7d5c") if alternate else ("#cc4630", "#3c4f8c")
    chest = join(
        course(0.17 + 0.19 * row, (0.4 + 0.32 * wide, 0.19, wide), clay, count=3, odd=row % 2 == 1)
        for row, wide in enumerate((0.86, 0.98, 1.1, 1.2, 1.12))
    )
    shoulder = [
        pillow((0, 0.02, 0), (0.29, 0.25, 0.26), clay, sides=12),
        pillow((0, 0.2, 0), (0.31, 0.09, 0.28), STONE, sides=9),
        cuboid((0, -0.02, 0), (0.56, JOINT, 0.52), MORTAR),
        cuboid((0.03, -0.1, 0), (JOINT, 0.16, 0.51), MORTAR),
    ]
    dark = shade(clay, DARK, 0.22)
    buckle = cuboid((0.36, 0.06, 0), (0.06, 0.18, 0.24), EMBER)
    belt = cuboid((0, 0.06, 0), (0.72, 0.13, 0.9), "#2b2638") + buckle
    seam = cuboid((0, -0.16, 0), (0.37, JOINT, 0.37), MORTAR)
    return Model(
        pelvis=pillow((0, -0.06, 0), (0.34, 0.2, 0.44), shorts, sides=9) + belt,
        chest=chest,
        head=head(clay),
        eyes=ball((0.28, 0.055, -0.115), (0.03, 0.045, 0.07), EMBER).glowing().with_twin("z"),
        wince=shut_eyes((0.29, 0.055, -0.115), 0.055, EMBER),
        shoulder=join(shoulder),
        upper_arm=bone(0.46, 0.17, 0.16, dark),
        forearm=bone(0.15, 0.17, 0.19, dark) + band(-0.2, 0.23, 0.11, MORTAR) + great_fist(clay),
        thigh=bone(0.34, 0.23, 0.21, shorts),
        shin=pillow((0, -0.17, 0), (0.19, 0.24, 0.19), clay, sides=9) + seam,
        foot=pillow((0.08, -0.01, 0), (0.29, 0.11, 0.2), STONE, sides=9),
    )


def special_sound() -> Sound:
    rubble = mix(*(thump(110, 0.1).after(stone * 0.06) for stone in range(5)))
    return (rubble + swish(200, 700, 0.4)).peak(0.36)


# fmt: off
CHARGE = LUNGE | dict(hip_y=0.72, lean=32, nod=-28, far_x=0.8, near_x=-0.7, near_y=0.2)
SPECIAL = Swing(
    limb=NEAR_HAND, held=True,
    windup=COIL | dict(hip_y=0.66, lean=14, hand_x=-0.8, hand_y=-0.3, near_x=-0.8),
    strike=CHARGE,
    follow=HEAVE | dict(lean=-6, hand_x=0.45, hand_y=0.88),
)
LOOK = Look(
    archetype="Tank", ratings=dict(Speed=2, Power=5, Guard=5),
    description="A wall of fists — slower, heavier, and hard to knock back.",
    lines=Lines(
        challenge="They built this alley out of things like me.",
        return_match="You found a crack. I have had it pointed.",
        beaten="Going to need more mortar.",
        ending="The wrecking crew comes on Monday to clear the Row, and finds one wall that is"
        " not on the plans. The ball bounces. The crew goes home. Children chalk their"
        " heights on his back, and he stands very still.",
    ),
    color="#ff8a70", deep="#4e1826", top=2.65, build=BUILD, model=model, bounce=4.6,
    stance=STANCE | dict(off_x=0.5, off_y=-0.2, hand_x=0.1, hand_y=-0.68, twist=48, far_x=0.55,
           near_x=-0.55),
    normals=FISTS, special=SPECIAL, special_sound=special_sound, weapon_sound="smash",
)
# fmt: on
