"""The stances that fighters share, and how one becomes the angles of a figure's joints.

A stance has the channels of `Biped`, where 28 is an arm's length, and the far foot is the front
one. `spin` turns the whole figure and `turn` twirls it, in degrees; `twist`, from 0 to 1, brings
the near shoulder forward; and `extend` shoots the near hand out from its wrist.
"""

import math
from functools import cache

from common.gfx import Pose, added, blend
from common.sim import clamp
from neon_smash.view.body import HIP_SPREAD, Build
from neon_smash.view.look import Look

STEP_PAIR = 150  # Pixels for two steps.

# fmt: off
BASE = dict(hip_y=-3, lean=4, hand_x=10, hand_y=-16, off_x=14, off_y=-8, aim=20, off_aim=30,
            far_x=15, near_x=-15)
RISING = dict(hip_y=0, lean=2, nod=-8, far_x=14, far_y=17, near_x=-10, near_y=2, off_x=14, off_y=14)
FALLING = dict(hip_y=0, lean=-4, nod=8, far_x=13, far_y=4, near_x=-16, near_y=12, off_x=22,
               off_y=10)
TUCKED = dict(hip_y=8, lean=26, nod=18, far_x=12, far_y=26, near_x=0, near_y=24, off_x=12,
              off_y=-10)
GUARDING = dict(hip_x=-3, hip_y=-15, lean=18, nod=10, hand_x=18, hand_y=0, off_x=15, off_y=8,
                off_aim=80, far_x=19, near_x=-20)
REELING = dict(lean=-30, nod=-22, hand_x=16, hand_y=12, aim=70, off_x=22, off_y=14, far_x=24,
               far_y=14, near_x=6, near_y=4)
DAZED = dict(hip_y=-9, lean=24, nod=22, hand_x=2, hand_y=-26, aim=-25, off_x=4, off_y=-26,
             off_aim=-80, far_x=9, near_x=-11)
SWAYING = dict(hip_x=-10, hip_y=-14, lean=-34, nod=16, hand_x=12, hand_y=6, off_x=16, off_y=4,
               far_x=24, near_x=-18)
DIVING = dict(hip_y=2, lean=6, nod=22, hand_x=-8, hand_y=24, aim=110, off_x=6, off_y=26, off_aim=90,
              far_x=4, near_x=-4)
CHEERING = dict(hip_y=0, lean=-7, nod=-10, hand_x=-17, hand_y=22, aim=105, off_x=20, off_y=18,
                off_aim=70, far_x=14, near_x=-14)

# What moves are made from.
COIL = dict(hip_x=-6, hip_y=-7, lean=-10, far_x=18, near_x=-18)
STEP = dict(hip_x=8, hip_y=-7, lean=16, nod=-8, far_x=28, near_x=-20, twist=1)
LUNGE = dict(hip_x=12, hip_y=-14, lean=26, nod=-18, far_x=36, near_x=-22, twist=1)
SQUAT = dict(hip_y=-17, lean=24, far_x=19, near_x=-19)
STRETCH = dict(hip_y=1, lean=-10, nod=-16, far_x=8, near_x=-9)
LEAP = dict(hip_y=2, lean=-6, nod=-16, far_x=14, far_y=20, near_x=-6, near_y=0, twist=0.7)
DRAWN = COIL | dict(hand_x=-14, hand_y=-8, aim=5)
PUNCH = STEP | dict(hand_x=28, hand_y=1, aim=0, off_x=-4, off_y=-12)
JAB = STEP | dict(off_x=28, off_y=2, off_aim=0, twist=0)
HURLING = COIL | dict(off_x=-24, off_y=14, off_aim=120, far_y=14, far_x=10)
HURLED = STEP | dict(off_x=28, off_y=4, off_aim=0, twist=0, near_y=8)
OVERHEAD = STRETCH | dict(hand_x=4, hand_y=28, aim=90, off_x=0, off_y=28, off_aim=90)
SLAM = SQUAT | dict(hip_x=10, lean=44, nod=-20, hand_x=20, hand_y=-20, aim=-50, off_x=16, off_y=-22,
                    off_aim=-50, twist=1)
SPREAD = STRETCH | dict(hand_x=-26, hand_y=10, aim=150, off_x=26, off_y=10, off_aim=30, far_x=20,
                        near_x=-20)
HUDDLE = SQUAT | dict(nod=16, hand_x=14, hand_y=-4, aim=80, off_x=2, off_y=-6, off_aim=100)
# fmt: on


def idle(look: Look, seconds: float) -> Pose:
    breath = math.sin(seconds * 4.2)
    see_saw = look.see_saw * math.sin(seconds * 6)
    hand = 1.2 * math.sin(seconds * 4.2 - 0.8) + see_saw
    off = 1.4 * math.sin(seconds * 4.2 - 1.2) - see_saw
    sway = dict(hip_y=1.4 * breath - 0.6, nod=1.5 * breath, hand_y=hand, off_y=off)
    return added(look.stance, sway)


def running(look: Look, distance: float) -> Pose:
    phase = math.tau * distance / STEP_PAIR
    swing, lift = math.sin(phase), math.cos(phase)
    front = dict(far_x=2 + 23 * swing, far_y=max(0, 15 * lift))
    back = dict(near_x=-4 - 23 * swing, near_y=max(0, -15 * lift))
    arms = dict(hand_x=look.stance["hand_x"] + 6 * swing, off_x=8 - 15 * swing, off_y=-13)
    trunk = dict(hip_y=-5 + 3 * abs(swing), lean=17, nod=-10)
    return {**look.stance, **front, **back, **arms, **trunk}


def airborne(look: Look, rise: float) -> Pose:
    share = clamp(0.5 + rise / 14, 0, 1)
    return blend({**look.stance, **FALLING}, {**look.stance, **RISING}, share)


def dodging(look: Look, share: float, way: int) -> Pose:
    """A roll forward or back, or a sway on the spot, `share` of the way through its safe part."""
    if share >= 1:
        return {**look.stance, **SQUAT}
    if not way:
        return {**look.stance, **SWAYING}
    return {**look.stance, **TUCKED, "hip_y": -8, "spin": -360 * share * way}


def cheering(look: Look, seconds: float) -> Pose:
    pump = math.sin(seconds * 7)
    bounce = dict(hip_y=-2 + 2 * pump, hand_y=20 + 4 * pump, off_y=16 - 4 * pump)
    return {**look.stance, **CHEERING, **bounce, **look.cheering}


@cache
def move_keys(look: Look, slot: int, length: int) -> list[tuple[float, Pose]]:
    """It starts and ends in the fighter's stance, unless its own last key is the last frame."""
    keys: dict[int, Pose] = {0: {}, **look.move_poses[slot]}
    if max(keys) < length - 1:
        keys[length] = {}
    return [(frame, {**look.stance, **stance}) for frame, stance in keys.items()]


def posed(build: Build, stance: Pose, flutter: float = 0.0, wind: float = 0.0) -> dict[str, float]:
    """The biped's angles, with the spin, the pointed toes, and what flutters in the `wind`."""
    pose = build.biped.joint_angles(stance, HIP_SPREAD)
    pose["hips"] = spin = stance.get("spin", 0)
    pose["hips.x"] += 14 * math.sin(math.radians(spin))  # So that it spins about its middle.
    pose["hips.y"] += 14 * (1 - math.cos(math.radians(spin)))
    pose["near_arm.x"] = stance.get("twist", 0) * build.shoulder * 2
    pose["near_hand.y"] = -stance.get("extend", 0)
    pose["near_foot"] -= min(40, stance.get("near_y", 0) * 2.5)
    pose["far_foot"] -= min(40, stance.get("far_y", 0) * 2.5)
    pose["back"] = stance.get("lean", 0) * 0.5 - 22 * wind + (3 + 5 * wind) * math.sin(flutter)
    pose["tail"] = -18 * wind + 7 * math.sin(flutter * 0.8 + 1)
    return pose
