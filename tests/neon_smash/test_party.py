"""The rules for three and four, teams, the options and training."""

from collections import Counter

import pytest

from common.dev.sim.worker import play_match
from common.sim import Match, press
from common.sim.tape import Tape
from neon_smash.game import GAME
from neon_smash.rules.events import Did, Hit
from neon_smash.rules.figures import Figures, count, recount
from neon_smash.rules.hazards import is_furious
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.step import new_world, outcome
from tests.neon_smash.arena import crowd, lift, only, run, tap, until
from tests.neon_smash.thoughtless import Hovers
from tests.support.skill import results_of

PAIRS = dict(team1="red", team2="blue", team3="red", team4="blue")
APART = -300, -100, 100, 300


def damages(world):
    return [round(fighter.damage) for fighter in world.fighters]


def knock_out(world, *seats):
    for seat in seats:
        world.fighters[seat].damage = 115
    run(world, 70)


@pytest.mark.parametrize(
    ("setup", "count"),
    [
        ({}, 2),
        ({"p3": "mage"}, 3),
        ({"cpu3": "elite", "cpu4": "elite"}, 4),
        ({"mode": "party"}, 4),
        ({"mode": "party", "seats": "2"}, 2),
    ],
)
def test_the_setup_says_how_many_fight(setup, count):
    assert len(Match(GAME, 1, setup).world.fighters) == count


def test_a_plain_battle_has_none_of_the_options():
    assert list(Match(GAME, 1, {}).setup) == ["p1", "p2", "stage", "cpu", "cpu1"]


def test_four_begin_evenly_apart_in_drawn_places_and_teams_side_by_side():
    worlds = [Match(GAME, seed, {"mode": "party", "stage": "skyline"}).world for seed in range(20)]
    assert {world.fighters[0].x for world in worlds} == {-317, -106, 106, 317}
    for seed in range(5):
        red, _, partner, _ = Match(GAME, seed, {"mode": "party"} | PAIRS).world.fighters
        assert red.x * partner.x > 0


@pytest.mark.parametrize(("teams", "hurt"), [({}, [1, 2, 3]), (PAIRS, [1, 3])])
def test_one_blow_hits_each_rival_in_it_once_and_no_teammate(teams, hurt):
    world = crowd(0, 60, 115, 170, p1="gunner", **teams)
    hits = only(Hit, tap(world, "heavy", then=60))
    assert [(hit.seat, hit.by) for hit in hits] == [(seat, 0) for seat in hurt]


def test_a_missile_passes_a_teammate_and_homes_on_the_nearest_rival():
    world = crowd(0, -400, 90, 260, p1="robot", **PAIRS)
    assert [hit.seat for hit in only(Hit, tap(world, "special", then=110))] == [3]


def test_a_parried_shot_belongs_to_whoever_parried_it():
    world = crowd(-300, -140, 300, p1="gunner")
    tap(world, "light", then=6)
    events = run(world, 40, two=press(hold=("shield",)))
    assert [(hit.seat, hit.by) for hit in only(Hit, events)] == [(0, 1)]


def test_the_last_with_stocks_wins_and_a_last_double_knockout_is_played_again():
    world = crowd(*APART, stocks="1")
    knock_out(world, 0, 1)
    knock_out(world, 2, 3)
    assert [fighter.stocks for fighter in world.fighters] == [0, 0, 1, 1]
    assert not outcome(world).over
    knock_out(world, 2)
    assert outcome(world).winner == 4


@pytest.mark.parametrize(("people", "winner"), [({"cpu3": "off"}, 3), ({"cpu3": "elite"}, 1)])
def test_a_teams_win_goes_to_its_person_even_one_who_is_out(people, winner):
    world = crowd(*APART, stocks="1", cpu1="elite", **PAIRS, **people)
    knock_out(world, 2, 1)
    assert not outcome(world).over
    knock_out(world, 3)
    assert outcome(world).winner == winner


def test_one_team_of_everyone_is_a_free_for_all():
    world = crowd(0, 60, team1="red", team2="red")
    tap(world, "light", then=30)
    assert world.fighters[1].damage > 0


@pytest.mark.parametrize(
    ("stocks", "damage", "winner"),
    [((2, 3, 2), (0, 90, 0), 2), ((3, 3, 2), (40, 41, 0), 1), ((3, 3, 2), (40, 40, 0), None)],
)
def test_at_time_the_most_stocks_win_and_then_the_least_damage(stocks, damage, winner):
    world = crowd(-200, 0, 200, timer="1")
    world.tick = 3598
    world.contest.stalemates = [9999] * 3
    for fighter in world.fighters:
        fighter.stocks, fighter.damage = stocks[fighter.seat], damage[fighter.seat]
    run(world, 1)
    assert world.winner is None
    run(world, 1)
    assert world.winner == winner
    world.fighters[1].damage += 5
    run(world, 1)
    assert world.winner == (winner or 1)


@pytest.mark.parametrize(("hazards", "come"), [("on", True), ("off", False)])
def test_hazards_can_be_switched_off(hazards, come):
    world = new_world(1, dict(p1="mage", p2="mage", stage="lava_cave", hazards=hazards))
    run(world, 1000)
    assert (world.last_id > 0) == come


def test_one_who_hides_from_a_crowd_burns_after_12_seconds_though_the_others_fight():
    world = crowd(0, 70, 400)
    world.tick = 620
    tap(world, "light", then=20)
    until(world, lambda: world.fighters[2].damage)
    assert world.tick == 720 and damages(world)[::2] == [0, 5]


def test_hiding_in_a_corner_does_not_win_on_time():
    results = results_of(GAME, Hovers, "rival", range(2), mode="party", p1="dragon", timer="1")
    assert [(result.is_over, result.won) for result in results] == [(True, False)] * 2


def test_cpus_drop_and_dodge_in_a_party_and_never_in_a_plain_battle():
    def deeds(setup):
        match = Match(GAME, 3, {"stage": "quarry"} | setup, all_cpus=True)
        return {did.deed for _ in range(3000) for did in only(Did, match.advance())}

    assert {"dodge", "drop"} <= deeds({"mode": "party"})
    assert not {"dodge", "drop", "dive"} & deeds({})


def test_figures_credit_the_last_hit_and_a_recount_gives_the_same():
    match = Match(GAME, 3, {"p3": "mage", "stocks": "2"}, all_cpus=True, tape=Tape())
    figures = [Figures() for _ in range(3)]
    while not match.outcome.over:
        for event in match.advance():
            count(figures, event)
    assert [each.falls for each in figures] == [2 - each.stocks for each in match.world.fighters]
    assert 0 < sum(each.knockouts for each in figures) <= sum(each.falls for each in figures)
    assert 200 < sum(each.dealt for each in figures) <= sum(each.taken for each in figures)
    assert recount(match) == figures


def training(**setup):
    return Match(GAME, 1, dict(p1="brawler", p2="spear", stage="skyline", cpu="dummy") | setup)


def test_training_has_no_end_no_stalemate_and_no_hazards():
    match = training(stocks="1", timer="1")
    match.world.fighters[1].damage = 115
    for _ in range(3700):
        match.advance()
    assert not match.outcome.over and match.world.last_id == 0
    assert damages(match.world) == [0, 0] and match.world.fighters[1].alive


def test_the_dummy_stands_shields_jumps_and_fights_as_it_is_told():
    match, seen = training(), []
    for _ in range(4):
        held = set()
        for _ in range(200):
            match.advance()
            held |= match.buttons[1].held
        seen.append(held)
        match.advance([press("next_dummy")])
    assert seen[:3] == [set(), {"shield"}, {"jump"}]
    assert seen[3] & {"light", "heavy", "special", "extra"}


def test_the_dummy_comes_back_to_the_stage():
    match = training()
    lift(match.world.fighters[1], 520, 260)
    for _ in range(120):
        match.advance()
    assert match.world.fighters[1].state == "grounded" and match.world.fighters[1].x < 340


def test_training_counts_a_combo():
    match = training()
    me, dummy = match.world.fighters
    me.x = dummy.x - 60
    for tick in range(60):
        match.advance([press("light")] if tick == 0 else [])
    read = match.world.contest.training
    assert (read.combo, read.combo_damage) == (2, dummy.damage)


@pytest.mark.parametrize("fighter", ROSTER)
def test_a_climb_meets_eight_different_rivals_on_every_stage(fighter):
    rungs = GAME.ladder.rungs(fighter)
    partners = [rung.setup["p3"] for rung in rungs if "p3" in rung.setup]
    met = [rung.rival for rung in rungs] + partners
    assert len({*met} - {fighter}) == len(met) == 8
    assert len({rung.setup["stage"] for rung in rungs}) == 7


def test_the_finals_hazards_come_three_times_as_often_on_the_champions_last_stock():
    world = Match(GAME, 1, {"mode": "ladder", "rung": "7", "cpu": "off"}).world
    until(world, lambda: world.hazards)
    assert world.next_hazard - world.tick == 270 and not is_furious(world)
    world.fighters[1].stocks = 1
    run(world, 270)
    assert world.next_hazard - world.tick == 90


@pytest.mark.soak
def test_each_seat_of_four_wins_a_fair_share():
    wins = Counter(play_match(GAME, seed, {"mode": "party"})["winner"] for seed in range(200))
    assert sorted(wins) == [1, 2, 3, 4] and all(34 <= won <= 66 for won in wins.values())
