"""The records that moves are written with. All of them describe a fighter who faces right."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from common.sim import Area, Timing

SLOTS = ("light", "heavy", "special", "extra")

type Trait = Literal["", "ghost", "armour", "counter", "plunge", "reflect", "erase", "cloud"]
type Flight = Literal["free", "weave", "homing", "ground", "mine", "return", "orbit", "column"]


@dataclass(frozen=True, slots=True)
class Blow:
    """What a hit does. `angle` is the launch, in degrees up from straight away."""

    damage: float
    force: float
    angle: float = 35
    element: str = "impact"
    daze: int = 0  # Extra ticks of stun.
    chains: bool = False  # It holds its target for the next hit: no invulnerability, no hit-stop.
    wear: float = 1.0  # How hard it is on a shield.


@dataclass(frozen=True, slots=True)
class Strike:
    """A hit box. Of two that begin on the same frame only the first to touch counts."""

    frame: int
    length: int
    area: Area
    blow: Blow
    look: str = ""


@dataclass(frozen=True, slots=True)
class ShotKind:
    blow: Blow
    half_width: float
    half_height: float
    life: int
    flight: Flight = "free"
    gravity: float = 0.0
    drag: float = 1.0
    bounce: float | None = None  # The share of its fall that a platform gives back.
    fuse: int = 0  # Ticks before it can hurt.


@dataclass(frozen=True, slots=True)
class Throw:
    frame: int
    shot: str
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0


@dataclass(frozen=True, slots=True)
class Surge:
    """The fighter is driven at this speed, free of gravity."""

    frame: int
    length: int
    vx: float
    vy: float = 0.0


@dataclass(frozen=True, slots=True)
class Zone:
    """Where a rival's feet should be for a move to land, from the attacker's."""

    near: float
    far: float
    low: float = -50
    high: float = 50


@dataclass(frozen=True)
class Move:
    """Its `trait` holds through its active frames, and `armour` through its startup too.

    A counter that is hit, or a plunge that lands, skips to the move's last strike.
    """

    name: str
    timing: Timing
    cooldown: int
    parts: tuple[Strike | Throw | Surge, ...]
    trait: Trait = ""
    aim: Zone | None = None  # Left out, it is worked out from the strikes.

    @cached_property
    def strikes(self) -> tuple[Strike, ...]:
        return tuple(part for part in self.parts if isinstance(part, Strike))

    @cached_property
    def throws(self) -> tuple[Throw, ...]:
        return tuple(part for part in self.parts if isinstance(part, Throw))

    @cached_property
    def surges(self) -> tuple[Surge, ...]:
        return tuple(part for part in self.parts if isinstance(part, Surge))

    @cached_property
    def travel(self) -> float:
        return sum(surge.vx * surge.length for surge in self.surges)

    @cached_property
    def zone(self) -> Zone:
        if self.aim:
            return self.aim
        areas = [strike.area for strike in self.strikes]
        far = max(area.x + area.half_width for area in areas) + max(0, self.travel) + 16
        low = min(area.y - area.half_height for area in areas) - 85
        return Zone(0, far, low, max(area.y + area.half_height for area in areas) - 10)
