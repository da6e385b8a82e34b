"""Counts a finished match toward the player's records."""

from common.core.game import Game
from common.core.modes import MODE
from common.core.records import Best
from common.sim import Match
from common.storage.records import Records


def count_match[W](game: Game[W], match: Match[W], records: Records) -> dict[str, Best]:
    """Returns the new records that are worth announcing."""
    outcome = match.outcome
    results = {}
    if len(game.controls) == 1:
        results["Score"] = Best(outcome.score)
    if game.bests is not None:
        results |= game.bests(match.world)
    person_won = outcome.winner is not None and outcome.winner - 1 not in match.cpus
    if climb := game.climb_of(match.setup):
        if not (person_won and climb.is_settled_by(won=True)):
            return {}
        results = {"Rivals beaten": Best(climb.number)}
        person_won = climb.is_final
    fighter = match.setup.get(f"p{outcome.winner}") if person_won else None
    if not results and not fighter:
        return {}
    key = match.setup.get(MODE, "")
    if mode := game.modes.get(key):
        finished = mode.is_a_run and person_won
        broken = records.submit_to(key, mode.title, results, fighter, finished=finished)
    else:
        broken = records.submit(results, fighter)
    # Falling at once in wave 1 is not news.
    return {name: best for name, best in broken.items() if best.value > 1 or outcome.score}
