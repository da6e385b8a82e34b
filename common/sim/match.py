"""One match: a world, and whoever sits at it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from common.sim.buttons import Buttons
from common.sim.cpu import NO_CPU, TOP_LEVEL, Seat, level_key
from common.sim.rng import Rng
from common.sim.setup import Choice, Number, Setup, complete_setup
from common.sim.tape import Tape

IDLE = Buttons()


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match stands. `winner` is a player's number, from 1: a lone player who wins is 1."""

    over: bool
    score: int = 0
    winner: int | None = None


class Rules[W](Protocol):
    """The part of a `Game` that a match is played by."""

    @property
    def new_world(self) -> Callable[[int, Setup], W]: ...
    @property
    def step(self) -> Callable[[W, Sequence[Buttons]], Sequence[object]]: ...
    @property
    def outcome(self) -> Callable[[W], Outcome]: ...
    @property
    def cpu(self) -> Callable[[Seat], Callable[[W], Buttons]]: ...
    @property
    def controls(self) -> Sequence[Mapping[str, str]]: ...
    @property
    def options(self) -> Mapping[str, Choice | Number]: ...
    def seats_in(self, setup: Setup) -> int: ...
    def with_its_rung(self, setup: Setup, seed: int) -> Setup: ...


class Match[W]:
    def __init__(
        self,
        game: Rules[W],
        seed: int,
        setup: Setup,
        *,
        all_cpus: bool = False,
        tape: Tape | None = None,
    ) -> None:
        self.game = game
        self.seed = seed
        self.all_cpus = all_cpus
        self.tape = tape
        rng = Rng(seed).fork()
        setup = game.with_its_rung(setup, seed)
        seats = game.seats_in(setup)
        level_keys = [level_key(seat) for seat in range(seats)]
        if all_cpus:
            empty = [key for key in level_keys if setup.get(key, NO_CPU) == NO_CPU]
            setup = dict(setup) | {key: TOP_LEVEL for key in empty if key in game.options}
        self.setup = complete_setup(setup, _options_in_play(game, seats), rng)
        self.world = game.new_world(seed, self.setup)
        self.tick = 0
        self.buttons: Sequence[Buttons] = [IDLE] * seats  # What the last tick got.
        self.cpus = {
            seat: game.cpu(Seat(seat, self.setup.get(key, TOP_LEVEL), rng.fork()))
            for seat, key in enumerate(level_keys)
            if all_cpus or self.setup.get(key, NO_CPU) != NO_CPU
        }
        self.outcome = game.outcome(self.world)
        if tape is not None:
            tape.mark(0, self.world)

    def advance(self, people: Sequence[Buttons] = ()) -> Sequence[object]:
        """Play one tick. Once the match is over the world runs on, with nobody at the buttons."""
        buttons = [IDLE] * len(self.buttons)
        try:
            if not self.outcome.over:
                buttons[: len(people)] = people[: len(buttons)]
                for index, cpu in self.cpus.items():
                    buttons[index] = cpu(self.world)
        finally:
            if self.tape is not None:  # The tick on which a CPU or the rules crash is taped too.
                self.tape.write(self.tick, buttons)
        return self.play(buttons)

    def repeat(self, buttons: Sequence[Buttons]) -> Sequence[object]:
        """Play a taped tick. The CPUs think as they did then, so that their crashes recur."""
        if not self.outcome.over:
            for cpu in self.cpus.values():
                cpu(self.world)
        return self.play(buttons)

    def play(self, buttons: Sequence[Buttons]) -> Sequence[object]:
        """Play one tick with every seat's buttons given."""
        seats = len(self.buttons)  # A tape may come from a release with more or fewer.
        if len(buttons) != seats:
            buttons = [*buttons, *[IDLE] * seats][:seats]
        self.buttons = buttons
        events = self.game.step(self.world, self.buttons)
        self.tick += 1
        self.outcome = self.game.outcome(self.world)
        if self.tape is not None:
            self.tape.mark(self.tick, self.world)
        return events


def _options_in_play[W](game: Rules[W], seats: int) -> Mapping[str, Choice | Number]:
    empty = range(seats, len(game.controls))
    unused = {key for seat in empty for key in (f"p{seat + 1}", level_key(seat))}
    return {key: option for key, option in game.options.items() if key not in unused}
