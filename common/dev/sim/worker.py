"""One core's share of a `sim`."""

import itertools
import sys
import time
import traceback
from collections.abc import Iterator, Mapping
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
SEEDS_APART = 1_000_003  # Of a climb's matches, so that no two climbs share one.


def play_out[W](match: Match[W]) -> None:
    while not match.outcome.over and match.tick < LONGEST_MATCH:
        match.advance()


def matches_of[W](game: Game[W], seed: int, setup: Setup, *, taped: bool) -> Iterator[Match[W]]:
    """The one match or, on a ladder, each until a rival wins. Play each before the next."""
    for number in itertools.count():
        tape = Tape() if taped else None
        match = Match(game, seed + number * SEEDS_APART, setup, all_cpus=True, tape=tape)
        yield match
        climb = game.climb_of(match.setup)
        if climb is None or not match.outcome.over:
            return
        climb = climb.after(won=match.outcome.winner == 1)
        if climb is None or climb.continued:
            return
        setup = climb.setup


def report_crash[W](game: Game[W], name: str, seed: int, setup: Setup) -> None:
    """Matches are not taped, for speed, so the one that crashed is played once more."""
    traceback.print_exc()
    with suppress(Exception):
        with suppress(Exception):
            for match in matches_of(game, seed, setup, taped=True):
                play_out(match)
        print(save_crash(match, name, Storage.of_the_user()), file=sys.stderr)


def play_match[W](game: Game[W], seed: int, setup: Setup) -> MatchResult:
    length = 0
    for match in matches_of(game, seed, setup, taped=False):
        play_out(match)
        length += match.tick
    return {
        "seed": seed,
        "setup": match.setup,
        "ticks": length,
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
    return match, time.process_time() - started, game.seats_in(match["setup"])


if __name__ == "__main__":
    serve(answer)
