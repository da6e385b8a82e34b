"""Whole matches over bad connections: `python -m tests.online.trials [MATCHES [FIRST_SEED]]`."""

import random
import sys

from tests.online.wire import Pair, Weather
from tests.support.games import LISTINGS, game_of, masher

FOR_TWO = [listing for listing in LISTINGS if len(game_of(listing).controls) > 1]
EVERYDAY = Weather(round_trip=0.12, jitter=0.01, loss=0.05)


def rough_match(listing, seed):
    """A CPU plays random buttons, at up to 200 ms, with loss, doubles and reordering."""
    dice, game = random.Random(seed), game_of(listing)
    weather = Weather(dice.uniform(0, 0.2), jitter=0.04, loss=0.1, doubles=0.05)
    pair = Pair(game, weather, seed)
    buttons = masher(game, seed)
    pair.sides[seed % 2].hands = lambda world: next(buttons)[seed % 2]
    return pair


def share_of_waits(listing, seeds):
    pairs = [Pair(game_of(listing), EVERYDAY, seed) for seed in seeds]
    for pair in pairs:
        pair.finish()
    sides = [side for pair in pairs for side in pair.sides]
    return sum(side.waits for side in sides) / sum(side.frames for side in sides)


def main(matches=1000, first_seed=0):
    seeds = range(first_seed, first_seed + matches)
    agreed = sum(len({*rough_match(FOR_TWO[n % len(FOR_TWO)], n).finish()}) == 1 for n in seeds)
    print(f"{agreed} of {matches} ended as offline play does, on both sides")
    for listing in FOR_TWO:
        print(f"{listing.name}: {share_of_waits(listing, seeds[:4]):.2%} of frames waited")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
