"""The stances that all fighters share, and which one the world calls for."""

import math

from common.gfx import Pose, added, blend, keyframes
from common.sim import clamp
from retro_rumble.rules.moves import Move
from retro_rumble.rules.world import Fighter
from retro_rumble.view.look import Look

YAW = 40  # Three-quarters on, so that the face and the chest both show.

type Arm = tuple[float, float, float]  # Raised forward, raised outward, and the elbow's bend.
type Legs = tuple[float, float, float, float]  # The near hip and knee, then the far.


# fmt: off
def stance(
    *, near: Arm = (20, 14, 85), far: Arm = (42, 10, 70), legs: Legs = (-12, 16, 28, 28),
    lean: float = 5, twist: float = 0, nod: float = 0, roll: float = 0, point: float = 0,
    drop: float = 0.06, lunge: float = 0, fist: float = 0, wince: float = 0,
) -> Pose:
    """`point` swings both arms at the rival, and `fist` enlarges the far forearm."""
    return {
        "root": roll, "root.x": lunge, "root.y": -drop, "wince": wince,
        "hips.ry": YAW, "torso.rx": -lean, "torso.ry": twist,
        "head.rx": lean * 0.7 - nod, "head.ry": -14 - twist * 0.8,
        "near_arm.rx": near[0], "near_arm": -near[1], "near_forearm.rx": near[2],
        "far_arm.rx": far[0], "far_arm": far[1], "far_forearm.rx": far[2],
        "near_arm.ry": point, "far_arm.ry": point, "far_forearm.grow": fist,
        "near_thigh.rx": legs[0], "near_shin.rx": -legs[1], "near_thigh": -6,
        "far_thigh.rx": legs[2], "far_shin.rx": -legs[3], "far_thigh": 6,
    }


WIDE, TUCKED = (-34, 14, 52, 48), (35, 80, 70, 95)
GUARD = stance()
RISING = stance(near=(-25, 35, 30), far=(150, 15, 15), legs=(-14, 18, 72, 95), lean=-4, drop=0)
FALLING = stance(near=(10, 75, 25), far=(25, 75, 25), legs=(12, 42, 36, 30), lean=8, drop=0)
DIVING = stance(near=(0, 160, 5), far=(0, 160, 5), legs=(0, 2, 4, 4), lean=0, nod=16, drop=0)
CROUCH = stance(near=(15, 25, 90), far=(40, 18, 80), legs=(28, 78, 60, 88), lean=20, drop=0.27)
HURT = stance(near=(55, 40, 25), far=(70, 45, 20), legs=(14, 22, 42, 14),
              lean=-24, nod=-8, roll=12, wince=1)
SLIPPING = stance(near=(0, 130, 25), far=(0, 110, 30), legs=(55, 15, 95, 10),
                  lean=0, roll=58, drop=0.5, wince=1)
COILED = stance(near=(35, 12, 95), far=(-30, 25, 115), legs=WIDE,
                lean=-4, twist=22, lunge=-0.14, drop=0.14)
JAB = stance(near=(-35, 20, 100), far=(104, 0, 0), legs=WIDE,
             lean=14, twist=-10, lunge=0.2, drop=0.16, point=52, fist=0.35)
STUMBLING = stance(near=(-70, 55, 15), far=(60, 50, 10), legs=(-62, 40, 30, 34),
                   lean=16, nod=8, roll=-7, lunge=0.08, drop=0.16, wince=1)
THROW_BACK = stance(near=(-45, 45, 85), far=(-25, 35, 100), legs=WIDE,
                    lean=-12, twist=-24, lunge=-0.16, drop=0.15)
THROW = stance(near=(98, 0, 0), far=(108, 0, 0), legs=WIDE,
               lean=14, twist=16, lunge=0.16, drop=0.17, point=30)
SKYWARD = stance(near=(-15, 25, 60), far=(10, 158, 0), legs=(-16, 6, 18, 8),
                 lean=-10, nod=-16, drop=0, fist=0.25)
HAUL = stance(near=(45, 0, 85), far=(60, 0, 70), legs=(-22, 50, 48, 8),
              lean=-22, lunge=-0.2, drop=0.2, point=35)
GATHER = stance(near=(65, -30, 105), far=(65, -30, 105), legs=TUCKED,
                lean=24, nod=18, drop=0.1, twist=-20)
UNLEASH = stance(near=(0, 128, 0), far=(0, 128, 0), legs=(-26, 14, 26, 20),
                 lean=-12, nod=-10, drop=-0.4, twist=-28)
# fmt: on


def bobbing(pose: Pose, time: float) -> Pose:
    beat = math.sin(time * 5.5)
    arms = {"near_arm.rx": beat * 5, "far_arm.rx": -beat * 5}
    return added(pose, {"torso.y": beat * 0.035, "head.rx": beat * 2} | arms)


def eased(start: Pose, end: Pose, share: float) -> Pose:
    """A blend that takes the short way round after a twirl."""
    whole_turns = (start["hips.ry"] - end["hips.ry"] + 180) // 360
    return blend(added(start, {"hips.ry": -360 * whole_turns}), end, share)


def stride(phase: float) -> Pose:
    swing, lift = math.sin(phase), math.cos(phase)
    legs = (swing * 48 + 8, 32 + lift * 32, -swing * 48 + 8, 32 - lift * 32)
    near, far = (-swing * 50, 12, 75), (swing * 50 + 10, 12, 75)
    running = stance(near=near, far=far, legs=legs, lean=12, drop=abs(swing) * 0.12 - 0.04)
    return added(running, {"hips.ry": 16, "head.ry": -12})


def dazed(time: float) -> Pose:
    slumped = stance(near=(5, 10, 8), far=(12, 10, 8), legs=(8, 36, 30, 42), lean=16, nod=12)
    return {**slumped, "root": math.sin(time * 6) * 8, "root.y": -0.12, "wince": 1}


def smitten(time: float) -> Pose:
    step = math.sin(time * 8) * 22
    arm, legs = (85, 0, 10), (step, 16, -step, 16)
    return stance(near=arm, far=arm, legs=legs, lean=4, nod=-10, roll=-9, drop=-0.1, point=20)


def attacking(look: Look, move: Move, frame: float, length: int) -> Pose:
    """It winds up, is at full stretch on the first active frame, and follows through.

    A `length` that is more than the move's own is a miss, which ends in a stumble.
    """
    before, strike = {
        "strike": (COILED, JAB),
        "dash": (CROUCH, look.rush),
        "blink": (CROUCH, JAB),
        "throw": (THROW_BACK, THROW),
        "summon": (CROUCH, SKYWARD),
        "tether": (COILED, JAB),
        "ultimate": (GATHER, UNLEASH),
    }[move.style]
    timing = move.timing
    after = HAUL if move.style == "tether" else blend(strike, GUARD, 0.12)
    stumble = [(timing.total, STUMBLING)] if length > timing.total else []
    pose = keyframes(frame, [
        (-0.01, before if move.style == "ultimate" else look.ready),
        (timing.startup * 0.65, before),
        (timing.startup, strike),
        (timing.startup + timing.active * 0.5, strike),
        (timing.startup + timing.active + timing.recovery * 0.25, after),
        *stumble,
        (length, look.ready),
    ])  # fmt: skip
    if look.twirls and move.style in ("dash", "ultimate") and timing.is_active(int(frame)):
        return added(pose, {"hips.ry": 360 * (frame - timing.startup) / timing.active})
    return pose


def pose_for(fighter: Fighter, look: Look, fraction: float, time: float) -> Pose:
    if fighter.slip:
        flailing = {"near_thigh.rx": math.sin(time * 30) * 25, "far_arm": math.sin(time * 26) * 25}
        return added(SLIPPING, flailing)
    if fighter.hitstun:
        return HURT
    if fighter.stun:
        return dazed(time)
    if fighter.charm:
        return smitten(time)
    if move := fighter.move:
        return attacking(look, move, fighter.frame + fraction, fighter.move_length)
    if not fighter.grounded:
        rising = clamp(fighter.vy / 12 + 0.4, 0, 1)
        return DIVING if fighter.diving else blend(FALLING, RISING, rising)
    if abs(fighter.vx) > 0.8:
        return stride(fighter.x * fighter.facing * 2.1)
    return CROUCH if fighter.diving else bobbing(look.ready, time)


def dressed(look: Look, pose: Pose, time: float, speed: float = 0.0) -> dict[str, float]:
    """The pose, with the right face showing and the accessories in motion."""
    hidden = "face" if pose.get("wince", 0) > 0.4 else "wince"
    accessories = look.accessories(pose, time, speed) if look.accessories else {}
    return {**pose, "wince": 0, f"{hidden}.grow": -1, **accessories}
