"""A hooded skeleton with burning eyes, a long scythe, and a bike wheel at its back."""

import cmath
import math

from common.audio import Sound, tone
from common.gfx import Joint, Pose, Shape, arc, join, lathe, prism, shade
from rumble_row.instruments import swish
from rumble_row.view.build import Build
from rumble_row.view.features import chain, fist, pose_tail, shut_eyes
from rumble_row.view.look import Lines, Look, Model, Motion
from rumble_row.view.poses import NEAR_HAND, STANCE, WEAPON, Swing, lying
from rumble_row.view.solids import DARK, ball, band, bone, cuboid, pillow, rod, spike

BUILD = Build(
    leg=1.04, torso=0.7, arm=0.9, shoulders=0.33, hips=0.14, neck=0.3, fist=0.1, weapon=1.55
)
BONE, CHROME = "#d8d3c4", "#b0bcd4"
WHEEL_RADIUS = 0.72
RIBS = {0.24: 0.19, 0.35: 0.24, 0.46: 0.265, 0.57: 0.26}  # The radius at each height.


def hoop(radius: float, thickness: float, color: str, sides: int) -> Shape:
    return lathe(arc(-180, 180, 6) * thickness + (radius, 0), color, sides=sides)


def wheel(fire: str) -> Shape:
    tyre = hoop(WHEEL_RADIUS - 0.1, 0.105, "#3a3850", sides=18).rotated(x=90)
    rim = lathe([(0.48, -0.06), (0.55, -0.06)], fire, sides=18).rotated(x=90).glowing()
    spokes = (cuboid((0, 0, 0), (1.0, 0.03, 0.03), CHROME, tilt=36 * n) for n in range(5))
    stud = cuboid((WHEEL_RADIUS, 0, 0), (0.08, 0.11, 0.14), "#77749a")
    hub = ball((0, 0, 0), (0.12, 0.12, 0.08), CHROME, sides=6)
    return join([tyre, rim.with_twin("z"), hub, *spokes, *(stud.turned(36 * n) for n in range(10))])


def scythe(fire: str) -> Shape:
    back = [(1.5, 0.12), (1.57, -0.12), (1.55, -0.42), (1.42, -0.72), (1.16, -0.98)]
    middle = [(1.34, -0.66), (1.41, -0.38), (1.39, -0.1), (1.36, 0.1)]
    edge = [(1.27, -0.6), (1.32, -0.34), (1.29, -0.06)]
    blade = prism([*back, *middle], 0.04, CHROME).glowing(0.5)
    burning = prism([back[-1], *edge, *middle[2::-1]], 0.03, fire).glowing()
    parts = [
        rod(-0.6, 1.5, 0.035, "#8a6a58"),
        blade,
        burning,
        ball((1.42, 0.03, 0), 0.09, BONE, sides=6),
        spike((1.42, 0.08, 0), 90, 0.2, 0.05, CHROME),
    ]
    return join(parts)


def head(cloak: str, fire: str) -> Shape:
    gap = cuboid((0.275, -0.15, 0), (0.03, 0.08, 0.012), DARK)
    opening = hoop(0.27, 0.055, shade(cloak, fire, 0.3), sides=12).turned(-98).scaled(1, 1.15, 1)
    parts = [
        ball((-0.07, 0.03, 0), (0.3, 0.35, 0.31), cloak, sides=12),
        opening.moved(0.1, 0.01),
        spike((-0.13, 0.2, 0), 148, 0.46, 0.19, cloak),
        ball((0.1, 0.03, 0), 0.215, BONE, sides=12).glowing(0.35),
        pillow((0.17, -0.15, 0), (0.11, 0.075, 0.11), BONE, sides=8).glowing(0.35),
        ball((0.255, 0.035, -0.092), (0.055, 0.078, 0.075), DARK).glowing().with_twin("z"),
        ball((0.3, -0.06, 0), (0.02, 0.035, 0.025), DARK, sides=6),
        *(gap.moved(z=z) for z in (-0.06, -0.02, 0.02, 0.06)),
    ]
    return join(parts)


def rib(y: float, radius: float) -> Shape:
    profile = [(radius - 0.03, -0.035), (radius + 0.01, 0), (radius - 0.03, 0.035)]
    return lathe(profile, BONE, sides=10).turned(-10).moved(0.02, y)


def ribcage(cloak: str) -> Shape:
    ribs = [rib(y, radius) for y, radius in RIBS.items()]
    parts = [
        ball((0, 0.44, 0), (0.22, 0.3, 0.22), DARK, sides=9).glowing(),
        join(ribs).glowing(0.3),
        cuboid((0.265, 0.43, 0), (0.04, 0.3, 0.06), BONE, tilt=-6),
        band(0.12, 0.055, 0.26, BONE, sides=6),
        ball((-0.04, 0.71, 0), (0.27, 0.13, 0.42), cloak, sides=10),
    ]
    return join(parts)


def model(alternate: bool) -> Model:
    cloak, fire = ("#8a2440", "#ffb02e") if alternate else ("#4a5878", "#3df2ff")
    lining = shade(cloak, fire, 0.14)
    tatters = [(0.2, -0.3), (0.08, -0.1), (-0.02, -0.42), (-0.12, -0.12), (-0.3, -0.36)]
    cape = [
        prism([(-0.12, 0.05), (0.16, 0.05), (0.2, -0.5), (-0.2, -0.5)], 0.44, cloak),
        prism([(-0.2, 0.06), (0.2, 0.06), (0.2, -0.42), (-0.24, -0.42)], 0.42, lining),
        prism([(-0.24, 0.06), (0.2, 0.06), *tatters], 0.4, lining),
    ]
    rags = (spike((0.15, -0.04, 0), -72, 0.42, 0.11, cloak).rotated(y=60 * n) for n in range(6))
    buckle = ball((0.22, 0, 0), 0.06, fire, sides=6).glowing()
    knob = ball((0, 0, 0), 0.085, BONE, sides=6)
    sleeve = lathe([(0.15, -0.2), (0.15, 0.02), (0.09, 0.12), (0, 0.14)], cloak, sides=8)
    hand = band(-0.3, 0.08, 0.1, lining, sides=6) + fist(-0.45, 0.1, BONE)
    boot = lathe([(0.09, -0.52), (0.125, -0.24), (0, -0.24)], cloak, sides=8)
    strap = band(-0.36, 0.122, 0.04, CHROME)
    toecap = ball((0.25, -0.05, 0), 0.07, CHROME, sides=6)
    return Model(
        pelvis=join([band(0, 0.22, 0.11, lining), buckle, *rags]),
        chest=ribcage(cloak),
        head=head(cloak, fire),
        eyes=ball((0.29, 0.035, -0.098), (0.035, 0.047, 0.045), "#3df2ff").glowing().with_twin("z"),
        wince=shut_eyes((0.305, 0.035, -0.098), 0.045, "#3df2ff"),
        upper_arm=bone(0.45, 0.055, 0.05, BONE, sides=6) + sleeve,
        forearm=knob + bone(0.4, 0.055, 0.045, BONE, sides=6) + hand,
        thigh=bone(0.52, 0.075, 0.06, BONE, sides=6),
        shin=knob.scaled(1.15) + bone(0.3, 0.06, 0.05, BONE, sides=6) + boot + strap,
        foot=pillow((0.08, -0.04, 0), (0.21, 0.08, 0.1), cloak, sides=8) + toecap,
        weapon=scythe(fire),
        extras=[
            Joint("wheel", "base", (0, 0, 0.5), wheel(fire)),
            *chain("tail", "head", (-0.2, 0, 0.12), cape, length=0.42),
        ],
    )


def pose_extras(stance: Pose, motion: Motion) -> Pose:
    """The wheel is at its back, or under it as the stance's `ride` goes to 1."""
    ride = stance.get("ride", 0)
    slope = math.radians(122 - stance["lean"] * 0.8)
    back = BUILD.waist(stance) + cmath.rect(BUILD.torso * 0.85, slope)
    hub = back + (complex(0.1, WHEEL_RADIUS) - back) * ride
    hub += lying(stance) * complex(
        0.45, -0.008 * max(0, stance["lean"])
    )  # Off the floor or a wall.
    revs = 970 if ride > 0.5 else 70  # Degrees a second.
    turn = -motion.seconds * revs - math.degrees(motion.rolled / WHEEL_RADIUS)
    pose = {"wheel": turn, "wheel.x": hub.real, "wheel.y": hub.imag, "wheel.z": -0.5 * ride}
    return pose | pose_tail(stance, motion, streams=22)


def special_sound() -> Sound:
    engine = tone("saw", 55, 0.55, to=190, vibrato=0.2).lowpass(1100)
    return (engine.envelope(attack=0.04, release=0.2) + swish(600, 3000, 0.3)).peak(0.34)


# fmt: off
RIDING = dict(
    ride=1, shift=-0.25, hip_y=1.4, lean=26, nod=-20, twist=-20, far_x=0.3, far_y=0.85, near_x=0.05,
    near_y=0.68, off_x=0.6, off_y=-0.5, roll=180,
)
SPECIAL = Swing(
    limb=NEAR_HAND, held=True,
    windup=RIDING | dict(twist=65, hand_x=-0.6, hand_y=-0.5, aim=-165),
    strike=RIDING | dict(aim=-4),
    follow=RIDING | dict(lean=-5, hand_x=0.4, hand_y=0.8, aim=85),
)
LOOK = Look(
    archetype="Striker", ratings=dict(Speed=3, Power=4, Guard=3),
    description="Scythe slashes backed by a roaring bike wheel and long reach.",
    lines=Lines(
        challenge="Your name is on my route tonight. I am running early.",
        return_match="I never miss a stop twice.",
        beaten="I will put you down for a later date.",
        ending="With the Row quiet, the Reaper looks at its list and finds no names left on it."
        " It oils the wheel and takes the coast road. For one whole summer, nobody in the"
        " city so much as sneezes.",
    ),
    color="#4df0e8", deep="#0f3440", top=3.05, build=BUILD, model=model, bounce=4.6,
    stance=STANCE | dict(lean=12, hand_x=-0.22, hand_y=-0.34, aim=108, off_y=-0.25, off_x=0.7),
    normals=WEAPON, special=SPECIAL, special_sound=special_sound,
    weapon_sound="slash", cheer_aim=14, pose_extras=pose_extras,
)
# fmt: on
