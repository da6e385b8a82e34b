"""From what a fighter is doing to the angle of each joint. Strikes are aimed at their hit boxes."""

import math
from functools import cache

from common.gfx import Pose, added, blend, ease, keyframes
from rumble_row.rules import tuning
from rumble_row.rules.moves import AERIAL, CROUCHING
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.world import Fighter, State
from rumble_row.view import poses
from rumble_row.view.cast import CAST
from rumble_row.view.look import Look, Motion

STRIDE = 2.7  # The ground covered by two steps, in legs.
GET_UP = 13  # Ticks.

type Keyframes = list[tuple[float, Pose]]


@cache
def attack_stances(key: str, attack: str) -> tuple[Pose, Pose, Pose]:
    """Its windup, its strike and its follow-through."""
    look = CAST[key]
    swing = look.swings[attack]
    move = ROSTER[key].moves[attack]
    target = complex(move.reach, move.area.y + swing.above)
    strike = look.build.aimed(swing.limb, look.stance | swing.strike, target)
    return look.stance | swing.windup, strike, look.stance | swing.follow


@cache
def attack_keyframes(key: str, attack: str) -> Keyframes:
    timing = ROSTER[key].moves[attack].timing
    windup, strike, follow = attack_stances(key, attack)
    rest = CAST[key].stance
    if attack in CROUCHING:
        rest = rest | poses.CROUCH
    elif attack in AERIAL:
        rest = rest | poses.TUCKED
    spent = timing.startup + timing.active
    released = max(timing.startup * 0.6, timing.startup - 4)
    keys: Keyframes = [(0, rest), (timing.startup * 0.55, windup), (released, windup)]
    keys.append((timing.startup, strike))
    if attack == "special":
        held = 0.85 if CAST[key].swings[attack].held else 0.25
        landed = timing.total - tuning.SPECIAL_LANDING
        keys += [(timing.startup + timing.active * held, strike), (spent + 4, follow)]
        keys += [(landed - 3, follow), (landed + 5, rest | poses.TOUCHDOWN)]
    else:
        keys += [(spent, strike), (spent + timing.recovery * 0.4, follow)]
    return [*keys, (timing.total, rest)]


def idle(look: Look, seconds: float) -> Pose:
    beat = seconds * look.bounce
    lag = math.sin(beat - 0.9)
    sway = dict(lean=1.5 * lag, off_y=0.05 * lag, hand_y=0.04 * lag, aim=2.5 * lag)
    return added(look.stance, sway | dict(hip_y=0.025 * math.sin(beat)))


def cheer(look: Look, seconds: float) -> Pose:
    pump = math.sin(seconds * 6)
    pumping = dict(hand_y=0.8 + 0.07 * pump, hip_y=0.94 + 0.03 * pump, aim=look.cheer_aim)
    return look.stance | poses.CHEER | pumping


def _walk(fighter: Fighter, x: float) -> Pose:
    """The feet keep pace with the ground, forward or back."""
    look = CAST[fighter.name]
    phase = x * fighter.facing / (STRIDE * look.build.leg) * math.tau
    along, up = math.sin(phase), math.cos(phase)
    pace = fighter.vx * fighter.facing / 6
    far = dict(far_x=0.05 + 0.52 * along, far_y=0.3 * max(0, up), far_toe=-25 * max(0, up))
    near = dict(near_x=-0.05 - 0.52 * along, near_y=0.3 * max(0, -up), near_toe=-25 * max(0, -up))
    body = dict(lean=11 * pace, twist=10 * along - 8, off_x=-0.14 * along, hand_x=0.16 * along)
    return added(look.stance, body) | far | near | dict(hip_y=0.86 + 0.06 * abs(up), nod=-8 * pace)


def _attack(fighter: Fighter, frame: float) -> Pose:
    stance = keyframes(frame, attack_keyframes(fighter.name, fighter.attack))
    timing = fighter.move.timing
    spins = CAST[fighter.name].swings[fighter.attack].spins
    if spins and timing.is_active(int(frame)):
        turns = spins * (frame - timing.startup) / timing.active
        return {**stance, "spin": (turns * 360 + 180) % 360 - 180}
    return stance


def stance_of(fighter: Fighter, frame: float, x: float, seconds: float) -> Pose:
    stance = CAST[fighter.name].stance
    match fighter.state:
        case State.WALK:
            return _walk(fighter, x)
        case State.IDLE if fighter.stun:
            sunk = ease(fighter.stun / (tuning.HEAVY_LANDING - 3))
            return blend(stance, stance | poses.STUMBLE, sunk)
        case State.CROUCH:
            return added(stance | poses.CROUCH, dict(hip_y=0.012 * math.sin(seconds * 5)))
        case State.BLOCK | State.CROUCH_BLOCK:
            guard = stance | (poses.LOW_GUARD if fighter.crouched else poses.GUARD)
            return added(guard, dict(lean=-min(12, fighter.stun)))
        case State.AIR:
            arc = [(-9, stance | poses.RISING), (0, stance | poses.TUCKED)]
            return keyframes(-fighter.vy, [*arc, (9, stance | poses.FALLING)])
        case State.DASH:
            forward = fighter.dash_direction == fighter.facing
            return stance | (poses.DASH if forward else poses.BACK_DASH)
        case State.ATTACK:
            return _attack(fighter, frame)
        case State.HIT if fighter.crouched:
            return blend(stance | poses.CROUCH, stance | poses.LOW_REELING, ease(fighter.stun / 9))
        case State.HIT:
            return blend(stance, stance | poses.REELING, ease(fighter.stun / 9))
        case State.LAUNCHED | State.KO if fighter.airborne:
            return stance | poses.FLUNG | dict(tumble=min(80, 12 + frame * 2.6))
        case State.KO:
            return stance | poses.LYING
        case State.DOWN:
            keys = [(0, stance), (GET_UP / 2, stance | poses.CROUCH)]
            return keyframes(fighter.stun, [*keys, (GET_UP, stance | poses.LYING)])
    return idle(CAST[fighter.name], seconds)


def pose_of(stance: Pose, look: Look, motion: Motion) -> Pose:
    """A Biped's pose, with the twist, the tumble, the face and the fighter's own extras."""
    build = look.build
    biped = build.biped
    stance = {**stance, "hip_x": stance.get("shift", 0) / build.leg}
    twist = stance["twist"]
    hidden_eyes = "eyes" if stance.get("wince", 0) > 0.5 else "wince"
    hip_spread = math.sin(math.radians(twist)) * build.hips
    pose = biped.trunk(stance) | biped.legs(stance, hip_spread) | biped.arms(stance, on_torso=False)
    pose |= {
        "root": stance.get("tumble", 0),
        "root.ry": stance.get("spin", 0),
        "root.y": -stance.get("drop", 0),
        "hips.ry": -twist * 0.7,
        "torso.x": pose["hips.x"],
        "torso.y": pose["hips.y"],
        "chest.ry": -twist,
        "face.ry": -34 - twist * 0.15,
        f"{hidden_eyes}.grow": -1,
        "weapon.rx": stance.get("roll", 0),
    }
    for limb in poses.LIMBS:
        root = build.root(limb, stance)
        pose[f"{limb.joint}.x"], pose[f"{limb.joint}.y"] = root.real, root.imag
    for side in ("near", "far"):
        pose[f"{side}_shoulder"] = -pose[f"{side}_arm"] - stance["lean"] * 0.7
    if look.pose_extras:
        pose |= look.pose_extras(stance, motion)
    return pose
