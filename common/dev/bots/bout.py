"""One match with a bot, or a CPU, in the first seat."""

from dataclasses import dataclass

from common.core.game import Game
from common.dev.bots.bot import Bot, Hands
from common.dev.bots.pitch import LONGEST
from common.sim import NO_CPU, Match, Setup, level_key
from common.sim.tape import Tape


@dataclass(frozen=True)
class Bout:
    player: Bot | str  # Or a CPU's level.
    against: str  # The level of every other seat.
    seed: int


@dataclass(frozen=True)
class Result:
    won: bool
    is_over: bool
    ticks: int
    score: int


def begin[W](game: Game[W], setup: Setup, bout: Bout, tape: Tape | None = None) -> Match[W]:
    others = {level_key(seat): bout.against for seat in range(1, game.seats_in(setup))}
    first = bout.player if isinstance(bout.player, str) else NO_CPU
    return Match(game, bout.seed, {**setup, **others, level_key(0): first}, tape=tape)


def finish[W](match: Match[W], bout: Bout, longest: int = LONGEST) -> Result:
    seats = len(match.buttons)
    people = [Hands(bout.player, bout.seed, seats)] if isinstance(bout.player, Bot) else []
    while not match.outcome.over and match.tick < longest:
        match.advance([hands(match.world) for hands in people])
    outcome = match.outcome
    return Result(outcome.over and outcome.winner == 1, outcome.over, match.tick, outcome.score)


def play[W](game: Game[W], setup: Setup, bout: Bout, longest: int = LONGEST) -> Result:
    return finish(begin(game, setup, bout), bout, longest)
