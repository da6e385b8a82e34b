"""The stances that all share, in a Biped's channels.

Hips and feet are placed in leg lengths and the sword hand in arm lengths, so a stance fits every
build. `aim` is the blade's angle, up from level. Any other channel turns the joint of its name.
"""

import math

from common.gfx import Pose
from hoja_del_alba.view.look import Build, Gait

GRIP_SPACING = 6  # Pixels between two hands on a hilt.
LEGS = ("hip_x", "hip_y", "near_x", "near_y", "near_toe", "far_x", "far_y", "far_toe")

GUARD = dict(hip_y=0.87, near_x=0.4, far_x=-0.42, lean=5, hand_x=0.74, hand_y=-0.4, aim=52)
RAISED = GUARD | dict(hip_x=-0.1, lean=-9, hand_x=-0.62, hand_y=0.66, aim=132, nod=8)
LUNGE = dict(hip_x=0.3, hip_y=0.68, near_x=0.82, far_x=-0.42)
LEVEL_CUT = LUNGE | dict(lean=20, hand_x=0.98, hand_y=0.06, aim=6)
LOW_FINISH = LUNGE | dict(lean=30, hand_x=0.62, hand_y=-0.62, aim=-26, nod=-16)
RECOIL = GUARD | dict(hip_x=-0.2, hip_y=0.8, lean=-24, hand_x=0.6, hand_y=0.1, aim=96, nod=-14)
DAZED = GUARD | dict(hip_y=0.7, lean=16, hand_x=0.3, hand_y=-0.9, aim=-34, nod=24)
THROWN = RECOIL | dict(hip_y=0.5, lean=-68, near_x=0.8, near_y=0.45, far_x=0.5, far_y=0.1, aim=160)


def striding(gait: Gait, cycle: float) -> Pose:
    """`cycle` grows by 1 for each pair of steps."""
    angle = cycle * math.tau
    swing, lift = gait.stride * math.sin(angle), gait.stride * math.cos(angle)
    return dict(
        gait.carry,
        hip_y=0.93 - gait.stride * 0.14 + gait.stride * 0.09 * math.cos(2 * angle),
        near_x=swing,
        near_y=max(0, lift) * 0.55,
        near_toe=-max(0, -swing) * 60,
        far_x=-swing,
        far_y=max(0, -lift) * 0.55,
        far_toe=-max(0, swing) * 60,
        aim=gait.carry["aim"] + 4 * math.sin(2 * angle),
    )


def on_legs_of(stance: Pose, legs: Pose) -> Pose:
    return dict(stance) | {channel: legs.get(channel, 0) for channel in LEGS}


def swordsman_pose(stance: Pose, build: Build, *, flutter: float, wind: float) -> dict[str, float]:
    """`flutter` is the phase of the streamer's wave, and `wind` lifts it from hanging, 0 to 1."""
    pose = {**stance, **build.biped.joint_angles({**_off_hand(stance, build), **stance})}
    pose["cape"] = 0.7 * stance.get("lean", 0) - 14 * wind + 4 * math.sin(flutter)
    upright = stance.get("lean", 0) + stance.get("nod", 0)
    pose["streamer"] = upright + 52 * (1 - wind) + 9 * math.sin(flutter)
    pose["streamer_mid"] = 20 * math.sin(flutter - 1.2)
    pose["streamer_end"] = 26 * math.sin(flutter - 2.4)
    return pose


def _off_hand(stance: Pose, build: Build) -> Pose:
    """On the hilt behind the sword hand, or swung the other way for balance."""
    x, y = stance["hand_x"], stance["hand_y"]
    if not build.two_handed:
        return dict(off_x=-0.9 * x, off_y=-0.45)
    spacing = GRIP_SPACING / build.biped.reach_unit
    aim = math.radians(stance["aim"])
    return dict(off_x=x - spacing * math.cos(aim), off_y=y - spacing * math.sin(aim))
