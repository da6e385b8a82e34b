"""Each fighter's skeleton: whole, and cut down for a fight, an afterimage and a portrait."""

from dataclasses import replace
from functools import cache, partial

from common import gfx
from common.gfx import Joint, Lighting, Placings, Pose, SolidSkeleton, seen_only
from rumble_row.view import poses, posing
from rumble_row.view.cast import CAST
from rumble_row.view.look import Motion
from rumble_row.view.solids import coarse

MOONLIGHT = Lighting(
    toward_sun=(0.25, 0.65, -0.7), sun="#c0b49c", sky="#8484ac", ground="#4c3c68", rim="#585090"
)
LOOK_DOWN = 7  # Degrees. The camera is level, so the figures are tipped toward it.
PORTRAIT_TURN = 14  # Degrees toward the viewer.
SAMPLE_STEP = 0.9  # Seconds between sampled poses: what sways or spins is seen all round.
HELD: tuple[Pose, ...] = (  # With the attacks, all the stances that a fight shows.
    {}, poses.CROUCH, poses.GUARD, poses.LOW_GUARD, poses.DASH, poses.REELING, poses.FLUNG,
    poses.FLUNG | {"tumble": 50}, poses.LYING, poses.PROPPED, poses.CHEER, poses.SLUMP,
    poses.FLUNG | {"tumble": 70, "lean": 60}, poses.STUMBLE,
)  # fmt: skip


@cache
def joints_of(key: str, *, alternate: bool) -> list[Joint]:
    """The limbs hang from the base, since the hips and the chest twist without them."""
    build = CAST[key].build
    model = CAST[key].model(alternate)
    half_arm, half_leg = (0, -build.arm / 2, 0), (0, -build.leg / 2, 0)
    joints = [
        Joint("root", at=(0, poses.TUMBLES_ABOUT, 0)),
        Joint("base", "root", (0, -poses.TUMBLES_ABOUT, 0)),
        Joint("hips", "base", shape=model.pelvis),
        Joint("torso", "base"),
        Joint("chest", "torso", shape=model.chest),
        Joint("head", "torso", (0, build.torso, 0)),
        Joint("face", "head", (0.06, build.neck, -0.04), model.head),
        Joint("eyes", "face", shape=model.eyes),
        Joint("wince", "face", shape=model.wince),
        Joint("near_hand", "near_forearm", half_arm),
        Joint("weapon", "near_hand", shape=model.weapon),
    ]
    for side, arm_z, leg_z in (("near", -1.0, -1), ("far", 0.55, 1)):
        joints += [
            Joint(f"{side}_arm", "base", (0, 0, arm_z * build.shoulders), model.upper_arm),
            Joint(f"{side}_shoulder", f"{side}_arm", shape=model.shoulder),
            Joint(f"{side}_forearm", f"{side}_arm", half_arm, model.forearm),
            Joint(f"{side}_thigh", "base", (0, 0, leg_z * build.hips), model.thigh),
            Joint(f"{side}_shin", f"{side}_thigh", half_leg, model.shin),
            Joint(f"{side}_foot", f"{side}_shin", half_leg, model.foot),
        ]
    return [*joints, *model.extras]


@cache
def skeleton(key: str, *, alternate: bool) -> SolidSkeleton:
    return SolidSkeleton(joints_of(key, alternate=alternate))


def _placed(key: str, alternate: bool, stances: list[Pose], turn: tuple[int, ...]) -> Placings:
    sampled = [
        posing.pose_of(stance, CAST[key], Motion(seconds=sample * SAMPLE_STEP))
        for sample, stance in enumerate(stances)
    ]
    return gfx.placings(skeleton(key, alternate=alternate), sampled, turn)


@cache
def _fighting(key: str, *, alternate: bool) -> Placings:
    stances: list[Pose] = [{**CAST[key].stance, **held} for held in HELD]
    for attack in CAST[key].swings:
        stances += posing.attack_stances(key, attack)
    return _placed(key, alternate, stances, turn=(0, LOOK_DOWN, 0))


@cache
def near_side(key: str, *, alternate: bool) -> SolidSkeleton:
    """All that shows in a fight, unless the fighter spins."""
    numbers = range(len(joints_of(key, alternate=alternate)))
    return SolidSkeleton([_near_joint(key, alternate, number) for number in numbers])


def steps_to_the_near_side(key: str, *, alternate: bool) -> list[gfx.Job]:
    """Each is short enough for one frame."""
    numbers = range(len(joints_of(key, alternate=alternate)))
    return [
        partial(_fighting, key, alternate=alternate),
        *(partial(_near_joint, key, alternate, number) for number in numbers),
    ]


@cache
def _near_joint(key: str, alternate: bool, number: int) -> gfx.Joint:
    joint = joints_of(key, alternate=alternate)[number]
    return seen_only([joint], _fighting(key, alternate=alternate)[number : number + 1])[0]


@cache
def silhouette(key: str) -> SolidSkeleton:
    """The same joints with few triangles, for afterimages."""
    cell = 0.08 + 0.32 * CAST[key].build.shoulders
    joints = joints_of(key, alternate=False)
    rough = [replace(joint, shape=coarse(joint.shape, cell)) for joint in joints]
    return SolidSkeleton(seen_only(rough, _fighting(key, alternate=False), solid=False))


@cache
def _sitting(key: str) -> Placings:
    """Four idle poses, four cheers, and one between."""
    idle = [posing.idle(CAST[key], sample * 0.37) for sample in range(4)]
    cheers = [posing.cheer(CAST[key], sample * 0.26) for sample in range(4)]
    stances = [*idle, *cheers, gfx.blend(idle[0], cheers[0], 0.5)]
    return _placed(key, alternate=False, stances=stances, turn=(-PORTRAIT_TURN, 0, 0))


@cache
def extent(key: str, *, cheering: bool) -> Pose:
    """The left, right and top of what a portrait shows, in metres."""
    placed = _sitting(key)[:, 4:8] if cheering else _sitting(key)[:, :4]
    x, y, _ = gfx.posed_points(joints_of(key, alternate=False), placed).reshape(-1, 3).T
    shown = x[y > CAST[key].bust_from]
    return dict(left=float(shown.min()), right=float(shown.max()), top=float(y.max()))


@cache
def bust(key: str) -> SolidSkeleton:
    above = CAST[key].bust_from - 0.05
    return SolidSkeleton(seen_only(joints_of(key, alternate=False), _sitting(key), above))
