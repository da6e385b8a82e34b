import pytest
from pytest import approx

from blade_rush.game import GAME
from blade_rush.rules.events import Acted, Dodged, Styled, Wasted
from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import RANKS
from common.sim import Match, press, ticks
from tests.blade_rush.arena import about_to_be_struck, arena, dummy, of, run, tap, threatened

TABLE = [
    (0, "D", "Warm Up"), (64.9, "D", "Warm Up"), (65, "C", "Cooking"), (129, "C", "Cooking"),
    (130, "B", "Sharp"), (209, "B", "Sharp"), (210, "A", "On Fire"), (299, "A", "On Fire"),
    (300, "S", "Savage"), (419, "S", "Savage"), (420, "SS", "Overdrive"),
]  # fmt: skip


@pytest.mark.parametrize(("points", "letter", "label"), TABLE)
def test_the_ranks(points, letter, label):
    rank = RANKS[rank_of(points)]
    assert (rank.letter, rank.label) == (letter, label)


@pytest.mark.parametrize(
    ("action", "enemy", "points"),
    [
        ("slash", {}, 4),
        ("slash", {"y": 1.2}, 7),
        ("launch", {}, 8),
        ("gun", {}, 2),
        ("slash", {"health": 1}, 4 + 6 + 25),
        ("slash", {"health": 1, "kind": "warden", "x": 2.5}, 4 + 50 + 25),
    ],
)
def test_hits_aerials_launches_shots_defeats_and_clears_add_style(action, enemy, points):
    world = arena(dummy(**enemy))
    tap(world, action, then=20)
    assert (world.style.points, world.style.flow) == (points, 1)


@pytest.mark.parametrize(
    ("action", "kind", "style", "score"),
    [
        ("slash", "grunt", 0, 100),
        ("slash", "warden", 0, 2500),
        ("slash", "grunt", 140, 200),
        ("slash", "grunt", 220, 300),
        ("slash", "grunt", 310, 450),
        ("slash", "grunt", 450, 600),
        ("gun", "grunt", 0, 30),
    ],
)
def test_a_defeat_scores_by_the_enemy_the_rank_and_the_weapon(action, kind, style, score):
    world = arena(dummy(2.2, kind=kind, health=1), dummy(-9))
    world.style.points = style
    tap(world, action, then=20)
    assert world.score == score


def test_a_wound_resets_the_flow_and_costs_style_but_not_the_best():
    world = threatened()
    world.style.points = world.style.best = 120
    world.style.flow = 7
    run(world, 40)
    assert (world.style.points, world.style.flow, world.style.best) == (20, 0, 120)


def test_style_decays_after_a_delay():
    world = arena()
    world.style.points = 100
    run(world, 96)
    assert world.style.points == 100
    run(world, 60)
    assert 80 < world.style.points < 90


def test_the_flow_lapses_unless_a_shot_keeps_it_alive():
    world = arena(dummy(4))
    for _ in range(3):
        tap(world, "gun", then=180)
    assert world.style.flow == 3
    run(world, 60)
    assert world.style.flow == 0


def earned(world, action):
    """By one use of a move on an enemy who stands just ahead."""
    world.hero.x = 0.0
    world.enemies = [dummy(id=1)]
    [gain] = of(Styled, tap(world, action, then=50))
    return gain.points


def test_a_repeated_move_earns_less_while_another_earns_in_full():
    world = arena()
    gains = [earned(world, "launch") for _ in range(6)]
    assert [round(gain) for gain in gains] == [8, 6, 4, 3, 3, 3]
    assert earned(world, "slash") == approx(4)


def test_a_stale_move_is_fresh_again_in_six_seconds():
    world = arena()
    for _ in range(6):
        earned(world, "launch")
    run(world, 360)
    assert earned(world, "launch") == approx(8)


def test_a_swing_that_cuts_nothing_costs_4():
    world = arena()
    world.style.points = 50
    assert of(Wasted, tap(world, "slash", then=30)) == [Wasted("swing")]
    assert world.style.points == 46


@pytest.mark.parametrize(("pause", "cost"), [(40, 8), (125, 0)])
def test_a_second_dash_in_two_seconds_that_dodges_nothing_costs_8(pause, cost):
    world = arena()
    assert not of(Wasted, tap(world, "dash", then=pause))
    world.style.points, world.style.idle = 50, 0
    tap(world, "dash", then=12)
    assert world.style.points == 50 - cost


def test_a_perfect_dodge_is_never_a_wasted_dash():
    world = about_to_be_struck()
    world.style.plain_dash = 100
    assert not of(Wasted, tap(world, "dash", then=12))


@pytest.mark.parametrize(("fourth", "points"), [("chase", 400), ("dodge", 406)])
def test_ss_needs_a_perfect_dodge_among_four_kinds_of_move(fourth, points):
    world = arena()
    world.style.points = 398
    world.style.techniques = dict.fromkeys(("slash", "aerial", "gun", fourth), 700)
    earned(world, "launch")
    assert world.style.points == points


def play(seed, button=None, level="elite", seconds=600):
    """A CPU's run, or that of a player who locks on and mashes one button."""
    match, events = Match(GAME, seed, {} if button else {"cpu1": level}), set()
    while not match.outcome.over and (tick := match.tick) < ticks(seconds):
        mashed = press(button) if button and tick % 8 == 1 else press()
        happened = match.advance([mashed if tick else press("lock")])
        events |= {e.action if isinstance(e, Acted) else type(e) for e in happened}
    return match, events


@pytest.mark.parametrize("seed", [1, 2])
def test_only_shooting_never_passes_c_and_only_slashing_never_reaches_s(seed):
    gunner, slasher = play(seed, "gun")[0].world, play(seed, "slash")[0].world
    assert gunner.style.best < 130
    assert slasher.style.best < 300
    assert gunner.score * 3 < slasher.score
    assert gunner.score * 4 < play(seed, level="rival")[0].world.score


def test_the_cpu_uses_every_move_beats_the_warden_reaches_ss_and_falls():
    match, events = play(1)
    moves = {"slash1", "slash2", "slash3", "launcher", "shot", "dash", "jump", "chase", "lock"}
    assert events >= moves | {Dodged}
    assert match.world.wave > 3
    assert match.world.style.best >= 420
    assert match.outcome.over
