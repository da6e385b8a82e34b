"""What the search must know of a game, and the bar that it holds the game to."""

from dataclasses import dataclass

from common.core.game import Game
from common.dev.bots.bot import AWAY, TOWARD, players_in
from common.sim import Match, Setup, level_key, ticks
from common.sim.cpu import levels_among

LONGEST = ticks(seconds=360)  # A match that is not over by then has stalled, or a bot never dies.
MOST_WINS_AT_THE_TOP = 0.15
MOST_WINS_BELOW_IT = 0.35  # The lowest level may lose to anyone.
MOST_OF_THE_CPUS_SCORE = 0.5
DIRECTIONS = ("left", "right", "up", "down")


@dataclass(frozen=True)
class Pitch:
    is_versus: bool
    ways: tuple[str, ...]  # The actions that move.
    buttons: tuple[str, ...]  # The others.
    levels: tuple[str, ...]  # Of its CPUs, from the lowest.
    has_cpu: bool = True

    @property
    def most_wins(self) -> dict[str, float]:
        """The levels that bots play against, with the share that they may win."""
        if not self.is_versus:
            return {self.levels[-1]: MOST_WINS_AT_THE_TOP}
        below = dict.fromkeys(self.levels[1:-1][-1:], MOST_WINS_BELOW_IT)
        return below | {self.levels[-1]: MOST_WINS_AT_THE_TOP}


def pitch_of[W](game: Game[W], setup: Setup) -> Pitch:
    actions = list(game.controls[0])
    seats = game.seats_in(setup)
    ways = [action for action in DIRECTIONS if action in actions]
    if {"left", "right"} <= {*ways} and players_in(Match(game, 0, setup).world, seats):
        ways += [TOWARD, AWAY]
    buttons = [action for action in actions if action not in DIRECTIONS]
    levels = levels_among(game.options.get(level_key(min(1, seats - 1))))
    return Pitch(seats > 1, tuple(ways), tuple(buttons), levels, game.has_cpu)
