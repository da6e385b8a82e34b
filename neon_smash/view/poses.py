"""Stances, and how one becomes the angles of a figure's joints.

A stance has these channels. `x` and `y` shift the hips and `spin` turns the whole figure; `lean`
and `nod` tip the torso and the head forward. `hx, hy` is the near hand and `gx, gy` the far one,
from their shoulders, where 28 is an arm's length; `w` and `v` are the ways they point. `fx, fy`
is the front foot and `bx, by` the back one, from the ground under the fighter.
"""

import cmath
import math

from common.gfx import Pose, blend, reach
from neon_smash.view.body import ANKLE, Frame

ARM_LENGTH = 28
CHANNELS = "x y spin lean nod twist extend hx hy gx gy w v fx fy bx by"
UNMOVED = dict.fromkeys(CHANNELS.split(), 0.0)
BASE = dict(y=-3, lean=4, hx=10, hy=-16, gx=14, gy=-8, w=20, v=30, fx=15, bx=-15)
STANCES: dict[str, Pose] = {
    "gunner": BASE | dict(hx=17, hy=-13, w=2, gx=13, gy=4, v=62),
    "brawler": BASE | dict(y=-5, lean=10, hx=17, hy=-9, w=35, gx=18, gy=2, v=55, fx=17, bx=-17),
    "fencer": BASE | dict(y=-6, lean=0, hx=20, hy=-13, w=22, gx=-24, gy=6, v=110, fx=20, bx=-17),
    "mage": BASE | dict(y=-1, lean=0, hx=27, hy=-12, w=72, gx=8, gy=-18, fx=9, bx=-9),
    "spear": BASE | dict(y=-5, hx=2, hy=-22, w=14, gx=17, gy=-2, v=0, fx=19, bx=-18),
    "astra": BASE | dict(y=-1, lean=-3, hx=-10, hy=-20, w=-25, gx=18, gy=-6, fx=11, bx=-12),
    "slugger": BASE | dict(y=-4, hx=-2, hy=-13, w=138, gx=15, gy=-12, fx=17, bx=-17),
    "strongman": BASE | dict(lean=5, hx=-3, hy=-23, w=-50, gx=13, gy=-19, v=-30, fx=17, bx=-17),
    "unicorn": BASE | dict(y=-2, lean=0, hx=11, hy=-14, w=-20, gx=19, gy=-6, v=-20, fx=11, bx=-11),
    "robot": BASE | dict(lean=2, hx=7, hy=-20, w=-10, gx=16, gy=-14, v=0, fx=16, bx=-16),
    "dragon": BASE | dict(y=-6, lean=12, hx=8, hy=-18, w=0, gx=20, gy=-8, v=30, fx=18, bx=-18),
    "67": BASE | dict(y=-2, lean=0, hx=-22, hy=-12, w=170, gx=22, gy=-8, v=10, fx=13, bx=-14),
}
RISING = dict(y=0, lean=2, nod=-8, fx=14, fy=17, bx=-10, by=2, gx=14, gy=14)
FALLING = dict(y=0, lean=-4, nod=8, fx=13, fy=4, bx=-16, by=12, gx=22, gy=10)
TUCKED = dict(y=8, lean=26, nod=18, fx=12, fy=26, bx=0, by=24, gx=12, gy=-10)
GUARDING = dict(x=-3, y=-15, lean=18, nod=10, hx=18, hy=0, gx=15, gy=8, v=80, fx=19, bx=-20)
REELING = dict(lean=-30, nod=-22, hx=16, hy=12, w=70, gx=22, gy=14, fx=24, fy=14, bx=6, by=4)
DAZED = dict(y=-9, lean=24, nod=22, hx=2, hy=-26, w=-25, gx=4, gy=-26, v=-80, fx=9, bx=-11)
CHEERING = dict(y=0, lean=-7, nod=-10, hx=-17, hy=22, w=105, gx=20, gy=18, v=70, fx=14, bx=-14)
LONG_WEAPONS_RAISED = {"spear": dict(hx=-20, hy=-19, w=96), "fencer": dict(w=135)}
STEP_PAIR = 150  # Pixels for two steps.


def idle(kind: str, seconds: float) -> Pose:
    stance, breath = dict(STANCES[kind]), math.sin(seconds * 4.2)
    see_saw = 7 * math.sin(seconds * 6) if kind == "67" else 0
    stance["y"] += 1.4 * breath - 0.6
    stance["hy"] += 1.2 * math.sin(seconds * 4.2 - 0.8) + see_saw
    stance["gy"] += 1.4 * math.sin(seconds * 4.2 - 1.2) - see_saw
    return stance | dict(nod=1.5 * breath)


def running(kind: str, distance: float) -> Pose:
    phase = math.tau * distance / STEP_PAIR
    swing, lift, stance = math.sin(phase), math.cos(phase), STANCES[kind]
    feet = dict(fx=2 + 23 * swing, fy=max(0, 15 * lift), bx=-4 - 23 * swing, by=max(0, -15 * lift))
    arms = dict(hx=stance["hx"] + 6 * swing, gx=8 - 15 * swing, gy=-13)
    return dict(stance) | feet | arms | dict(y=-5 + 3 * abs(swing), lean=17, nod=-10)


def airborne(kind: str, rise: float) -> Pose:
    share = max(0.0, min(1.0, 0.5 + rise / 14))
    return blend(dict(STANCES[kind]) | FALLING, dict(STANCES[kind]) | RISING, share)


def joint_angles(stance: Pose, frame: Frame, flutter: float = 0.0, wind: float = 0.0) -> Pose:
    value = {**UNMOVED, **stance}
    x, y = value["x"], 2 * frame.leg + ANKLE - 1 + value["y"]
    lean, spin = -value["lean"], value["spin"]
    chest = 14j * (1 - cmath.rect(1, math.radians(spin)))  # So that it spins about its middle.
    angles = {
        "hips": spin,
        "hips.x": x + chest.real,
        "hips.y": y + chest.imag,
        "torso": lean,
        "head": -value["nod"] - lean * 0.3,
        "back": -lean * 0.5 - 22 * wind + (3 + 5 * wind) * math.sin(flutter),
        "tail": -18 * wind + 7 * math.sin(flutter * 0.8 + 1),
    }
    upright = cmath.rect(2 * frame.arm / ARM_LENGTH, math.radians(-lean))
    for side, across, up, aim in (("", "hx", "hy", "w"), ("far_", "gx", "gy", "v")):
        hand = complex(value[across], value[up]) * upright
        shoulder, elbow = reach(hand.real, hand.imag, frame.arm, -1)
        angles[f"{side}arm"], angles[f"{side}forearm"] = shoulder, elbow
        angles[f"{side}hand"] = value[aim] - lean - shoulder - elbow
    angles["arm.x"] = value["twist"] * frame.shoulder * 2  # The near shoulder comes forward.
    angles["hand.y"] = -value["extend"]
    for side, across, up, hip in (("far_", "fx", "fy", 4), ("", "bx", "by", -4)):
        lift = value[up]
        thigh, knee = reach(value[across] - x - hip, lift + ANKLE - y, frame.leg, 1)
        angles[f"{side}thigh"], angles[f"{side}shin"] = thigh, knee
        angles[f"{side}foot"] = -thigh - knee - min(40, lift * 2.5)
    return angles


def cheering(kind: str, seconds: float) -> Pose:
    pump = math.sin(seconds * 7)
    bounce = dict(y=-2 + 2 * pump, hy=20 + 4 * pump, gy=16 - 4 * pump)
    return dict(STANCES[kind]) | CHEERING | bounce | LONG_WEAPONS_RAISED.get(kind, {})
