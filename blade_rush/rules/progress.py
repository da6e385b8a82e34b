"""How far a run of Ascent has got: the part of the world that only that mode has."""

from dataclasses import dataclass, field

from blade_rush.rules import tuning
from blade_rush.rules.upgrades import SPARE_DASH_COOLDOWN


@dataclass(slots=True)
class Offer:
    upgrades: list[str]
    cursor: int = 1
    time_left: int = tuning.OFFER_TIME
    deaf: int = tuning.OFFER_DEAF  # Ticks until a press can take one.


@dataclass(slots=True)
class Powers:
    """What the upgrades remember."""

    is_plunging: bool = False
    has_risen: bool = False
    passed: list[int] = field(default_factory=list)  # The enemies that this dash has cut.
    branded: list[int] = field(default_factory=list)
    # Ticks left.
    riposte: int = 0
    spare_dash_cooldown: int = 0
    slug_cooldown: int = 0

    @property
    def has_a_spare_dash(self) -> bool:
        """It has just been given, and the usual one is not yet back."""
        return self.spare_dash_cooldown > SPARE_DASH_COOLDOWN - tuning.DASH_COOLDOWN


@dataclass(slots=True)
class Ascent:
    upgrades: list[str] = field(default_factory=list)
    powers: Powers = field(default_factory=Powers)
    surges: int = 0  # Those of this wave that have entered.
    offer: Offer | None = None
    lift: int = 0  # Ticks left on the way to the next arena.
    triumph: int = 0  # Ticks since the last enemy fell.
    # For the grade.
    fought: int = 0  # Ticks.
    style_sum: float = 0.0  # Over those ticks.
    damage_taken: int = 0

    @property
    def is_between_waves(self) -> bool:
        return bool(self.offer or self.lift or self.triumph)
