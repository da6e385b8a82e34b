"""What a tick tells the views."""

from dataclasses import dataclass

from rumble_row.rules.world import Phase


@dataclass(frozen=True, slots=True)
class Jumped:
    seat: int


@dataclass(frozen=True, slots=True)
class Landed:
    seat: int
    floored: bool


@dataclass(frozen=True, slots=True)
class Dashed:
    seat: int


@dataclass(frozen=True, slots=True)
class Swung:
    seat: int
    attack: str


@dataclass(frozen=True, slots=True)
class Hit:
    seat: int  # The attacker's.
    attack: str
    x: float
    y: float
    damage: float
    blocked: bool


@dataclass(frozen=True, slots=True)
class Called:
    """A phase has begun."""

    phase: Phase

    @property
    def is_decisive(self) -> bool:
        return self.phase in (Phase.KO, Phase.TIME)


type Event = Jumped | Landed | Dashed | Swung | Hit | Called
