"""Dropping through ledges, fast fall and the dodge."""

import pytest

from common.sim import press
from neon_smash.game import GAME
from neon_smash.rules.events import Did
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import NOTHING
from tests.neon_smash.arena import SHIELD, duel, lift, run, stage, tap, until
from tests.neon_smash.thoughtless import Rolls, RollsAway
from tests.support.skill import results_of

DIVE = press(hold=("drop",))


def stand_on(world, index):
    fighter, ledge = world.fighters[0], world.platforms[index]
    fighter.x, fighter.y, fighter.ground = ledge.x, ledge.y, index
    return fighter


@pytest.mark.parametrize("name", STAGES)
@pytest.mark.parametrize("wait", [1, 130, 290])
def test_a_drop_goes_through_every_ledge_however_it_is_moving(name, wait):
    for index in range(1, len(STAGES[name].ledges)):
        world = stage(name, hazards=False)
        run(world, wait)
        fighter = stand_on(world, index)
        assert Did(0, "drop") in tap(world, "drop", then=12)
        assert fighter.ground != index and fighter.y < world.platforms[index].y - 40


@pytest.mark.parametrize("name", STAGES)
def test_nobody_drops_through_the_wide_platform_to_their_doom(name):
    world = stage(name, hazards=False)
    assert tap(world, "drop", then=10) == [] and world.fighters[0].ground == 0


def test_a_fast_fall_is_quicker_and_still_lands_on_a_ledge():
    def ticks_to_land(buttons):
        world = stage("skyline", hazards=False)
        fighter = world.fighters[0]
        lift(fighter, -290, 600)
        took = until(world, lambda: fighter.ground != NOTHING, buttons)
        run(world, 20, buttons)
        return took, fighter.ground

    assert [ticks_to_land(press()), ticks_to_land(DIVE)] == [(31, 1), (20, 1)]


def test_a_fast_fall_is_heard_once():
    world = duel()
    lift(world.fighters[0], -300, 600)
    assert run(world, 40, DIVE) == [Did(0, "dive"), Did(0, "land")]


def test_a_dodge_is_safe_for_14_ticks_open_for_14_and_comes_once_a_second():
    world = duel()
    fighter = world.fighters[0]
    seen = []
    for _ in range(61):
        run(world, 1, press("dodge"))
        seen.append((fighter.state, bool(fighter.hurt_boxes)))
    safe, exposed, free = ("dodging", False), ("dodging", True), ("grounded", True)
    assert seen == [safe] * 14 + [exposed] * 14 + [free] * 32 + [safe]


def test_a_dodger_can_neither_attack_nor_shield_until_it_is_over():
    world = duel()
    tap(world, "dodge")
    run(world, 15, press("light", hold=("shield",)))
    assert world.fighters[0].slot == NOTHING and not world.fighters[0].shield.held
    run(world, 14, SHIELD)
    assert world.fighters[0].shield.held


def test_a_roll_passes_a_rivals_blow_and_the_rival_but_not_the_edge():
    world = duel(apart=90)
    me, rival = world.fighters
    run(world, 1, press("dodge", hold=("right",)), press("light"))
    run(world, 40)
    assert me.damage == 0 and me.x > rival.x
    me.x = 420
    run(world, 20)
    run(world, 1, press("dodge", hold=("right",)))
    run(world, 40)
    assert me.ground == 0 and me.x > 440


def test_dodging_in_the_air_does_not_slow_a_fall():
    heights = []
    for buttons in (press(), press("dodge")):
        world = duel()
        lift(world.fighters[0], 0, 600)
        run(world, 25, buttons)
        heights.append(world.fighters[0].y)
    assert heights[0] == heights[1] < 500


@pytest.mark.parametrize("player", [Rolls, RollsAway])
def test_dodging_at_every_chance_neither_wins_nor_stalls(player):
    results = results_of(GAME, player, "elite", range(7))
    assert all(result.is_over for result in results)
    assert sum(result.won for result in results) <= 1
