"""The records that moves are written with. All of them describe a fighter who faces right."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from common.sim import Area, Timing

SLOTS = ("light", "heavy", "special", "extra")

type Trait = Literal["", "ghost", "armour", "counter", "plunge", "reflect", "erase", "cloud"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Blow:
    """What a hit does. `angle` is the launch, in degrees up from straight away."""

    damage: float
    force: float
    angle: float = 35
    element: str = "impact"
    daze: int = 0  # Extra ticks of stun.
    chains: bool = False  # It holds its target for the next hit: no invulnerability, no hit-stop.
    wear: float = 1.0  # How hard it is on a shield.


@dataclass(frozen=True, slots=True, kw_only=True)
class Strike:
    """A hit box. Of two that begin on the same frame only the first to touch counts."""

    startup: int
    active: int
    area: Area
    blow: Blow
    light: str  # The key of its art, in a cast file.


@dataclass(frozen=True, slots=True)
class Throw:
    shot: str  # A key of `SHOTS`.
    frame: int
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0


@dataclass(frozen=True, slots=True)
class Surge:
    """The fighter is driven at this speed, free of gravity."""

    startup: int
    active: int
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
    strikes: Sequence[Strike] = ()
    throws: Sequence[Throw] = ()
    surges: Sequence[Surge] = ()
    trait: Trait = ""
    aim: Zone | None = None  # Left out, it is worked out from the strikes.

    @cached_property
    def travel(self) -> float:
        return sum(surge.vx * surge.active for surge in self.surges)

    @cached_property
    def zone(self) -> Zone:
        if self.aim:
            return self.aim
        areas = [strike.area for strike in self.strikes]
        far = max(area.x + area.half_width for area in areas) + max(0, self.travel) + 16
        low = min(area.y - area.half_height for area in areas) - 85
        high = max(area.y + area.half_height for area in areas) - 10
        return Zone(near=0, far=far, low=low, high=high)
