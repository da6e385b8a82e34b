"""Each hazard's blow, size, timing and path."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from common.sim import Rng, ticks
from neon_smash.rules.attacks import Blow


@dataclass(frozen=True, slots=True, kw_only=True)
class HazardKind:
    blow: Blow
    half_width: float
    half_height: float
    life: int
    path: Literal["cross", "fall", "orbit", "erupt", "flood"]
    speed: float = 0.0  # At which it begins to cross or to fall.
    heights: Callable[[Rng], Sequence[float]] = lambda rng: [0]  # One crosses at each.
    bob: float = 0.0  # Its greatest speed up and down as it crosses.
    bob_rate: float = 0.0  # Radians a tick.
    spread: Sequence[float] = (0,)  # One falls at each of these distances from a random place.
    margin: float = 0.0  # That place is this far from the wide platform's ends, at least.
    warning: int = ticks(seconds=1)
    bursts: bool = False  # On the first thing that it hits.


# fmt: off
HAZARDS = {
    "drone": HazardKind(blow=Blow(damage=10, force=9, angle=55, element="fire"), bursts=True,
                        half_width=24, half_height=20, life=420, path="cross", speed=3.2,
                        heights=lambda rng: [rng.choice((60, 195, 320))], bob=0.7, bob_rate=0.06),
    "rock": HazardKind(blow=Blow(damage=12, force=9, angle=50, element="stone"), bursts=True,
                       half_width=30, half_height=30, life=120, path="fall", speed=2),
    "icicle": HazardKind(blow=Blow(damage=8, force=6, angle=60, element="ice", daze=14),
                         bursts=True, half_width=13, half_height=36, life=90,
                         path="fall", speed=7, spread=(-115, 0, 115), margin=120),
    "solar": HazardKind(blow=Blow(damage=11, force=9.5, angle=45, element="fire"),
                        half_width=28, half_height=28, life=230, path="cross", speed=5.8,
                        heights=lambda rng: [rng.uniform(110, 280)], bob=3.6, bob_rate=0.045),
    "pulse": HazardKind(blow=Blow(damage=9, force=8, angle=70, element="shock", daze=6),
                        half_width=24, half_height=24, life=160, path="cross", speed=8.4,
                        heights=lambda rng: [34, 330]),
    "orbiter": HazardKind(blow=Blow(damage=9, force=8, angle=60, element="plasma"),
                          half_width=22, half_height=22, life=370, path="orbit"),
    "geyser": HazardKind(blow=Blow(damage=12, force=11, angle=84, element="fire"),
                         half_width=40, half_height=125, life=50, path="erupt"),
    "wave": HazardKind(blow=Blow(damage=14, force=10, angle=58, element="fire"), path="flood",
                       half_width=280, half_height=118, life=220, warning=ticks(seconds=2)),
}
