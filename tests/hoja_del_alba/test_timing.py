"""Parries and dodges, and a CPU's use of them."""

from collections import Counter

import pytest

from common.sim import Rng, Seat
from hoja_del_alba.rules.cpu import Cpu
from hoja_del_alba.rules.events import Dodged, EnemySwung, Parried, Wounded
from hoja_del_alba.rules.step import step
from tests.hoja_del_alba.arena import arena, enemy, play, swing, ticks_of


@pytest.mark.parametrize(("timer", "parries"), [(5, 0), (6, 1), (24, 1), (25, 0)])
def test_a_keen_cut_parries_for_the_19_ticks_of_the_glint(timer, parries):
    """It lands 4 ticks after these timers."""
    world = arena(enemy("brute", 60, attack=timer))
    assert len(ticks_of(Parried, swing(world))) == parries


def test_a_parry_breaks_the_blow_and_dazes_for_06_seconds():
    brute = enemy("brute", 60, attack=20)
    seen = play(arena(brute), 90, "attack")
    assert brute.health == 2
    assert ticks_of(Wounded, seen) == [4 + 7 + 35 + 29]  # Cut, hit-stop, daze and a new blow.


def test_one_parry_is_time_enough_to_fell_a_brute():
    world = arena(enemy("brute", 60, attack=20))
    play(world, 70, hold=("attack",))
    assert (world.kills, world.hero.health) == (1, 100)


def test_holding_attack_never_parries():
    world = arena(*(enemy("brute", 200 + 107 * place) for place in range(4)))
    assert ticks_of(Parried, play(world, 500, hold=("attack",))) == []
    assert world.kills == 4


@pytest.mark.parametrize(("later", "parries"), [(34, 0), (35, 1)])
def test_after_a_miss_the_sword_is_dull_until_025_seconds_past_its_cooldown(later, parries):
    world = arena()
    play(world, later, "attack")
    world.enemies = [enemy("brute", 60, attack=15)]
    assert len(ticks_of(Parried, swing(world))) == parries


@pytest.mark.parametrize(
    ("foes", "keen"),
    [
        ([("brute", 60, 15)], True),
        ([("shade", 60, 0)], True),
        ([("brute", 60, 0)], False),
        ([("brute", 60, 15), ("ronin", 100, 0)], False),
    ],
)
def test_a_cut_leaves_the_sword_keen_unless_it_wounds_someone_too_early(foes, keen):
    world = arena(*(enemy(kind, ahead, attack=timer) for kind, ahead, timer in foes))
    swing(world)
    assert world.hero.is_keen == keen


@pytest.mark.parametrize(("ran", "waits"), [(1, 1), (8, 8), (60, 15)])
def test_running_dulls_the_sword_for_as_long_up_to_025_seconds(ran, waits):
    world = arena()
    play(world, ran, hold=("right",))
    play(world, waits - 1)
    assert not world.hero.is_keen
    play(world, 1)
    assert world.hero.is_keen


def test_a_cut_from_the_air_does_not_parry():
    brute = enemy("brute", 60, attack=15)
    assert ticks_of(Parried, swing(arena(brute, y=60, rise=100))) == []
    assert brute.health == 2


@pytest.mark.parametrize(("timer", "health"), [(9, 87), (10, 100), (24, 100), (25, 87)])
def test_a_jump_at_the_glint_dodges_where_an_early_or_a_late_one_is_hit(timer, health):
    world = arena(enemy("ronin", 60, attack=timer))
    seen = play(world, 60, "jump")
    assert (world.hero.health, len(ticks_of(Dodged, seen))) == (health, health == 100)


def test_a_dodged_enemy_is_dazed_for_12_seconds():
    seen = play(arena(enemy("ronin", 60, attack=20)), 120, "jump")
    (dodged,), (_, again) = ticks_of(Dodged, seen), ticks_of(EnemySwung, seen)
    assert again - dodged == 72 + 24


def test_a_timed_jump_also_draws_the_blows_of_those_who_come_up_under_it():
    world = arena(enemy("ronin", 60, attack=20), enemy("ronin", 120, attack=9))
    assert len(ticks_of(Dodged, play(world, 60, "jump"))) == 2
    assert world.hero.health == 100


def elite_plays(world, count):
    cpu = Cpu(Seat(0, "elite", Rng(1)))
    seen = Counter()
    for _ in range(count):
        seen.update(type(event) for event in step(world, [cpu(world)]))
    return seen


def test_the_cpu_waits_for_the_glint_and_parries():
    world = arena(enemy("brute", 190))
    assert elite_plays(world, 240)[Parried] >= 1
    assert (world.kills, world.hero.health) == (1, 100)


def test_with_a_dull_sword_the_cpu_gives_ground():
    world = arena(enemy("brute", 95, attack=10), dull=35, cooldown=20)
    elite_plays(world, 15)
    assert world.hero.x < 400


def test_cornered_with_a_dull_sword_the_cpu_jumps_the_blow():
    world = arena(enemy("brute", 136 - 400, attack=12), x=36, dull=35, cooldown=20)
    assert elite_plays(world, 60)[Dodged] == 1
    assert world.hero.health == 100
