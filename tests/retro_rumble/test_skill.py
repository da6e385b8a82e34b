"""Paying attention pays: thoughtless players lose, and the CPU plays as a person would."""

import pytest

from common.dev.bots.bot import AWAY, TOWARD, Bot, Step
from common.sim import Match, press
from retro_rumble.game import GAME
from retro_rumble.rules.control import is_ready
from retro_rumble.rules.events import Afflicted, Hit, MoveBegan, MoveStruck
from retro_rumble.rules.moves import ATTACKS
from retro_rumble.rules.reading import Reading
from retro_rumble.rules.sight import jab_reach, sight_of
from retro_rumble.rules.step import step
from tests.retro_rumble.arena import arena, of_kind
from tests.retro_rumble.attentive import Attentive
from tests.support.skill import results_of, wins_of


def way(world):
    me, rival = world.fighters
    return "right" if rival.x > me.x else "left"


def walks_in_and_uses_what_is_ready(rng):
    """It has no delay, and never misjudges its range."""

    def hands(world):
        me, rival = world.fighters
        for slot in (4, 0, 1, 2, 3):
            reach = 3 if slot else jab_reach(me.character)
            if is_ready(me, slot) and abs(me.x - rival.x) < reach:
                return press(ATTACKS[slot])
        return press(hold=(way(world),))

    return hands


def jumps_in(rng):
    """With a jab on the way down."""
    return lambda world: press(
        "attack" if world.fighters[0].vy < -6 else "jump", hold=(way(world),)
    )


class Sways:
    """It goes in and out by the clock, and attacks whenever the gap is right."""

    ticks_in, ticks_out = 20, 20
    specials = (1, 2, 3)

    def __init__(self, rng):
        self.ticks = 0

    def __call__(self, world):
        me, rival = world.fighters
        gap = abs(me.x - rival.x)
        self.ticks += 1
        suits = {4: gap < 3, 0: gap < 1.9} | dict.fromkeys(self.specials, 3 < gap < 7)
        for slot, is_suited in suits.items():
            if is_suited and is_ready(me, slot):
                return press(ATTACKS[slot])
        goes_in = self.ticks % (self.ticks_in + self.ticks_out) < self.ticks_in
        return press(hold=("right" if (rival.x > me.x) == goes_in else "left",))


class SwaysAndOnlyJabs(Sways):
    specials = ()


class SwaysForward(Sways):
    ticks_in, ticks_out = 28, 14


class SwaysAndStops(Sways):
    def __call__(self, world):
        buttons = super().__call__(world)
        return buttons if buttons.pressed or self.ticks % 20 < 13 else press()


THOUGHTLESS = {
    "stands and mashes": Bot(mashes=ATTACKS),
    "walks in and mashes": Bot(loop=(Step((TOWARD,)),), mashes=ATTACKS),
    "jumps in": jumps_in,
    "runs and throws": Bot(loop=(Step((AWAY,)),), mashes=(*ATTACKS[1:], "jump")),
    "uses what is ready": walks_in_and_uses_what_is_ready,
}


def fight(hands, ticks, seed=1, cpu="elite", **setup):
    """The events, with a player whose health never runs out."""
    match = Match(
        GAME, seed, {"p1": "rosie", "p2": "banker", "stage": "mother_board", "cpu": cpu} | setup
    )
    events = []
    for _ in range(ticks):
        for fighter in match.world.fighters:
            fighter.health = 100
        events += match.advance([hands(match.world)])
    return events


def hits_on(seat, events):
    return [hit for hit in of_kind(Hit, events) if hit.seat == seat]


@pytest.mark.parametrize(("level", "most"), [("rival", 12), ("elite", 4)])
@pytest.mark.parametrize("name", THOUGHTLESS)
def test_a_thoughtless_player_loses(name, level, most):
    assert wins_of(GAME, THOUGHTLESS[name], level, range(40)) <= most


@pytest.mark.thorough
@pytest.mark.parametrize(("level", "most"), [("rival", 7), ("elite", 3)])
@pytest.mark.parametrize("player", [Sways, SwaysAndOnlyJabs, SwaysForward, SwaysAndStops])
def test_swaying_in_and_out_of_reach_loses(player, level, most):
    assert wins_of(GAME, player, level, range(20), p1="rosie", stage="pretty_palace") <= most


def test_swaying_with_stops_is_noticed_by_its_beat():
    world, _, cpu = arena(gap=12)
    reading = Reading()
    for tick in range(200):
        way = ("right" if tick % 40 < 20 else "left",) if tick % 20 < 10 else ()
        step(world, [press(hold=way), press()])
        reading.notice(sight_of(world, cpu))
    assert reading.sways


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("level", "least", "most"), [("rookie", 32, 40), ("rival", 14, 26), ("elite", 2, 12)]
)
def test_an_attentive_player_has_a_fair_fight(level, least, most):
    assert least <= wins_of(GAME, Attentive, level, range(40)) <= most


def test_a_beginner_who_walks_in_and_mashes_can_beat_the_rookie():
    assert wins_of(GAME, THOUGHTLESS["walks in and mashes"], "rookie") >= 5


@pytest.mark.parametrize("level", ["rookie", "rival", "elite"])
def test_the_cpu_runs_down_a_player_who_would_win_on_time(level):
    runner = Bot(loop=(Step((AWAY,)),), mashes=("jump",))
    results = results_of(GAME, runner, level, range(2), p1="banker", p2="rosie")
    assert not any(result.won for result in results)


def test_the_cpu_reaches_a_player_on_the_highest_platform():
    def camps(world):
        me = world.fighters[0]
        me.x, me.y, me.platform, me.grounded = -3.5, 3.9, 1, True
        return press()

    events = fight(camps, 900, p1="incident", p2="rosie", stage="multiverses", cpu="rival")
    assert sum(hit.by == 1 for hit in hits_on(0, events)) >= 4


def test_the_cpu_stays_out_of_reach_of_a_jab_and_punishes_the_miss():
    events = fight(lambda world: press("attack"), 1200)
    punishes = [hit for hit in hits_on(0, events) if hit.is_punish]
    assert len(punishes) > 2 * len(hits_on(1, events)) and len(punishes) > 15


def test_the_cpu_stops_jump_ins():
    events = fight(jumps_in(None), 1800)
    assert len(hits_on(0, events)) > 2 * len(hits_on(1, events))


def test_a_special_that_is_repeated_is_expected():
    """Left to its care alone, the rival would mind only half of them."""

    def throws_hearts(world):
        me, rival = world.fighters
        if me.grounded and me.move is None and world.age % 200 < 40:
            return press("jump")  # So that it has no other habit.
        if not (me.move or world.shots or rival.move) and rival.state == "ground":
            me.x, rival.x, me.cooldowns[2], rival.meter = -3, 3, 0, 0
            rival.cooldowns[1:4] = 99, 99, 99
            return press("special2")
        return press()

    events = fight(throws_hearts, 3000, cpu="rival")
    assert events.count(MoveStruck(0, 2)) > 20 and len(hits_on(1, events)) <= 4


@pytest.mark.parametrize(
    ("hands", "habit"),
    [
        (lambda tick: press(hold=("right",)), "rushes"),
        (lambda tick: press("jump"), "hops"),
        (lambda tick: press("attack"), "flails"),
        (lambda tick: press(hold=("right" if tick % 40 < 20 else "left",)), "sways"),
        (lambda tick: press(hold=("right",) if tick % 70 < 10 + tick // 5 else ()), None),
    ],
)
def test_a_habit_is_noticed_within_two_seconds(hands, habit):
    world, _, cpu = arena(gap=18)
    reading = Reading()
    for tick in range(120):
        step(world, [hands(tick), press()])
        reading.notice(sight_of(world, cpu))
    noticed = [name for name in ("rushes", "hops", "flails", "sways") if getattr(reading, name)]
    assert noticed == ([habit] if habit else [])


def test_a_player_who_never_jumps_is_noticed_until_it_does():
    world, _, cpu = arena(gap=18)
    reading, noticed = Reading(), []
    for tick in range(200):
        step(world, [press("jump") if tick == 180 else press(), press()])
        reading.notice(sight_of(world, cpu))
        noticed.append(reading.never_jumps)
    assert [noticed[tick] for tick in (100, 170, 199)] == [False, True, False]


@pytest.mark.parametrize("level", ["rookie", "rival", "elite"])
def test_snack_does_not_walk_into_his_own_soda(level):
    def backs_off(world):
        me, snack = world.fighters
        snack.cooldowns[1] = min(snack.cooldowns[1], 260)
        away = "left" if way(world) == "right" else "right"
        return press(hold=(away,)) if abs(me.x - snack.x) < 3 else press()

    events = fight(backs_off, 4000, p2="snack", cpu=level)
    assert events.count(MoveStruck(1, 1)) >= 3 and Afflicted(1, "slip") not in events


def test_the_cpu_gives_the_player_time_to_read_the_warning():
    match = Match(GAME, 1, {"p1": "rosie", "p2": "holo", "stage": "void_bank", "cpu": "elite"})
    for _ in range(150):
        match.advance()
    match.world.fighters[1].meter = 100
    waits = (tick for tick in range(300) if MoveBegan(1, 4) in match.advance())
    assert 45 <= next(waits) < 240
