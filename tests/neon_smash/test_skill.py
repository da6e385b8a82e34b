"""Paying attention must pay. docs/neon_smash.md has the figures from more matches."""

import pytest

from common.sim import Match, Rng, press, ticks
from neon_smash.game import GAME
from neon_smash.rules.events import Did, Hit
from tests.neon_smash.arena import IDLE, NEVER, lift
from tests.neon_smash.attentive import Attentive
from tests.neon_smash.thoughtless import (
    Blinks,
    Flails,
    Hovers,
    Jabs,
    JumpsIn,
    Plods,
    Runs,
    Turtles,
    WalksIn,
)
from tests.support.skill import results_of, wins_of

MOST_WINS = {"rival": 0.35, "elite": 0.15}
FOUR_MINUTES = ticks(seconds=240)


@pytest.mark.parametrize("level", MOST_WINS)
def test_walking_in_with_any_ready_attack_loses(level):
    assert wins_of(GAME, WalksIn, level, range(8)) <= 8 * MOST_WINS[level]


def test_a_beginner_who_does_that_beats_the_rookie():
    assert wins_of(GAME, WalksIn, "rookie", range(4)) >= 3


@pytest.mark.thorough
@pytest.mark.parametrize("level", MOST_WINS)
@pytest.mark.parametrize("player", [Plods, Turtles])
def test_walking_in_and_pausing_between_attacks_loses(player, level):
    assert wins_of(GAME, player, level, range(40), p1="strongman") <= 40 * MOST_WINS[level]


@pytest.mark.parametrize("level", ["rookie", "elite"])
def test_dragon_human_cannot_stall_in_a_top_corner(level):
    results = results_of(GAME, Hovers, level, range(3), FOUR_MINUTES, p1="dragon")
    assert all(result.is_over and not result.won for result in results)


def test_the_fastest_fighter_cannot_stall_by_running_from_the_slowest():
    results = results_of(GAME, Runs, "rival", range(3), FOUR_MINUTES, p1="astra", p2="strongman")
    assert all(result.is_over and not result.won for result in results)


def bare_match(seed, p1, p2, level="elite"):
    match = Match(GAME, seed, {"p1": p1, "p2": p2, "stage": "skyline", "cpu": level})
    world = match.world
    world.next_hazard = world.next_wave = world.stalemate_at = NEVER
    world.props.clear()
    del world.platforms[1:]
    return match


def play(match, hands, count):
    return [event for _ in range(count) for event in match.advance([hands(match.world)])]


def test_a_cpu_comes_to_expect_a_jab_that_is_too_quick_to_see():
    match = bare_match(1, "brawler", "robot", "rival")
    events = play(match, Jabs(Rng(1)), 1500)
    assert match.cpus[1].watch.habits.favourite == 0
    assert events.count(Did(1, "parry")) + events.count(Did(1, "block")) >= 5


def test_it_expects_nothing_of_a_rival_who_holds_back():
    match = bare_match(1, "strongman", "strongman")
    play(match, Jabs(Rng(1)), 900)
    assert match.cpus[1].watch.rashness == 1
    for _ in range(600):
        lift(match.world.fighters[0], -600, 600)
        match.advance()
    assert match.cpus[1].watch.rashness == 0


def test_a_cpu_runs_in_to_punish_a_miss():
    punished = 0
    for seed in range(8):
        match = bare_match(seed, "strongman", "brawler")
        me, cpu = match.world.fighters
        me.x, cpu.x, me.facing = 0, 210, -1
        events = play(match, lambda world: press("heavy"), 48)
        punished += any(isinstance(event, Hit) and event.seat == 0 for event in events)
    assert punished >= 6


def test_a_cpu_stops_jump_ins():
    match = bare_match(1, "brawler", "spear")
    me, jumps_in = match.world.fighters[0], JumpsIn(Rng(1))
    stopped = landed = 0
    for _ in range(2400):
        is_jumping = me.ground < 0 and not me.stun
        hit = {event.seat for event in play(match, jumps_in, 1) if isinstance(event, Hit)}
        stopped += is_jumping and 0 in hit
        landed += is_jumping and 1 in hit
    assert stopped >= max(5, 2 * landed)


def test_a_cpu_takes_the_middle_in_a_stalemate():
    match = bare_match(1, "dragon", "robot")
    match.world.stalemate_at = 200
    me, cpu = match.world.fighters
    for _ in range(260):
        lift(me, 0, 0)
        match.advance()
    assert abs(cpu.x) < 60 and cpu.damage == 0 < me.damage


def test_a_cpu_answers_nothing_sooner_than_it_can_see_it():
    def presses(buttons):
        match = bare_match(3, "gunner", "brawler")
        match.world.fighters[1].x = 300
        play(match, lambda world: IDLE, 20)
        for _ in range(40):
            match.advance([buttons])
            yield match.buttons[1]

    idle, shooting = list(presses(IDLE)), list(presses(press("heavy")))
    assert idle[:12] == shooting[:12] and idle != shooting


@pytest.mark.soak
@pytest.mark.parametrize("level", MOST_WINS)
@pytest.mark.parametrize("player", [WalksIn, Flails, Jabs, JumpsIn, Blinks, Runs])
def test_no_thoughtless_player_wins_or_stalls(player, level):
    results = results_of(GAME, player, level, range(9000, 9060))
    assert all(result.is_over for result in results)
    assert sum(result.won for result in results) <= 60 * MOST_WINS[level]


@pytest.mark.soak
@pytest.mark.parametrize(
    ("level", "least", "most"), [("rookie", 80, 100), ("rival", 35, 65), ("elite", 5, 30)]
)
def test_an_attentive_player_wins_as_often_as_the_level_says(level, least, most):
    assert least <= wins_of(GAME, Attentive, level, range(9000, 9100)) <= most
