"""How a fighter stands, from what the world says that it is doing."""

import math

from common.gfx import Pose, blend, keyframes
from retro_rumble.rules.moves import Move
from retro_rumble.rules.world import Fighter
from retro_rumble.view.models import ORBITERS, RIBBON_LINKS

YAW = 40  # Three-quarters on, so that the face and the chest both show.

type Arm = tuple[float, float, float]  # Raised forward, raised outward, and the elbow's bend.


def stance(
    near: Arm = (20, 14, 85),
    far: Arm = (42, 10, 70),
    legs: tuple[float, float, float, float] = (-12, 16, 28, 28),
    *,
    lean: float = 5,
    twist: float = 0,
    nod: float = 0,
    drop: float = 0.06,
    lunge: float = 0,
    roll: float = 0,
    point: float = 0,
    fist: float = 0,
    wince: float = 0,
) -> Pose:
    """`legs` is the near hip and knee, then the far. `point` swings both arms at the rival."""
    return {
        "root": roll, "root.x": lunge, "root.y": -drop,
        "hips.ry": YAW, "torso.rx": -lean, "torso.ry": twist,
        "head.rx": lean * 0.7 - nod, "head.ry": -14 - twist * 0.8,
        "arm_n.rx": near[0], "arm_n": -near[1], "fore_n.rx": near[2], "arm_n.ry": point,
        "arm_f.rx": far[0], "arm_f": far[1], "fore_f.rx": far[2], "arm_f.ry": point,
        "fore_f.grow": fist,
        "leg_n.rx": legs[0], "shin_n.rx": -legs[1], "leg_n": -6,
        "leg_f.rx": legs[2], "shin_f.rx": -legs[3], "leg_f": 6,
        "wince": wince,
    }  # fmt: skip


WIDE, TUCKED = (-34, 14, 52, 48), (35, 80, 70, 95)
GUARD = stance()
READY = {
    "holo": GUARD,
    "snack": stance((12, 16, 62), (25, 14, 62), (-8, 6, 14, 12), lean=-4, drop=0.02),
    "rosie": stance((-5, 42, 25), (15, 115, 35), (-6, 4, 14, 30), lean=-2, drop=0, roll=2),
    "banker": stance((-22, 14, 60), (38, 2, 100), (-8, 6, 16, 14), lean=-2, drop=0.02),
    "incident": stance((0, 32, 22), (18, 36, 30), (-8, 30, 14, 44), lean=4, nod=4, drop=-0.16),
}
RISING = stance((-25, 35, 30), (150, 15, 15), (-14, 18, 72, 95), lean=-4, drop=0)
FALLING = stance((10, 75, 25), (25, 75, 25), (12, 42, 36, 30), lean=8, drop=0)
DIVING = stance((0, 160, 5), (0, 160, 5), (0, 2, 4, 4), lean=0, nod=16, drop=0)
CROUCH = stance((15, 25, 90), (40, 18, 80), (28, 78, 60, 88), lean=20, drop=0.27)
HURT = stance((55, 40, 25), (70, 45, 20), (14, 22, 42, 14), lean=-24, nod=-8, roll=12, wince=1)
SLIPPING = stance((0, 130, 25), (0, 110, 30), (55, 15, 95, 10), lean=0, roll=58, drop=0.5, wince=1)
COILED = stance((35, 12, 95), (-30, 25, 115), WIDE, lean=-4, twist=22, lunge=-0.14, drop=0.14)
JAB = stance(
    (-35, 20, 100), (104, 0, 0), WIDE, lean=14, twist=-10, lunge=0.2, drop=0.16, point=52, fist=0.35
)
THROW_BACK = stance(
    (-45, 45, 85), (-25, 35, 100), WIDE, lean=-12, twist=-24, lunge=-0.16, drop=0.15
)
THROW = stance((98, 0, 0), (108, 0, 0), WIDE, lean=14, twist=16, lunge=0.16, drop=0.17, point=30)
SKYWARD = stance((-15, 25, 60), (10, 158, 0), (-16, 6, 18, 8), lean=-10, nod=-16, drop=0, fist=0.25)
HAUL = stance((45, 0, 85), (60, 0, 70), (-22, 50, 48, 8), lean=-22, lunge=-0.2, drop=0.2, point=35)
GATHER = stance((65, -30, 105), (65, -30, 105), TUCKED, lean=24, nod=18, drop=0.1, twist=-20)
UNLEASH = stance(
    (0, 128, 0), (0, 128, 0), (-26, 14, 26, 20), lean=-12, nod=-10, drop=-0.4, twist=-28
)
RUSH = {
    "holo": stance((-55, 14, 10), (150, 0, 0), (-30, 20, -8, 50), lean=10, roll=-48, point=35),
    "rosie": stance((0, 95, 0), (0, 95, 0), (-80, 5, 80, 5), lean=0, drop=-0.1),
    "banker": stance((-55, 20, 40), (85, -20, 105), (-52, 20, 55, 70), lean=18, roll=-20, point=30),
    "incident": stance(
        (-60, 25, 0), (-60, 25, 0), (-35, 25, -20, 35), lean=10, roll=-22, drop=-0.2
    ),
}
VICTORY = {
    "holo": stance((-20, 25, 80), (10, 150, 10), lean=-6, twist=-20, fist=0.2),
    "snack": stance((0, 120, 30), (70, 0, 95), lean=-12, twist=-15, nod=-12),
    "rosie": stance(
        (0, 140, 25), (0, 140, 25), (0, 0, -25, 95), lean=-4, twist=-24, roll=-6, drop=0
    ),
    "banker": stance((55, -32, 85), (62, -32, 85), (-6, 2, 8, 4), lean=-8, twist=-14, drop=0),
    "incident": stance((0, 80, 20), (0, 80, 20), (0, 20, 6, 35), lean=0, twist=-28, drop=-0.45),
}


def idle(key: str, time: float) -> Pose:
    return bobbing(READY[key], time)


def bobbing(pose: Pose, time: float) -> Pose:
    beat = math.sin(time * 5.5)
    return plus(
        pose,
        {"torso.y": beat * 0.035, "head.rx": beat * 2, "arm_n.rx": beat * 5, "arm_f.rx": -beat * 5},
    )


def plus(pose: Pose, extra: Pose) -> Pose:
    return {**pose, **{channel: pose.get(channel, 0) + value for channel, value in extra.items()}}


def stride(phase: float) -> Pose:
    swing, lift = math.sin(phase), math.cos(phase)
    legs = (swing * 48 + 8, 32 + lift * 32, -swing * 48 + 8, 32 - lift * 32)
    near, far = (-swing * 50, 12, 75), (swing * 50 + 10, 12, 75)
    return plus(
        stance(near, far, legs, lean=12, drop=abs(swing) * 0.12 - 0.04),
        {"hips.ry": 16, "head.ry": -12},
    )


def dazed(time: float) -> Pose:
    sway = math.sin(time * 6)
    return stance(
        (5, 10, 8), (12, 10, 8), (8, 36, 30, 42), lean=16, nod=12, roll=sway * 8, drop=0.12, wince=1
    )


def smitten(time: float) -> Pose:
    step = math.sin(time * 8) * 22
    legs = (step, 16, -step, 16)
    return stance((85, 0, 10), (85, 0, 10), legs, lean=4, nod=-10, roll=-9, drop=-0.1, point=20)


def attacking(key: str, move: Move, frame: float) -> Pose:
    """It winds up, is at full stretch on the first active frame, and follows through."""
    before, strike = {
        "strike": (COILED, JAB),
        "dash": (CROUCH, RUSH.get(key, JAB)),
        "blink": (CROUCH, JAB),
        "throw": (THROW_BACK, THROW),
        "summon": (CROUCH, SKYWARD),
        "tether": (COILED, JAB),
        "ultimate": (GATHER, UNLEASH),
    }[move.style]
    timing = move.timing
    after = HAUL if move.style == "tether" else blend(strike, GUARD, 0.12)
    held = timing.startup + timing.active
    pose = keyframes(frame, [
        (-0.01, before if move.style == "ultimate" else READY[key]),
        (timing.startup * 0.65, before),
        (timing.startup, strike),
        (timing.startup + timing.active * 0.5, strike),
        (held + timing.recovery * 0.25, after),
        (timing.total, READY[key]),
    ])  # fmt: skip
    if key == "rosie" and move.style in ("dash", "ultimate") and timing.is_active(int(frame)):
        return plus(pose, {"hips.ry": 360 * (frame - timing.startup) / timing.active})
    return pose


def pose_for(fighter: Fighter, fraction: float, time: float) -> Pose:
    if fighter.slip:
        return plus(
            SLIPPING, {"leg_n.rx": math.sin(time * 30) * 25, "arm_f": math.sin(time * 26) * 25}
        )
    if fighter.hitstun:
        return HURT
    if fighter.stun:
        return dazed(time)
    if fighter.charm:
        return smitten(time)
    if move := fighter.move:
        return attacking(fighter.key, move, fighter.frame + fraction)
    if not fighter.grounded:
        return (
            DIVING
            if fighter.diving
            else blend(FALLING, RISING, max(0, min(1, fighter.vy / 12 + 0.4)))
        )
    if abs(fighter.vx) > 0.8:
        return stride(fighter.x * fighter.facing * 2.1)
    return CROUCH if fighter.diving else idle(fighter.key, time)


def dressed(key: str, pose: Pose, time: float, speed: float = 0.0) -> dict[str, float]:
    """The pose, with the right face showing and the accessories in motion."""
    wincing = pose.get("wince", 0) > 0.4
    extra = {"wince": 0.0, "wince.grow": wincing - 1.0, "face.grow": -float(wincing)}
    if key in ("holo", "incident"):
        for n in range(ORBITERS):
            angle = time * 1.7 + n * math.tau / ORBITERS
            extra[f"orbit{n}.x"] = math.cos(angle) * 1.35
            extra[f"orbit{n}.z"] = math.sin(angle) * 1.25
            extra[f"orbit{n}.y"] = 0.3 + math.sin(angle) * 0.6 + math.cos(angle) * 0.25
    match key:
        case "holo":
            extra |= {
                "pal.y": abs(math.sin(time * 4)) * 0.07,
                "pal": math.sin(time * 4) * 8,
                "pal.ry": -25,
            }
        case "snack":  # The bag and the can stay upright.
            for side in "nf":
                bent = pose.get(f"arm_{side}.rx", 0) + pose.get(f"fore_{side}.rx", 0)
                extra[f"held_{side}.rx"] = -bent
        case "rosie":
            extra["bow"] = math.sin(time * 5.5) * 5 - 6
            slack = 1 - min(1.0, speed / 12) * 0.6
            for n in range(RIBBON_LINKS):
                extra[f"ribbon{n}"] = (math.sin(time * 6 - n * 0.95) * 27 - 9) * slack
        case "incident":
            extra |= {
                "hat.y": 0.06 + math.sin(time * 3) * 0.06,
                "hat": 5,
                "aura.grow": math.sin(time * 4) * 0.03,
            }
    return {**pose, **extra}
