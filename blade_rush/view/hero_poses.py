"""The hero's stances. His near side is his right.

His hips, `lean`, `nod`, feet and `splay` are a `Biped`'s. `pitch` tips his whole body forward;
`twist` turns the chest to his left, `hips` the pelvis, `look` the head and `spin` all of him. An
arm has `up` (90 is level), `round` (to his left), `roll`, `bend` and `wrist`.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import cos, sin, tau

from blade_rush.rules import tuning
from blade_rush.view.cast.hero import BUILD
from common.gfx import Pose, added, blend, keyframes
from common.sim import clamp


@dataclass(frozen=True, kw_only=True)
class Cut:
    wound: Pose
    middle: Pose
    through: Pose
    spin: float = 0  # The whole turns that it has made by its end, in degrees.


# fmt: off
GUARD = dict(hip_y=-0.13, lean=10, twist=-14, hips=-14, splay=11, near_x=-0.24, far_x=0.26,
             near_up=22, near_round=-75, near_bend=38, near_wrist=18, near_roll=22,
             far_up=14, far_round=25, far_bend=62, far_roll=-14, far_wrist=-10)
HEROIC = dict(hip_y=-0.08, lean=3, twist=6, hips=-6, splay=14, near_x=-0.1, far_x=0.16, nod=-6,
              near_up=34, near_round=-85, near_bend=12, near_wrist=10,
              far_up=22, far_round=65, far_bend=128, far_wrist=14)
TRIUMPHANT = HEROIC | dict(nod=-14, lean=-3, near_up=152, near_round=-80, near_bend=14,
                           far_up=16, far_bend=22)
LUNGE = dict(hip_y=-0.3, splay=10, near_x=0.5, far_x=-0.55, far_toe=-35, far_y=0.05)
BACK_LUNGE = dict(hip_y=-0.3, splay=10, near_x=-0.55, far_x=0.5, near_toe=-35, near_y=0.05)
GUN_BACK = dict(far_up=55, far_round=125, far_bend=35)
GUN_CLOSE = dict(far_up=35, far_round=10, far_bend=95)
WHIRL = dict(near_y=0.8, far_y=0.5, near_x=0.25, far_x=-0.5, splay=14, far_toe=-60, far_up=85,
             far_round=90)
CUTS = {
    "slash1": Cut(
        wound=GUARD | GUN_CLOSE | dict(hip_y=-0.2, twist=-55, near_up=105, near_round=-80,
                                       near_bend=35, near_roll=0),
        middle=LUNGE | GUN_BACK | dict(lean=20, twist=5, near_up=104, near_bend=5),
        through=LUNGE | GUN_BACK | dict(lean=24, twist=48, hips=12, near_up=88, near_round=42,
                                        near_bend=10)),
    "slash2": Cut(
        wound=LUNGE | GUN_BACK | dict(lean=20, twist=58, hips=10, near_up=75, near_round=62,
                                      near_bend=25),
        middle=BACK_LUNGE | GUN_CLOSE | dict(lean=16, near_up=102, near_round=5),
        through=BACK_LUNGE | GUN_CLOSE | dict(lean=12, twist=-48, hips=-14, near_up=112,
                                              near_round=-58, near_wrist=8)),
    "slash3": Cut(
        wound=GUARD | GUN_CLOSE | dict(hip_y=-0.42, lean=28, twist=-60, near_up=70, near_round=-85,
                                       near_bend=10),
        middle=WHIRL | dict(hip_y=0.3, spin=325, near_up=108, near_round=42, lean=14),
        through=WHIRL | GUN_BACK | dict(hip_y=0.36, spin=400, twist=35, lean=-14, near_up=140,
                                        near_round=25, nod=-14), spin=360),
    "launcher": Cut(
        wound=BACK_LUNGE | GUN_CLOSE | dict(hip_y=-0.46, lean=36, twist=-40, near_up=-20,
                                            near_roll=18, near_bend=5),
        middle=LUNGE | GUN_BACK | dict(hip_y=-0.12, lean=6, twist=12, near_up=95, near_bend=8),
        through=GUN_BACK | dict(hip_y=0.22, lean=-16, twist=32, nod=-24, splay=5, near_up=162,
                                near_round=-20, far_up=25, near_x=0.28, near_y=0.6, far_x=-0.16,
                                far_y=0.2, far_toe=-50)),
}
DASHING = dict(hip_y=-0.4, lean=52, nod=-38, near_x=0.45, far_x=-0.78, far_y=0.22, far_toe=-60,
               splay=6, near_up=-45, near_roll=32, near_bend=15,
               far_up=-45, far_roll=-32, far_bend=15)
RISING = dict(lean=8, nod=-12, near_x=0.26, near_y=0.52, far_x=-0.2, far_y=0.1, far_toe=-50,
              near_toe=-25, splay=6, near_up=45, near_round=-115, near_bend=25,
              far_up=70, far_round=40, far_bend=70)
SINKING = dict(lean=14, nod=4, near_x=0.12, near_y=0.14, far_x=-0.22, far_y=0.36, far_toe=-40,
               near_toe=-20, splay=13, near_up=105, near_round=-95, near_bend=20,
               far_up=100, far_round=90, far_bend=25)
CHASING = dict(pitch=52, nod=-42, twist=22, near_up=150, near_round=-15, far_up=-25, far_roll=-25,
               near_x=0.1, near_y=0.45, far_x=-0.1, far_toe=-70, near_toe=-60, splay=4)
TUCKED_LEGS = dict(hip_y=0, near_x=0.24, near_y=0.45, far_x=-0.3, far_y=0.28, near_toe=-35,
                   far_toe=-55)
SQUASHED = GUARD | dict(hip_y=-0.5, lean=32, nod=-18, splay=20, near_up=55, far_up=50, far_round=70)
REELING = dict(hip_y=-0.2, lean=-30, nod=22, twist=22, near_x=-0.38, far_x=0.34, far_y=0.16,
               splay=10, near_up=70, near_round=-55, near_bend=55,
               far_up=85, far_round=45, far_bend=65)
BUCKLING = dict(hip_y=-0.36, lean=-8, nod=-20, near_x=-0.4, far_x=0.36, near_toe=-40, splay=9,
                near_up=135, near_round=-25, near_bend=20, near_wrist=-70,
                far_up=30, far_roll=-25, far_bend=20)
# On one knee, with his weight on the dagger, whose point is in the floor.
KNEELING = dict(hip_y=-0.53, lean=36, nod=12, twist=22, look=38, near_x=-0.56, near_y=0.08,
                far_x=0.42, near_toe=-95, splay=11, near_up=84, near_round=-22, near_bend=32,
                near_wrist=-74, far_up=28, far_round=30, far_bend=16, far_wrist=-34)
# fmt: on
ARM = {"up": "arm", "roll": "arm.rx", "round": "arm.ry", "bend": "forearm", "wrist": "hand"}
ARMS = {f"{side}_{ARM[name]}": f"{side}_{name}" for side in ("near", "far") for name in ARM}


def idle(seconds: float, stance: Pose = GUARD) -> Pose:
    breath = sin(seconds * 2.4)
    arms = dict(near_up=-2.5 * breath, far_bend=3 * breath)
    return added(stance, arms | dict(hip_y=-0.018 * breath, lean=1.8 * breath))


def running(cycle: float, forward: float, leftward: float) -> Pose:
    """A stride in any direction, given as shares of full speed relative to where he faces."""
    swing, lift = sin(cycle * tau), cos(cycle * tau)
    ahead = max(0.0, forward)
    # Going sideways, the hips turn into the stride and the chest stays on the target.
    backing = -1 if forward < -0.3 else 1
    hips = 62 * leftward * backing
    stride = 0.56 * swing * backing
    return dict(
        hip_y=-0.13 - 0.045 * cos(2 * cycle * tau + 0.8), lean=10 + 18 * forward, nod=-14 * ahead,
        hips=hips + 8 * swing, twist=-hips - 20 * swing, splay=3,
        near_x=stride - 0.08, near_y=0.36 * max(0, lift + 0.25), near_toe=-28 + 30 * swing,
        far_x=-stride - 0.08, far_y=0.36 * max(0, 0.25 - lift), far_toe=-28 - 30 * swing,
        near_up=10 - 40 * ahead - 22 * swing, near_roll=28, near_bend=32, near_wrist=-10,
        far_up=10 + 40 * swing, far_roll=-14, far_bend=78,
    )  # fmt: skip


def cutting(move: str, frame: float) -> Pose:
    timing, cut = tuning.MOVES[move].timing, CUTS[move]
    ends = timing.startup + timing.active
    keys = (
        (min(4, timing.startup - 2), cut.wound),
        (timing.startup, cut.middle),  # Hit-stop holds this one.
        (ends, cut.through),
        (ends + timing.recovery * 0.5, cut.through),
        (timing.total, GUARD | dict(spin=cut.spin)),
    )
    return keyframes(frame, keys)


def falling(frame: float) -> Pose:
    return keyframes(frame, ((0, REELING), (14, REELING), (34, BUCKLING), (48, KNEELING)))


def airborne(rise: float) -> Pose:
    return blend(SINKING, RISING, clamp(0.5 + rise / 9, 0, 1))


def aiming(stance: Pose, aside: float, upward: float, kick: float) -> Pose:
    """Any stance, with the sidearm held out these degrees from the facing."""
    turned = clamp(aside - 40, -80, 80)
    trunk = dict(lean=2 - 5 * kick, twist=turned - stance.get("hips", 0), look=aside * 0.8)
    arm = dict(far_up=90 + upward + 8 * kick, far_round=aside - turned, far_roll=0)
    return {**stance, **trunk, **arm, "far_bend": 16 * kick, "far_wrist": 16 * kick}


def pose_of(stance: Pose) -> Pose:
    """A Biped's trunk and legs, and what he adds: turns, arms that are aimed, and a sash."""
    given = defaultdict(float, stance)
    pose = BUILD.trunk(stance) | BUILD.legs(stance)
    pose["hips"] = -given["pitch"]
    pose["hips.ry"] = given["hips"] + given["spin"]
    pose["torso.ry"] = given["twist"]
    pose["head"] += 6
    pose["head.ry"] = clamp(given["look"] - (given["twist"] + given["hips"]) * 0.75, -70, 70)
    pose["sash"] = 0.6 * max(pose["near_thigh"], pose["far_thigh"])
    return pose | {joint: given[channel] for joint, channel in ARMS.items()}
