"""Each of Ascent's enemies asks for its own answer, and shows what is coming."""

from math import pi

import pytest

from blade_rush.rules.bodies import distance
from blade_rush.rules.events import Blocked, Dodged, Erupted, Opened, Struck, Wounded, WoundUp
from blade_rush.rules.roster import ATTACKS, ROSTER
from common.sim import press
from tests.blade_rush.arena import of, run, tap, until
from tests.blade_rush.climb import attacked, climb, idle, lost

UP = press(hold=("up",))


def wounds(events):
    return [wound.damage for wound in of(Wounded, events)]


@pytest.mark.parametrize(
    ("kind", "attack", "x", "damage"),
    [
        ("longshot", "snipe", 8, 9),
        ("bulwark", "bash", 3.5, 11),
        ("harrier", "dive", 5, 9),
        ("gate_warden", "quake", 7, 10),
        ("gate_warden", "pounce", 8, 18),
        ("iron_warden", "stampede", 8, 18),
        ("iron_warden", "mortar", 8, 11),
        ("iron_warden", "nova", 5, None),
        ("sovereign", "lunge", 8, 16),
        ("sovereign", "sunfall", 8, 18),
    ],
)
def test_an_attack_wounds_one_who_stands_still_but_not_in_its_first_half_second(
    kind, attack, x, damage
):
    world, _ = attacked(kind, attack, x)
    assert not wounds(run(world, 30))
    if damage:
        assert wounds(run(world, 90))[0] == damage
    else:
        run(world, 26)
        assert len(world.orbs) == 12


@pytest.mark.parametrize(
    ("kind", "attack", "x"),
    [("longshot", "snipe", 8), ("bulwark", "bash", 3.5), ("harrier", "dive", 5),
     ("iron_warden", "stampede", 8)],
)  # fmt: skip
def test_an_aimed_attack_misses_one_who_walks_aside_once_it_turns_gold(kind, attack, x):
    world, enemy = attacked(kind, attack, x)
    until(world, lambda: enemy.is_committed)
    events = run(world, 50, UP)
    assert of(Struck, events)
    assert not wounds(events)


def test_a_lane_follows_the_hero_until_it_turns_gold():
    world, _ = attacked("longshot", "snipe", 8)
    assert wounds(run(world, 30, UP) + run(world, 70)) == [9]


@pytest.mark.parametrize(("kind", "attack"), [("longshot", "snipe"), ("harrier", "dive")])
def test_a_dash_out_of_a_gold_lane_or_spot_is_a_perfect_dodge_and_an_early_one_is_not(kind, attack):
    world, enemy = attacked(kind, attack, 6)
    assert not of(Dodged, run(world, 1, press("dash", hold=("up",))) + run(world, 12))
    world, enemy = attacked(kind, attack, 6)
    until(world, lambda: enemy.is_committed)
    assert of(Dodged, run(world, 1, press("dash", hold=("up",))))
    assert enemy.state == "stunned"


def test_a_dash_hard_on_a_plain_one_is_no_perfect_dodge_of_a_lane():
    world, enemy = attacked("longshot", "snipe", 9)
    tap(world, "dash")
    until(world, lambda: enemy.is_committed)
    assert not of(Dodged, tap(world, "dash", then=10))


@pytest.mark.parametrize(
    ("upgrades", "wait", "cover"), [((), 40, 6), ((), 60, 18), (("second_step",), 12, 18)]
)
def test_a_winded_dash_guards_for_a_third_as_long_but_a_spare_one_is_fresh(upgrades, wait, cover):
    world = climb(upgrades=upgrades)
    tap(world, "dash", then=wait)
    tap(world, "dash")
    assert (world.hero.dash, world.hero.invulnerable) == (10, cover)


def test_a_longshot_backs_away_between_shots():
    world = climb(enemy := idle("longshot", 2, state="hunting"))
    run(world, 180)
    assert distance(enemy, world.hero) == pytest.approx(6, abs=0.2)


def test_a_shield_stops_slashes_and_bullets_from_the_front_and_ends_the_combo():
    world = climb(enemy := idle("bulwark"))
    events = tap(world, "slash", then=1) + tap(world, "slash", then=40) + tap(world, "gun", then=20)
    assert [block.by for block in of(Blocked, events)] == ["slash1", "gun"]
    assert lost(enemy) == 0


@pytest.mark.parametrize("facing", [0, pi / 2])
@pytest.mark.parametrize(("action", "damage"), [("slash", 13), ("gun", 9)])
def test_a_shield_does_not_cover_the_side_or_the_back(facing, action, damage):
    world = climb(enemy := idle("bulwark", 2.2, facing=facing))
    tap(world, action, then=12)
    assert lost(enemy) == damage


def test_a_launcher_knocks_a_shield_aside_for_three_seconds():
    world = climb(enemy := idle("bulwark"))
    assert of(Opened, tap(world, "launch", then=6))
    assert lost(enemy) == 11
    assert until(world, lambda: enemy.is_guarding) == 180 + 4  # With the hit-stop.


def test_a_dash_through_a_shield_leaves_time_to_cut_its_back():
    world = climb(enemy := idle("bulwark", state="hunting"))
    tap(world, "lock")
    tap(world, "dash", then=14)
    tap(world, "slash", then=8)
    assert lost(enemy) == 13


def flier():
    world = climb(enemy := idle("harrier", y=2.2, state="hunting"))
    tap(world, "lock")
    return world, enemy


def test_a_flier_is_above_every_cut_from_the_ground():
    world, enemy = flier()
    for action in ("slash", "slash", "slash", "launch"):
        tap(world, action, then=18)
    assert (enemy.y, lost(enemy)) == (2.2, 0)


def test_a_chase_reaches_a_flier():
    world, enemy = flier()
    for action in ("jump", "jump", "slash"):
        tap(world, action, then=10)
    assert lost(enemy) == 13


def test_three_shots_bring_a_flier_down_and_it_climbs_again():
    world, enemy = flier()
    tap(world, "gun", then=14)
    assert not of(Opened, tap(world, "gun", then=14))
    assert of(Opened, tap(world, "gun", then=14))
    assert until(world, lambda: enemy.y == 0) < 40
    assert 60 < until(world, lambda: enemy.y == 2.2) < 150


def test_a_flier_stays_on_the_floor_after_its_dive():
    world, enemy = attacked("harrier", "dive", 5, y=2.2)
    until(world, lambda: enemy.state == "recovering")
    assert until(world, lambda: enemy.y > 0) > 50


def test_a_jump_clears_a_shockwave():
    world, _ = attacked("gate_warden", "quake", 7)
    until(world, lambda: world.shockwaves and world.shockwaves[0].radius > 5)
    assert not wounds(tap(world, "jump", then=60))


def test_flares_are_laid_under_the_hero_and_one_who_keeps_walking_is_ahead_of_them():
    world, _ = attacked("iron_warden", "mortar", 8)
    world.hero.z = -8
    until(world, lambda: world.flares)
    events = run(world, 130, UP)
    assert [round(flare.at[2]) for flare in of(Erupted, events)] == [-8, -6, -3, -1]
    assert not wounds(events)


@pytest.mark.parametrize(
    ("kind", "phase", "attacks"),
    [
        ("gate_warden", 1, ["slam", "quake", "slam", "pounce"]),
        ("iron_warden", 1, ["stampede", "fast_slam", "mortar"]),
        ("sovereign", 1, ["sweep", "backhand", "lunge", "sweep", "backhand", "lances", "fan"]),
        ("sovereign", 3, ["sunfall", "lances", "fan", "sunfall", "nova"]),
    ],
)
def test_a_boss_takes_its_attacks_in_an_order_that_can_be_learned(kind, phase, attacks):
    world = climb(idle(kind, 3, state="hunting", rest=0.0, phase=phase), invulnerable=10**6)
    begun = []
    while len(begun) < len(attacks):
        world.lull = 0
        begun += [windup.attack for windup in of(WoundUp, run(world, 1))]
    assert begun == attacks


def test_the_sovereign_takes_up_a_shield_and_then_flies():
    world = climb(boss := idle("sovereign", 4, health=100, facing=0.0))
    seen = []
    for health in (100, 70, 40):
        boss.health, boss.facing = health, 0.0
        tap(world, "gun", then=12)
        seen.append((boss.phase, boss.is_guarding, boss.is_flying))
    assert seen == [(1, False, False), (2, True, False), (3, False, True)]


def test_the_new_attacks_stay_out_of_the_endless_waves():
    met = {
        name for row in ROSTER.values() if row.entrance for p in row.phases for name in p.attacks
    }
    assert met == {"swipe", "slam", "fast_slam", "volley", "roar"}
    assert {name for row in ROSTER.values() for p in row.phases for name in p.attacks} == {*ATTACKS}
