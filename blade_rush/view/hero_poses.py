"""The hero's poses, in a posing vocabulary that `joint_angles` turns into the rig's.

`drop` lowers the hips; `lean` tips the chest forward and `pitch` the whole body; `twist` turns the
chest to his left, `hips` the pelvis, and `spin` all of him. An arm has `up` (90 is level), `round`
(to his left), `roll`, `bend` and `wrist`. A foot has a place, `x` forward and `y` up.
"""

from collections import defaultdict
from math import cos, pi, sin, tau

from blade_rush.rules import tuning
from blade_rush.view.hero_model import ANKLE, HIP_HEIGHT, THIGH
from common.gfx import Pose, blend, keyframes, reach

GUARD = dict(
    drop=0.13, lean=10, twist=-14, hips=-14, splay=11, r_x=-0.24, l_x=0.26,
    r_up=22, r_round=-75, r_bend=38, r_wrist=18, r_roll=22,
    l_up=14, l_round=25, l_bend=62, l_roll=-14, l_wrist=-10,
)  # fmt: skip
HEROIC = GUARD | dict(
    drop=0.08, lean=3, twist=6, hips=-6, splay=14, r_x=-0.1, l_x=0.16, nod=6,
    r_up=34, r_round=-85, r_bend=12, r_wrist=10, r_roll=0,
    l_up=22, l_round=65, l_bend=128, l_roll=0, l_wrist=14,
)  # fmt: skip
LUNGE = dict(drop=0.3, splay=10, r_x=0.5, l_x=-0.55, l_toe=-35, l_y=0.05)
BACK_LUNGE = dict(drop=0.3, splay=10, r_x=-0.55, l_x=0.5, r_toe=-35, r_y=0.05)
GUN_BACK = dict(l_up=55, l_round=125, l_bend=35)
GUN_CLOSE = dict(l_up=35, l_round=10, l_bend=95)

# Each cut is its wind-up, its middle and its follow-through.
FOREHAND = (
    GUARD | GUN_CLOSE | dict(twist=-55, r_up=105, r_round=-80, r_bend=35, r_roll=0, drop=0.2),
    LUNGE | GUN_BACK | dict(lean=20, twist=5, r_up=104, r_round=0, r_bend=5),
    LUNGE | GUN_BACK | dict(lean=24, twist=48, hips=12, r_up=88, r_round=42, r_bend=10),
)
BACKHAND = (
    LUNGE | GUN_BACK | dict(lean=20, twist=58, hips=10, r_up=75, r_round=62, r_bend=25),
    BACK_LUNGE | GUN_CLOSE | dict(lean=16, twist=0, r_up=102, r_round=5),
    BACK_LUNGE | GUN_CLOSE | dict(lean=12, twist=-48, hips=-14, r_up=112, r_round=-58, r_wrist=8),
)
WHIRL = dict(r_y=0.8, l_y=0.5, r_x=0.25, l_x=-0.5, splay=14, l_toe=-60, l_up=85, l_round=90)
FINISHER = (
    GUARD | GUN_CLOSE | dict(drop=0.42, lean=28, twist=-60, r_up=70, r_round=-85, r_bend=10),
    WHIRL | dict(drop=-0.3, spin=325, r_up=108, r_round=42, lean=14),
    WHIRL | GUN_BACK | dict(drop=-0.36, spin=400, twist=35, lean=-14, r_up=140, r_round=25, nod=14),
)
UPPERCUT = (
    BACK_LUNGE | GUN_CLOSE | dict(drop=0.46, lean=36, twist=-40, r_up=-20, r_roll=18, r_bend=5),
    LUNGE | GUN_BACK | dict(drop=0.12, lean=6, twist=12, r_up=95, r_bend=8),
    GUN_BACK | dict(drop=-0.22, lean=-16, twist=32, nod=24, r_up=162, r_round=-20, l_up=25,
                    r_x=0.28, r_y=0.6, l_x=-0.16, l_y=0.2, l_toe=-50, splay=5),
)  # fmt: skip
CUTS = {"slash1": FOREHAND, "slash2": BACKHAND, "slash3": FINISHER, "launcher": UPPERCUT}

ARMS_BACK = dict(r_up=-45, r_roll=32, r_bend=15, l_up=-45, l_roll=-32, l_bend=15)
DASHING = ARMS_BACK | dict(
    drop=0.4, lean=52, nod=38, r_x=0.45, l_x=-0.78, l_y=0.22, l_toe=-60, splay=6
)
RISING = dict(
    lean=8, nod=12, r_x=0.26, r_y=0.52, l_x=-0.2, l_y=0.1, l_toe=-50, r_toe=-25, splay=6,
    r_up=45, r_round=-115, r_bend=25, l_up=70, l_round=40, l_bend=70,
)  # fmt: skip
SINKING = dict(
    lean=14, nod=-4, r_x=0.12, r_y=0.14, l_x=-0.22, l_y=0.36, l_toe=-40, r_toe=-20, splay=13,
    r_up=105, r_round=-95, r_bend=20, l_up=100, l_round=90, l_bend=25,
)  # fmt: skip
CHASING = dict(
    pitch=52, nod=42, twist=22, r_up=150, r_round=-15, l_up=-25, l_roll=-25,
    r_x=0.1, r_y=0.45, l_x=-0.1, l_toe=-70, r_toe=-60, splay=4,
)  # fmt: skip
TUCKED_LEGS = dict(r_x=0.24, r_y=0.45, l_x=-0.3, l_y=0.28, r_toe=-35, l_toe=-55, drop=0.0)
SQUASHED = GUARD | dict(drop=0.5, lean=32, nod=18, splay=20, r_up=55, l_up=50, l_round=70)
REELING = dict(
    drop=0.2, lean=-30, nod=-22, twist=22, r_x=-0.38, l_x=0.34, l_y=0.16, splay=10,
    r_up=70, r_round=-55, r_bend=55, l_up=85, l_round=45, l_bend=65,
)  # fmt: skip
BUCKLING = dict(
    drop=0.36, lean=-8, nod=20, r_x=-0.4, l_x=0.36, r_toe=-40, splay=9,
    r_up=135, r_round=-25, r_bend=20, r_wrist=-70, l_up=30, l_roll=-25, l_bend=20,
)  # fmt: skip
# On one knee, with his weight on the dagger, whose point is in the floor.
KNEELING = dict(
    drop=0.53, lean=36, nod=-12, twist=22, look=38, r_x=-0.56, r_y=0.08, l_x=0.42, r_toe=-95,
    r_up=84, r_round=-22, r_bend=32, r_wrist=-74, l_up=28, l_round=30, l_bend=16, l_wrist=-34,
    splay=11,
)  # fmt: skip
FALL = ((0, REELING), (14, REELING), (34, BUCKLING), (48, KNEELING))


def idle(seconds: float, stance: Pose = GUARD) -> Pose:
    breath = sin(seconds * 2.4)
    sway = dict(drop=0.018 * breath, lean=1.8 * breath, r_up=-2.5 * breath, l_bend=3 * breath)
    return {**stance, **{name: stance[name] + more for name, more in sway.items()}}


def run(cycle: float, forward: float, leftward: float) -> Pose:
    """A stride in any direction, given as shares of full speed relative to where he faces."""
    swing, lift = sin(cycle * tau), cos(cycle * tau)
    ahead = max(0.0, forward)
    # Going sideways, the hips turn into the stride and the chest stays on the target.
    backing = -1 if forward < -0.3 else 1
    hips = 62 * leftward * backing
    stride = 0.56 * swing * backing
    return dict(
        drop=0.13 + 0.045 * cos(2 * cycle * tau + 0.8), lean=10 + 18 * forward, nod=14 * ahead,
        hips=hips + 8 * swing, twist=-hips - 20 * swing, splay=3,
        r_x=stride - 0.08, r_y=0.36 * max(0, lift + 0.25), r_toe=-28 + 30 * swing,
        l_x=-stride - 0.08, l_y=0.36 * max(0, 0.25 - lift), l_toe=-28 - 30 * swing,
        r_up=10 - 40 * ahead - 22 * swing, r_roll=28, r_bend=32, r_wrist=-10,
        l_up=10 + 40 * swing, l_roll=-14, l_bend=78,
    )  # fmt: skip


def cut(name: str, frame: float) -> Pose:
    timing = tuning.MOVES[name].timing
    wound, middle, through = CUTS[name]
    ends = timing.startup + timing.active
    keys = (
        (min(4, timing.startup - 2), wound),
        (timing.startup, middle),  # Hit-stop holds this one.
        (ends, through),
        (ends + timing.recovery * 0.5, through),
        (timing.total, GUARD | dict(spin=360 if name == "slash3" else 0)),
    )
    return keyframes(frame, keys)


def airborne(rise: float) -> Pose:
    return blend(SINKING, RISING, max(0.0, min(1.0, 0.5 + rise / 9)))


def aiming(pose: Pose, round_by: float, pitch: float, kick: float) -> Pose:
    """Any pose, with the sidearm held out `round_by` radians from the facing."""
    degrees = round_by * 180 / pi
    turned = max(-80.0, min(80.0, degrees - 40))
    return dict(pose) | dict(
        lean=2 - 5 * kick, twist=turned - pose.get("hips", 0), look=degrees * 0.8,
        l_up=90 + pitch * 180 / pi + 8 * kick, l_round=degrees - turned, l_roll=0,
        l_bend=16 * kick, l_wrist=16 * kick,
    )  # fmt: skip


def joint_angles(pose: Pose) -> Pose:
    given = defaultdict(float, pose)
    turned = given["twist"] + given["hips"]
    angles = {
        "hips": -given["pitch"],
        "hips.y": -given["drop"],
        "hips.ry": given["hips"] + given["spin"],
        "chest": -given["lean"],
        "chest.ry": given["twist"],
        "head": 6 + given["nod"] + given["lean"] * 0.3,
        "head.ry": max(-70.0, min(70.0, given["look"] - turned * 0.75)),
    }
    hip = HIP_HEIGHT - 0.06 - ANKLE - given["drop"]
    for side, outward in (("r", 1), ("l", -1)):
        height = (given[f"{side}_y"] - hip) / cos(given["splay"] * pi / 180)
        thigh, knee = reach(given[f"{side}_x"], height, THIGH, 1)
        angles |= {
            f"{side}_arm": given[f"{side}_up"],
            f"{side}_arm.rx": given[f"{side}_roll"],
            f"{side}_arm.ry": given[f"{side}_round"],
            f"{side}_elbow": given[f"{side}_bend"],
            f"{side}_hand": given[f"{side}_wrist"],
            f"{side}_leg": thigh,
            f"{side}_leg.rx": given["splay"] * outward,
            f"{side}_knee": knee,
            f"{side}_foot": given[f"{side}_toe"] - thigh - knee,
        }
    angles["sash"] = 0.6 * max(angles["r_leg"], angles["l_leg"])
    return angles
