import pytest

from neon_smash.rules.events import Did
from neon_smash.rules.stalemate import stalemate_looms
from tests.neon_smash.arena import SHIELD, duel, lift, run, tap, until


def lull(p1="gunner", apart=200):
    """P1 stands at -300, and so is the farther from the middle."""
    world = duel(p1, apart=apart)
    world.stalemate_at = 600
    return world


def damages(world):
    return [fighter.damage for fighter in world.fighters]


def test_after_7_seconds_it_warns_and_after_10_the_farther_burns_10_percent_a_second():
    world = lull()
    assert until(world, lambda: stalemate_looms(world)) == 420
    run(world, 179)
    assert damages(world) == [0, 0]
    assert run(world, 120).count(Did(0, "burn")) == 4
    assert damages(world) == [20, 0]


def test_two_who_are_as_far_both_burn():
    world = lull(apart=600)
    run(world, 600)
    assert damages(world) == [5, 5]


@pytest.mark.parametrize(("x", "y"), [(-600, 616), (0, 616), (0, -20)])
def test_no_place_in_the_air_is_safe(x, y):
    world = lull("dragon")
    run(world, 599)
    lift(world.fighters[0], x, y)
    run(world, 1)
    assert damages(world) == [5, 0]


def test_a_hit_ends_it_for_10_seconds_and_a_blocked_one_does_not():
    world = lull()
    run(world, 590)
    run(world, 10, two=SHIELD)
    assert Did(1, "block") in tap(world, "light", 30, two=SHIELD) and stalemate_looms(world)
    tap(world, "light")
    until(world, lambda: world.fighters[1].damage)
    assert world.stalemate_at - world.tick == 600


def test_it_knocks_out_and_then_begins_afresh():
    world = lull()
    until(world, lambda: world.fighters[0].dying)
    assert (world.tick, world.stalemate_at) == (600 + 22 * 30, 1200 + 22 * 30)
