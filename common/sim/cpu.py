"""What every CPU player starts from."""

from collections import deque
from dataclasses import dataclass

from common.sim.rng import Rng

TOP_LEVEL = "elite"
NO_CPU = "off"  # The level that leaves a seat to a person.


def level_key(seat: int) -> str:
    """The setup key that hands a seat, counted from 0, to a CPU: cpu1, cpu, cpu3, cpu4 and on."""
    return "cpu" if seat == 1 else f"cpu{seat + 1}"


@dataclass(frozen=True)
class Seat:
    """Where a CPU sits. Its generator is its own: a CPU never changes the world."""

    index: int
    level: str
    rng: Rng


class Reaction[T]:
    """A person's delay: give it what is true now, and it returns what was true `ticks` ago."""

    def __init__(self, ticks: int) -> None:
        self._sights: deque[T] = deque(maxlen=ticks + 1)

    def see(self, sight: T) -> T:
        self._sights.append(sight)
        return self._sights[0]
