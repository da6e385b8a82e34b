"""One core's share of a `sim`. It prints a line of JSON for each match."""

import json
import os
import sys
import time
from pathlib import Path
from typing import Any

from common.dev.load import load_game
from common.errors import one_line_errors
from common.game import Game
from common.sim import Match, Setup, checksum, ticks
from common.sim.setup import parse_setup

LONGEST_MATCH = ticks(seconds=600)


def play_match(game: Game[Any], seed: int, setup: Setup) -> dict[str, Any]:
    match = Match(game, seed, setup, all_cpus=True)
    while not match.outcome.over and match.tick < LONGEST_MATCH:
        match.advance()
    return {
        "seed": seed,
        "setup": match.setup,
        "ticks": match.tick,
        "winner": match.outcome.winner if match.outcome.over else None,
        "score": match.outcome.score,
        "checksum": checksum(match.world),
    }


def main() -> None:
    job = json.loads(sys.argv[1])
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Whatever the game prints must not get among the results.
    with one_line_errors():
        game = load_game(Path(job["script"]))
        setup = parse_setup(job["set"], game.options)
    for seed in range(*job["seeds"]):
        started = time.process_time()
        match = play_match(game, seed, setup)
        print(json.dumps([match, time.process_time() - started]), file=results, flush=True)


if __name__ == "__main__":
    main()
