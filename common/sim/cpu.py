"""What every CPU player starts from."""

from collections import deque
from dataclasses import dataclass

from common.sim.rng import Rng

LEVEL_KEYS = ("cpu1", "cpu")  # The setup keys that hand seat 0 and seat 1 to a CPU.
TOP_LEVEL = "elite"
NO_CPU = "off"  # The level that leaves a seat to a person.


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
