"""Each hazard's blow, size and timing."""

from dataclasses import dataclass

from common.sim import ticks
from neon_smash.rules.attacks import Blow


@dataclass(frozen=True, slots=True)
class HazardKind:
    blow: Blow
    half_width: float
    half_height: float
    life: int
    warning: int = ticks(seconds=1)
    bursts: bool = False  # On the first thing that it hits.


HAZARDS = {
    "drone": HazardKind(Blow(10, 9, 55, "fire"), 24, 20, life=420, bursts=True),
    "rock": HazardKind(Blow(12, 9, 50, "stone"), 30, 30, life=120, bursts=True),
    "icicle": HazardKind(Blow(8, 6, 60, "ice", daze=14), 13, 36, life=90, bursts=True),
    "solar": HazardKind(Blow(11, 9.5, 45, "fire"), 28, 28, life=230),
    "pulse": HazardKind(Blow(9, 8, 70, "shock", daze=6), 24, 24, life=160),
    "orbiter": HazardKind(Blow(9, 8, 60, "plasma"), 22, 22, life=370),
    "geyser": HazardKind(Blow(12, 11, 84, "fire"), 40, 125, life=50),
    "wave": HazardKind(Blow(14, 10, 58, "fire"), 280, 118, life=220, warning=ticks(seconds=2)),
}
