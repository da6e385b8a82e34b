"""The course of the night, its shrines and their blessings."""

from itertools import groupby

import pytest

from common.dev.bots.bot import Bot, Step
from common.sim import Match, checksum, restore, save
from hoja_del_alba.game import GAME
from hoja_del_alba.rules.events import Fell
from hoja_del_alba.rules.step import new_world, outcome
from hoja_del_alba.rules.world import Night, Phase, World
from tests.hoja_del_alba.arena import at_night, enemy, play, swing, ticks_of
from tests.hoja_del_alba.attentive import Attentive
from tests.support.skill import results_of

ALBA = {"mode": "alba"}
TEN_MINUTES = 36_000


def at_a_shrine(**hero):
    world = at_night(**hero)
    world.night.enter(Phase.LULL)
    while not world.night.offers:
        play(world, 1)
    return world


def test_a_whole_night_has_six_hours_three_duels_five_shrines_and_a_dawn():
    match = Match(GAME, 1, ALBA, all_cpus=True)
    world, course, first_seen = match.world, [], {}
    while not match.outcome.over:
        world.hero.health = 100
        if match.tick % 211 == 0:
            copy = restore(save(world), World)
            match.advance()
            GAME.step(copy, match.buttons)
            assert checksum(copy) == checksum(world)
        match.advance()
        course.append(world.night.phase)
        for foe in world.enemies:
            first_seen.setdefault(foe.kind, world.night.hour + 1)
    phases = " ".join(phase for phase, _ in groupby(course)).replace("lull shrine", "|")
    assert phases == "stream | stream duel | stream | stream duel | stream | stream duel dawn"
    newcomers = {"archer": 2, "fox": 2, "shield": 3, "reaper": 4, "oni": 4, "lord": 6}
    assert first_seen == {"ronin": 1, "shade": 1, "brute": 1} | newcomers
    assert (match.outcome.winner, len(set(world.night.blessings))) == (1, 5)
    assert 7 * 3600 <= match.tick <= 9 * 3600
    assert str(GAME.bests(world)["Hora"]) == "de la Liebre"


def test_a_fall_has_no_winner():
    world = at_night(enemy("shade", 50, attack=28), health=5)
    play(world, 1)
    assert (outcome(world).over, outcome(world).winner) == (True, None)
    assert set(GAME.bests(world)) == {"Hora", "Racha"}


def test_the_dawn_pays_100_for_each_point_of_health_and_ends_the_run_in_7_seconds():
    world = at_night(health=64)
    world.night = Night(hour=5, phase=Phase.DUEL)
    play(world, 420)
    assert (world.score, outcome(world).over) == (6400, False)
    play(world, 1)
    assert outcome(world).winner == 1


def test_an_hour_does_not_end_while_an_enemy_stands():
    world = at_night(enemy("ronin", 400, dazed=999))
    world.night.age = 36 * 60
    play(world, 60)
    assert world.night.phase == "stream"


@pytest.mark.parametrize(("wave", "hour"), [(1, 0), (3, 2), (6, 5), (99, 5)])
def test_a_wave_is_an_hour_to_begin_at_with_a_blessing_for_each_before_it(wave, hour):
    night = new_world(1, ALBA | {"wave": wave}).night
    assert (night.hour, len(set(night.blessings))) == (hour, hour)


@pytest.mark.parametrize(("x", "facing"), [(36, -1), (346, -1), (350, 1), (924, 1)])
def test_he_walks_to_the_shrine_from_anywhere_and_is_healed_by_30(x, facing):
    world = at_a_shrine(x=x, facing=facing, health=50)
    assert (world.hero.x, world.hero.facing) == (pytest.approx(346, abs=10), 1)
    assert (world.hero.health, len(set(world.night.offers))) == (80, 3)


@pytest.mark.parametrize(("ways", "place"), [((), 1), (("left", "left"), 0), (("right",), 2)])
@pytest.mark.parametrize("action", ["attack", "jump"])
def test_left_and_right_point_and_a_cut_or_a_jump_takes(ways, place, action):
    world = at_a_shrine()
    offers, x = world.night.offers, world.hero.x
    for way in ways:
        play(world, 1, way)
    play(world, 36)
    play(world, 1, action)
    assert (world.night.blessings, world.night.hour, world.hero.x) == ([offers[place]], 1, x)


def test_mashing_takes_nothing_and_after_20_seconds_the_one_pointed_at_is_given():
    world = at_a_shrine()
    offers = world.night.offers
    for _ in range(109):
        play(world, 11, "attack", hold=("attack",))
    assert world.night.blessings == []
    play(world, 1)
    assert world.night.blessings == [offers[1]]


@pytest.mark.parametrize(("blessings", "jumps"), [((), 0), (("crane",), 1)])
def test_the_crane_gives_one_jump_in_the_air(blessings, jumps):
    world = at_night(blessings=blessings)
    for _ in range(3):
        play(world, 12, "jump")
    assert (world.hero.air_jumps, world.hero.y > 130) == (jumps, bool(jumps))


def test_the_mirror_lengthens_a_guard_to_24_ticks():
    world = at_night(blessings=["mirror"])
    play(world, 1, "parry")
    assert world.hero.guard == 24


@pytest.mark.parametrize(("ahead", "kills"), [(144, 1), (145, 0)])
def test_the_wind_reaches_144(ahead, kills):
    world = at_night(enemy("shade", ahead, dazed=99), blessings=["wind"])
    swing(world)
    assert world.kills == kills


def test_the_turtle_spares_a_quarter_of_a_wound():
    world = at_night(enemy("brute", 50, attack=28), blessings=["turtle"])
    play(world, 1)
    assert world.hero.health == 86


@pytest.mark.parametrize(("racha", "health"), [(3, 50), (4, 54)])
def test_the_dew_heals_4_at_every_fifth_of_a_racha(racha, health):
    world = at_night(enemy("shade", 60), blessings=["dew"], racha=racha, health=50)
    swing(world)
    assert world.hero.health == health


@pytest.mark.parametrize(("ahead", "health"), [(200, 60), (-200, 50)])
def test_the_ember_charges_with_8_and_the_sun_heals_10_if_the_cut_lands(ahead, health):
    foe = enemy("brute", ahead, dazed=99)
    world = at_night(foe, blessings=["ember", "sun"], charge=8, health=50)
    play(world, 17, "special")
    assert (world.night.charge, world.hero.health) == (0, health)


def test_the_thunder_wounds_whoever_is_deflected():
    world = at_night(enemy("shade", 50, attack=27), blessings=["thunder"])
    play(world, 2, "parry")
    assert (world.kills, world.hero.health) == (1, 100)


def test_the_phoenix_raises_him_once():
    world = at_night(enemy("brute", 50, attack=28), blessings=["phoenix"], health=5)
    assert (ticks_of(Fell, play(world, 1)), world.hero.health) == ([], 40)
    assert len(ticks_of(Fell, play(world, 300))) == 1


@pytest.mark.parametrize(
    "loop",
    [
        (Step(("attack",)),),
        (Step(("parry",)), Step()),
        (Step(("jump", "attack")), Step(("attack",))),
        (Step(("parry", "special")), Step(("attack",), 35)),
    ],
    ids=["cuts", "guards", "hops", "does everything"],
)
def test_a_thoughtless_bot_is_dead_within_three_minutes(loop):
    results = results_of(GAME, Bot(loop=loop), seeds=range(2), **ALBA)
    assert max(result.ticks for result in results) < 3 * 3600


@pytest.mark.soak
def test_the_elite_wins_about_half_of_its_nights_in_7_to_9_minutes():
    results = results_of(GAME, "elite", seeds=range(40), longest=TEN_MINUTES, **ALBA)
    won = [result.ticks for result in results if result.won]
    assert 12 <= len(won) <= 28
    assert 7 * 3600 <= min(won) <= max(won) <= 9 * 3600


@pytest.mark.soak
def test_an_attentive_person_can_see_the_dawn():
    results = results_of(GAME, Attentive, seeds=range(20), longest=TEN_MINUTES, **ALBA)
    assert 2 <= sum(result.won for result in results) <= 14
