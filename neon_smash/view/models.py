"""Each fighter's figure."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from common.gfx import Joint, Pose, Skeleton, added
from common.hud import FigurePortrait
from neon_smash.view import poses
from neon_smash.view.body import joints_of
from neon_smash.view.look import Look


def skeleton_of(look: Look, facing: int) -> Skeleton:
    """Facing left it is to be mirrored, so a lettered torso is then drawn back to front."""
    return _skeleton(look, look.lettered and facing < 0)


@lru_cache(maxsize=5)  # Four fighters, of whom one may be lettered.
def _skeleton(look: Look, reversed_torso: bool) -> Skeleton:
    joints = list(dressed(look))
    for index, joint in enumerate(joints):
        if reversed_torso and joint.name in ("torso", "torso_glow"):
            joints[index] = replace(joint, shape=joint.shape.scaled(-1, 1))
    return Skeleton(joints, density=2)


@lru_cache(maxsize=2)
def dressed(look: Look) -> list[Joint]:
    return joints_of(look.costume(), look.build, look.color)


def sit_for(
    portrait: FigurePortrait, look: Look, stance_at: Callable[[Look, float], Pose], facing: int = 1
) -> None:
    """The figure drops in, and then takes the stance for each moment."""

    def sitting(seconds: float, cheer: float) -> Pose:
        pose = poses.posed(look.build, stance_at(look, seconds), flutter=seconds * 4)
        return added(pose, {"hips.y": 14 * math.exp(-14 * seconds)})

    portrait.show(skeleton_of(look, facing), sitting).scale_x = facing
