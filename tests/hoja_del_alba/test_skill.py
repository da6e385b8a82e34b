"""Paying attention pays, and no way of not thinking does."""

from functools import cache
from statistics import median

import pytest

from common.dev.bots.bot import Bot, Step
from hoja_del_alba.game import GAME
from tests.hoja_del_alba.attentive import Attentive, Jumper, Timer
from tests.support.skill import results_of

HOLD = (Step(("attack",)),)
LEFT, RIGHT = ("left",), ("right",)
THOUGHTLESS = {
    "holds attack": Bot(loop=HOLD),
    "cuts at a parry's pace": Bot(loop=(*HOLD, Step(ticks=34))),
    "hops": Bot(loop=(Step(("jump", "attack")), *HOLD)),
    "runs in and out": Bot(loop=(Step(LEFT, 23), Step(RIGHT, 23), *HOLD * 3, Step(ticks=15))),
    "sways": Bot(loop=(Step(LEFT, 11), Step(RIGHT), Step((*RIGHT, "attack"), 10), Step(ticks=4))),
    "steps in": Bot(
        loop=(Step(LEFT, 6), Step((*RIGHT, "attack"), 6), Step(), *HOLD, Step(ticks=11))
    ),
    "feints": Bot(loop=(Step(LEFT, 8), Step(RIGHT), Step(ticks=5), *HOLD * 4, Step(RIGHT, 7))),
}


@cache
def results(player, matches=3):
    return results_of(GAME, player, seeds=range(matches))


def score(player, matches=3):
    return median(result.score for result in results(player, matches))


@pytest.mark.parametrize("x", [810, 840, 855, 870, 885, 900, 924])
def test_holding_attack_a_swords_length_from_the_right_edge_is_soon_fatal(x):
    walk = Step(RIGHT, round((x - 190) * 60 / 290))
    assert max(result.ticks for result in results(Bot((walk,), HOLD), 2)) < 120 * 60


@pytest.mark.parametrize("name", THOUGHTLESS)
def test_a_thoughtless_bot_dies_early_with_a_fraction_of_the_elites_score(name):
    assert max(result.ticks for result in results(THOUGHTLESS[name])) < 180 * 60
    assert score(THOUGHTLESS[name]) < score("elite") / 4


@pytest.mark.thorough
@pytest.mark.parametrize("person", [Timer, Jumper, Attentive])
def test_a_timed_cut_and_a_timed_jump_are_each_worth_twice_holding_attack(person):
    assert score(person, 5) > 2 * score(THOUGHTLESS["holds attack"], 5)
