"""Ascent's course, from its first surge to its grade."""

import dataclasses
import math
from collections import Counter
from statistics import median

import pytest

from blade_rush.game import GAME
from blade_rush.rules.events import Arrived
from blade_rush.rules.grade import grade_of
from blade_rush.rules.progress import Ascent
from blade_rush.rules.step import new_world, outcome
from blade_rush.rules.upgrades import UPGRADES
from blade_rush.rules.world import Orb
from common.dev.bots.bot import Bot, Hands, Step
from common.sim import Match, Rng, checksum, press, restore, save, ticks
from common.sim.timing import clock_time
from tests.blade_rush.arena import of, run, tap, until
from tests.blade_rush.attentive import Attentive
from tests.blade_rush.climb import climb
from tests.blade_rush.test_skill import LOCK, MASHER, runner

ASCENT = {"mode": "ascent"}


def sweep(world):
    """Each enemy vanishes as it enters, until the wave is over. Returns the surges."""
    surges = [Counter(enemy.kind for enemy in world.enemies)]
    while not (world.wave_break or world.triumph):
        world.enemies.clear()
        surges.append(Counter(arrival.key for arrival in of(Arrived, run(world, 1))))
    return surges[:-1]


def offered(wave=1):
    world = new_world(1, ASCENT | {"wave": wave})
    sweep(world)
    until(world, lambda: world.ascent.offer)
    return world


def play(player, seed, **setup):
    if isinstance(player, str):
        setup["cpu1"], people = player, []
    else:
        is_a_bot = isinstance(player, Bot)
        people = [Hands(player, seed, seats=1) if is_a_bot else player(Rng(seed).fork().fork())]
    match = Match(GAME, seed, ASCENT | setup)
    while not match.outcome.over and match.tick < ticks(seconds=900):
        match.advance([hands(match.world) for hands in people])
    return match


def test_nine_waves_in_three_arenas_each_end_with_a_boss_and_the_last_wins():
    world, arenas, met, largest = new_world(1, ASCENT), [], {}, 0
    for wave in range(1, 10):
        assert (world.wave, len(set(world.ascent.upgrades))) == (wave, wave - 1)
        assert not outcome(world).over
        arenas.append(world.arena)
        for surge in sweep(world):
            met = dict.fromkeys(surge, wave) | met
            largest = max(largest, surge.total())
        if wave < 9:
            until(world, lambda: world.ascent.offer and not world.ascent.offer.deaf)
            tap(world, "slash")
            until(world, lambda: world.enemies)
    assert arenas == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    assert met == {"grunt": 1, "longshot": 1, "bulwark": 2, "gate_warden": 3, "harrier": 4,
                   "iron_warden": 6, "sovereign": 9}  # fmt: skip
    assert largest == 7
    assert (outcome(world).over, outcome(world).winner) == (True, 1)


def test_a_surge_enters_with_one_straggler_left_but_a_boss_waits_for_an_empty_floor():
    for wave, entered in ((1, 4), (3, 0)):
        world = new_world(1, ASCENT | {"wave": wave})
        del world.enemies[2:]
        assert not of(Arrived, run(world, 5))
        del world.enemies[1:]
        assert len(of(Arrived, run(world, 5))) == entered


def test_a_later_start_is_clamped_and_deals_the_upgrades_of_the_waves_before():
    world = new_world(1, ASCENT | {"wave": 99})
    assert (world.wave, len(set(world.ascent.upgrades))) == (9, 8)


@pytest.mark.parametrize(("wave", "style", "health"), [(1, 0, 15), (1, 250, 35), (3, 500, 80)])
def test_a_wave_heals_by_rank_and_a_boss_twice_as_much(wave, style, health):
    world = new_world(1, ASCENT | {"wave": wave})
    world.hero.health, world.style.points = 10, style
    sweep(world)
    assert world.hero.health == health


def test_blows_grow_with_each_arena():
    healths = []
    for wave in (3, 4, 7):
        world = climb(wave=wave)
        world.orbs.append(Orb(0, 1, 0, 0, 0, 0))
        run(world, 1)
        healths.append((world.hero.health, world.ascent.damage_taken))
    assert healths == [(96, 4), (91, 9), (86, 14)]


def test_an_offer_has_three_of_fifteen_that_he_lacks_and_the_cursor_stops_at_its_ends():
    world = offered(wave=8)
    cards = world.ascent.offer.upgrades
    assert (len(UPGRADES), len(set(cards) - set(world.ascent.upgrades))) == (15, 3)
    for action in ("left", "left", "right", "down", "right"):
        tap(world, action, then=10)
    tap(world, "jump")
    assert (world.ascent.upgrades[-1], world.wave, world.hero.y) == (cards[2], 9, 0)


def test_mashing_takes_nothing_for_two_seconds_and_does_not_move_the_hero():
    world = offered()
    x = world.hero.x
    for _ in range(8):
        tap(world, "slash", "dash", then=14)
    assert (world.ascent.upgrades, world.hero.x) == ([], x)
    tap(world, "slash", then=14)
    tap(world, "slash")
    assert len(world.ascent.upgrades) == 1


def test_after_twenty_seconds_the_card_under_the_cursor_is_taken():
    world = offered()
    middle = world.ascent.offer.upgrades[1]
    assert until(world, lambda: world.ascent.upgrades) == 1200
    assert world.ascent.upgrades == [middle]


def test_style_and_the_clock_stand_still_between_waves():
    world = offered()
    world.style.points, fought = 300, world.ascent.fought
    run(world, 600)
    assert (world.style.points, world.ascent.fought) == (300, fought)


@pytest.mark.parametrize(
    ("style", "seconds", "damage", "marks", "overall"),
    [(420, 420, 100, (5, 5, 5), 5), (300, 481, 201, (4, 3, 3), 3), (10, 721, 601, (0, 0, 0), 0)],
)
def test_the_grade_is_the_mean_of_three_marks(style, seconds, damage, marks, overall):
    grade = grade_of(
        Ascent(fought=seconds * 60, style_sum=style * seconds * 60, damage_taken=damage)
    )
    assert (grade, grade.overall) == (marks, overall)


def test_the_elite_cpu_climbs_through_offers_and_lifts_that_save_and_restore():
    match = Match(GAME, 1, ASCENT | {"wave": 3}, all_cpus=True)
    while match.world.wave < 4 or match.world.ascent.lift:
        copy = restore(save(match.world), type(match.world))
        for _ in range(50):
            match.advance()
            GAME.step(copy, match.buttons)
        assert checksum(copy) == checksum(match.world)
        assert not match.outcome.over
    assert len(match.world.ascent.upgrades) == 3


THOUGHTLESS = {
    "masher": MASHER,
    "launcher": Bot(LOCK, mashes=("slash", "launch", "jump"), pace=2),
    "everything": Bot(LOCK, mashes=("slash", "launch", "gun", "dash", "jump"), pace=2),
    "gunner": Bot(LOCK, loop=(Step(("gun",)),)),
    "runner": runner("dash"),
}


@pytest.mark.parametrize("name", THOUGHTLESS)
def test_a_thoughtless_player_falls_early(name):
    match = play(THOUGHTLESS[name], seed=1)
    assert (match.outcome.over, match.outcome.winner) == (True, None)
    assert match.tick < ticks(seconds=360)
    assert match.world.style.best < 420


@pytest.mark.parametrize("kind", ["longshot", "harrier", "bulwark", "sovereign"])
def test_nobody_can_run_from_one_last_enemy_for_ever(kind):
    world, steer = climb(), runner("dash")(None)
    world.hero.x = 5
    world.enemies[0].kind, world.enemies[0].state, world.enemies[0].rest = kind, "hunting", 0
    for _ in range(ticks(seconds=180)):
        if world.hero.health:
            run(world, 1, steer(world))
    assert world.hero.health == 0


@pytest.mark.soak
def test_the_elite_cpu_wins_about_half_in_seven_to_nine_minutes():
    players = {level: level for level in ("elite", "rival", "rookie")} | {"attentive": Attentive}
    lengths = {}
    for name, player in players.items():
        matches = [play(player, seed) for seed in range(5000, 5040)]
        lengths[name] = won = sorted(match.tick for match in matches if match.outcome.winner)
        print(
            f"{name}: wins {len(won)}",
            *(clock_time(length) for length in (won and (won[0], median(won), won[-1]))),
            f"; wave {median(match.world.wave for match in matches)};",
            f"longest {clock_time(max(match.tick for match in matches))};",
            f"score {median(match.outcome.score for match in matches):,.0f}",
        )
    assert 12 <= len(lengths["elite"]) <= 28
    assert ticks(seconds=420) <= median(lengths["elite"]) <= ticks(seconds=540)
    assert lengths["attentive"]


def presses_by_the_clock(world, tick):
    """It walks at the nearest enemy, never looks at a wind-up, and takes the middle card."""
    if world.ascent.offer or not world.enemies:
        return press() if tick % 60 else press("slash")
    hero = world.hero
    enemy = min(world.enemies, key=lambda each: math.hypot(each.x - hero.x, each.z - hero.z))
    gap = math.hypot(enemy.x - hero.x, enemy.z - hero.z) or 1
    is_near = gap < 3.2 + enemy.character.radius and enemy.y < 2.5
    paces = {"jump": 14, "lock": 10 * (world.target is None), "dash": 70 * (gap < 4)}
    paces |= {"slash": 6, "launch": 50} if is_near else {}
    due = [action for action, pace in paces.items() if pace and tick % pace == 0]
    buttons = press(*due, hold=() if is_near else ("gun",))
    return dataclasses.replace(buttons, x=(enemy.x - hero.x) / gap, y=(enemy.z - hero.z) / gap)


@pytest.mark.parametrize("seed", [0, 1])
def test_pressing_by_the_clock_falls_before_the_last_wave(seed):
    match = Match(GAME, seed, {"mode": "ascent"})
    while not match.outcome.over:
        match.advance([presses_by_the_clock(match.world, match.tick)])
    assert match.world.wave < 9 and match.tick < 21_600
