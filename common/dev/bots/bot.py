"""A bot that does not think: an opening, then one loop of buttons with some mashing on top."""

import itertools
from collections.abc import Callable, Iterator, Sequence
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
    pace: int = 6  # once in this many ticks,
    within: int = 0  # and only within this % of the players' first distance, unless it is 0.

    def __str__(self) -> str:
        habits = []
        if len(self.loop) > 1:
            habits.append(f"repeat ({', '.join(map(str, self.loop))})")
        elif self.loop[0].held:
            habits.append(f"hold {'+'.join(self.loop[0].held)}")
        if self.mashes:
            near = f" within {self.within}%" if self.within else ""
            habits.append(f"mash {' '.join(self.mashes)} every {self.pace}{near}")
        return ", then ".join([*map(str, self.opening), " and ".join(habits) or "do nothing"])

    def holds(
        self, rng: Rng, is_near: Callable[[], bool] = lambda: True
    ) -> Iterator[tuple[str, ...]]:
        """The actions that are down, tick after tick."""
        yield from _each_tick(self.opening)
        tapped: tuple[str, ...] = ()
        since_a_tap = self.pace
        for held in itertools.cycle(_each_tick(self.loop)):
            if self.mashes and since_a_tap >= self.pace and (not self.within or is_near()):
                tapped = (rng.choice(self.mashes),)
                since_a_tap = 0
            yield held + tapped if since_a_tap < self.pace / 2 else held
            since_a_tap += 1


class Hands:
    """Plays a bot in the first seat."""

    def __init__(self, bot: Bot, seed: int, seats: int) -> None:
        self._holds = bot.holds(Rng(seed).fork().fork(), self._is_near)
        self._within = bot.within
        self._seats = seats
        self._before: set[str] = set()
        self._first_gap: float | None = None

    def __call__(self, world: object) -> Buttons:
        self._world = world
        if self._first_gap is None:
            self._first_gap = abs(self._to_the_other())
        held = set(next(self._holds))
        if TOWARD in held or AWAY in held:
            goes_right = (self._to_the_other() > 0) == (TOWARD in held)
            held = (held - {TOWARD, AWAY}) | {"right" if goes_right else "left"}
        pressed = held - self._before
        self._before = held
        return press(*pressed, hold=tuple(held))

    def _is_near(self) -> bool:
        return abs(self._to_the_other()) <= (self._first_gap or 0) * self._within / 100

    def _to_the_other(self) -> float:
        """Along x, to the nearest."""
        own, *others = [player.x for player in players_in(self._world, self._seats)] or [0, 0]
        return float(min((x - own for x in others), key=abs))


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
