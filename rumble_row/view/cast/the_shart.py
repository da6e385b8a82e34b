"""A tall bruiser in brown and orange, with a tower of hair, gold wrist bands and a sledgehammer."""

import math

from common.audio import Sound
from common.gfx import Joint, Pose, Shape, join, lathe, shade
from rumble_row.instruments import swish, thump
from rumble_row.view.build import Build
from rumble_row.view.features import brows, eyes, fist, shut_eyes
from rumble_row.view.look import Lines, Look, Model, Motion
from rumble_row.view.poses import COIL, HEAVE, NEAR_HAND, STANCE, WEAPON, Swing
from rumble_row.view.solids import DARK, ball, band, bone, cuboid, pillow, rod, spike

BUILD = Build(
    leg=1.02, torso=0.84, arm=0.98, shoulders=0.55, hips=0.22, neck=0.33, fist=0.17, weapon=1.25
)
SKIN, HAIR, GOLD, IRON = "#e09a66", "#322d40", "#ffc933", "#9aa3ba"
SHEEN = "#8580b4"


def roll(x: float, y: float, size: float) -> Shape:
    sheen = ball((x, y, 0), (size * 0.5, 0.025, 0.06), SHEEN, sides=6, tilt=14)
    sheen = sheen.moved(0.1, 0.09, -size * 0.72)
    return ball((x, y, 0), (size, 0.21, size * 0.85), HAIR, sides=10, tilt=14) + sheen.glowing()


def hair() -> Shape:
    """Three rolls, each swept further forward than the one below, and a quiff on top."""
    rolls = [roll(-0.03, 0.04, size=0.3), roll(0.02, 0.3, size=0.34), roll(0.1, 0.57, size=0.39)]
    parts = [
        spike((0.25, 0.66, 0), 38, 0.42, 0.17, HAIR),
        spike((0.02, 0.68, 0), 66, 0.32, 0.16, HAIR),
        ball((-0.12, -0.16, 0), (0.19, 0.24, 0.25), HAIR),
    ]
    return join(rolls + parts)


def hammer(stripe: str) -> Shape:
    faces = (cuboid((1.04, y, 0), (0.44, 0.1, 0.42), "#dfe6f5") for y in (-0.34, 0.34))
    parts = [
        rod(-0.3, 1.28, 0.05, "#b9834a"),
        rod(-0.34, -0.24, 0.07, GOLD),
        cuboid((1.04, 0, 0), (0.38, 0.62, 0.36), IRON),
        cuboid((1.04, 0, 0), (0.4, 0.16, 0.38), stripe).glowing(0.3),
        *faces,
    ]
    return join(parts)


def head() -> Shape:
    parts = [
        ball((0, 0.02, 0), (0.26, 0.28, 0.26), SKIN, sides=12),
        pillow((0.08, -0.17, 0), (0.23, 0.13, 0.22), shade(SKIN, DARK, 0.2), sides=10),
        ball((0.28, -0.02, 0), (0.07, 0.06, 0.075), shade(SKIN, "#ff6040", 0.3)),
        cuboid((0.29, -0.15, 0), (0.04, 0.075, 0.23), DARK),
        cuboid((0.3, -0.145, 0), (0.04, 0.045, 0.19), "#ffffff").glowing(0.7),
        brows((0.24, 0.145, -0.105), (0.07, 0.055, 0.19), HAIR, anger=22),
        cuboid((0, -0.02, -0.25), (0.1, 0.3, 0.04), HAIR, tilt=8).with_twin("z"),
        ball((-0.1, -0.02, -0.255), (0.05, 0.075, 0.04), SKIN, sides=6).with_twin("z"),
        band(-0.3, 0.18, 0.2, SKIN),
    ]
    return join(parts)


def model(alternate: bool) -> Model:
    vest, trousers = ("#22b8a0", "#4a4f7a") if alternate else ("#ff7414", "#7c4c2a")
    trunk = [(0.37, 0), (0.46, 0.18), (0.48, 0.42), (0.49, 0.66), (0.38, 0.88), (0, 0.98)]
    brace = [
        cuboid((0, 0.46, -0.22), (0.85, 0.74, 0.11), trousers),
        ball((0.43, 0.2, -0.22), 0.05, GOLD, sides=6),
        cuboid((0, 0.86, -0.22), (0.66, 0.13, 0.11), trousers),
    ]
    buckle = cuboid((0.42, 0, 0), (0.07, 0.17, 0.22), GOLD).glowing(0.3)
    belt = band(0, 0.42, 0.12, "#33241f", sides=12) + buckle
    wrist_band = band(-0.26, 0.18, 0.17, GOLD, sides=10).glowing(0.4)
    boot = band(-0.38, 0.18, 0.24, "#4a3430") + band(-0.26, 0.195, 0.06, vest)
    sole = cuboid((0.1, -0.1, 0), (0.56, 0.05, 0.33), "#d9b27c")
    return Model(
        pelvis=ball((0, -0.08, 0), (0.38, 0.27, 0.41), trousers, sides=10) + belt,
        chest=lathe(trunk, vest, sides=14).scaled(0.88, 1, 1.05) + join(brace).with_twin("z"),
        head=head(),
        eyes=eyes((0.22, 0.07, -0.105), 0.055),
        wince=shut_eyes((0.24, 0.07, -0.105), 0.055),
        upper_arm=bone(0.47, 0.23, 0.15, SKIN, sides=10),
        forearm=bone(0.3, 0.17, 0.13, SKIN) + wrist_band + fist(-0.49, 0.17, SKIN),
        thigh=bone(0.5, 0.24, 0.19, trousers),
        shin=bone(0.3, 0.185, 0.16, trousers) + boot,
        foot=pillow((0.1, -0.01, 0), (0.28, 0.11, 0.17), "#4a3430", sides=9) + sole,
        weapon=hammer(vest),
        extras=[Joint("hair", "face", (-0.03, 0.22, 0), hair())],
    )


def pose_extras(stance: Pose, motion: Motion) -> Pose:
    sway = 2.5 * math.sin(motion.seconds * 4.6 - 1.6)
    return {"hair": 7 + 10 * motion.wind + sway + 0.5 * max(0, stance["lean"] - 10)}


def special_sound() -> Sound:
    return (swish(140, 1100, 0.42) * 3 + thump(80, 0.3)).peak(0.38)


# fmt: off
SPECIAL = Swing(
    limb=NEAR_HAND,
    windup=COIL | dict(hip_y=0.74, lean=22, hand_x=-0.8, hand_y=-0.35, aim=-178),
    strike=HEAVE | dict(lean=14, aim=-8),
    follow=HEAVE | dict(lean=-16, hand_x=0.15, hand_y=0.95, aim=115),
)
LOOK = Look(
    archetype="Tank", ratings=dict(Speed=2, Power=5, Guard=5),
    description="Tall heavy bruiser with a towering hair stack and a mean hammer launch.",
    lines=Lines(
        challenge="Two hours on this hair. Touch it and I knock you into next week.",
        return_match="I brought the good hammer this time.",
        beaten="Is it still standing? Tell me the hair is still standing.",
        ending="He spends the purse on the empty shop under the third lamp, and hangs the hammer"
        " over the mirror. The salon offers one style only. Nobody has ever dared to"
        " complain, and the Row has never stood taller.",
    ),
    color="#ffa940", deep="#472612", top=3.4, build=BUILD, model=model, bounce=4.6,
    stance=STANCE | dict(hip_y=0.92, lean=3, hand_x=0.2, hand_y=-0.42, aim=146, off_y=-0.3,
           off_x=0.55),
    normals=WEAPON, special=SPECIAL, special_sound=special_sound,
    weapon_sound="smash", cheer_aim=140, pose_extras=pose_extras,
)
# fmt: on
