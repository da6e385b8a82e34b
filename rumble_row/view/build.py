"""A fighter's proportions, and where a stance puts its limbs. A point is x + yj, in metres."""

import cmath
import math
from dataclasses import dataclass
from functools import cached_property

from common.gfx import Biped, Pose, added
from common.sim import clamp
from rumble_row.view.poses import NEAR_HAND, Limb

ANKLE = 0.12
TOE = 0.2  # How far a kicking foot reaches past its ankle.


@dataclass(frozen=True, kw_only=True)
class Build:
    leg: float  # Hip to ankle.
    torso: float  # Hip to shoulder.
    arm: float
    shoulders: float  # From the spine to each.
    hips: float
    neck: float  # Shoulders to the middle of the head.
    fist: float  # Its radius.
    weapon: float = 0.0  # Grip to tip.

    @cached_property
    def biped(self) -> Biped:
        leg, arm = self.leg, self.arm
        return Biped(leg=leg, arm=arm, ankle=ANKLE, step_unit=leg, reach_unit=arm, head_lift=0.15)

    def length(self, limb: Limb) -> float:
        return self.leg if limb.is_leg else self.arm

    def is_armed(self, limb: Limb) -> bool:
        return limb == NEAR_HAND and self.weapon > 0

    def waist(self, stance: Pose) -> complex:
        return complex(stance.get("shift", 0), stance["hip_y"] * self.leg + ANKLE)

    def root(self, limb: Limb, stance: Pose) -> complex:
        """The shoulder or hip that a limb hangs from."""
        opened = math.sin(math.radians(stance["twist"])) * limb.side
        if limb.is_leg:
            return self.waist(stance) + opened * self.hips
        lean = cmath.rect(1, -math.radians(stance["lean"]))
        return self.waist(stance) + lean * complex(opened * self.shoulders, self.torso - 0.06)

    def tip(self, limb: Limb, stance: Pose) -> complex:
        """The part of a limb, or of its weapon, that strikes."""
        end = complex(stance.get(limb.x, 0), stance.get(limb.y, 0)) * self.length(limb)
        return self._origin(limb, stance) + end + self._past_the_joint(limb, stance)

    def aimed(self, limb: Limb, stance: Pose, target: complex) -> Pose:
        """The limb is straight, and the body steps as far as it must to put its tip on a target."""
        straight = self.length(limb) * 0.99
        root = self.root(limb, stance)
        wanted = target - self._past_the_joint(limb, stance) - root
        up = clamp(wanted.imag, -0.75 * straight, 0.75 * straight)
        step = max(-0.3, wanted.real - math.sqrt(straight**2 - up**2))
        stepped = added(stance, dict(shift=step, far_x=step / self.leg, near_x=step / self.leg))
        end = (root + complex(wanted.real, up) - self._origin(limb, stepped)) / self.length(limb)
        return stepped | {limb.x: end.real, limb.y: end.imag}

    def _origin(self, limb: Limb, stance: Pose) -> complex:
        """What a stance measures a hand or a foot from."""
        return complex(0, ANKLE) if limb.is_leg else self.root(limb, stance)

    def _past_the_joint(self, limb: Limb, stance: Pose) -> complex:
        if self.is_armed(limb):
            return cmath.rect(self.weapon, math.radians(stance["aim"]))
        return TOE if limb.is_leg else self.fist
