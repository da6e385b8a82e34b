"""From what a fighter is doing to the angle of each joint. Strikes are aimed at their hit boxes."""

import cmath
import math
from functools import cache

from common.gfx import Pose, blend, ease, keyframes, reach
from rumble_row.rules import tuning
from rumble_row.rules.moves import MOVES
from rumble_row.rules.world import Fighter, State
from rumble_row.view import poses
from rumble_row.view.models import LOOKS
from rumble_row.view.models.parts import Build
from rumble_row.view.models.reaper_on_wheels import WHEEL_RADIUS

ANKLE = 0.12
TOE = 0.2  # How far a kicking foot reaches past its ankle.
STRIDE = 2.7  # The ground covered by two steps, in legs.
GET_UP = 13  # Ticks.

type Keys = list[tuple[float, Pose]]


def root_of(limb: str, pose: Pose, build: Build) -> complex:
    """The shoulder or hip that a limb hangs from, as x + yj."""
    hips = complex(pose.get("x", 0), pose["y"] * build.leg + ANKLE)
    opened = math.sin(math.radians(pose["twist"])) * (1 if limb in "lf" else -1)
    if limb in "fb":
        return hips + opened * build.hips
    lean = cmath.rect(1, -math.radians(pose["lean"]))
    return hips + lean * complex(opened * build.shoulders, build.torso - 0.06)


def _past_the_joint(limb: str, pose: Pose, build: Build) -> complex:
    """From the wrist or ankle to the part that strikes."""
    if limb == "r" and build.weapon:
        return cmath.rect(build.weapon, math.radians(pose["blade"]))
    return TOE if limb in "fb" else build.fist


def tip(limb: str, pose: Pose, build: Build) -> complex:
    x, y = pose.get(limb + "x", 0), pose.get(limb + "y", 0)
    if limb in "fb":
        joint = complex(x, y) * build.leg + ANKLE * 1j
    else:
        joint = root_of(limb, pose, build) + complex(x, y) * build.arm
    return joint + _past_the_joint(limb, pose, build)


def _aimed(limb: str, pose: Pose, target: complex, build: Build) -> Pose:
    """The limb is straight, and the body steps as far as it must to put its tip on the target."""
    length = (build.leg if limb in "fb" else build.arm) * 0.99
    root = root_of(limb, pose, build)
    wanted = target - _past_the_joint(limb, pose, build) - root
    up = max(-0.75 * length, min(0.75 * length, wanted.imag))
    step = max(-0.3, wanted.real - math.sqrt(length**2 - up**2))
    end = complex(wanted.real - step, up)
    end = (root + step + end - ANKLE * 1j) / build.leg if limb in "fb" else end / build.arm
    feet = {foot: pose[foot] + step / build.leg for foot in ("fx", "bx")}
    return {
        **pose,
        **feet,
        "x": pose.get("x", 0) + step,
        limb + "x": end.real,
        limb + "y": end.imag,
    }


def swing_of(name: str, attack: str) -> poses.Swing:
    if attack == "special":
        return poses.SPECIALS[name]
    return (poses.WEAPON if LOOKS[name].build.weapon else poses.FISTS)[attack]


@cache
def attack_keys(name: str, attack: str) -> Keys:
    move, swing, stance = MOVES[name][attack], swing_of(name, attack), poses.STANCES[name]
    timing, area = move.timing, move.area
    target = complex(move.reach, area.y + swing.aim)
    strike = _aimed(swing.limb, {**stance, **swing.strike}, target, LOOKS[name].build)
    windup, follow = {**stance, **swing.windup}, {**stance, **swing.follow}
    rest = {"crouch_jab": poses.CROUCH, "sweep": poses.CROUCH}.get(attack, {})
    rest = stance | (poses.TUCKED if attack.startswith("air") else rest)
    spent = timing.startup + timing.active
    keys: Keys = [(0, rest), (timing.startup * 0.55, windup)]
    keys.append((max(timing.startup * 0.6, timing.startup - 4), windup))
    keys.append((timing.startup, strike))
    if attack == "special":
        held = 0.85 if swing.held else 0.25
        landed = timing.total - tuning.SPECIAL_LANDING
        keys += [(timing.startup + timing.active * held, strike), (spent + 4, follow)]
        keys += [(landed - 3, follow), (landed + 5, stance | dict(y=0.62, lean=28, nod=-10))]
    else:
        keys += [(spent, strike), (spent + timing.recovery * 0.4, follow)]
    return [*keys, (timing.total, rest)]


def idle(name: str, seconds: float) -> Pose:
    stance = poses.STANCES[name]
    beat = seconds * (8.5 if name == "zippy" else 4.6)
    rise, lag = math.sin(beat), math.sin(beat - 0.9)
    sway = dict(y=0.025 * rise, lean=1.5 * lag, ly=0.05 * lag, ry=0.04 * lag, blade=2.5 * lag)
    return stance | {channel: stance.get(channel, 0) + by for channel, by in sway.items()}


def _walk(fighter: Fighter, x: float) -> Pose:
    """The feet keep pace with the ground, forward or back."""
    stance, build = poses.STANCES[fighter.name], LOOKS[fighter.name].build
    phase = x * fighter.facing / (STRIDE * build.leg) * math.tau
    along, up = math.sin(phase), math.cos(phase)
    pace = fighter.vx * fighter.facing / 6
    return stance | dict(
        y=0.86 + 0.06 * abs(up),
        lean=stance["lean"] + 11 * pace,
        nod=-8 * pace,
        twist=stance["twist"] - 8 + 10 * along,
        fx=0.05 + 0.52 * along,
        bx=-0.05 - 0.52 * along,
        fy=0.3 * max(0, up),
        by=0.3 * max(0, -up),
        ftoe=-25 * max(0, up),
        btoe=-25 * max(0, -up),
        lx=stance["lx"] - 0.14 * along,
        rx=stance["rx"] + 0.16 * along,
    )


def pose_of(fighter: Fighter, frame: float, x: float, seconds: float) -> Pose:
    name, stance = fighter.name, poses.STANCES[fighter.name]
    match fighter.state:
        case State.WALK:
            return _walk(fighter, x)
        case State.CROUCH:
            return stance | poses.CROUCH | dict(y=0.34 + 0.012 * math.sin(seconds * 5))
        case State.BLOCK | State.CROUCH_BLOCK:
            guard = stance | (poses.LOW_GUARD if fighter.crouched else poses.GUARD)
            return guard | dict(lean=guard["lean"] - min(12, fighter.stun))
        case State.AIR:
            arc = [(-9, stance | poses.RISING), (0, stance | poses.TUCKED)]
            return keyframes(-fighter.vy, [*arc, (9, stance | poses.FALLING)])
        case State.DASH:
            forward = fighter.dash_direction == fighter.facing
            return stance | (poses.DASH if forward else poses.BACK_DASH)
        case State.ATTACK:
            return _attack(fighter, frame)
        case State.HIT:
            reeling = poses.LOW_REELING if fighter.crouched else poses.REELING
            rest = stance | (poses.CROUCH if fighter.crouched else {})
            return blend(rest, stance | reeling, ease(fighter.stun / 9))
        case State.LAUNCHED | State.KO if fighter.airborne:
            return stance | poses.FLUNG | dict(tumble=min(80, 12 + frame * 2.6))
        case State.KO:
            return stance | poses.LYING
        case State.DOWN:
            keys = [(0, stance), (GET_UP / 2, stance | poses.CROUCH)]
            return keyframes(fighter.stun, [*keys, (GET_UP, stance | poses.LYING)])
    return idle(name, seconds)


def _attack(fighter: Fighter, frame: float) -> Pose:
    pose = keyframes(frame, attack_keys(fighter.name, fighter.attack))
    timing = fighter.move.timing
    if fighter.attack == "special" and timing.is_active(int(frame)):
        turns = poses.SPINS.get(fighter.name, 0) * (frame - timing.startup) / timing.active
        return {**pose, "spin": (turns * 360 + 180) % 360 - 180}
    return pose


def cheer(name: str, seconds: float) -> Pose:
    pump = math.sin(seconds * 6)
    return (
        poses.STANCES[name]
        | poses.CHEER
        | dict(ry=0.8 + 0.07 * pump, y=0.94 + 0.03 * pump, blade=poses.CHEER_BLADES.get(name, 100))
    )


def joint_angles(
    pose: Pose, build: Build, seconds: float, wind: float = 0, rolled: float = 0
) -> Pose:
    """`wind` is how fast it moves forward, from -1 to 1; `rolled`, the metres it has come."""
    get = pose.get
    x, y = get("x", 0), pose["y"] * build.leg + ANKLE
    lean, twist, hurt = pose["lean"], pose["twist"], get("wince", 0) > 0.5
    joints = {
        "root": get("tumble", 0),
        "root.ry": get("spin", 0),
        "root.y": -get("drop", 0),
        "hips.x": x,
        "hips.y": y,
        "hips.ry": -twist * 0.7,
        "spine": -lean,
        "spine.x": x,
        "spine.y": y,
        "chest.ry": -twist,
        "neck": -get("nod", 0) + lean * 0.15,
        "head.ry": -34 - twist * 0.15,
        "eyes.grow": -hurt,
        "wince.grow": hurt - 1,
        "weapon.rx": get("roll", 0),
    }
    for limb, side in (("l", "far"), ("r", "near")):
        root = root_of(limb, pose, build)
        upper, lower = reach(pose[limb + "x"], pose[limb + "y"], 0.5, -1)
        joints |= {f"{side}_arm.x": root.real, f"{side}_arm.y": root.imag}
        joints |= {f"{side}_arm": upper, f"{side}_forearm": lower}
        joints[f"{side}_shoulder"] = -upper - lean * 0.7
    joints["grip"] = get("blade", 0) - upper - lower
    for limb, side in (("f", "far"), ("b", "near")):
        root = root_of(limb, pose, build)
        foot = complex(pose[limb + "x"], get(limb + "y", 0)) * build.leg + ANKLE * 1j - root
        upper, lower = reach(foot.real, foot.imag, build.leg / 2, 1)
        joints |= {f"{side}_thigh.x": root.real, f"{side}_thigh.y": root.imag}
        joints |= {f"{side}_thigh": upper, f"{side}_shin": lower}
        joints[f"{side}_foot"] = get(limb + "toe", 0) - upper - lower
    return joints | _trappings(pose, build, complex(x, y), seconds, wind, rolled)


def _trappings(
    pose: Pose, build: Build, hips: complex, seconds: float, wind: float, rolled: float
) -> dict[str, float]:
    """Crown, hair, wheel, scarves and cloak. A model ignores the joints that it lacks."""
    ride, lying = pose.get("ride", 0), pose.get("drop", 0) / 0.7
    back = hips + cmath.rect(build.torso * 0.85, math.radians(122 - pose["lean"] * 0.8))
    wheel = back + (complex(0.1, WHEEL_RADIUS) - back) * ride + lying * 0.45
    flutter = 7 + 12 * abs(wind)
    hang = pose["lean"] * 0.85 + pose.get("nod", 0)
    streaming = (-22 if build.weapon else -52) - 42 * wind
    joints = {
        "crown.y": 0.04 * math.sin(seconds * 3),
        "crown.ry": seconds * 50,
        "hair": 7
        + 10 * wind
        + 2.5 * math.sin(seconds * 4.6 - 1.6)
        + 0.5 * max(0, pose["lean"] - 10),
        "wheel": -seconds * (70 + 900 * (ride > 0.5)) - math.degrees(rolled / WHEEL_RADIUS),
        "wheel.x": wheel.real,
        "wheel.y": wheel.imag,
        "wheel.z": -0.5 * ride,
    }
    for link in range(3):
        wave = flutter * math.sin(seconds * 8 - link * 1.5) * (0.5 + 0.3 * link) * (1 - lying)
        joints[f"tail{link}"] = wave + ((streaming + hang) * (1 - lying) if link == 0 else -6)
        joints[f"knot{link}"] = wave * 1.5 + (streaming if link == 0 else 0)
    return joints
