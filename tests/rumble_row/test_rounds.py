"""The calls, the clock, the tie rule, the match and training."""

import pytest

from common.sim import Match, press
from rumble_row.game import GAME
from rumble_row.rules.cpu import attack_buttons
from rumble_row.rules.events import Called
from rumble_row.rules.moves import BLOWS
from rumble_row.rules.step import new_world, outcome
from rumble_row.rules.world import Phase, State
from tests.rumble_row.ring import ATTACKS, IDLE, blows, hold, ring, run, throw


def test_nobody_moves_until_fight_is_called():
    world = new_world(0, {"p1": "zippy", "p2": "zippy"})
    assert run(world, 71, hold("right", "up")) == []
    assert run(world, 1) == [Called(Phase.FIGHT)]
    assert (world.fighters[0].x, world.time_left) == (-2.6, 3600)


def test_time_runs_out_after_sixty_seconds_and_compares_points_not_shares():
    world = ring("zippy", "the_shart")
    world.fighters[1].health = 97
    assert run(world, 3599) == []
    assert run(world, 1) == [Called(Phase.TIME)]
    assert world.round_winners == [1]


def test_a_knockout_ends_the_round_and_the_next_keeps_only_the_wins():
    world = ring(gap=0.1)
    world.fighters[1].health = 5
    throw(world, "light_punch")
    assert (world.phase, world.fighters[1].state, world.round_winners) == (Phase.KO, State.KO, [0])
    run(world, 156, press("heavy_punch"))
    assert (world.phase, world.round, world.time_left, world.wins(0)) == (Phase.CALL, 2, 3600, 1)
    assert [(f.health, f.x, f.dealt) for f in world.fighters] == [(108, -2.6, 0), (108, 2.6, 0)]


@pytest.mark.parametrize("winner_at", [6.0, 7.0])
def test_the_winner_steps_back_from_the_feet_of_one_who_falls_at_the_wall(winner_at):
    world = ring()
    winner, loser = world.fighters
    winner.x, loser.x = winner_at, 13 - winner_at
    loser.health, loser.state = 0, State.KO
    run(world, 120)
    assert (loser.facing * (winner.x - loser.x) > 0, winner.state) == (True, State.IDLE)
    assert abs(winner.x - loser.x) > 1.9 or winner.x == 7


@pytest.mark.parametrize(
    ("dealt", "last_hit", "number", "winner"),
    [
        ((10, 11), (9, 5), 1, 1),
        ((11, 10), (5, 9), 2, 0),
        ((10, 10), (5, 9), 1, 1),
        ((10, 10), (9, 5), 2, 0),
        ((0, 0), (-1, -1), 1, 0),
        ((0, 0), (-1, -1), 2, 1),
        ((0, 0), (-1, -1), 3, 0),
    ],
)
def test_equal_health_goes_to_damage_then_the_last_hit_then_the_rounds_number(
    dealt, last_hit, number, winner
):
    world = ring()
    world.round, world.time_left = number, 1
    for seat, fighter in enumerate(world.fighters):
        fighter.dealt, fighter.last_hit = dealt[seat], last_hit[seat]
    run(world, 1)
    assert world.round_winners == [winner]


def test_a_double_knockout_follows_the_tie_rule():
    world = ring("hobo_king", "hobo_king", gap=0.1)
    for fighter in world.fighters:
        fighter.health = 1
    world.fighters[1].dealt = 3
    run(world, 10, press("light_punch"), press("light_punch"))
    assert ([f.state for f in world.fighters], world.round_winners) == ([State.KO] * 2, [1])


@pytest.mark.parametrize("winners", [[0, 0], [1, 1], [0, 1, 1], [1, 0, 0]])
def test_the_first_to_two_rounds_wins(winners):
    world = ring()
    for seat in winners:
        assert not outcome(world).over
        world.fighters[1 - seat].health = 0
        run(world, 1 + 156 + 72)
    assert (outcome(world).over, outcome(world).winner) == (True, winners[-1] + 1)


def test_two_people_is_the_default():
    assert Match(GAME, 0, {}).cpus == {}


def training(order, gap=0.1):
    match = Match(GAME, 0, {"p1": "hobo_king", "p2": "hobo_king", "cpu": "dummy", "dummy": order})
    match.world = ring(gap=gap, cpu="dummy", dummy=order)
    return match


def drill(match, count, buttons=IDLE):
    return [event for _ in range(count) for event in match.advance([buttons])]


@pytest.mark.parametrize(
    ("order", "state"), [("stand", State.IDLE), ("crouch", State.CROUCH), ("block", State.BLOCK)]
)
def test_the_dummy_does_as_it_is_told(order, state):
    match = training(order)
    drill(match, 100)
    assert match.world.fighters[1].state == state


def test_the_dummy_fights_back_but_health_and_time_are_endless():
    match = training("fight")
    assert sum(blow.damage for blow in blows(drill(match, 4000))) > 108
    assert (match.world.phase, match.world.time_left) == (Phase.FIGHT, 3600)
    drill(match, 1, press("next_dummy"))
    drill(match, 200)
    assert (match.world.training.dummy, match.world.fighters[0].health) == ("stand", 108)


@pytest.mark.parametrize("attack", ATTACKS[:6])
def test_the_blocking_dummy_blocks_at_the_right_height_and_shows_the_advantage(attack):
    match = training("block")
    (blow,) = blows(drill(match, 1, attack_buttons(attack)) + drill(match, 80))
    assert (blow.blocked, match.world.training.advantage) == (True, BLOWS[attack].on_block)


def test_training_shows_damage_combo_and_advantage():
    match = training("stand")
    shown = match.world.training
    drill(match, 1, press("light_punch"))
    drill(match, 7)
    assert (shown.damage, shown.combo) == (5, 1)
    drill(match, 1, press("heavy_punch"))
    drill(match, 60)
    assert (shown.damage, shown.combo, shown.combo_damage, shown.advantage) == (8.8, 2, 13.8, 1)
