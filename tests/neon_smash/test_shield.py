from itertools import groupby

import pytest

from common.sim import press
from neon_smash.rules.events import Did, Hit
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.shield import shield_state
from tests.neon_smash.arena import IDLE, SHIELD, duel, only, run, tap, until


def labels(world, ticks, buttons):
    seen = []
    for _ in range(ticks):
        run(world, 1, buttons)
        seen.append(shield_state(world.fighters[0].shield).upper())
    return [label for label, _ in groupby(seen)]


def test_it_drains_18_a_second_waits_a_second_and_recharges_24_a_second():
    world = duel()
    shield = world.fighters[0].shield
    run(world, 120, SHIELD)
    assert shield.health == pytest.approx(64)
    assert Did(0, "charge") in run(world, 60)
    assert shield.health == pytest.approx(64)
    run(world, 60)
    assert shield.health == pytest.approx(88)


def test_the_labels_of_a_shield_that_is_let_go():
    world = duel()
    seen = labels(world, 1, IDLE) + labels(world, 30, SHIELD) + labels(world, 200, IDLE)
    assert seen == ["READY", "GUARD", "RECOVERING", "CHARGING", "READY"]


def test_the_labels_of_a_shield_that_breaks():
    world = duel()
    seen = labels(world, 334, SHIELD) + labels(world, 500, IDLE)[1:]
    assert seen == ["GUARD", "BREAK", "STUNNED", "EMPTY", "CHARGING", "READY"]


def test_a_blow_costs_shield_and_no_damage():
    world = duel("strongman")
    run(world, 10, two=SHIELD)
    events = tap(world, "light", 8, two=SHIELD)
    rival = world.fighters[1]
    assert Did(1, "block") in events and rival.damage == 0
    assert rival.shield.health == pytest.approx(
        100 - 19 * 0.3 - 8 * 2.4 * ROSTER["strongman"].power
    )


@pytest.mark.parametrize(("early", "deed"), [(0, "parry"), (7, "parry"), (8, "block")])
def test_the_first_8_ticks_parry_and_send_melee_damage_back(early, deed):
    world = duel("strongman")
    tap(world, "heavy", 21 - early)
    events = run(world, 12, two=SHIELD)
    assert Did(1, deed) in events
    returned = [(0, 19)] if deed == "parry" else []
    assert [(hit.seat, hit.blow.damage) for hit in only(Hit, events)] == returned


@pytest.mark.parametrize(
    ("kind", "action"), [("gunner", "light"), ("robot", "special"), ("67", "heavy")]
)
def test_a_parry_reflects_a_shot_into_its_thrower(kind, action):
    world = duel(kind, apart=240)
    tap(world, action)
    until(world, lambda: world.shots and world.shots[0].x > -125)
    assert [hit.seat for hit in only(Hit, run(world, 70, two=SHIELD))] == [0]


def test_tapping_the_key_is_not_an_endless_parry():
    world = duel()
    run(world, 2, SHIELD)
    run(world, 2)
    run(world, 1, SHIELD)
    assert world.fighters[0].shield.held and not world.fighters[0].shield.parry


def test_a_break_stuns_for_96_ticks_and_then_leaves_no_shield():
    world = duel("strongman")
    rival = world.fighters[1]
    run(world, 10, two=SHIELD)
    rival.shield.health = 15
    assert Did(1, "break") in tap(world, "light", 8, two=SHIELD)
    until(world, lambda: not world.freeze)
    assert until(world, lambda: rival.slot >= 0, two=press("light", "jump")) == 96
    run(world, 30, two=SHIELD)
    assert (rival.shield.held, shield_state(rival.shield)) == (False, "empty")


def test_a_key_held_through_a_break_does_not_break_it_again():
    assert run(duel(), 1000, SHIELD).count(Did(0, "break")) == 1


@pytest.mark.parametrize(("health", "held"), [(9, False), (10, True)])
def test_it_takes_10_percent_to_raise(health, held):
    world = duel()
    world.fighters[0].shield.health = health
    run(world, 1, SHIELD)
    assert world.fighters[0].shield.held == held


def test_a_fighter_behind_a_shield_neither_walks_nor_attacks():
    world = duel()
    run(world, 20, press("light", "jump", hold=("shield", "left")))
    assert (world.fighters[0].x, world.fighters[0].y, world.shots) == (-300, 150, [])


def test_a_blocked_blow_rebounds_for_long_enough_to_be_seen_and_punished():
    world = duel("robot", "robot")
    run(world, 10, two=SHIELD)
    tap(world, "light", 7, two=SHIELD)
    striker = world.fighters[0]
    assert (striker.stun, striker.move, striker.damage) == (30, None, 0)
    run(world, 15, SHIELD, SHIELD)
    assert [hit.seat for hit in only(Hit, run(world, 10, SHIELD, press("light")))] == [0]


@pytest.mark.parametrize(("kind", "shield"), [("gunner", 100), ("robot", 15)])
def test_a_shot_and_a_blow_that_breaks_the_shield_do_not_rebound(kind, shield):
    world = duel(kind, apart=100)
    run(world, 10, two=SHIELD)
    world.fighters[1].shield.health = shield
    assert Did(1, "block") in tap(world, "light", 8, two=SHIELD)
    assert world.fighters[0].stun == 0
