"""A compact, bright-blue sprinter with a white scarf and headband, and loud sneakers."""

from common.audio import Sound, mix
from common.gfx import Pose, Shape, join, lathe, prism, shade
from rumble_row.instruments import swish
from rumble_row.view.build import Build
from rumble_row.view.features import brows, chain, eyes, fist, flutter, pose_tail, shut_eyes
from rumble_row.view.look import Lines, Look, Model, Motion
from rumble_row.view.poses import CROUCH, FISTS, HIGH_KICK, NEAR_FOOT, STANCE, Swing
from rumble_row.view.solids import DARK, ball, band, bone, cuboid, pillow, spike

BUILD = Build(leg=0.92, torso=0.5, arm=0.72, shoulders=0.27, hips=0.13, neck=0.35, fist=0.12)
SKIN, CLOTH, BOLT = "#f7c49c", "#f8fbff", "#ffe433"


def head(hair: str) -> Shape:
    headband = lathe([(0.3, 0), (0.275, 0.09), (0, 0.1)], CLOTH, sides=14).turned(10)
    parts = [
        ball((0.01, -0.01, 0), (0.27, 0.28, 0.27), SKIN, sides=14),
        ball((-0.06, 0.07, 0), (0.27, 0.26, 0.28), hair, sides=10),
        spike((0.12, 0.22, 0), 78, 0.26, 0.14, hair),
        spike((0, 0.22, -0.08), 118, 0.38, 0.14, hair),
        spike((-0.08, 0.2, 0.06), 142, 0.46, 0.14, hair),
        spike((-0.14, 0.12, -0.08), 165, 0.42, 0.14, hair),
        spike((-0.16, -0.04, 0), 195, 0.3, 0.14, hair),
        headband.moved(-0.005, 0.11).glowing(0.4),
        brows((0.26, 0.1, -0.105), (0.04, 0.03, 0.14), DARK, anger=16),
        ball((0.28, -0.06, 0), 0.032, shade(SKIN, "#ff6040", 0.25), sides=6),
        ball((0.215, -0.145, 0), (0.04, 0.05, 0.11), "#8a2030"),
        ball((0.232, -0.125, 0), (0.04, 0.025, 0.1), CLOTH).glowing(),
        ball((-0.02, -0.04, -0.27), (0.05, 0.07, 0.04), SKIN, sides=6).with_twin("z"),
    ]
    return join(parts)


def sneaker(color: str) -> Shape:
    parts = [
        pillow((0.09, 0, 0), (0.23, 0.095, 0.12), color, sides=10).glowing(0.4),
        pillow((0.1, -0.085, 0), (0.255, 0.04, 0.135), CLOTH, sides=8).glowing(0.4),
        band(0.09, 0.115, 0.12, color).glowing(0.4),
        cuboid((0.08, 0.015, 0), (0.06, 0.17, 0.25), BOLT, tilt=-35).glowing(0.6),
    ]
    return join(parts)


def ribbon(top: float, bottom: float, length: float) -> Shape:
    outline = [(-top, 0.02), (top, 0.02), (bottom, -length), (-bottom, -length)]
    return prism(outline, 0.06, CLOTH).glowing(0.55)


def model(alternate: bool) -> Model:
    suit, shoes = ("#ff4fa8", "#4dff7a") if alternate else ("#1e9bff", "#ff3d48")
    dark = shade(suit, "#201070", 0.4)
    zigzag = [(0.04, 0.16), (-0.08, -0.02), (-0.01, -0.02)]
    bolt = [*zigzag, (-0.05, -0.16), (0.08, 0.04), (0.01, 0.04)]
    chest = [
        lathe([(0.18, -0.02), (0.2, 0.14), (0.255, 0.36), (0.21, 0.52), (0, 0.58)], suit, sides=12),
        prism(bolt, 0.05, BOLT).rotated(y=90, x=-8).moved(0.235, 0.27).glowing(),
        ball((0, 0.56, 0), (0.25, 0.1, 0.26), CLOTH, sides=10).glowing(0.3),
    ]
    scarf = [ribbon(0.05, 0.085, 0.3), ribbon(0.085, 0.09, 0.3), ribbon(0.09, 0.02, 0.36)]
    knot = [ribbon(0.025, 0.04, 0.2), ribbon(0.04, 0.01, 0.24)]
    belt = band(0.04, 0.205, 0.06, CLOTH, sides=10)
    glove = band(-0.23, 0.1, 0.06, BOLT) + fist(-0.36, 0.12, CLOTH)
    return Model(
        pelvis=ball((0, -0.04, 0), (0.21, 0.17, 0.23), dark, sides=10) + belt,
        chest=join(chest),
        head=head(shade(suit, "#ffffff", 0.15)),
        eyes=eyes((0.225, 0.02, -0.11), 0.075, iris="#123a8c"),
        wince=shut_eyes((0.25, 0.02, -0.11), 0.06),
        upper_arm=bone(0.36, 0.115, 0.08, suit),
        forearm=bone(0.26, 0.082, 0.075, suit) + glove,
        thigh=bone(0.46, 0.14, 0.1, suit) + cuboid((0, -0.22, 0), (0.04, 0.4, 0.245), CLOTH),
        shin=bone(0.42, 0.1, 0.075, dark),
        foot=sneaker(shoes),
        extras=[
            *chain("tail", "head", (-0.18, 0.06, 0), scarf, length=0.29),
            *chain("knot", "face", (-0.27, 0.1, -0.12), knot, length=0.19),
        ],
    )


def pose_extras(stance: Pose, motion: Motion) -> Pose:
    first, second, _ = flutter(motion)
    knot = {"knot0": first * 1.5 - 52 - 42 * motion.wind, "knot1": second * 1.5}
    return knot | pose_tail(stance, motion, streams=52)


def special_sound() -> Sound:
    gusts = (swish(900 + 500 * turn, 3000, 0.11).after(turn * 0.08) for turn in range(4))
    return mix(*gusts).peak(0.32)


# fmt: off
CYCLONE = HIGH_KICK | dict(
    far_x=-0.1, far_y=0.4, far_toe=-50, off_x=0.8, off_y=0.4, hand_x=-0.9, hand_y=0.2,
)
SPECIAL = Swing(
    limb=NEAR_FOOT, held=True, spins=2,
    windup=CROUCH | dict(twist=80, hand_x=-0.7),
    strike=CYCLONE,
    follow=CYCLONE | dict(tumble=25, near_x=0.55, near_y=1.75, near_toe=110),
)
LOOK = Look(
    archetype="Speedster", ratings=dict(Speed=5, Power=2, Guard=2),
    description="Fastest feet in the alley — low damage, sharp strings, huge mobility.",
    lines=Lines(
        challenge="I got here early, left, had dinner and came back. Ready yet?",
        return_match="That was my warm-up lap.",
        beaten="First time I ever saw the ground hold still.",
        ending="Zippy takes a victory lap of the Row, then of the city, then of somewhere with"
        " mountains, and is back before the confetti lands. Then Zippy sits on the kerb,"
        " for the first time, and finds that the moon is quite nice.",
    ),
    color="#6cc4ff", deep="#1c2270", top=2.3, build=BUILD, model=model, bounce=8.5,
    stance=STANCE | dict(hip_y=0.84, lean=14, off_y=0.08, hand_x=0.35, hand_y=-0.4, near_toe=-22,
           near_y=0.06),
    normals=FISTS, special=SPECIAL, special_sound=special_sound,
    pose_extras=pose_extras, trails=True,
)
# fmt: on
