"""Each fighter's model, cut down to what shows in a fight, an afterimage and a portrait."""

from dataclasses import replace
from functools import cache

from common.gfx import Pose, SolidSkeleton, blend
from rumble_row.rules.moves import MOVES
from rumble_row.view import poses, posing
from rumble_row.view.culling import Placings, placings, posed_points, seen_only
from rumble_row.view.models import LOOKS, joints_of, skeleton
from rumble_row.view.models.parts import coarse

LOOK_DOWN = 7  # Degrees. The camera is level, so the figures are tipped toward it.
PORTRAIT_HEADING = -14
SAMPLE_STEP = 0.9  # Seconds between sampled poses: what sways or spins is seen all round.

type Extent = tuple[float, float, float]  # Left, right and top, in metres.


def _placed(name: str, alternate: bool, samples: list[Pose], turn: tuple[int, ...]) -> Placings:
    build = LOOKS[name].build
    angles = (posing.joint_angles(pose, build, n * SAMPLE_STEP) for n, pose in enumerate(samples))
    return placings(skeleton(name, alternate), angles, turn)


@cache
def _fighting(name: str, alternate: bool) -> Placings:
    held: tuple[Pose, ...] = (
        {}, poses.CROUCH, poses.GUARD, poses.LOW_GUARD, poses.DASH, poses.REELING, poses.FLUNG,
        poses.FLUNG | {"tumble": 50}, poses.LYING, poses.CHEER, poses.SLUMP,
    )  # fmt: skip
    samples: list[Pose] = [{**poses.STANCES[name], **pose} for pose in held]
    for attack in MOVES[name]:
        samples += [posing.attack_keys(name, attack)[key][1] for key in (1, 3, 5)]
    return _placed(name, alternate, samples, (0, LOOK_DOWN, 0))


@cache
def near_side(name: str, alternate: bool) -> SolidSkeleton:
    """All that shows in a fight, unless the fighter spins."""
    return SolidSkeleton(seen_only(joints_of(name, alternate), _fighting(name, alternate)))


@cache
def silhouette(name: str) -> SolidSkeleton:
    """The same joints with few triangles, for afterimages."""
    cell = 0.08 + 0.32 * LOOKS[name].build.shoulders
    rough = [replace(joint, shape=coarse(joint.shape, cell)) for joint in joints_of(name, False)]
    return SolidSkeleton(seen_only(rough, _fighting(name, False), solid=False))


@cache
def _sitting(name: str) -> Placings:
    idle = [posing.idle(name, n * 0.37) for n in range(4)]
    cheers = [posing.cheer(name, n * 0.26) for n in range(4)]
    samples = [*idle, *cheers, blend(idle[0], cheers[0], 0.5)]
    return _placed(name, False, samples, (PORTRAIT_HEADING, 0, 0))


@cache
def extent(name: str, *, cheering: bool) -> Extent:
    """Of what a portrait shows."""
    placed = _sitting(name)[:, 4:8] if cheering else _sitting(name)[:, :4]
    x, y, _ = posed_points(joints_of(name, False), placed).reshape(-1, 3).T
    shown = x[y > LOOKS[name].bust_from]
    return float(shown.min()), float(shown.max()), float(y.max())


@cache
def bust(name: str) -> SolidSkeleton:
    above = LOOKS[name].bust_from - 0.05
    return SolidSkeleton(seen_only(joints_of(name, False), _sitting(name), above))
