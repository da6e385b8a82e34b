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


@dataclass(frozen=True)
class HourBegan:
    hour: int


@dataclass(frozen=True)
class DuelBegan:
    """A boss is on his way in."""


@dataclass(frozen=True)
class ShrineOpened:
    """It has three blessings on offer."""


@dataclass(frozen=True)
class Pointed:
    """At another of a shrine's offers."""


@dataclass(frozen=True)
class Blessed:
    blessing: str


@dataclass(frozen=True)
class DawnBroke:
    """The last duel is won."""


@dataclass(frozen=True)
class Guarded:
    x: float


@dataclass(frozen=True)
class Deflected:
    x: float
    direction: int


@dataclass(frozen=True)
class Blocked:
    """An enemy's guard has stopped his cut."""

    x: float
    direction: int


@dataclass(frozen=True)
class WoundUp:
    x: float
    key: str
    move: str


@dataclass(frozen=True)
class Struck:
    """A move's wind-up is over."""

    x: float
    key: str
    move: str


@dataclass(frozen=True)
class Charged:
    """The dawn cut is ready."""


@dataclass(frozen=True)
class Sheathed:
    x: float


@dataclass(frozen=True)
class DawnCut:
    x: float
    direction: int


@dataclass(frozen=True)
class Healed:
    health: int


@dataclass(frozen=True)
class Revived:
    """A blessing has raised him."""


type Event = (
    Jumped | Landed | Swung | EnemySwung | Cut | Parried | Dodged | Killed | Wounded | Leaked
    | Fell | WaveBegan | HourBegan | DuelBegan | ShrineOpened | Pointed | Blessed | DawnBroke
    | Guarded | Deflected | Blocked | WoundUp | Struck | Charged | Sheathed | DawnCut | Healed
    | Revived
)  # fmt: skip
