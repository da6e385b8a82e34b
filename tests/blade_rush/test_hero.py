from math import ceil, hypot, pi

import pytest
from pytest import approx

from blade_rush.rules.bodies import distance
from blade_rush.rules.events import Acted, Dodged, Hit
from common.sim import Buttons, press
from tests.blade_rush.arena import about_to_be_struck, arena, dummy, of, run, tap, threatened, until


def test_three_quick_presses_queue_a_combo_of_13_16_and_24():
    world = arena(dummy())
    events = (
        tap(world, "slash", then=1) + tap(world, "slash", then=1) + tap(world, "slash", then=120)
    )
    hits = [(hit.by, hit.damage) for hit in of(Hit, events)]
    assert hits == [("slash1", 13), ("slash2", 16), ("slash3", 24)]
    assert world.enemies[0].health == 500 - 53


def test_the_combo_starts_over_after_a_pause():
    world = arena()
    assert of(Acted, tap(world, "slash", then=60) + tap(world, "slash")) == [Acted("slash1")] * 2


def test_the_third_slash_launches_higher_than_the_launcher():
    def peak(*presses):
        world = arena(dummy())
        for action in presses:
            tap(world, action)
        return max(run(world, 1) is not None and world.enemies[0].y for _ in range(150))

    assert peak("slash", "slash") == 0
    assert peak("slash", "slash", "slash") > peak("launch") > 2


def test_a_swing_hits_each_enemy_ahead_once_and_none_behind_or_out_of_reach():
    world = arena(dummy(1.5, 0.8), dummy(1.5, -0.8), dummy(-1.5), dummy(4))
    assert [hit.enemy for hit in of(Hit, tap(world, "slash", then=60))] == [1, 2]


def test_a_slash_hits_only_in_its_active_window():
    world = arena(dummy())
    assert not of(Hit, tap(world, "slash", then=3))
    assert of(Hit, run(world, 1))
    late = arena(dummy(8))
    tap(late, "slash", then=8)
    late.enemies[0].x = late.hero.x + 1.5
    assert not of(Hit, run(late, 30))


def test_a_slash_stuns_knocks_back_and_stops_time():
    world = threatened()
    tap(world, "slash", then=4)
    assert (world.enemies[0].state, world.hit_stop) == ("stunned", 5)
    run(world, 20)
    assert world.enemies[0].x > 1.8


def test_a_press_during_hit_stop_is_kept():
    world = arena(dummy())
    tap(world, "slash", then=4)
    assert Acted("dash") in tap(world, "dash", then=6)


def test_the_launcher_deals_11_and_has_a_cooldown():
    world = arena(dummy())
    assert [hit.damage for hit in of(Hit, tap(world, "launch", then=30))] == [11]
    world = arena()
    assert run(world, 45, press("launch")).count(Acted("launcher")) == 1
    assert Acted("launcher") in tap(world, "launch")


@pytest.mark.parametrize(("action", "share"), [("up", 1), ("slash", 0.25), ("gun", 0.45)])
def test_attacking_and_firing_slow_the_walk(action, share):
    world = arena()
    run(world, 1, press(action, hold=("up",)))
    assert world.hero.walk_z == approx(6.2 * share)


def test_a_diagonal_is_no_faster():
    world = arena()
    run(world, 60, press("up", "right"))
    assert hypot(world.hero.x, world.hero.z) == approx(6.2)


def test_he_faces_the_lock_then_the_pointer_then_the_movement():
    world = arena(dummy(0, -10))
    run(world, 30, Buttons(y=0.01))
    assert world.hero.facing == approx(pi / 2, abs=0.01)
    run(world, 1, Buttons(y=0.01, aim=(9, 0)))
    assert 0.5 < world.hero.facing < 1.5, "he turns smoothly"
    run(world, 30, Buttons(y=0.01, aim=(9, 0)))
    assert world.hero.facing == approx(0, abs=0.02)
    tap(world, "lock")
    run(world, 30, Buttons(y=0.01, aim=(9, 0)))
    assert world.hero.facing == approx(-pi / 2, abs=0.01)


def test_lock_on_takes_the_nearest_passes_on_and_toggles_off():
    world = arena(dummy(9), dummy(1.5, health=1), dummy(-5))
    tap(world, "lock")
    assert world.target == 2
    tap(world, "slash", then=20)
    assert world.target == 3
    tap(world, "lock", then=5)
    assert world.target is None


def test_a_jump_rises_and_lands():
    world = arena()
    tap(world, "jump", then=23)
    assert world.hero.y > 1.7
    assert Acted("land") in run(world, 30)


def test_a_second_jump_chases_an_airborne_enemy_once():
    world = arena(dummy(6, y=3.0, vy=6.0))
    tap(world, "jump", then=3)
    assert Acted("chase") in tap(world, "jump")
    assert world.style.points == 12
    until(world, lambda: not world.hero.chase)
    assert distance(world.hero, world.enemies[0]) < 1.7
    assert world.hero.y > 2.5
    assert Acted("chase") not in tap(world, "jump", then=8)


def test_there_is_no_chase_without_an_airborne_enemy():
    world = arena(dummy(4))
    tap(world, "jump", then=3)
    assert not of(Acted, tap(world, "jump", then=8))


def test_launch_chase_and_combo_juggle_without_touching_the_ground():
    world = arena(dummy())
    events = tap(world, "launch", then=22) + tap(world, "jump", then=5) + tap(world, "jump", then=8)
    for _ in range(3):
        events += tap(world, "slash", then=16)
        assert world.enemies[0].y > 1
    assert [hit.damage for hit in of(Hit, events + run(world, 20))] == [11, 13, 16, 24]


def test_holding_the_gun_fires_every_018_seconds_for_9():
    world = arena(dummy(0, 3))
    held = press(hold=("gun",))
    assert [tick for tick in range(30) if Acted("shot") in run(world, 1, held)] == [0, 11, 22]
    run(world, 10)
    assert world.enemies[0].health == 500 - 27
    assert world.style.flow == 3


def test_the_gun_prefers_the_locked_target_to_the_nearest():
    world = arena(dummy(3), dummy(-5))
    assert [hit.enemy for hit in of(Hit, tap(world, "gun", then=20))] == [1]
    world.locking, world.target = True, 2
    assert [hit.enemy for hit in of(Hit, tap(world, "gun", then=20))] == [2]


def test_bullets_home_slightly():
    world = arena(dummy(6))
    tap(world, "gun")
    world.enemies[0].z = 1.2
    assert of(Hit, run(world, 20))


def test_the_guns_range_is_short():
    assert not of(Hit, tap(arena(dummy(8)), "gun", then=40))


def test_shots_hold_a_launched_enemy_up():
    world = arena(dummy(3, y=2.5))
    run(world, 120, press(hold=("gun",)))
    assert world.enemies[0].y > 1.5


def test_shots_do_not_interrupt_a_windup():
    world = threatened()
    assert of(Hit, run(world, 29, press(hold=("gun",))))
    assert world.enemies[0].state == "windup"


@pytest.mark.parametrize(("held", "end"), [((), (3.2, 0)), (("up",), (0, 3.2))])
def test_a_dash_goes_32_units_along_the_movement_or_else_the_facing(held, end):
    world = arena()
    run(world, 1, press("dash", hold=held))
    run(world, 30)
    assert (world.hero.x, world.hero.z) == approx(end)


def test_a_dash_has_a_cooldown_of_062_seconds():
    world = arena()
    assert [t for t in range(80) if Acted("dash") in tap(world, "dash")] == [0, 37, 74]


def test_a_dash_cancels_an_attack_and_is_invulnerable_for_03_seconds():
    world = arena(dummy())
    tap(world, "slash")
    tap(world, "slash")
    assert not of(Hit, tap(world, "dash"))
    assert (world.hero.move, world.hero.queued) == ("", 0)
    assert until(world, lambda: not world.hero.invulnerable) == 18


def test_a_dash_through_the_end_of_a_windup_is_a_perfect_dodge():
    world = about_to_be_struck()
    world.hero.gun_cooldown = 9
    assert of(Dodged, tap(world, "dash"))
    hero = world.hero
    assert (hero.dash_cooldown, hero.gun_cooldown, hero.invulnerable) == (0, 0, 24)
    assert (world.enemies[0].state, world.style.points, world.pace) == ("stunned", 20, 0.3)
    assert until(world, lambda: world.pace == 1) == 54


@pytest.mark.parametrize(("attack", "windup"), [("swipe", 30), ("slam", 56), ("volley", 36)])
def test_only_the_last_third_of_a_windup_can_be_dodged_perfectly(attack, windup):
    def is_perfect(tick):
        world = threatened(attack)
        run(world, tick - 1)
        return bool(of(Dodged, tap(world, "dash")))

    perfect = [tick for tick in range(1, windup + 1) if is_perfect(tick)]
    assert perfect == list(range(ceil(windup * 2 / 3), windup))


@pytest.mark.parametrize(
    ("way", "dodges"), [(("right",), 1), (("right", "up"), 1), (("left",), 0), (("left", "up"), 0)]
)
def test_a_perfect_dodge_goes_toward_or_past_the_attacker_and_not_away(way, dodges):
    world = about_to_be_struck()
    events = run(world, 1, press("dash", hold=way)) + run(world, 20)
    assert (len(of(Dodged, events)), world.hero.health) == (dodges, 100)


@pytest.mark.parametrize("attack", ["swipe", "slam", "roar"])
def test_a_windup_is_dodged_only_once(attack):
    world = about_to_be_struck(attack)
    events = run(world, 10, press("dash")) + run(world, 20, press("dash", "left"))
    assert (events.count(Acted("dash")), len(of(Dodged, events))) == (2, 1)


def test_a_second_dodge_does_not_lengthen_the_slow_motion():
    world = about_to_be_struck()
    world.slow_motion = 10
    assert of(Dodged, tap(world, "dash"))
    assert world.slow_motion == 9


def test_a_dash_that_misses_the_ring_is_no_dodge():
    assert not of(Dodged, tap(about_to_be_struck(x=8), "dash", then=12))


def test_cutting_one_who_stands_does_not_keep_the_hero_in_the_air():
    world = arena(dummy(2.4, kind="warden"))
    tap(world, "jump", then=10)
    assert of(Hit, tap(world, "slash", then=19) + tap(world, "slash", then=30))
    assert world.hero.y == 0


def test_nobody_leaves_the_arena():
    world = arena(dummy(10.5, 0), x=9.0)
    for _ in range(40):
        tap(world, "slash", then=5)
    run(world, 200, press("dash", "right"))
    assert 11 < hypot(world.hero.x, world.hero.z) <= 11.08 + 1e-9
    assert hypot(world.enemies[0].x, world.enemies[0].z) <= 10.95 + 1e-9
