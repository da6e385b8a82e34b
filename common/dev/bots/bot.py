"""A bot that does not think: an opening, then one loop of buttons with some mashing on top."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from common.sim import Buttons, Rng, press

TOWARD = "toward"  # Left or right, whichever way the other player is.
AWAY = "away"


@dataclass(frozen=True)
class Step:
    held: tuple[str, ...] = ()
    ticks: int = 1

    def __str__(self) -> str:
        return f"{'+'.join(self.held) or 'wait'} {self.ticks}"


@dataclass(frozen=True)
class Bot:
    opening: tuple[Step, ...] = ()
    loop: tuple[Step, ...] = (Step(),)
    mashes: tuple[str, ...] = ()  # It taps one of these at random,
    pace: int = 6  # once in this many ticks.

    def __str__(self) -> str:
        habits = []
        if len(self.loop) > 1:
            habits.append(f"repeat ({', '.join(map(str, self.loop))})")
        elif self.loop[0].held:
            habits.append(f"hold {'+'.join(self.loop[0].held)}")
        if self.mashes:
            habits.append(f"mash {' '.join(self.mashes)} every {self.pace}")
        return ", then ".join([*map(str, self.opening), " and ".join(habits) or "do nothing"])

    def holds(self, rng: Rng) -> Iterator[tuple[str, ...]]:
        """The actions that are down, tick after tick."""
        yield from _each_tick(self.opening)
        tapped: tuple[str, ...] = ()
        for tick, held in enumerate(itertools.cycle(_each_tick(self.loop))):
            if self.mashes and tick % self.pace == 0:
                tapped = (rng.choice(self.mashes),)
            is_down = tick % self.pace < self.pace / 2
            yield held + tapped if is_down else held


class Hands:
    """Plays a bot in the first seat."""

    def __init__(self, bot: Bot, seed: int, seats: int) -> None:
        self._holds = bot.holds(Rng(seed).fork().fork())
        self._seats = seats
        self._before: set[str] = set()

    def __call__(self, world: object) -> Buttons:
        held = set(next(self._holds))
        if TOWARD in held or AWAY in held:
            goes_right = self._other_is_to_the_right(world) == (TOWARD in held)
            held = (held - {TOWARD, AWAY}) | {"right" if goes_right else "left"}
        pressed = held - self._before
        self._before = held
        return press(*pressed, hold=tuple(held))

    def _other_is_to_the_right(self, world: object) -> bool:
        places = [player.x for player in players_in(world, self._seats)] or [0, 0]
        return bool(min(places[1:], key=lambda x: abs(x - places[0])) > places[0])


def players_in(world: object, seats: int) -> Sequence[Any]:
    """The world's first list of two or more things that have an `x`, at most one for each seat."""
    for field in fields(world) if is_dataclass(world) else ():
        things = getattr(world, field.name)
        is_a_few = isinstance(things, list | tuple) and 2 <= len(things) <= seats
        if is_a_few and all(hasattr(thing, "x") for thing in things):
            return things  # type: ignore[no-any-return]
    return ()


def _each_tick(steps: Sequence[Step]) -> list[tuple[str, ...]]:
    return [step.held for step in steps for _ in range(step.ticks)]
