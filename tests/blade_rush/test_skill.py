"""Paying attention pays, and nothing else does."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from math import hypot
from statistics import mean, median

import pytest

from blade_rush.game import GAME
from blade_rush.rules.events import Dodged, Wounded
from common.dev.bots.bot import Bot, Hands, Step
from common.sim import Buttons, Match, Rng, ticks
from common.sim.timing import clock_time
from tests.blade_rush.attentive import Attentive

SIX_MINUTES = ticks(seconds=360)
SS = 420
LOCK = (Step(("lock",), 2),)
FOUR = ("slash", "dash", "launch", "jump")
MASHER = Bot(LOCK, mashes=FOUR)


@dataclass
class Run:
    match: Match
    scores: list[int] = field(default_factory=list)  # After each tick.
    damage: Counter = field(default_factory=Counter)  # By wave.
    dodges: int = 0


def play(player, seed, last_wave=99, **setup):
    """`player` is a CPU's level, a Bot, or a class like `Attentive`."""
    if isinstance(player, str):
        setup["cpu1"], people = player, []
    elif isinstance(player, Bot):
        people = [Hands(player, seed, seats=1)]
    else:
        people = [player(Rng(seed).fork().fork())]
    run = Run(match := Match(GAME, seed, setup))
    world = match.world
    while not match.outcome.over and match.tick < SIX_MINUTES and world.wave <= last_wave:
        for event in match.advance([hands(world) for hands in people]):
            run.dodges += isinstance(event, Dodged)
            if isinstance(event, Wounded):
                run.damage[world.wave] += event.damage
        run.scores.append(world.score)
    return run


@cache
def elite_run():
    return play("elite", seed=1)


def runner(*buttons):
    """It runs round the rim, and presses its buttons on every tick."""

    def steer(world):
        hero, pressed = world.hero, frozenset(buttons)
        out = hypot(hero.x, hero.z)
        x, z, outward = hero.x / out, hero.z / out, (10.5 - out) / 2
        return Buttons(pressed, pressed, x * outward - z, z * outward + x)

    return lambda rng: steer


@pytest.mark.parametrize(
    "bot",
    [
        MASHER,
        Bot(LOCK, mashes=FOUR, pace=2),
        Bot(LOCK, mashes=(*FOUR, "gun"), pace=4),
        Bot(LOCK, mashes=("slash", "dash"), pace=4),
        Bot(LOCK, mashes=("slash", "launch", "jump"), pace=2),
    ],
    ids=str,
)
def test_one_who_locks_on_and_mashes_dies_soon_with_a_low_rank_and_score(bot):
    run = play(bot, seed=1)
    world = run.match.world
    assert run.match.tick < ticks(seconds=150)
    assert world.style.best < 300
    assert 4 * world.score < elite_run().match.world.score


def test_mashed_dashes_are_seldom_perfect_dodges():
    def dodges_a_minute(run):
        return run.dodges * ticks(seconds=60) / run.match.tick

    assert 3 * dodges_a_minute(play(MASHER, seed=1)) < dodges_a_minute(elite_run())


@pytest.mark.parametrize("buttons", [(), ("jump",), ("dash",), ("dash", "jump")], ids=str)
def test_one_who_runs_away_is_caught(buttons):
    assert play(runner(*buttons), seed=1).match.tick < ticks(seconds=90)


def test_jumping_on_the_spot_is_no_safer_than_standing():
    jumping, standing = (play(bot, seed=1) for bot in (Bot(mashes=("jump",), pace=2), Bot()))
    assert jumping.match.tick < 1.2 * standing.match.tick


@pytest.mark.parametrize(("wave", "runs"), [(1, 16), (2, 8), (4, 3), (5, 3)])
def test_an_ordinary_wave_can_wound_an_attentive_player_but_does_not_kill_him(wave, runs):
    played = [play(Attentive, seed, last_wave=wave, wave=wave) for seed in range(runs)]
    assert any(run.damage[wave] for run in played)
    assert not any(run.match.outcome.over for run in played)


def test_an_attentive_player_reaches_ss_and_far_outscores_a_masher():
    worlds = [play(Attentive, seed).match.world for seed in (1, 2)]
    assert max(world.style.best for world in worlds) >= SS
    assert min(world.score for world in worlds) > 2 * play(MASHER, seed=1).match.world.score


@pytest.mark.soak
def test_each_level_outscores_the_one_below_and_no_masher_comes_near():
    thoughtless = {
        "masher": MASHER,
        "slasher": Bot(LOCK, mashes=("slash",)),
        "gunner": Bot(LOCK, loop=(Step(("gun",)),)),
        "runner": runner("dash"),
    }
    players = {level: level for level in ("elite", "rival", "rookie")}
    players |= {"attentive": Attentive} | thoughtless
    runs = {name: [play(who, seed) for seed in range(5000, 5040)] for name, who in players.items()}
    for name, played in runs.items():
        print_figures(name, played, runs["elite"])

    def wins(better, worse):
        pairs = zip(runs[better], runs[worse], strict=True)
        count = sum(one.scores[-1] > other.scores[-1] for one, other in pairs)
        print(f"{better} outscores {worse} {count} times")
        return count

    assert min(wins("elite", "rival"), wins("rival", "rookie")) >= 28
    assert min(wins("elite", "masher"), wins("elite", "slasher")) >= 32
    for name in thoughtless:
        assert all(run.match.outcome.over for run in runs[name])
        assert all(run.match.world.style.best < SS for run in runs[name])


def print_figures(name, played, elites):
    worlds = [run.match.world for run in played]
    lengths = [run.match.tick for run in played]
    pairs = zip(played, elites, strict=True)
    shares = [run.scores[-1] / elite.scores[: run.match.tick][-1] for run, elite in pairs]
    print(
        f"{name}: lasts {clock_time(median(lengths))}, at most {clock_time(max(lengths))};",
        f"wave {median(world.wave for world in worlds)};",
        f"score {median(world.score for world in worlds):,.0f},",
        f"{median(shares):.0%} of elite's at that time;",
        f"SS {sum(world.style.best >= SS for world in worlds)};",
        "damage by wave",
        *(f"{mean(run.damage[wave] for run in played):.0f}" for wave in range(1, 6)),
    )
