"""Thoughtless play loses, attention pays, and the habits of the CPUs that see to it."""

from collections import Counter
from itertools import cycle

import pytest

from common.dev.bots.bot import Bot, Step
from common.sim import Rng, Seat, press
from rumble_row.game import GAME
from rumble_row.rules.cpu import attack_buttons, cpu_for
from rumble_row.rules.events import Dashed, Swung
from rumble_row.rules.world import State
from tests.rumble_row.attentive import Attentive
from tests.rumble_row.ring import IDLE, NAMES, blows, hold, masher, ring, run
from tests.support.skill import wins_of

BUTTONS = ("light_punch", "heavy_punch", "light_kick", "heavy_kick", "special")
WALKS_IN = Bot(loop=(Step(("toward",)),), mashes=BUTTONS)


def jump_in_kicks(world):
    me, foe = world.fighters
    toward = "right" if foe.x > me.x else "left"
    if me.airborne:
        return press("heavy_kick", hold=(toward,)) if me.vy < -1 else hold(toward)
    return hold(toward, "up") if abs(me.x - foe.x) < 4.2 else hold(toward)


class Trap:
    """It holds some buttons, and makes its next attack whenever the gap is right."""

    def __init__(self, name, attacks, within, holds=(), pace=2, walks_to=99):
        self.name, self.attacks, self.within = name, attacks, within
        self.holds, self.pace, self.walks_to = holds, pace, walks_to

    def __call__(self, rng):
        attacks, ready_at = cycle(self.attacks), 0

        def hands(world):
            nonlocal ready_at
            me, foe = world.fighters
            gap = abs(me.x - foe.x)
            if gap < self.within and world.tick >= ready_at:
                ready_at = world.tick + self.pace
                return attack_buttons(next(attacks))
            toward = "right" if foe.x > me.x else "left"
            return hold(toward) if gap > self.walks_to else hold(*self.holds)

        return hands


TRAPS = {
    "shart's special": Trap("the_shart", ["special"], 3),
    "shart's special from a guard": Trap("the_shart", ["special"], 2.6, ("block", "down")),
    "shart's special and sweep": Trap("the_shart", ["special", "sweep"], 2, ("block",), pace=36),
    "brick's special": Trap("the_brick", ["special"], 3),
    "hobo king's special": Trap("hobo_king", ["special"], 2.6, ("block",), pace=24),
    "zippy's kick": Trap("zippy", ["light_kick"], 2, ("block", "down"), walks_to=3),
}


def wins_as_each(player, against):
    """Of five matches: one as each fighter."""
    return sum(wins_of(GAME, player, against, [seed], p1=p1) for seed, p1 in enumerate(NAMES))


def spar(world, ticks, player=lambda world: IDLE, level="elite", seed=0):
    """The CPU, and all that happened. Nobody is knocked out."""
    cpu, events = cpu_for(Seat(1, level, Rng(seed))), []
    for fighter in world.fighters:
        fighter.health = 9999
    for _ in range(ticks):
        events += run(world, 1, player(world), cpu(world))
    return cpu, events


def clean_hits(events):
    return Counter(blow.seat for blow in blows(events) if not blow.blocked)


def test_only_jump_in_kicks_lose_to_the_rival():
    assert wins_as_each(lambda rng: jump_in_kicks, "rival") == 0


def test_walking_in_and_mashing_beats_the_rookie_and_not_the_rival():
    assert wins_as_each(WALKS_IN, "rookie") >= 3
    assert wins_as_each(WALKS_IN, "rival") == 0


@pytest.mark.parametrize(
    ("name", "attack", "foe"),
    [("the_brick", "crouch_jab", "hobo_king"), ("the_shart", "heavy_punch", "zippy")],
)
def test_repeating_a_poke_that_outreaches_the_rival_loses(name, attack, foe):
    assert wins_of(GAME, lambda rng: masher(attack), "rival", range(5), p1=name, p2=foe) <= 1


@pytest.mark.parametrize(("level", "most"), [("rival", 1), ("elite", 0)])
@pytest.mark.parametrize("trap", TRAPS.values(), ids=TRAPS)
def test_attacking_whenever_the_gap_is_right_loses(trap, level, most):
    assert wins_of(GAME, trap, level, range(5), p1=trap.name) <= most


def test_a_cpu_learns_the_gap_at_which_an_attack_always_comes_and_forgets_it():
    world = ring("the_shart", gap=4)
    cpu, _ = spar(world, 900, TRAPS["shart's special"](None))
    assert 2.8 < cpu.reading.tripwire <= 3
    for _ in range(300):
        run(world, 1, hold("block"), cpu(world))
    assert cpu.reading.tripwire is None


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("level", "matches", "least", "most"),
    [("rookie", 5, 4, 5), ("rival", 12, 3, 9), ("elite", 34, 2, 10)],
)
def test_a_careful_player_who_sees_250_ms_late_can_beat_every_level(level, matches, least, most):
    assert least <= wins_of(GAME, Attentive, level, range(matches)) <= most


@pytest.mark.parametrize("name", NAMES)
def test_a_cpu_stops_jump_ins_and_makes_them_pay(name):
    hits = clean_hits(spar(ring("hobo_king", name), 1500, jump_in_kicks)[1])
    assert hits[1] > 3 * hits[0]


def test_a_cpu_walks_in_to_punish_a_missed_special():
    def misses_once(world):
        return press("special") if world.tick == 0 else hold("block")

    fights = (clean_hits(spar(ring(gap=3.2), 75, misses_once, seed=seed)[1]) for seed in range(50))
    misses = [hits for hits in fights if not hits[0]]
    assert sum(hits[1] > 0 for hits in misses) >= 0.7 * len(misses) >= 20


@pytest.mark.parametrize(("level", "focused"), [("rookie", False), ("rival", True)])
def test_a_rival_notices_a_repeated_move_and_a_rookie_does_not(level, focused):
    cpu, events = spar(ring(), 1500, masher("sweep"), level)
    hits = clean_hits(events)
    assert (cpu.reading.favourite, cpu.is_focused) == ("sweep", focused)
    assert (hits[1] > 2 * hits[0]) == focused


@pytest.mark.parametrize(
    ("guard", "opener"), [(("block",), "sweep"), (("block", "down"), "light_kick")]
)
def test_a_cpu_gets_round_a_guard_that_is_held(guard, opener):
    landed = blows(spar(ring(), 1500, lambda world: hold(*guard))[1])
    assert sum(blow.attack == opener and not blow.blocked for blow in landed) >= 3
    assert sum(blow.blocked for blow in landed) < len(landed) / 4


def test_a_cpu_waits_out_of_reach_for_a_floored_fighter_to_get_up():
    world = ring(gap=0)
    floored, cpu = world.fighters
    floored.state, floored.stun = State.DOWN, 60
    events = spar(world, 55)[1]
    assert not any(isinstance(event, Swung) for event in events)
    assert 2 < cpu.x - floored.x < 3.2


def test_a_cpu_baits_by_standing_just_out_of_range():
    waits = []

    def guards(world):
        me, cpu = world.fighters
        if me.free and cpu.state == State.IDLE:
            waits.append(abs(cpu.x - me.x))
        return hold("block")

    spar(ring(), 1500, guards)
    assert sum(2 < distance < 3.2 for distance in waits) > 60


def test_a_cpu_dashes_after_a_runner_and_catches_it():
    world = ring("zippy", "the_shart")
    world.fighters[0].x, world.fighters[1].x = 2, 6
    events = spar(world, 300, lambda world: hold("left"))[1]
    assert Dashed(1) in events
    assert clean_hits(events)[1]
