"""A random generator that is one number, so that a world can hold it."""

from collections.abc import Sequence
from dataclasses import dataclass

MASK = 2**64 - 1


@dataclass(slots=True)
class Rng:
    """SplitMix64: the same stream in every process and Python version."""

    state: int

    def random(self) -> float:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MASK
        return ((mixed ^ (mixed >> 31)) >> 11) / 2**53

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def integer(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice[T](self, items: Sequence[T]) -> T:
        return items[self.integer(0, len(items) - 1)]

    def fork(self) -> "Rng":
        """A generator with a stream of its own."""
        return Rng(int(self.random() * 2**53))
