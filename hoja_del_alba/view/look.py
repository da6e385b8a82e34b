"""What each file of the cast must give."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from common.gfx import Biped, Burst, Joint, Pose, Skeleton


@dataclass(frozen=True, kw_only=True)
class Build:
    half_leg: float
    half_arm: float
    torso: float
    girth: float  # Half the width of the chest.
    blade: float
    two_handed: bool

    @property
    def tip(self) -> tuple[float, float]:
        """Of the sword, from the hand."""
        return self.blade + 3, self.blade * 0.1

    @cached_property
    def biped(self) -> Biped:
        leg, arm = 2 * self.half_leg, 2 * self.half_arm
        return Biped(leg=leg, arm=arm, ankle=3, step_unit=leg, reach_unit=arm)


@dataclass(frozen=True, kw_only=True)
class Outfit:
    coat: str
    sash: str
    trousers: str
    shoes: str


@dataclass(frozen=True, kw_only=True)
class Gait:
    step_pair: float  # Pixels for two steps.
    stride: float  # How far a foot swings, in leg lengths.
    carry: Pose  # The trunk and the sword.


@dataclass(frozen=True, kw_only=True)
class Voice:
    """The pitch of each sound, where 1 is as it was made."""

    swing: float
    hurt: float
    fall: float


@dataclass(frozen=True)
class Strokes:
    """How one of its moves looks and sounds."""

    wound_up: Pose
    striking: Pose
    finished: Pose
    trail: Literal["", "arc", "low", "line"] = ""
    sound: str = "enemy_swing"
    warning: str = "wind_up"  # The sound as it begins.
    shakes: int = 0  # How far ahead of it the blow breaks the road, if it does.


@dataclass(frozen=True, kw_only=True)
class Look:
    build: Build
    joints: Callable[[], list[Joint]]
    gait: Gait
    voice: Voice
    spray: Burst  # What flies from an enemy that is cut down, or from the wounded samurai.
    fall_shake: float  # Pixels.
    size: float = 1  # A boss is drawn like the others, and enlarged.
    guard: Pose = field(default_factory=dict)  # What differs from a swordsman's.
    dazed: Pose = field(default_factory=dict)
    moves: Mapping[str, Strokes] = field(default_factory=dict)  # For each in its row's plans.

    @cached_property
    def skeleton(self) -> Skeleton:
        return Skeleton(self.joints(), density=3 * self.size)


def remains(*colors: str, count: int) -> Burst:
    """The usual `spray` of an enemy."""
    return Burst(colors, count, speed=330, size=7.5, life=0.7, spread=200, gravity=640, spin=500)
