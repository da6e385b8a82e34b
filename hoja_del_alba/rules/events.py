"""What a tick reports. A `key` is that of the enemy's row."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Jumped:
    x: float


@dataclass(frozen=True)
class Landed:
    x: float


@dataclass(frozen=True)
class Swung:
    x: float


@dataclass(frozen=True)
class EnemySwung:
    x: float
    key: str


@dataclass(frozen=True)
class Cut:
    x: float
    key: str
    direction: int


@dataclass(frozen=True)
class Parried:
    x: float
    direction: int


@dataclass(frozen=True)
class Dodged:
    """A blow has passed under him."""

    x: float


@dataclass(frozen=True)
class Killed:
    id: int
    x: float
    key: str
    direction: int
    points: int
    racha: int


@dataclass(frozen=True)
class Wounded:
    damage: int


@dataclass(frozen=True)
class Leaked:
    damage: int


@dataclass(frozen=True)
class Fell:
    """The samurai has no health left."""


@dataclass(frozen=True)
class WaveBegan:
    wave: int


type Event = (
    Jumped | Landed | Swung | EnemySwung | Cut | Parried | Dodged | Killed | Wounded | Leaked
    | Fell | WaveBegan
)  # fmt: skip
