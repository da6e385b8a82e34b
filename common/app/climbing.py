"""What follows what on a ladder: a versus card, a match, its result, and at the top an ending."""

from collections.abc import Callable
from typing import Any

from common.core.game import Game, later
from common.core.ladder import Climb
from common.sim import Match, Setup

type Scene = Callable[[Any], object]

VERSUS_CARD = later("common.app.screens.versus:VersusCard")
LADDER_RESULT = later("common.app.screens.ladder_result:show_result")
LADDER_ENDING = later("common.app.screens.ladder_ending:LadderEnding")


def ladder_step[W](
    game: Game[W], match: Match[W], setup: Setup | None, *, is_a_page: bool
) -> tuple[Setup, Scene | None] | None:
    """For a start with this `setup`: the next one, and the page to show first. None off a ladder.

    A match that is left unfinished, as by Restart, counts as lost.
    """
    if setup is not None:
        setup = game.with_its_rung(setup, match.seed)
        return None if game.climb_of(setup) is None else (setup, VERSUS_CARD)
    if (climb := game.climb_of(match.setup)) is None:
        return None
    if is_a_page:
        return match.setup, None
    won = match.outcome.over and match.outcome.winner == 1
    if climb.is_finished_by(won=won):
        return match.setup, LADDER_ENDING
    return _arriving_at(climb.after(won=won) or climb.from_the_bottom())


def _arriving_at(climb: Climb) -> tuple[Setup, Scene | None]:
    return climb.setup, VERSUS_CARD if climb.is_a_first_meeting else None
