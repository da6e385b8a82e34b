"""How an enemy stands in each of its states."""

from math import sin

from blade_rush.rules import tuning
from blade_rush.rules.world import Enemy
from common.gfx import Pose, blend, ease, keyframes


def _stance(
    lean: float, lift: float, raised: float, spread: float = 0, twist: float = 0
) -> dict[str, float]:
    return {
        "body": -lean,
        "body.y": lift,
        "body.ry": twist,
        "l_arm": raised,
        "r_arm": raised,
        "l_arm.rx": -spread,
        "r_arm.rx": spread,
    }


# An attack's pose at the top of its windup, and as it lands.
SLAM = _stance(-16, 0.35, 175), _stance(24, -0.5, 62, -20)
VOLLEY = _stance(-12, 0.2, 15, 80), _stance(10, -0.1, 90, 10)
STRIKES = {
    "swipe": (_stance(-24, 0.16, 95, 25, -50), _stance(28, -0.08, -15, 0, 65) | {"body.x": 0.5}),
    "slam": SLAM,
    "fast_slam": SLAM,
    "volley": VOLLEY,
    "roar": (_stance(-20, 0.6, 20, 130), VOLLEY[1]),
}


def pose_of(enemy: Enemy, elapsed: float, beat: float) -> Pose:
    """`beat` is in radians, and runs at the pace of its steps."""
    kind, share = tuning.KINDS[enemy.kind], elapsed / enemy.length
    swing = sin(beat)
    match enemy.state:
        case "arriving":
            return _stance(
                0,
                -(kind.height + 1) * (1 - ease(share)),
                70,
                30,
                200 * (1 - ease(share)) * kind.give,
            )
        case "windup":
            return dict(blend({}, STRIKES[enemy.attack][0], ease(share * 1.6))) | {
                "body.rx": sin(elapsed * 1.4) * 3 * share * kind.give
            }
        case "recovering":
            landed = STRIKES[enemy.attack][1]
            return keyframes(share, ((0.45, landed), (1, {})))
        case "stunned" if enemy.y > tuning.AIRBORNE:
            flailing = _stance((-55 + 12 * swing) * kind.give, 0, 60 + 30 * swing, 40)
            return flailing | {"body.rx": 25 * sin(beat / 2) * kind.give, "l_leg": 40 * swing}
        case "stunned":
            dazed = _stance(-32 * kind.give, -0.08, 35, 30)
            return dazed | {"body.rx": 12 * swing * kind.give}
    return stride(beat, kind.give)


def stride(beat: float, give: float) -> Pose:
    swing = sin(beat)
    return {
        "body": -8,
        "body.y": abs(swing) * 0.13,
        "body.rx": swing * 9 * give,
        "l_leg": 38 * swing,
        "r_leg": -38 * swing,
        "l_arm": 12 - 20 * swing,
        "r_arm": 12 + 20 * swing,
    }
