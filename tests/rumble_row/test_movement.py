"""Walking, jumping, dashing, walls and bodies."""

import pytest

from common.sim import Buttons, Match, press
from rumble_row.game import GAME
from rumble_row.rules.events import Dashed, Jumped
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.step import step
from rumble_row.rules.world import Phase, State
from tests.rumble_row.ring import NAMES, hold, ring, run
from tests.support.games import masher


@pytest.mark.parametrize(
    ("name", "health", "speed"),
    [
        ("hobo_king", 108, 6.1),
        ("the_brick", 132, 4.4),
        ("reaper_on_wheels", 104, 5.6),
        ("the_shart", 138, 4.2),
        ("zippy", 96, 7.3),
    ],
)
def test_each_fighter_has_its_health_and_walks_at_its_speed(name, health, speed):
    world = ring(name, gap=11)
    fighter = world.fighters[0]
    run(world, 25, hold("right"))
    start = fighter.x
    run(world, 60, hold("right"))
    assert (fighter.health, fighter.x - start) == (health, pytest.approx(speed, abs=0.01))


def test_speed_builds_up_and_dies_away():
    world = ring()
    run(world, 1, hold("left"))
    assert -3 < world.fighters[0].vx < 0
    run(world, 20, hold("left"))
    run(world, 1)
    assert -6 < world.fighters[0].vx < -3
    run(world, 20)
    assert world.fighters[0].vx == pytest.approx(0, abs=0.01)


def test_left_and_right_together_are_neutral_and_up_and_down_are_up():
    world = ring()
    start = [fighter.x for fighter in world.fighters]
    run(world, 10, hold("left", "right"), hold("left", "right"))
    assert [fighter.x for fighter in world.fighters] == start
    assert run(world, 1, hold("up", "down"), hold("up", "down")) == [Jumped(0), Jumped(1)]


@pytest.mark.parametrize("name", NAMES)
def test_a_jump_clears_the_tallest_and_both_turn_round(name):
    world = ring(name, "the_shart", gap=0.2)
    run(world, 1, press("up", hold=("right",)))
    run(world, 60, hold("right"))
    jumper, other = world.fighters
    assert jumper.x > other.x
    assert (jumper.y, jumper.facing, other.facing) == (0, -1, 1)


def test_zippy_jumps_highest_and_the_tanks_lowest():
    def peak(name):
        world = ring(name)
        run(world, 1, press("up"))
        return max((run(world, 1), world.fighters[0].y)[1] for _ in range(40))

    order = sorted(NAMES, key=peak)
    assert (set(order[:2]), order[-1]) == ({"the_brick", "the_shart"}, "zippy")


def test_a_dash_is_a_short_fast_burst_with_a_cooldown():
    world = ring(gap=10)
    fighter, start = world.fighters[0], world.fighters[0].x
    assert run(world, 1, press("dash")) == [Dashed(0)]
    run(world, 11)
    assert (fighter.state, fighter.x - start) == (State.DASH, pytest.approx(2.56, abs=0.01))
    assert run(world, 24, press("dash")) == []
    assert run(world, 1, press("dash", hold=("left",))) == [Dashed(0)]
    assert fighter.vx < -10


def test_there_is_no_dash_and_no_block_in_the_air():
    world = ring()
    run(world, 1, press("up"))
    run(world, 10, press("dash", "block"))
    assert world.fighters[0].state == State.AIR


def test_the_walls_hold():
    world = ring()
    run(world, 200, press("dash", hold=("left",)), press("dash", hold=("right",)))
    assert [fighter.x for fighter in world.fighters] == [-7, 7]


def test_walking_into_the_other_pushes_and_never_overlaps_even_at_the_wall():
    world = ring("zippy", "the_brick")
    run(world, 400, hold("right"))
    assert [fighter.x for fighter in world.fighters] == pytest.approx([7 - 0.96, 7])


def test_two_who_push_equally_stay_put():
    world = ring(gap=0)
    run(world, 60, hold("right"), hold("left"))
    assert [fighter.x for fighter in world.fighters] == pytest.approx([-0.48, 0.48])


def mirrored(buttons):
    swap = {"left": "right", "right": "left"}
    held, pressed = ({swap.get(a, a) for a in group} for group in (buttons.held, buttons.pressed))
    return Buttons(frozenset(held), frozenset(pressed), -buttons.x, buttons.y)


@pytest.mark.parametrize("seed", range(12))
def test_swapped_seats_and_mirrored_buttons_give_the_mirrored_fight(seed):
    names = NAMES[seed % 5], NAMES[seed * 3 // 2 % 5]
    world, twin = ring(*names, gap=0.5), ring(*names[::-1], gap=0.5)
    for fighter, double in zip(world.fighters, twin.fighters[::-1], strict=True):
        fighter.x += 6 * (seed % 2)  # Half of them start in the corner.
        double.x = -fighter.x
    for first, second in masher(GAME, seed):
        step(world, (first, second))
        step(twin, (mirrored(second), mirrored(first)))
        for a, b in zip(world.fighters, twin.fighters[::-1], strict=True):
            assert (a.x, a.y, a.health, a.state) == (-b.x, b.y, b.health, b.state)
        if world.phase != Phase.FIGHT:
            break


@pytest.mark.parametrize("seed", range(4))
def test_random_buttons_leave_nobody_out_of_bounds_inside_the_other_or_stuck(seed):
    match, busy = Match(GAME, seed, {}), [0, 0]
    for buttons in masher(GAME, seed):
        match.advance(buttons)
        if match.outcome.over:
            break
        first, second = match.world.fighters
        for seat, fighter in enumerate((first, second)):
            assert abs(fighter.x) <= 7
            assert 0 <= fighter.y < 6
            busy[seat] = 0 if fighter.free or fighter.frame == 0 else busy[seat] + 1
            assert busy[seat] < 200
        if not (first.airborne or second.airborne or match.world.freeze):
            touching = ROSTER[first.name].half_width + ROSTER[second.name].half_width
            assert abs(first.x - second.x) > touching - 1e-6
