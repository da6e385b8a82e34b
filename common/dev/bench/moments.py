"""The worst frames as a match opens and ends: `python -m common.dev.bench.moments SCRIPT`."""

import gc
import json
import sys
import time
from pathlib import Path

from common.app.window import Window
from common.core.flags import parse_flags
from common.dev.driver import Driver
from common.dev.load import load_game
from common.dev.sim.worker import play_match
from common.sim import DT, ticks
from common.sim.timing import MOST_TICKS_A_FRAME

OPENING = ticks(seconds=4)
BEFORE_THE_END = ticks(seconds=4)  # In a fight, the last blow and its call.
AFTER_THE_END = ticks(seconds=2.5)  # A demo's next match begins at 3.


def worst_ms[W](driver: Driver[W], frames: int) -> float:
    worst = 0.0
    for _ in range(frames):
        began = time.perf_counter()
        driver.frames()
        worst = max(worst, time.perf_counter() - began)
    return worst * 1000


def main() -> None:
    script, *words = sys.argv[1:]
    game = load_game(Path(script))
    flags = parse_flags(words, game.title, game.options)
    length = play_match(game, flags.seed or 0, flags.setup)["ticks"]
    driver = Driver(game, flags, Window(game.title, flags))
    gc.freeze()  # As `run` does.
    opening = worst_ms(driver, OPENING)
    while driver.app.match.tick < length - BEFORE_THE_END and not driver.app.match.outcome.over:
        driver.frames(1, MOST_TICKS_A_FRAME * DT, draw=False)
    driver.frames(3)
    ending = 0.0
    while driver.app.match.tick < length and not driver.app.match.outcome.over:
        ending = max(ending, worst_ms(driver, 1))
    ending = max(ending, worst_ms(driver, AFTER_THE_END))
    print(f"\n{json.dumps({'opening_ms': opening, 'ending_ms': ending})}")


if __name__ == "__main__":
    main()
