"""The six hours of the night, by the old Japanese clock. The seventh is the dawn."""

from collections.abc import Mapping
from dataclasses import dataclass

from common.sim import ticks


@dataclass(frozen=True, kw_only=True)
class Hour:
    name: str  # It follows "Hora".
    seconds: int  # For which enemies come.
    gap_seconds: float  # Between them, usually.
    shares: Mapping[str, int]  # Of those who come, by the keys of their rows.
    newcomer: str | None = None  # It comes first, alone. With none, the first of the shares does.
    boss: str | None = None

    @property
    def length(self) -> int:
        return ticks(seconds=self.seconds)


DAWN_NAME = "de la Liebre"

# fmt: off
HOURS = (
    Hour(name="del Gallo", seconds=36, gap_seconds=1.8,
         shares=dict(ronin=5, shade=3, brute=1)),
    Hour(name="del Perro", seconds=44, gap_seconds=1.75, newcomer="archer", boss="fox",
         shares=dict(ronin=5, shade=4, brute=1, archer=2)),
    Hour(name="del Jabalí", seconds=48, gap_seconds=1.65, newcomer="shield",
         shares=dict(ronin=4, shade=4, brute=1, archer=2, shield=4)),
    Hour(name="de la Rata", seconds=48, gap_seconds=1.5, newcomer="reaper", boss="oni",
         shares=dict(ronin=4, shade=4, brute=1, archer=2, shield=1, reaper=4)),
    Hour(name="del Buey", seconds=52, gap_seconds=1.25,
         shares=dict(ronin=4, shade=4, brute=3, archer=2, shield=2, reaper=2)),
    Hour(name="del Tigre", seconds=52, gap_seconds=1.05, boss="lord",
         shares=dict(ronin=4, shade=5, brute=2, archer=3, shield=3, reaper=3)),
)
# fmt: on
