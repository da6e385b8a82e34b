"""What can happen in a tick. A `key` is that of an enemy's row."""

from dataclasses import dataclass

from blade_rush.rules.world import Place


@dataclass(frozen=True)
class Acted:
    """The hero began a move, or a jump, landing, chase, dash, shot, lock or unlock."""

    action: str


@dataclass(frozen=True)
class Hit:
    enemy: int
    by: str  # A move, or "gun".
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


type Event = (
    Acted | Hit | Killed | Arrived | WoundUp | Struck | PhaseChanged
    | Dodged | Wounded | Styled | Wasted | WaveCleared | Fell
)  # fmt: skip
