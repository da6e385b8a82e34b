"""What happened in a tick, for sparks, sounds and lettering."""

from dataclasses import dataclass
from typing import ClassVar, Literal

type PassiveName = Literal["shield", "armor", "landing", "regen", "veil", "sure_feet"]


@dataclass(frozen=True)
class Jumped:
    seat: int


@dataclass(frozen=True)
class Landed:
    seat: int


@dataclass(frozen=True)
class MoveBegan:
    seat: int
    slot: int


@dataclass(frozen=True)
class MoveStruck:
    """The move's first active frame."""

    seat: int
    slot: int


@dataclass(frozen=True)
class Missed:
    seat: int


@dataclass(frozen=True)
class Blinked:
    seat: int
    from_x: float
    from_y: float


@dataclass(frozen=True)
class Hit:
    seat: int  # Who was hit.
    by: int
    damage: float
    direction: int
    combo: int
    is_punish: bool = False


@dataclass(frozen=True)
class PassiveFired:
    seat: int
    name: PassiveName


@dataclass(frozen=True)
class Afflicted:
    seat: int
    name: Literal["stun", "glitch", "charm", "slip", "rage"]


@dataclass(frozen=True)
class Healed:
    seat: int
    amount: float


@dataclass(frozen=True)
class MeterFilled:
    seat: int


@dataclass(frozen=True)
class ShotEvent:
    what: Literal["appeared", "pulsed", "burst"]
    kind: str
    x: float
    y: float


@dataclass(frozen=True)
class FinisherBegan:
    winner: int
    is_decisive: ClassVar[bool] = True


@dataclass(frozen=True)
class FinisherBeat:
    number: int


@dataclass(frozen=True)
class Vanished:
    """The finisher has taken the loser away."""


type Event = (
    Jumped | Landed | MoveBegan | MoveStruck | Missed | Blinked | Hit | PassiveFired | Afflicted
    | Healed | MeterFilled | ShotEvent | FinisherBegan | FinisherBeat | Vanished
)  # fmt: skip
