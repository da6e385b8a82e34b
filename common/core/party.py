"""Who has joined a match, and with which keys or pad."""

from collections.abc import Sequence
from dataclasses import dataclass

from common.sim import NO_CPU, Setup, level_key


@dataclass
class Place:
    """A seat that is in play. With neither keys nor a pad, a CPU has it."""

    level: str
    keys: bool = False
    pad: int | None = None

    @property
    def has_a_person(self) -> bool:
        return self.keys or self.pad is not None


class Party:
    """Its `places` have no gaps. Keys work only their own seat, so a pad makes way for them."""

    def __init__(self, fewest: int, most: int, levels: Sequence[str]) -> None:
        """With no `levels` there are no CPUs, and a seat without a person is waiting for one."""
        self.fewest = fewest
        self.most = most
        self.levels = levels
        self.places = [self._new_place() for _ in range(fewest)]

    @property
    def people(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.has_a_person]

    @property
    def pads(self) -> dict[int, int]:
        """The seat of each pad that has joined."""
        seated = enumerate(self.places)
        return {place.pad: seat for seat, place in seated if place.pad is not None}

    @property
    def is_ready(self) -> bool:
        return len(self.people) >= (1 if self.levels else len(self.places))

    @property
    def setup(self) -> Setup:
        return {
            level_key(seat): NO_CPU if place.has_a_person else place.level
            for seat, place in enumerate(self.places)
        }

    def join_pad(self, pad: int) -> int | None:
        """It takes the first seat without a person, if there is one."""
        seat = next((seat for seat in range(self.most) if seat not in self.people), None)
        if seat is not None:
            self.open(seat).pad = pad
        return seat

    def join_keys(self, seat: int) -> bool:
        if len(self.people) == self.most:
            return False
        place = self.open(seat)
        moved = place.pad
        place.keys = True
        place.pad = None
        if moved is not None:
            self.join_pad(moved)
        return True

    def leave(self, seat: int) -> None:
        self.places[seat].keys = False
        self.places[seat].pad = None
        if seat == len(self.places) - 1 >= self.fewest:
            self.places.pop()

    def step(self, seat: int, steps: int) -> None:
        """Through the levels of a seat without a person. The last seat may be closed, too."""
        if not self.levels:
            return
        may_close = seat >= max(self.fewest, len(self.places) - 1)
        choices = [*([None] if may_close else []), *self.levels]
        now = self.places[seat].level if seat < len(self.places) else None
        level = choices[(choices.index(now) + steps) % len(choices)]
        if level is None:
            del self.places[seat:]
        else:
            self.open(seat).level = level

    def open(self, seat: int) -> Place:
        """With every seat before it."""
        while len(self.places) <= seat:
            self.places.append(self._new_place())
        return self.places[seat]

    def _new_place(self) -> Place:
        return Place(self.levels[len(self.levels) // 2] if self.levels else NO_CPU)
