from itertools import combinations
from math import hypot

import pytest
from pytest import approx

from blade_rush.rules.bodies import distance
from blade_rush.rules.events import Fell, PhaseChanged, Struck, Wounded, WoundUp
from blade_rush.rules.step import new_world, outcome
from blade_rush.rules.world import Orb
from common.sim import press
from tests.blade_rush.arena import (
    about_to_be_struck,
    arena,
    dummy,
    hunter,
    of,
    run,
    tap,
    threatened,
    until,
)


def kinds(world):
    return [enemy.kind for enemy in world.enemies]


def test_a_run_starts_at_wave_1_with_100_hp():
    world = new_world(1, {})
    assert (world.wave, world.hero.health, world.score) == (1, 100, 0)


@pytest.mark.parametrize(
    ("wave", "count", "health"), [(1, 4, 33), (2, 6, 42), (4, 10, 60), (5, 12, 69)]
)
def test_a_wave_has_2_plus_2_a_wave_grunts_round_the_outside(wave, count, health):
    world = new_world(1, {"wave": wave})
    assert [(enemy.kind, enemy.health) for enemy in world.enemies] == [("grunt", health)] * count
    assert all(hypot(enemy.x, enemy.z) > 10 for enemy in world.enemies)


@pytest.mark.parametrize(("wave", "grunts", "health"), [(3, 3, 284), (6, 4, 338), (9, 5, 392)])
def test_every_third_wave_brings_the_warden_at_the_back(wave, grunts, health):
    world = new_world(1, {"wave": wave})
    assert kinds(world) == ["warden"] + ["grunt"] * grunts
    assert (world.boss.health, world.boss.x, world.boss.z) == approx((health, 0, 8))


def test_at_most_24_grunts_are_in_at_once_and_the_rest_enter_as_they_fall():
    world = new_world(1, {"wave": 14})
    run(world, 5)
    assert (len(world.enemies), world.waiting) == (24, 6)
    del world.enemies[:2]
    run(world, 5)
    assert (len(world.enemies), world.waiting) == (24, 4)


@pytest.mark.parametrize(("before", "after"), [(50, 68), (90, 100)])
def test_clearing_a_wave_heals_18_and_then_the_next_begins(before, after):
    world = arena(dummy(health=1), health=before)
    tap(world, "slash", then=20)
    assert (world.hero.health, world.wave, world.enemies) == (after, 1, [])
    until(world, lambda: world.enemies)
    assert (world.wave, len(world.enemies)) == (2, 6)


def test_a_grunt_closes_in_winds_up_and_swipes():
    world = arena(hunter(6))
    events = run(world, 100)
    assert [type(event) for event in events] == [WoundUp, Struck, Wounded]
    assert world.hero.health == 92


def test_a_blow_misses_outside_its_ring_and_while_invulnerable():
    walked, shielded = threatened(), threatened()
    assert of(Struck, run(walked, 40, press("left")))
    shielded.hero.invulnerable = 60
    assert of(Struck, run(shielded, 40))
    assert [world.hero.health for world in (walked, shielded)] == [100] * 2


@pytest.mark.parametrize(("attack", "health"), [("swipe", 92), ("fast_slam", 80)])
def test_no_jump_clears_a_blow(attack, health):
    for wait in range(0, 30, 3):
        world = threatened(attack)
        run(world, wait)
        tap(world, "jump", then=40)
        assert world.hero.health == health


def test_the_height_of_a_chase_is_above_a_blow():
    world = about_to_be_struck()
    world.hero.y = 2.8
    assert of(Struck, run(world, 11))
    assert world.hero.health == 100


def test_an_orb_climbs_after_a_jump():
    for wait in range(0, 40, 4):
        world = arena()
        world.orbs.append(Orb(5, 1.05, 0, -7.5, 0, 0))
        run(world, wait)
        tap(world, "jump", then=60)
        assert world.hero.health == 91


def test_a_grunt_winds_up_beyond_the_blade_and_runs_in_but_the_warden_stands():
    world = arena(hunter(6))
    until(world, lambda: world.enemies[0].state == "windup")
    assert world.enemies[0].x > 3.7
    assert of(Wounded, run(world, 30))
    world = threatened("slam", kind="warden", x=3)
    run(world, 50)
    assert world.enemies[0].x == 3


def test_those_behind_the_hero_get_the_turns_to_attack():
    world = arena(hunter(2.5), hunter(-3, -1.5), hunter(-3), hunter(-3, 1.5))
    run(world, 1)
    assert [enemy.state for enemy in world.enemies] == ["hunting"] + ["windup"] * 3


def test_a_crowd_that_waits_its_turn_leaves_a_clearing():
    world = new_world(1, {"wave": 11})
    for enemy in world.enemies:
        enemy.rest = 1000
    run(world, 400)
    assert 2.4 < min(distance(world.hero, enemy) for enemy in world.enemies) < 3.2


def test_ten_seconds_without_a_cut_enrage_the_enemies_until_they_outrun_the_hero():
    world = arena()
    assert until(world, lambda: world.fury) == 601
    run(world, 1000)
    world.enemies = [enemy := hunter(10, id=1)]
    run(world, 15)
    assert (world.fury, (10 - enemy.x) * 4) == (1, approx(13))


def test_a_cut_calms_them_a_shot_does_not_and_a_dash_that_dodges_nothing_provokes_them():
    def lull_after(*action):
        world = arena(dummy())
        world.lull = 700
        tap(world, *action)
        until(world, lambda: world.wave_age == 20)
        return world.lull - 720

    assert [lull_after(action) for action in ("slash", "gun", "dash")] == [-48, 0, 36]


def test_each_wave_begins_calm():
    world = arena(dummy(health=1))
    world.lull = 1500
    tap(world, "slash")
    until(world, lambda: world.wave == 2)
    assert world.lull == 0


def test_a_trade_wounds_both():
    world = threatened()
    run(world, 25)
    tap(world, "slash", then=4)
    assert (world.hero.health, world.enemies[0].health) == (92, 487)


@pytest.mark.parametrize("wave", [8, 12, 98])
def test_crowds_keep_apart_take_turns_and_warn_for_04_seconds(wave):
    world = new_world(2, {"wave": wave})
    shown, most, blows = {}, 0, 0
    for _ in range(700):
        world.hero.invulnerable = 9
        run(world, 1)
        winding = {enemy.id for enemy in world.enemies if enemy.state == "windup"}
        ended = [length for number, length in shown.items() if number not in winding]
        assert all(length >= 24 for length in ended)
        shown = {number: shown.get(number, 0) + 1 for number in winding}
        most, blows = max(most, len(winding)), blows + len(ended)
    assert most == 3
    assert blows > 10
    assert min(distance(a, b) for a, b in combinations(world.enemies, 2)) > 1


def attacks_in(world, count):
    world.hero.invulnerable = 10**6
    return [event.attack for event in of(Struck, run(world, count))]


def test_the_warden_only_slams_in_phase_1_and_presses_harder_in_phase_2():
    first = attacks_in(arena(hunter(8, kind="warden")), 1800)
    second = attacks_in(arena(hunter(8, kind="warden", phase=2)), 1800)
    assert set(first) == {"slam"}
    assert set(second) == {"fast_slam", "volley"}
    assert len(second) > 1.4 * len(first)


def test_half_health_brings_a_burst_and_3_orbs_and_later_volleys_have_5():
    world = arena(dummy(4, kind="warden", health=200), invulnerable=10**6)
    world.boss.health = 110
    assert not of(PhaseChanged, tap(world, "gun", then=15))
    world.boss.health = 109
    assert of(PhaseChanged, tap(world, "gun", then=15))
    until(world, lambda: world.orbs)
    assert (world.boss.phase, len(world.orbs)) == (2, 3)
    for _ in range(3):
        world.orbs.clear()
        until(world, lambda: world.orbs)
        assert len(world.orbs) == 5


def test_slashes_do_not_stop_the_wardens_slam():
    world = threatened("slam", kind="warden", x=2.5)
    assert of(Wounded, run(world, 90, press("slash"))) == [Wounded(20)]


@pytest.mark.parametrize(("invulnerable", "health"), [(0, 91), (99, 100)])
def test_an_orb_wounds_unless_he_is_invulnerable(invulnerable, health):
    world = arena(invulnerable=invulnerable)
    world.orbs.append(Orb(3, 1, 0, -7.5, 0, 0))
    run(world, 60)
    assert world.hero.health == health


def test_slow_motion_slows_the_enemies_and_their_orbs_but_not_the_hero():
    def travelled(slow_motion):
        world = arena(hunter(-9))
        world.slow_motion = slow_motion
        world.orbs.append(Orb(0, 1, 5, 7.5, 0, 0))
        run(world, 30, press("right"))
        return world.enemies[0].x + 9, world.orbs[0].x, world.hero.x

    enemy, orb, hero = travelled(0)
    assert travelled(99) == approx((enemy * 0.3, orb * 0.3, hero))


def test_death_ends_the_run_and_the_arena_lives_on():
    world = threatened()
    world.hero.health = 8
    assert of(Fell, run(world, 40))
    assert outcome(world).over
    run(world, 60)
    before = world.enemies[0].x, world.enemies[0].z
    assert run(world, 200, press("slash")) == []
    assert (world.enemies[0].x, world.enemies[0].z) != before


@pytest.mark.parametrize("wave", [1, 9, 20])
def test_a_hero_pinned_to_the_edge_by_a_crowd_can_dash_out(wave):
    crowd = [hunter(9.7, z) for z in (-1.4, 0, 1.4)] + [hunter(8.3, z) for z in (-0.7, 0.7)]
    world = arena(*crowd, wave=wave, x=11.0)
    until(world, lambda: world.hero.stagger)
    until(world, lambda: world.hero.x < 7, press("left", "dash"))
    assert world.hero.health == 100 - 8 - (wave - 1)


@pytest.mark.parametrize("x", [0, 9, -9])
def test_after_the_fall_they_clear_the_near_side_of_the_hero(x):
    world = arena(hunter(x, -2), hunter(x - 1, -3, kind="warden"), hunter(x + 1, -1), x=x, health=0)
    run(world, 120)
    assert all(enemy.z > 0 or abs(enemy.x - world.hero.x) > 3 for enemy in world.enemies)
