"""The enemies' poses. Each is worked out once, and shared by all who strike it."""

import math
from collections.abc import Callable
from functools import cache, partial

from common.gfx import Pose, PoseCache, added, blend, ease, keyframes
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.moves import MOVES
from hoja_del_alba.view import poses
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.look import Look

STEPS = 32  # Poses in a pair of steps, or in a breath.
WAKING = 8  # The last ticks of a daze, in which it comes back to its guard.
WINDING_UP = 14  # Ticks in which a move draws back.
STRIKING = 4  # In which it comes forward.


@cache
def shared(pose_of: Callable[..., Pose], key: str) -> PoseCache:
    return PoseCache(CAST[key].skeleton, partial(pose_of, CAST[key]))


def _guard(look: Look) -> dict[str, float]:
    return {**poses.GUARD, **look.guard}


def _recoil(look: Look) -> dict[str, float]:
    return _guard(look) | poses.RECOIL


def attacking(timer: int, rest: Pose) -> Pose:
    raised, lands = tuning.SWORD_RAISED, tuning.BLOW_LANDS
    wind_up = [(0, rest), (tuning.GLINT_BEGINS - 1, poses.RAISED), (raised + 1, poses.RAISED)]
    blow = [(lands, poses.LEVEL_CUT), (lands + 4, poses.LOW_FINISH)]
    recovery = [(tuning.BLOW_ENDS, poses.LOW_FINISH), (tuning.ATTACK_PERIOD, rest)]
    return keyframes(timer, wind_up + blow + recovery)


def standing(look: Look, attack: int, knockback: int) -> Pose:
    stance = blend(attacking(attack, _guard(look)), _recoil(look), knockback * 0.18)
    flutter = math.tau * attack / tuning.ATTACK_PERIOD
    return poses.swordsman_pose(stance, look.build, flutter=flutter, wind=0.4)


def breathing(look: Look, step: int) -> Pose:
    angle = math.tau * step / STEPS
    stance = added(_guard(look), dict(hip_y=0.018 * math.sin(angle), aim=2 * math.sin(angle)))
    return poses.swordsman_pose(stance, look.build, flutter=angle, wind=0.4)


def slumped(look: Look, waking: int, knockback: int) -> Pose:
    stance = blend(_guard(look), {**poses.DAZED, **look.dazed}, ease(waking / WAKING))
    stance = blend(stance, _recoil(look), knockback * 0.25)
    return poses.swordsman_pose(stance, look.build, flutter=0, wind=0.1)


def walking(look: Look, attack: int, step: int) -> Pose:
    legs = poses.striding(look.gait, step / STEPS)
    stance = poses.on_legs_of(attacking(attack, legs), legs)
    return poses.swordsman_pose(stance, look.build, flutter=2 * math.tau * step / STEPS, wind=0.9)


def moving(look: Look, move: str, frame: int, height: float) -> Pose:
    """Its shadow stays on the road, so the pose has its height."""
    strokes, timing = look.moves[move], MOVES[move].timing
    lands = timing.startup
    finished = lands + timing.active + 1
    keys = [
        (0, _guard(look)),
        (WINDING_UP, strokes.wound_up),
        (lands - STRIKING, strokes.wound_up),
        (lands, strokes.striking),
        (finished, strokes.finished),
        (finished + timing.recovery / 2, strokes.finished),
        (timing.total + 2, _guard(look)),
    ]
    pose = poses.swordsman_pose(keyframes(frame, keys), look.build, flutter=frame / 5, wind=0.8)
    pose["hips.y"] += height / look.size
    return pose


def dying(look: Look, share: float) -> Pose:
    stance = blend(_recoil(look), _guard(look) | poses.THROWN, ease(share * 1.5))
    return poses.swordsman_pose(stance, look.build, flutter=share * 5, wind=1)
