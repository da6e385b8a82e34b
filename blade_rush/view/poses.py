"""How an enemy stands in each of its states. A beat is in radians, and runs at its step's pace."""

from math import sin

from blade_rush.rules import tuning
from blade_rush.rules.world import Enemy
from blade_rush.view.look import Look
from common.gfx import Pose, blend, ease, keyframes


def stance(
    *, lean: float = 0, lift: float = 0, arms: float, spread: float = 0, twist: float = 0
) -> dict[str, float]:
    body = {"body": -lean, "body.y": lift, "body.ry": twist}
    return body | {"l_arm": arms, "r_arm": arms, "l_arm.rx": -spread, "r_arm.rx": spread}


def waddle(beat: float, give: float) -> Pose:
    swing = sin(beat)
    body = {"body": -8, "body.y": abs(swing) * 0.13, "body.rx": swing * 9 * give}
    legs = {"l_leg": 38 * swing, "r_leg": -38 * swing}
    return body | legs | {"l_arm": 12 - 20 * swing, "r_arm": 12 + 20 * swing}


def pose_of(enemy: Enemy, look: Look, beat: float) -> Pose:
    pose = _pose_in_its_state(enemy, look, beat)
    return {**pose, **look.exposed} if enemy.exposed and look.exposed else pose


def _pose_in_its_state(enemy: Enemy, look: Look, beat: float) -> Pose:
    give = enemy.character.give
    share = enemy.elapsed / enemy.length
    swing = sin(beat)
    match enemy.state:
        case "arriving":
            sunk = 1 - ease(share)
            depth = (enemy.character.height + 1) * sunk
            return stance(lift=-depth, arms=70, spread=30, twist=200 * sunk * give)
        case "windup" if enemy.is_leaping:
            return look.attacks[enemy.attack].in_flight or look.attacks[enemy.attack].wound
        case "windup":
            winding = blend({}, look.attacks[enemy.attack].wound, ease(share * 1.6))
            return winding | {"body.rx": sin(enemy.elapsed * 1.4) * 3 * share * give}
        case "recovering":
            return keyframes(share, ((0.45, look.attacks[enemy.attack].landed), (1, {})))
        case "stunned" if enemy.y > tuning.AIRBORNE:
            flailing = stance(lean=(-55 + 12 * swing) * give, arms=60 + 30 * swing, spread=40)
            return flailing | {"body.rx": 25 * sin(beat / 2) * give, "l_leg": 40 * swing}
        case "stunned":
            dazed = stance(lean=-32 * give, lift=-0.08, arms=35, spread=30)
            return dazed | {"body.rx": 12 * swing * give}
    return look.walk(beat, give)
