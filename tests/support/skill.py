"""Measures how a game rewards skill: `python -m tests.support.skill GAME [MATCHES [FIRST_SEED]]`.

The attentive player is `Attentive` in tests/GAME/attentive.py: made from an `Rng`, and called with
the world for each tick's buttons. It shares no code with the game's CPU.
"""

import importlib
import itertools
import sys
from statistics import median

from common.dev.bots.bot import Bot
from common.dev.bots.bout import Bout, Result, begin, play
from common.dev.bots.pitch import LONGEST, pitch_of
from common.dev.load import load_game
from common.sim import Rng
from common.sim.timing import clock_time
from tests.support.desktop import ROOT


def results_of(game, player, against="elite", seeds=range(10), longest=LONGEST, **setup):
    """`player` takes the first seat. It is a Bot, a CPU's level, or a class like `Attentive`."""
    if isinstance(player, Bot | str):
        return [play(game, setup, Bout(player, against, seed), longest) for seed in seeds]
    return [_attend(game, player, against, seed, longest, setup) for seed in seeds]


def wins_of(game, player, against="elite", seeds=range(10), **setup):
    return sum(result.won for result in results_of(game, player, against, seeds, **setup))


def _attend(game, player, against, seed, longest, setup):
    match = begin(game, setup, Bout(Bot(), against, seed))
    hands = player(Rng(seed).fork().fork())
    while not match.outcome.over and match.tick < longest:
        match.advance([hands(match.world)])
    outcome = match.outcome
    return Result(outcome.over and outcome.winner == 1, outcome.over, match.tick, outcome.score)


def print_figures(name, matches=100, first_seed=5000):
    game = load_game(ROOT / name / "__main__.py")
    attentive = importlib.import_module(f"tests.{name}.attentive").Attentive
    seeds = range(first_seed, first_seed + matches)
    pitch = pitch_of(game, {})
    if pitch.is_versus:
        ladder = [(higher, lower) for lower, higher in itertools.pairwise(pitch.levels)]
        for player, against in [*((attentive, level) for level in pitch.levels), *ladder]:
            wins = wins_of(game, player, against, seeds)
            print(f"{getattr(player, '__name__', player)} beats {against} {wins} of {matches}")
        return
    for player in (attentive, *pitch.levels):
        results = results_of(game, player, seeds=seeds)
        lasts = clock_time(median(result.ticks for result in results))
        score = median(result.score for result in results)
        print(f"{getattr(player, '__name__', player)} lasts {lasts} and scores {score:,.0f}")


if __name__ == "__main__":
    print_figures(sys.argv[1], *map(int, sys.argv[2:]))
