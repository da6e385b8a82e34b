"""What each attack does, whoever makes it, and the buttons that make it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from common.sim import Area, Timing
from rumble_row.rules.tuning import EXPOSED_LIMB, LONGEST_LIMB

NEAREST = 0.15  # A hit box starts this far in front of the fighter's middle.

# An attack that has hit, not one blocked or missed, may be cut short by one of these.
type Strings = Mapping[str, tuple[str, ...]]


class Guard(Enum):
    """The block that stops an attack."""

    HIGH = "standing"
    LOW = "crouching"
    EITHER = "either"


@dataclass(frozen=True)
class Blow:
    guard: Guard
    low: float  # The heights that it hits, above the attacker's feet.
    high: float
    on_hit: int  # Frame advantage, if its first active frame connects.
    on_block: int
    knockback: float  # Metres a second, like the next three.
    lift: float = 0.0  # Any lift knocks down.
    forward: float = 0.0  # The attacker's own travel.
    rise: float = 0.0


@dataclass(frozen=True)
class Move:
    blow: Blow
    timing: Timing
    damage: float
    reach: float

    @cached_property
    def area(self) -> Area:
        low, high = self.blow.low, self.blow.high
        x, half_width = (self.reach + NEAREST) / 2, (self.reach - NEAREST) / 2
        return Area(x, (low + high) / 2, half_width, (high - low) / 2)

    @property
    def limb(self) -> float:
        """How far out it can be hit, while it strikes."""
        return min(self.reach, LONGEST_LIMB) * EXPOSED_LIMB

    def is_exposed(self, frame: int) -> bool:
        timing = self.timing
        return timing.startup <= frame < timing.total - timing.recovery // 2

    def stun(self, *, blocked: bool) -> int:
        advantage = self.blow.on_block if blocked else self.blow.on_hit
        return self.timing.active + self.timing.recovery + advantage


@dataclass(frozen=True, kw_only=True)
class Frames:
    """One fighter's numbers for an attack, in ticks and metres."""

    startup: int
    active: int
    recovery: int
    damage: float  # Before the fighter's power.
    reach: float

    def move(self, blow: Blow, power: float) -> Move:
        timing = Timing(self.startup, self.active, self.recovery)
        return Move(blow, timing, self.damage * power, self.reach)


class Attacks(NamedTuple):
    """What one button does."""

    standing: str
    crouching: str
    airborne: str | None

    def made(self, *, airborne: bool, down: bool) -> str | None:
        if airborne:
            return self.airborne
        return self.crouching if down else self.standing


# fmt: off
BLOWS = {
    "light_punch": Blow(Guard.HIGH,   low=1.42,  high=1.90, on_hit=4, on_block=-1,  knockback=3.6,
                        forward=0.8),
    "heavy_punch": Blow(Guard.HIGH,   low=1.42,  high=2.15, on_hit=1, on_block=-10, knockback=6.2,
                        forward=2.0),
    "light_kick":  Blow(Guard.HIGH,   low=0.70,  high=1.20, on_hit=3, on_block=-5,  knockback=4.2,
                        forward=1.4),
    "heavy_kick":  Blow(Guard.HIGH,   low=1.00,  high=1.75, on_hit=0, on_block=-11, knockback=5.5,
                        forward=3.0, lift=6.5),
    "crouch_jab":  Blow(Guard.EITHER, low=0.60,  high=1.05, on_hit=2, on_block=-8,  knockback=3.8),
    "sweep":       Blow(Guard.LOW,    low=0.00,  high=0.42, on_hit=0, on_block=-15, knockback=2.8,
                        forward=2.4, lift=5.0),
    "air_punch":   Blow(Guard.HIGH,   low=0.55,  high=1.35, on_hit=2, on_block=-4,  knockback=3.4),
    "air_kick":    Blow(Guard.HIGH,   low=-0.10, high=0.70, on_hit=0, on_block=-7,  knockback=4.6),
}
# fmt: on
SPECIAL = Blow(Guard.EITHER, low=0.5, high=2.2, on_hit=0, on_block=-24, knockback=4.0)
STRINGS: Strings = {
    "light_punch": ("heavy_punch",),
    "light_kick": ("heavy_kick",),
    "heavy_punch": ("special",),
}
AERIAL = ("air_punch", "air_kick")
CROUCHING = ("crouch_jab", "sweep")
STANDING_PUNCHES = ("light_punch", "heavy_punch")
GROUND_ATTACKS = [attack for attack in (*BLOWS, "special") if attack not in AERIAL]
BUTTONS = {  # Of two at once, the first wins.
    "special": Attacks(standing="special", crouching="special", airborne=None),
    "heavy_kick": Attacks(standing="heavy_kick", crouching="sweep", airborne="air_kick"),
    "heavy_punch": Attacks(standing="heavy_punch", crouching="crouch_jab", airborne="air_punch"),
    "light_kick": Attacks(standing="light_kick", crouching="sweep", airborne="air_kick"),
    "light_punch": Attacks(standing="light_punch", crouching="crouch_jab", airborne="air_punch"),
}
