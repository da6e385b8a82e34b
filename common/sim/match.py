"""One match: a world, and whoever sits at it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from common.sim.buttons import Buttons
from common.sim.cpu import LEVEL_KEYS, NO_CPU, TOP_LEVEL, Seat
from common.sim.rng import Rng
from common.sim.setup import Setup, complete_setup

if TYPE_CHECKING:
    from common.game import Game

_IDLE = Buttons()


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match stands. `winner` is 1 or 2, or None in a one-player game."""

    over: bool
    score: int = 0
    winner: int | None = None


class Match[W]:
    def __init__(self, game: Game[W], seed: int, setup: Setup, *, all_cpus: bool = False) -> None:
        self.game = game
        self.seed = seed
        rng = Rng(seed).fork()
        seats = LEVEL_KEYS[: len(game.controls)]
        if all_cpus:
            empty = [key for key in seats if setup.get(key, NO_CPU) == NO_CPU]
            setup = dict(setup) | {key: TOP_LEVEL for key in empty if key in game.options}
        self.setup = complete_setup(setup, game.options, rng)
        self.world = game.new_world(seed, self.setup)
        self.tick = 0
        self.buttons: Sequence[Buttons] = [_IDLE] * len(seats)  # What the last tick was given.
        self.cpus = {
            index: game.cpu(Seat(index, self.setup.get(key, TOP_LEVEL), rng.fork()))
            for index, key in enumerate(seats)
            if all_cpus or self.setup.get(key, NO_CPU) != NO_CPU
        }
        self.outcome = game.outcome(self.world)

    def advance(self, people: Sequence[Buttons] = ()) -> Sequence[object]:
        """Play one tick. Once the match is over the world runs on, with nobody at the buttons."""
        buttons = [_IDLE] * len(self.buttons)
        if not self.outcome.over:
            buttons[: len(people)] = people
            for index, cpu in self.cpus.items():
                buttons[index] = cpu(self.world)
        self.buttons = buttons
        events = self.game.step(self.world, buttons)
        self.tick += 1
        self.outcome = self.game.outcome(self.world)
        return events
