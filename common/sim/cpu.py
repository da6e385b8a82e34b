"""What every CPU player starts from."""

from collections import deque
from dataclasses import dataclass

from common.sim.rng import Rng
from common.sim.setup import Choice, Number

TOP_LEVEL = "elite"
NO_CPU = "off"  # The level that leaves a seat to a person.


def level_key(seat: int) -> str:
    """The setup key that hands a seat, counted from 0, to a CPU: cpu1, cpu, cpu3, cpu4 and on."""
    return "cpu" if seat == 1 else f"cpu{seat + 1}"


def levels_among(option: Choice | Number | None) -> tuple[str, ...]:
    """From the lowest. What follows the top level, such as a training dummy, is no level."""
    names = [name for name in option.names if name != NO_CPU] if isinstance(option, Choice) else []
    if TOP_LEVEL in names:
        return tuple(names[: names.index(TOP_LEVEL) + 1])
    return tuple(names) or (TOP_LEVEL,)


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


class Habits[T]:
    """The last few moves that a CPU has seen its opponent begin, so that it can expect the next."""

    def __init__(self, memory: int = 6) -> None:
        self._moves: deque[T] = deque(maxlen=memory)
        self._memory = memory

    def note(self, move: T) -> None:
        self._moves.append(move)

    def share(self, *moves: T) -> float:
        """How much of its memory these fill, from 0 to 1."""
        return sum(seen in moves for seen in self._moves) / self._memory

    @property
    def favourite(self) -> T | None:
        """The move that fills at least half of it."""
        return next((move for move in reversed(self._moves) if self.share(move) >= 0.5), None)
