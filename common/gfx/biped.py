"""From where a figure's hips, hands and feet are to the angles of its joints."""

import math
from dataclasses import dataclass

from common.gfx.motion import Pose, reach

KNEE, ELBOW = 1, -1  # The ways that they bend.
# The channels of a stance that place each foot and hand, and the way that it points.
FEET = {"near": ("near_x", "near_y", "near_toe"), "far": ("far_x", "far_y", "far_toe")}
HANDS = {"near": ("hand_x", "hand_y", "aim"), "far": ("off_x", "off_y", "off_aim")}
LEGS = {side: (f"{side}_thigh", f"{side}_shin", f"{side}_foot") for side in FEET}
ARMS = {side: (f"{side}_arm", f"{side}_forearm", f"{side}_hand") for side in HANDS}


@dataclass(frozen=True, kw_only=True)
class Biped:
    """The proportions of a figure that faces right, which turn a stance into a pose.

    Its joints are `hips`, `torso` and `head`, and `thigh`, `shin`, `foot`, `arm`, `forearm` and
    `hand` after `near_` and `far_`. A stance has `hip_x` and `hip_y`; `lean` and `nod`, in degrees
    forward; `near_x`, `near_y` and `near_toe` for a foot, from the ground under the figure, and
    the same after `far_`; and from their shoulders `hand_x`, `hand_y` and `aim` for the near hand,
    and `off_x`, `off_y` and `off_aim` for the far. `splay` parts a solid's legs, in degrees.
    """

    leg: float  # Straight, from hip to ankle.
    arm: float  # Straight, from shoulder to wrist.
    ankle: float = 0.0  # Above the ground.
    step_unit: float = 1.0  # The length of a stance's 1, for hips and feet.
    reach_unit: float = 1.0  # The same, for hands.
    standing: float = 0.0  # The hips' height over the ankles, where `hip_y` is 0.
    head_lift: float = 0.0  # The share of a lean that the head takes back.

    def joint_angles(self, stance: Pose, hip_spread: float = 0.0) -> dict[str, float]:
        """The trunk, legs and arms together. Add what else the figure wears."""
        return self.trunk(stance) | self.legs(stance, hip_spread) | self.arms(stance)

    def hips(self, stance: Pose) -> tuple[float, float]:
        """Their x, and their y over the ground."""
        x = stance.get("hip_x", 0) * self.step_unit
        y = stance.get("hip_y", 0) * self.step_unit
        return x, y + self.standing + self.ankle

    def trunk(self, stance: Pose) -> dict[str, float]:
        x, y = self.hips(stance)
        lean = stance.get("lean", 0)
        head = lean * self.head_lift - stance.get("nod", 0)
        return {"hips.x": x, "hips.y": y, "torso": -lean, "head": head}

    def legs(self, stance: Pose, hip_spread: float = 0.0) -> dict[str, float]:
        """The far hip is `hip_spread` ahead of the middle, and the near one as much behind."""
        hip_x, hip_y = self.hips(stance)
        splay = stance.get("splay", 0)
        slant = math.cos(math.radians(splay))
        angles = {"near_thigh.rx": splay, "far_thigh.rx": -splay} if splay else {}
        for side, spread in (("near", -hip_spread), ("far", hip_spread)):
            across, up, toe = FEET[side]
            x = stance.get(across, 0) * self.step_unit - hip_x - spread
            y = stance.get(up, 0) * self.step_unit + self.ankle - hip_y
            upper, lower = reach(x, y / slant, self.leg / 2, KNEE)
            thigh, shin, foot = LEGS[side]
            angles[thigh] = upper
            angles[shin] = lower
            angles[foot] = stance.get(toe, 0) - upper - lower
        return angles

    def arms(self, stance: Pose, *, on_torso: bool = True) -> dict[str, float]:
        """Hands are placed as if upright, so arms that hang `on_torso` undo its lean."""
        lean = stance.get("lean", 0) if on_torso else 0
        angles = {}
        for side, (across, up, aim) in HANDS.items():
            x = stance.get(across, 0) * self.reach_unit
            y = stance.get(up, 0) * self.reach_unit
            upper, lower = reach(x, y, self.arm / 2, ELBOW)
            arm, forearm, hand = ARMS[side]
            angles[arm] = upper + lean
            angles[forearm] = lower
            angles[hand] = stance.get(aim, 0) - upper - lower
        return angles
