"""The CPUs' levels, and the balance between fighters."""

from collections import Counter
from itertools import permutations

import pytest

from common.sim import Rng, Seat
from rumble_row.rules.cpu import cpu_for
from tests.rumble_row.ring import ATTACKS, NAMES, masher, play, ring

LADDER = [("elite", "rival"), ("rival", "rookie")]


def wins(count, **setup):
    return sum(play(seed, **setup).outcome.winner == 1 for seed in range(count))


def masher_wins(name, attack, count):
    played = (play(seed, masher(attack), p1=name, p2=NAMES[seed % 5]) for seed in range(count))
    return sum(match.outcome.winner == 1 for match in played)


@pytest.mark.parametrize(("level", "delay"), [("rookie", 26), ("rival", 18), ("elite", 15)])
def test_a_cpu_sees_late(level, delay):
    world, cpu = ring(gap=3), cpu_for(Seat(1, level, Rng(0)))
    for _ in range(40):
        cpu(world)
    world.fighters[0].x = 6.5
    sides = [(cpu(world), cpu.seen.x > 6)[1] for _ in range(delay + 1)]
    assert sides == [False] * delay + [True]


@pytest.mark.parametrize(("better", "worse"), LADDER)
def test_each_level_beats_the_one_below(better, worse):
    assert wins(10, cpu1=better, cpu=worse) >= 7


@pytest.mark.parametrize("attack", ["light_punch", "crouch_jab", "special"])
def test_one_button_does_not_beat_the_elite(attack):
    assert masher_wins("zippy", attack, 5) <= 1


@pytest.mark.soak
@pytest.mark.parametrize(("better", "worse"), LADDER)
def test_each_level_beats_the_one_below_seven_times_in_ten(better, worse):
    assert wins(200, cpu1=better, cpu=worse) >= 140


@pytest.mark.soak
@pytest.mark.parametrize("name", NAMES)
def test_any_mashed_attack_loses_to_the_elite_four_times_in_five(name):
    assert max(masher_wins(name, attack, 30) for attack in ATTACKS) <= 6


@pytest.mark.soak
def test_fighters_pairings_and_seats_are_even_over_1500_matches():
    beat, first_seat = Counter(), 0
    for match in map(play, range(1500)):
        pair, won = (match.setup["p1"], match.setup["p2"]), match.outcome.winner == 1
        beat[pair if won else pair[::-1]] += 1
        first_seat += won

    def percent(name, others):
        won, lost = sum(beat[name, o] for o in others), sum(beat[o, name] for o in others)
        return round(100 * won / (won + lost))

    assert 0.45 <= first_seat / 1500 <= 0.55
    assert all(25 <= percent(name, [other]) <= 75 for name, other in permutations(NAMES, 2))
    assert all(43 <= percent(name, set(NAMES) - {name}) <= 57 for name in NAMES)
