from collections import Counter

import pytest

from common.sim import Match, press
from neon_smash.game import GAME
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.events import Attacked, Did, Hit
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from tests.neon_smash.arena import NEVER, lift

LEVELS = ("rookie", "rival", "elite")


def play(seed, **setup):
    match = Match(GAME, seed, setup, all_cpus=True)
    while not match.outcome.over and match.tick < 36_000:
        match.advance()
    return match


def masher_wins(seed, kind, action):
    """It runs at its rival, keeps to the stage as the top CPU does, and has one attack."""
    match = Match(GAME, seed, {"p1": kind}, all_cpus=True)
    mover = match.cpus[0]

    def mash(world):
        moving = mover(world)
        jump = moving.pressed & {"jump"}
        return press(action, *jump, hold=tuple(moving.held & {"left", "right"}))

    match.cpus[0] = mash
    while not match.outcome.over and match.tick < 36_000:
        match.advance()
    return match.outcome.winner == 1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("stage", STAGES)
def test_a_cpu_finds_a_rival_who_stands_still_and_never_walks_off(stage, level):
    match = Match(GAME, 3, {"stage": stage, "cpu": level})
    match.world.next_hazard = match.world.next_wave = match.world.stalemate_at = NEVER
    events = [event for _ in range(1500) for event in match.advance()]
    assert sum(isinstance(event, Hit) and event.seat == 0 for event in events) >= 3
    assert match.world.fighters[1].stocks == 3


@pytest.mark.parametrize("kind", ROSTER)
def test_the_top_cpu_gets_back_to_the_stage(kind):
    match = Match(GAME, 1, {"stage": "skyline", "p2": kind, "cpu": "elite"})
    cpu = match.world.fighters[1]
    lift(cpu, 600, 170)
    for _ in range(110):
        match.advance()
        if cpu.ground >= 0:
            break
    assert cpu.ground >= 0


@pytest.mark.parametrize("kind", ROSTER)
def test_a_cpu_uses_all_four_moves_and_its_shield(kind):
    match = Match(GAME, 2, {"p1": kind, "p2": "slugger"}, all_cpus=True)
    events = [event for _ in range(3000) for event in match.advance()]
    assert {e.slot for e in events if isinstance(e, Attacked) and e.seat == 0} == {0, 1, 2, 3}
    assert Did(0, "guard") in events


def test_better_cpus_are_hit_by_fewer_hazards():
    def hits(level):
        count = 0
        for seed in range(40):
            match = Match(GAME, seed, {"stage": "quarry", "cpu": level})
            world = match.world
            world.next_hazard, world.fighters[0].dying = 20, NEVER
            world.fighters[1].x = 0
            for _ in range(140):
                for hazard in world.hazards:
                    hazard.x = 0
                match.advance()
            count += world.fighters[1].damage > 0
        return count

    assert hits("rookie") > hits("rival") > hits("elite")


@pytest.mark.parametrize("count", [10, pytest.param(200, marks=pytest.mark.soak)])
@pytest.mark.parametrize(("better", "worse"), [("elite", "rival"), ("rival", "rookie")])
def test_each_level_beats_the_one_below_7_times_in_10(better, worse, count):
    wins = sum(play(seed, cpu1=better, cpu=worse).outcome.winner == 1 for seed in range(count))
    print(better, wins, count)
    assert wins >= 0.7 * count


@pytest.mark.soak
def test_no_one_button_wins():
    wins = {
        move.name: sum(masher_wins(seed, kind, action) for seed in range(15))
        for kind, character in ROSTER.items()
        for action, move in zip(SLOTS, character.moves, strict=True)
    }
    print(wins)
    assert max(wins.values()) <= 3


@pytest.mark.soak
def test_fighters_and_seats_are_even():
    played, won = Counter(), Counter()
    for seed in range(8000, 9500):
        match = play(seed)
        for seat in (1, 2):
            keys = [seat, match.setup[f"p{seat}"]]
            played.update(keys)
            won.update(keys * (match.outcome.winner == seat))
    assert all(0.43 <= won[kind] / played[kind] <= 0.57 for kind in ROSTER)
    assert all(0.45 <= won[seat] / 1500 <= 0.55 for seat in (1, 2))
