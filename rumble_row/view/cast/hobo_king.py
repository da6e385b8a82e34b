"""Short and broad: a patched coat, a great pale beard, a floating crown and a short sword."""

import math

from common.audio import Sound
from common.gfx import Joint, Pose, Shape, join, lathe, prism, shade
from rumble_row.instruments import ring, swish
from rumble_row.view.build import Build
from rumble_row.view.features import brows, chain, eyes, fist, pose_tail, shut_eyes
from rumble_row.view.look import Lines, Look, Model, Motion
from rumble_row.view.poses import CROUCH, NEAR_HAND, RISING, STANCE, WEAPON, Swing
from rumble_row.view.solids import DARK, ball, band, bone, cuboid, pillow, rod, spike

BUILD = Build(
    leg=0.72, torso=0.66, arm=0.76, shoulders=0.46, hips=0.2, neck=0.3, fist=0.14, weapon=0.98
)
SKIN, BEARD, GOLD, LEATHER = "#f0b088", "#f3eee2", "#ffc933", "#6b4226"


def patch(degrees: float, y: float, out: float, size: float, color: str, tilt: float) -> Shape:
    """Sewn on at an angle round the body: 0 is the front, and -90 the near side."""
    cloth = cuboid((0, 0, 0), (0.05, size, size), color)
    stitch = cuboid((0.012, size * 0.28, 0), (0.05, 0.02, size * 1.2), "#f3e6c4")
    return (cloth + stitch.with_twin("y")).rotated(x=tilt).moved(out, y).rotated(y=degrees)


def crown() -> Shape:
    rim = lathe([(0, 0.03), (0.19, 0), (0.23, 0.13), (0, 0.1)], GOLD, sides=10)
    jewel = ball((0.215, 0.06, 0), 0.04, "#ff3355", sides=6)
    point = spike((0.19, 0.1, 0), 76, 0.2, 0.075, GOLD) + jewel
    return (rim + join(point.rotated(y=72 * n) for n in range(5))).glowing(0.55)


def sword() -> Shape:
    upper = prism([(0.2, 0), (0.98, 0), (0.8, 0.09), (0.2, 0.075)], 0.03, "#f4f9ff")
    blade = (upper + upper.scaled(1, -1, 1).painted("#9db4d6")).glowing(0.6)
    guard = cuboid((0.18, 0, 0), (0.07, 0.34, 0.1), GOLD) + ball((-0.2, 0, 0), 0.06, GOLD, sides=6)
    return blade + guard.glowing(0.3) + rod(-0.18, 0.18, 0.04, LEATHER)


def head(muffler: str) -> Shape:
    moustache = ball((0, 0, 0), (0.07, 0.06, 0.15), "#ffffff").rotated(x=22, y=-20)
    parts = [
        ball((0, 0.03, 0), 0.29, SKIN, sides=14),
        ball((0.32, -0.01, 0), (0.09, 0.075, 0.08), "#ee7d6a"),
        brows((0.26, 0.185, -0.12), (0.08, 0.06, 0.19), "#ffffff"),
        ball((-0.06, -0.26, 0), (0.31, 0.12, 0.34), muffler),
        ball((0.13, -0.26, 0), (0.27, 0.27, 0.3), BEARD, sides=12),
        spike((0.22, -0.36, 0), -72, 0.42, 0.2, BEARD),
        spike((0.14, -0.3, -0.16), -88, 0.34, 0.13, "#ddd6c8").with_twin("z"),
        moustache.moved(0.33, -0.1, -0.11).with_twin("z"),
        ball((-0.11, -0.03, 0), (0.23, 0.21, 0.31), "#d5d0c8", sides=9),
    ]
    return join(parts)


def model(alternate: bool) -> Model:
    coat, muffler = ("#7f9a4c", "#7a4ad0") if alternate else ("#6d89b4", "#c8384a")
    trousers, boots = "#6a5a58", "#8a5a34"
    body = [(0.42, -0.02), (0.47, 0.2), (0.46, 0.45), (0.37, 0.68), (0.15, 0.8), (0, 0.8)]
    chest = [
        lathe(body, coat, sides=14),
        cuboid((0.455, 0.26, 0), (0.04, 0.42, 0.2), "#c9a56b"),
        patch(-52, 0.22, 0.455, 0.19, "#d9803a", tilt=14),
        patch(-128, 0.4, 0.445, 0.2, "#8f5aa8", tilt=-12),
        band(0.02, 0.46, 0.1, LEATHER, sides=14),
        cuboid((0.46, 0.02, 0), (0.06, 0.14, 0.16), GOLD),
    ]
    skirt = lathe([(0.5, -0.24), (0.43, 0.02), (0, 0.05)], shade(coat, DARK, 0.3), sides=12)
    sleeve = bone(0.18, 0.135, 0.135, coat) + band(-0.22, 0.155, 0.09, "#e6dcc6")
    toe = ball((0.3, 0, -0.04), 0.06, SKIN, sides=6)
    scarf = [cuboid((0, -0.12, 0), (0.13, 0.27, 0.1), muffler)] * 2
    return Model(
        pelvis=skirt + patch(-62, -0.13, 0.47, 0.14, "#4fae8f", tilt=-18),
        chest=join(chest),
        head=head(muffler),
        eyes=eyes((0.245, 0.09, -0.115), 0.062),
        wince=shut_eyes((0.26, 0.09, -0.115), 0.06),
        upper_arm=bone(0.38, 0.19, 0.14, coat) + patch(-90, -0.12, 0.155, 0.15, "#e0b84c", tilt=20),
        forearm=sleeve + fist(-0.38, 0.14, SKIN),
        thigh=bone(0.36, 0.19, 0.15, trousers),
        shin=bone(0.3, 0.145, 0.12, trousers) + band(-0.24, 0.15, 0.14, boots),
        foot=pillow((0.08, -0.02, 0), (0.23, 0.1, 0.14), boots, sides=9) + toe,
        weapon=sword(),
        extras=[
            Joint("crown", "face", (0, 0.44, 0), crown()),
            *chain("tail", "head", (-0.3, 0.08, -0.1), scarf, length=0.24),
        ],
    )


def pose_extras(stance: Pose, motion: Motion) -> Pose:
    floating = {"crown.y": 0.04 * math.sin(motion.seconds * 3), "crown.ry": motion.seconds * 50}
    return floating | pose_tail(stance, motion, streams=22)


def special_sound() -> Sound:
    return (swish(700, 5000, 0.3) + ring(1568, 0.45).after(0.06) * 0.2).peak(0.34)


# fmt: off
SOARING = RISING | dict(lean=-4, twist=-30, nod=-25, off_x=-0.3, off_y=-0.7)
SPECIAL = Swing(
    limb=NEAR_HAND, above=0.55,
    windup=CROUCH | dict(twist=70, hand_x=-0.5, hand_y=-0.6, aim=-150),
    strike=SOARING | dict(lean=12, aim=35),
    follow=SOARING | dict(hand_x=0.2, hand_y=0.98, aim=95),
)
LOOK = Look(
    archetype="Striker", ratings=dict(Speed=3, Power=4, Guard=3),
    description="Short blade duelist with quick sword arcs and a floating crown.",
    lines=Lines(
        challenge="Every paving stone from here to the bridge is mine. Kneel, or pay the toll.",
        return_match="I was holding court before. Now I hold a sword.",
        beaten="A king abdicates. He is never beaten.",
        ending="At sunrise the King climbs on a crate and makes one decree: nobody on the Row"
        " sleeps cold. By winter every doorway has a blanket. The crown still floats, and"
        " at last people think it belongs there.",
    ),
    color="#ffd45e", deep="#3a2468", top=2.4, build=BUILD, model=model, bounce=4.6,
    stance=STANCE | dict(lean=4, hand_x=0.1, hand_y=-0.62, aim=24, off_y=-0.2, far_x=0.5,
           near_x=-0.5),
    normals=WEAPON, special=SPECIAL, special_sound=special_sound,
    weapon_sound="slash", pose_extras=pose_extras,
)
# fmt: on
