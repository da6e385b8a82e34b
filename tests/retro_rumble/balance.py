"""Prints the balance figures: `python -m tests.retro_rumble.balance [MATCHES]`."""

import sys
from collections import defaultdict
from statistics import mean

from common.sim import Match, press
from retro_rumble.game import GAME
from retro_rumble.rules.roster import ROSTER


def play(seed, setup, masher=None):
    match = Match(GAME, seed, {"cpu1": "elite", "cpu": "elite"} | setup)
    if masher:
        match.cpus[0] = masher
    while match.world.phase == "fight":
        match.advance()
    return match.world


def between_elites(count, first_seed=50_000):
    """Win shares by fighter, by pairing and for seat 1, with rivals and maps drawn as in play."""
    wins = defaultdict(list)
    for seed in range(first_seed, first_seed + count):
        world = play(seed, {})
        wins["seat 1"].append(world.winner == 0)
        wins["seconds"].append(99 - world.clock / 60)
        for fighter in world.fighters:
            won = fighter.seat == world.winner
            wins[fighter.key].append(won)
            wins[fighter.key, world.rival_of(fighter).key].append(won)
    return {key: mean(results) for key, results in wins.items()}


def level_beats(better, worse, count):
    levels = [{"cpu1": better, "cpu": worse}, {"cpu1": worse, "cpu": better}]
    return mean(play(seed, levels[seed % 2]).winner == seed % 2 for seed in range(count))


def masher_wins(key, action, count):
    def masher(world):
        ahead = world.fighters[1].x - world.fighters[0].x
        return press(action, hold=("right" if ahead > 0 else "left",))

    return mean(play(seed, {"p1": key}, masher).winner == 0 for seed in range(count))


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    shares = between_elites(count)
    for key in ROSTER:
        pairings = " ".join(f"{o} {shares[key, o]:.0%}" for o in ROSTER if (key, o) in shares)
        print(f"{key:9} {shares[key]:.1%}   against {pairings}")
    print(f"seat 1 {shares['seat 1']:.1%}; mean fight {shares['seconds']:.0f} s")
