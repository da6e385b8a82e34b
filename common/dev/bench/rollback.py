"""What a correction costs, in a game that can be played online."""

import time
from statistics import median

from common.core.game import Game
from common.net.rollback import MOST_GUESSES, Rollback
from common.sim import NO_CPU, Buttons, Match, Setup, level_key, ticks

LENGTH = ticks(seconds=20)


def rollback_ms[W](game: Game[W], setup: Setup) -> float | None:
    """The median, over a CPUs' match in which one side's buttons come 8 ticks at a time."""
    if game.seats_in(setup) != 2 or not game.follows_jumps:
        return None
    cpus = Match(game, 1, setup, all_cpus=True)
    people = {**cpus.setup, level_key(0): NO_CPU, level_key(1): NO_CPU}
    rollback = Rollback(game, 1, people, seat=0, delay=0)
    times = []
    while cpus.tick < LENGTH and not cpus.outcome.over:
        late: list[Buttons] = []
        for _ in range(MOST_GUESSES):
            cpus.advance()
            rollback.press(cpus.buttons[0])
            late.append(cpus.buttons[1])
        list(rollback.catch_up())
        rollback.theirs += late
        corrections, began = rollback.corrections, time.perf_counter()
        list(rollback.catch_up())
        if rollback.corrections > corrections:
            times.append((time.perf_counter() - began) * 1000)
    return median(times) if times else None
