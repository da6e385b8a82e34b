"""One core's share of a `sim`. It prints a line of JSON for each match."""

import json
import os
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from common.core.errors import one_line_errors
from common.core.game import Game, name_of
from common.dev.load import load_game
from common.dev.sim.results import MatchResult
from common.sim import Match, Setup, checksum, ticks
from common.sim.setup import parse_setup
from common.sim.tape import Tape
from common.storage.folders import Storage
from common.storage.matches import save_crash

LONGEST_MATCH = ticks(seconds=600)


def play_out[W](match: Match[W]) -> None:
    while not match.outcome.over and match.tick < LONGEST_MATCH:
        match.advance()


def report_crash[W](game: Game[W], name: str, seed: int, setup: Setup) -> None:
    """Matches are not taped, for speed, so the one that crashed is played once more."""
    traceback.print_exc()
    with suppress(Exception):
        match = Match(game, seed, setup, all_cpus=True, tape=Tape())
        with suppress(Exception):
            play_out(match)
        print(save_crash(match, name, Storage.of_the_user()), file=sys.stderr)


def play_match[W](game: Game[W], seed: int, setup: Setup) -> MatchResult:
    match = Match(game, seed, setup, all_cpus=True)
    play_out(match)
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
        try:
            match = play_match(game, seed, setup)
        except Exception:
            report_crash(game, name_of(Path(job["script"])), seed, setup)
            sys.exit(1)
        seconds = time.process_time() - started
        print(json.dumps([match, seconds, len(game.controls)]), file=results, flush=True)


if __name__ == "__main__":
    main()
