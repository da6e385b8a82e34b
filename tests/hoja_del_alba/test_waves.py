from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from common.sim import Match, press
from hoja_del_alba.game import GAME
from hoja_del_alba.rules.events import WaveBegan
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.tuning import Odds
from tests.hoja_del_alba.arena import arena, play


@cache
def entrances(wave):
    """The enemies that came in on each tick that any did, over twenty plays of a wave."""
    groups = []
    for seed in range(20):
        world = GAME.new_world(seed, {"wave": wave})
        for _ in range(18 * 60):
            play(world, 1)
            groups += [world.enemies] if world.enemies else []
            world.enemies = []
    return groups


def shares(wave):
    kinds = Counter(enemy.kind for group in entrances(wave) for enemy in group)
    return {kind: count / kinds.total() for kind, count in kinds.items()}


def test_a_new_wave_begins_every_18_seconds():
    assert play(arena(), 40 * 60) == [(1080, WaveBegan(2)), (2160, WaveBegan(3))]


def test_a_match_can_start_at_any_wave():
    assert Match(GAME, 1, {"wave": 12}).world.wave == 12


def test_enemies_enter_from_off_the_right_of_the_screen():
    assert min(e.x - e.character.width for group in entrances(3) for e in group) > 960


def test_they_come_faster_as_time_goes_on():
    counts = [len(entrances(wave)) for wave in (1, 2, 5, 12, 25)]
    assert counts == sorted(set(counts))


def test_now_and_then_two_come_together():
    pairs = [len(group) == 2 for group in entrances(1)]
    assert 0.05 < sum(pairs) / len(pairs) < 0.3


def test_brutes_grow_more_likely_but_stay_uncommon():
    assert set(shares(1)) == {"ronin", "shade", "brute"}
    assert shares(1)["brute"] < shares(5)["brute"] < shares(12)["brute"]
    assert shares(99)["brute"] < 0.25


def arrivals(wave, seconds):
    """The tick and the key of each enemy that enters."""
    world, seen = GAME.new_world(1, {"wave": wave}), []
    for tick in range(1, seconds * 60 + 1):
        play(world, 1)
        seen += [(tick, enemy.kind) for enemy in world.enemies]
        world.enemies = []
    return seen


def test_a_new_row_joins_from_its_wave_and_leaves_those_before_as_they_were(monkeypatch):
    before = arrivals(1, 35)
    odds = Odds(at_first=0.5, from_wave=3)
    monkeypatch.setitem(ROSTER, "bandit", replace(ROSTER["ronin"], odds=odds))
    assert arrivals(1, 35) == before
    keys = [key for _, key in arrivals(3, 180)]
    assert 0.4 < keys.count("bandit") / len(keys) < 0.6


@pytest.mark.parametrize(("first_wave", "ticks"), [(1, [1081, 3241]), (2, [1, 2161]), (5, [])])
def test_a_row_that_opens_waves_enters_once_as_each_begins(monkeypatch, first_wave, ticks):
    before = arrivals(first_wave, 80)
    chief = replace(ROSTER["brute"], odds=Odds(at_first=0), opens_waves=(2, 4))
    monkeypatch.setitem(ROSTER, "chief", chief)
    now = arrivals(first_wave, 80)
    assert [tick for tick, key in now if key == "chief"] == ticks
    assert [(tick, key) for tick, key in now if key != "chief"] == before


def test_a_roster_that_leaves_a_place_empty_says_so(monkeypatch):
    monkeypatch.setitem(ROSTER, "ronin", replace(ROSTER["ronin"], odds=Odds(at_first=0.1)))
    with pytest.raises(ValueError, match="first row of ROSTER"):
        arrivals(1, 60)


def score(player, seed, wave):
    match = Match(GAME, seed, {"wave": wave} | ({} if player == "masher" else {"cpu1": player}))
    while not match.outcome.over:
        match.advance([press(hold=("attack",))])
    return match.outcome.score


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("better", "worse", "of_ten"),
    [("elite", "masher", 8), ("elite", "rival", 7), ("rival", "rookie", 7)],
)
def test_skill_beats_holding_attack_and_each_cpu_beats_the_one_below(better, worse, of_ten):
    assert sum(score(better, seed, 12) > score(worse, seed, 12) for seed in range(10)) >= of_ten
