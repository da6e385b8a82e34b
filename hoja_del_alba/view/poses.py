"""Stances, and the sums that turn one into the angles of a rig.

A stance places the hips and feet in leg lengths, and the sword hand in arm lengths from the
shoulder, so one stance fits every build. `lean` is degrees forward; `blade` is up from level.
"""

import math

from common.gfx import Pose, blend, keyframes, reach
from hoja_del_alba.rules import tuning
from hoja_del_alba.view.models import Build

ANKLE = 3
GRIP_SPACING = 6
STEP_PAIR = {"hero": 132, "ronin": 62, "shade": 78, "brute": 58}  # Pixels for two steps.
STRIDE = {"hero": 0.72, "ronin": 0.48, "shade": 0.64, "brute": 0.44}  # How far a foot swings.

GUARD = dict(hip_y=0.87, near_x=0.4, far_x=-0.42, lean=5, hand_x=0.74, hand_y=-0.4, blade=52)
RAISED = GUARD | dict(hip_x=-0.1, lean=-9, hand_x=-0.62, hand_y=0.66, blade=132, nod=8)
LUNGE = dict(hip_x=0.3, hip_y=0.68, near_x=0.82, far_x=-0.42)
LEVEL_CUT = LUNGE | dict(lean=20, hand_x=0.98, hand_y=0.06, blade=6)
LOW_FINISH = LUNGE | dict(lean=30, hand_x=0.62, hand_y=-0.62, blade=-26, nod=-16)
LOW_READY = GUARD | dict(hip_y=0.76, lean=20, hand_x=0.1, hand_y=-0.82, blade=-62, nod=-12)
HIGH_FINISH = LUNGE | dict(hip_y=0.8, lean=-4, hand_x=0.9, hand_y=0.36, blade=84, nod=6)
RISING = dict(hip_y=0.95, near_x=0.36, near_y=0.44, far_x=-0.3, far_y=0.04, far_toe=-45)
FALLING = dict(hip_y=0.92, near_x=0.42, near_y=0.12, far_x=-0.42, far_y=0.34, far_toe=-30)
SQUAT = GUARD | dict(hip_y=0.56, lean=22, blade=34)
RECOIL = GUARD | dict(hip_x=-0.2, hip_y=0.8, lean=-24, hand_x=0.6, hand_y=0.1, blade=96, nod=-14)
KNEELING = dict(
    hip_x=-0.1, hip_y=0.42, near_x=0.45, far_x=-0.7, far_toe=-70,
    lean=24, nod=28, hand_x=0.9, hand_y=0.0, blade=-44,
)  # fmt: skip
DEFIANT = dict(
    hip_y=0.88, near_x=0.46, far_x=-0.5, lean=2, nod=-2, hand_x=0.8, hand_y=-0.34, blade=70
)  # fmt: skip
SPENT = KNEELING | dict(
    hip_y=0.5, far_x=-0.62, far_y=0.1, lean=10, nod=10, hand_x=0.98, hand_y=-0.24, blade=-82
)
THROWN = RECOIL | dict(
    hip_y=0.5, lean=-68, near_x=0.8, near_y=0.45, far_x=0.5, far_y=0.1, blade=160
)
CARRIES = {
    "hero": dict(lean=17, hand_x=0.55, hand_y=-0.5, blade=44, nod=-10),
    "ronin": dict(lean=6, hand_x=0.6, hand_y=-0.5, blade=36),
    "shade": dict(lean=30, hand_x=-0.5, hand_y=-0.6, blade=172, nod=-24),
    "brute": dict(lean=8, hand_x=0.62, hand_y=-0.4, blade=72),
}
LEGS = ("hip_x", "hip_y", "near_x", "near_y", "near_toe", "far_x", "far_y", "far_toe")


def idle(seconds: float) -> Pose:
    breath = math.sin(seconds * 2.6)
    return GUARD | dict(hip_y=0.86 + 0.018 * breath, lean=5 - breath, blade=52 + 2.5 * breath)


def stride(name: str, cycle: float) -> Pose:
    """`cycle` grows by 1 for each pair of steps."""
    angle, length = cycle * math.tau, STRIDE[name]
    swing, lift = math.sin(angle), math.cos(angle)
    carry = CARRIES[name]
    return carry | dict(
        hip_y=0.93 - length * 0.14 + length * 0.09 * math.cos(2 * angle),
        near_x=length * swing,
        near_y=max(0, lift) * length * 0.55,
        near_toe=-max(0, -swing) * length * 60,
        far_x=-length * swing,
        far_y=max(0, -lift) * length * 0.55,
        far_toe=-max(0, swing) * length * 60,
        blade=carry["blade"] + 4 * math.sin(2 * angle),
    )


def airborne(rise: float) -> Pose:
    upper = dict(lean=8, hand_x=0.6, hand_y=-0.1, blade=68)
    return upper | blend(FALLING, RISING, max(0, min(1, 0.5 + rise / 700)))


def hero_swing(frame: float, rest: Pose, *, downward: bool) -> Pose:
    start, finish = (RAISED, LOW_FINISH) if downward else (LOW_READY, HIGH_FINISH)
    cuts = tuning.SWING_CUTS
    keys = [(-1, rest), (1, start), (cuts.start, LEVEL_CUT), (cuts.stop - 1, finish), (10, finish)]
    return keyframes(frame, [*keys, (tuning.SWING, rest)])


def enemy_attack(timer: float, rest: Pose) -> Pose:
    raised, lands = tuning.SWORD_RAISED, tuning.BLOW_LANDS
    keys = [(0, rest), (raised - 4, RAISED), (raised + 1, RAISED), (lands, LEVEL_CUT)]
    finish = [(lands + 4, LOW_FINISH), (tuning.BLOW_ENDS, LOW_FINISH), (tuning.ATTACK_PERIOD, rest)]
    return keyframes(timer, keys + finish)


def on_legs_of(stance: Pose, legs: Pose) -> Pose:
    return dict(stance) | {channel: legs.get(channel, 0) for channel in LEGS}


def joint_angles(stance: Pose, build: Build, flutter: float, wind: float) -> dict[str, float]:
    """`flutter` is the phase of the streamer's wave, and `wind` lifts it from hanging, 0 to 1."""
    value, leg, arm = stance.get, 2 * build.bone, 2 * build.arm
    hip_x, hip_y, lean = value("hip_x", 0) * leg, value("hip_y", 0) * leg, value("lean", 0)
    nod = value("nod", 0)
    angles = {"hips.x": hip_x, "hips.y": hip_y + ANKLE, "torso": -lean, "head": -nod}
    for side in ("near", "far"):
        x, y = value(f"{side}_x", 0) * leg - hip_x, value(f"{side}_y", 0) * leg - hip_y
        thigh, shin = reach(x, y, build.bone, 1)
        angles[f"{side}_thigh"], angles[f"{side}_shin"] = thigh, shin
        angles[f"{side}_foot"] = value(f"{side}_toe", 0) - thigh - shin
    x, y, blade = value("hand_x", 0) * arm, value("hand_y", 0) * arm, value("blade", 0)
    upper, lower = reach(x, y, build.arm, -1)
    angles |= {"near_arm": upper + lean, "near_forearm": lower, "sword": blade - upper - lower}
    if build.two_handed:
        x -= GRIP_SPACING * math.cos(math.radians(blade))
        y -= GRIP_SPACING * math.sin(math.radians(blade))
    else:
        x, y = -x * 0.9, -arm * 0.45
    upper, lower = reach(x, y, build.arm, -1)
    angles["far_arm"], angles["far_forearm"] = upper + lean, lower
    angles["streamer"] = lean + nod + 52 * (1 - wind) + 9 * math.sin(flutter)
    angles["streamer_mid"] = 20 * math.sin(flutter - 1.2)
    angles["streamer_end"] = 26 * math.sin(flutter - 2.4)
    return angles
