"""What can happen in a tick. A `key` is that of an enemy's row."""

from dataclasses import dataclass
from typing import Literal

from blade_rush.rules.world import Place


@dataclass(frozen=True)
class Acted:
    """The hero began a move, or a jump, landing, chase, dash, shot, lock or unlock."""

    action: str


@dataclass(frozen=True)
class Hit:
    enemy: int
    by: str  # A move, "gun", or an upgrade.
    damage: int
    at: Place


@dataclass(frozen=True)
class Killed:
    key: str
    points: int
    at: Place


@dataclass(frozen=True)
class Arrived:
    key: str
    at: Place


@dataclass(frozen=True)
class WoundUp:
    key: str
    attack: str
    at: Place


@dataclass(frozen=True)
class Struck:
    """An enemy let its attack go, whether or not it landed."""

    key: str
    attack: str
    at: Place


@dataclass(frozen=True)
class PhaseChanged:
    key: str
    at: Place


@dataclass(frozen=True)
class Dodged:
    """A perfect dodge."""


@dataclass(frozen=True)
class Wounded:
    damage: int


@dataclass(frozen=True)
class Styled:
    rank: int
    promoted: bool
    reason: str = ""  # A key of `STYLE`.
    points: float = 0.0  # At the ceiling, 0.
    staleness: float = 0.0


@dataclass(frozen=True)
class Wasted:
    action: str  # A key of `WASTE`.


@dataclass(frozen=True)
class WaveCleared:
    healed: int


@dataclass(frozen=True)
class Fell:
    """The hero did."""


@dataclass(frozen=True)
class Blocked:
    """By a shield."""

    by: str
    at: Place


@dataclass(frozen=True)
class Opened:
    """A shield was knocked aside, or a flier shot down."""

    at: Place


@dataclass(frozen=True)
class Erupted:
    """A flare did."""

    at: Place


@dataclass(frozen=True)
class Triggered:
    """An upgrade did its work at a place, or from there `to` another."""

    upgrade: str
    at: Place
    to: Place | None = None


@dataclass(frozen=True)
class Progressed:
    """Between Ascent's waves."""

    step: Literal["offer", "browse", "take", "lift", "triumph"]


type Event = (
    Acted | Hit | Killed | Arrived | WoundUp | Struck | PhaseChanged
    | Dodged | Wounded | Styled | Wasted | WaveCleared | Fell
    | Blocked | Opened | Erupted | Triggered | Progressed
)  # fmt: skip
