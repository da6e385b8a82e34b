"""Plays many matches between CPUs, on every core."""

from collections.abc import Sequence
from pathlib import Path

from common.core.game import name_of
from common.dev.progress import progress_bar
from common.dev.sim.pool import Workers
from common.dev.sim.results import Results


def simulate(script: Path, matches: int, seed: int, pairs: Sequence[str]) -> tuple[Results, int]:
    """Match n has seed `seed + n`, so the results do not depend on the number of cores.

    Returns them with the number of seats.
    """
    with progress_bar() as progress, Workers("common.dev.sim.worker", script, pairs) as workers:
        answers = workers.answer({"seed": each} for each in range(seed, seed + matches))
        played = [timed for _, timed in progress.track(answers, matches, description="Playing")]
    results = sorted((result for result, _, _ in played), key=lambda result: result["seed"])
    seconds = max(sum(seconds for _, seconds, _ in played), 1e-6)
    summary: Results = {
        "game": name_of(script),
        "ticks_per_second": round(sum(result["ticks"] for result in results) / seconds),
        "matches": results,
    }
    return summary, max(seats for _, _, seats in played)
