"""`sim --bots`, on games with flaws that were put there to be found."""

import itertools
import json
import re
from dataclasses import make_dataclass

import pytest

from common.dev.bots.bot import AWAY, TOWARD, Bot, Hands, Step
from common.dev.bots.changes import changed
from common.dev.bots.pitch import Pitch
from common.dev.bots.verdict import Tally, flags_for
from common.sim import Body, Habits, Rng

# Rain falls on all of a road but one doorway.
SHELTER = """\
from dataclasses import dataclass
from common import Game, run
from common.sim import Outcome, press

@dataclass
class World:
    x: float = 0
    wet: int = 0
    age: int = 0

def step(world, buttons):
    world.age += 1
    world.x += buttons[0].x
    world.wet += not 155 < world.x < 165
    return []

run(Game(
    title="Shelter",
    new_world=lambda seed, setup: World(),
    step=step,
    outcome=lambda world: Outcome(world.wet > 400, world.age),
    cpu=lambda seat: lambda world: press(),
    controls=[{"left": "a", "right": "d", "sing": "j"}],
    view=print,
))
"""
# The first to kick 20 times wins.
KICKS = """\
from common import Game, run
from common.sim import Choice, Outcome, press

def step(kicks, buttons):
    for seat, player in enumerate(buttons):
        kicks[seat] += "kick" in player.pressed
    return []

run(Game(
    title="Kicks",
    new_world=lambda seed, setup: [0, 0],
    step=step,
    outcome=lambda kicks: Outcome(max(kicks) >= 20, winner=2 if kicks[1] >= 20 else 1),
    cpu=lambda seat: lambda kicks: press(*["kick"] * seat.rng.chance(EAGERNESS)),
    controls=[{"kick": "j", "bow": "k"}, {"kick": "1", "bow": "2"}],
    options={"cpu": Choice(("off", "rookie", "rival", "elite", "dummy"))},
    view=print,
))
"""
DUEL = Pitch(True, ("left", "right"), ("kick",), ("rookie", "rival", "elite"))


@pytest.fixture
def hunt(hub, tmp_path):
    def hunt(source, *flags):
        (tmp_path / "flawed").mkdir(exist_ok=True)
        (tmp_path / "flawed/__main__.py").write_text(source)
        return hub("sim", "flawed", "--bots", *flags)

    return hunt


def test_it_finds_the_one_safe_place_and_saves_a_recording_of_it(hunt, hub):
    findings = json.loads(hunt(SHELTER, "--seconds=3", "--matches=2", "--json").stdout)
    worst = findings["bots"][0]
    assert worst["flags"] == ["never dies", "scores"] and worst["name"].count("right 1")
    assert worst["results"][0]["median_ticks"] == 21_600
    assert findings["cpus"][0]["results"][0]["median_ticks"] == 401
    assert hub("replay", worst["recording"], "--verify").returncode == 0


def test_it_flags_a_masher_that_wins_beside_the_cpus_results(hunt):
    printed = hunt(KICKS.replace("EAGERNESS", "0.05"), "--seconds=0").stdout
    assert "Beats rival" in printed and "rookie CPU" in printed and "dummy" not in printed
    assert any("mash kick" in row and "20 of 20   wins" in row for row in printed.splitlines())


def test_it_flags_nothing_where_no_bot_wins(hunt):
    done = hunt(KICKS.replace("EAGERNESS", "1"), "--seconds=1", "--json")
    bots = json.loads(done.stdout)["bots"]
    assert len(bots) > 5 and not any(bot["flags"] for bot in bots)


@pytest.mark.thorough
def test_it_flags_a_match_that_never_ends(hunt):
    done = hunt(KICKS.replace("EAGERNESS", "0"), "--seconds=0", "--matches=1", "--json")
    assert "stalls" in json.loads(done.stdout)["bots"][0]["flags"]


@pytest.mark.thorough
def test_bots_that_stall_do_not_hide_one_that_wins(hunt):
    done = hunt(KICKS.replace("EAGERNESS", "0"), "--seconds=0", "--matches=4", "--json")
    flags = {flag for bot in json.loads(done.stdout)["bots"] for flag in bot["flags"]}
    assert flags == {"stalls", "wins"}


def test_a_bot_may_mash_only_while_the_other_player_is_near():
    world = make_dataclass("World", ["fighters"])([Body(0, 0, 1, 1), Body(0, 0, 1, 1)])
    bot = Bot(mashes=("kick",), pace=2, within=30)
    hands, kicks = Hands(bot, seed=0, seats=2), []
    for x in (10, 4, 3, 3, -2, 9, 9):
        world.fighters[1].x = x
        kicks.append(len(hands(world).pressed))
    assert kicks == [0, 0, 1, 0, 1, 0, 0]
    assert str(bot) == "mash kick every 2 within 30%"


def test_a_crash_is_shown_once_and_recorded(hunt):
    done = hunt(KICKS.replace("EAGERNESS", "1 / (1 - kicks[0] // 5)"))
    assert done.returncode == 1 and done.stderr.count("ZeroDivisionError") == 1
    assert "`replay` shows this crash again" in done.stderr


def test_seconds_need_bots(hub):
    done = hub("sim", "neon_smash", "--seconds=5")
    assert done.returncode == 2 and "needs --bots" in done.stderr


@pytest.mark.parametrize(
    ("level", "wins", "flags"),
    [("elite", 6, []), ("elite", 7, ["wins"]), ("rival", 11, []), ("rival", 12, ["wins"])],
)
def test_wins_that_may_be_luck_are_not_flagged(level, wins, flags):
    assert flags_for([Tally(level, 20, wins, 0, 900, 0)], DUEL, cpus_score=0) == flags


def test_a_bot_opens_once_and_then_loops_and_taps():
    bot = Bot((Step(("lock",), 1),), (Step(("left",), 3), Step((), 1)), mashes=("kick",), pace=2)
    held = ["+".join(each) for each in itertools.islice(bot.holds(Rng(1)), 6)]
    assert held == ["lock", "left+kick", "left", "left+kick", "", "left+kick"]
    assert str(bot) == "lock 1, then repeat (left 3, wait 1) and mash kick every 2"


@pytest.mark.parametrize(("way", "x"), [(TOWARD, -1), (AWAY, 1)])
def test_it_walks_by_where_the_other_player_is(way, x):
    world = make_dataclass("World", ["fighters"])([Body(5, 0, 1, 1), Body(0, 0, 1, 1)])
    assert Hands(Bot(loop=(Step((way,)),)), seed=0, seats=2)(world).x == x


def test_however_it_is_changed_a_bot_stays_short():
    bot, rng = Bot(), Rng(1)
    for _ in range(2000):
        bot = changed(bot, DUEL, rng)
        assert len(bot.opening) <= 2 and 1 <= len(bot.loop) <= 4
        assert all(step.ticks >= 1 for step in bot.opening + bot.loop)


def test_a_cpu_notices_a_move_that_fills_half_of_its_memory():
    habits = Habits(memory=4)
    favourites = []
    for move in "abacdd":
        habits.note(move)
        favourites.append(habits.favourite)
    assert favourites == [None, None, "a", "a", None, "d"] and habits.share("c", "d") == 0.75


def test_a_game_with_no_cpu_is_given_none(hunt):
    alone = SHELTER.replace("    cpu=lambda seat: lambda world: press(),\n", "")
    assert "CPU" not in hunt(alone, "--seconds=0").stdout
    done = hunt(re.sub(r"    cpu=.*\n", "", KICKS))
    assert done.returncode == 2 and "has no `cpu`" in done.stderr
