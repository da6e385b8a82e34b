"""What a tick reports, for sparks and sounds."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from neon_smash.rules.attacks import Blow

type Deed = Literal[
    "jump", "air_jump", "land", "guard", "block", "parry", "break", "charge", "counter", "absorb",
    "respawn", "reward", "burn", "dodge", "drop", "dive",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Did:
    seat: int
    deed: Deed


@dataclass(frozen=True, slots=True)
class Attacked:
    """A move has reached its first active frame."""

    seat: int
    slot: int


@dataclass(frozen=True, slots=True)
class Hit:
    seat: int
    blow: Blow
    damage: float
    direction: int
    by: int | None = None  # A seat, unless the stage did it.


@dataclass(frozen=True, slots=True)
class KnockedOut:
    seat: int
    x: float
    y: float
    off_screen: bool
    counts: bool = True  # It does not once the match is decided.
    is_decisive: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class ShotChanged:
    kind: str
    x: float
    y: float
    change: Literal["armed", "burst"]


@dataclass(frozen=True, slots=True)
class HazardChanged:
    kind: str
    x: float
    y: float
    change: Literal["warned", "began", "burst"]


@dataclass(frozen=True, slots=True)
class PropHit:
    x: float
    y: float
    broke: bool


type Event = Did | Attacked | Hit | KnockedOut | ShotChanged | HazardChanged | PropHit
