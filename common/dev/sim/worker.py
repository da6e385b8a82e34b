"""One core's share of a `sim`."""

import sys
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from common.core.game import Game
from common.dev.sim.results import MatchResult
from common.dev.sim.serving import serve
from common.sim import Match, Setup, checksum, ticks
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


def answer[W](game: Game[W], name: str, setup: Setup, job: Mapping[str, Any]) -> object:
    """The match, the seconds that it took, and its number of seats."""
    started = time.process_time()
    try:
        match = play_match(game, job["seed"], setup)
    except Exception:
        report_crash(game, name, job["seed"], setup)
        sys.exit(1)
    return match, time.process_time() - started, len(game.controls)


if __name__ == "__main__":
    serve(answer)
