"""Counts a finished match toward the player's records."""

from common.core.game import Best, Game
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
    fighter = match.setup.get(f"p{outcome.winner}") if person_won else None
    if not results and not fighter:
        return {}
    broken = records.submit(results, fighter)
    # Falling at once in wave 1 is not news.
    return {name: best for name, best in broken.items() if best.value > 1 or outcome.score}
