"""Small worlds, and ways to play them."""

from common.sim import Rng, press
from retro_rumble.rules.combat import Strike, apply_strikes
from retro_rumble.rules.moves import Blow
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.step import new_world, step


def arena(p1="holo", p2="incident", gap=1.8, stage=None, seed=1):
    """Nobody is at home. A second fighter left as Void Incident is a dummy that never phases."""
    away = [
        m
        for m in ("pretty_palace", "mother_board", "void_bank")
        if m not in (ROSTER[p1].home, ROSTER[p2].home)
    ]
    world = new_world(seed, {"p1": p1, "p2": p2, "stage": stage or away[0]})
    if p2 == "incident":
        world.rng = Unlucky(seed)
    world.fighters[0].x, world.fighters[1].x = -gap / 2, gap / 2
    return world, *world.fighters


class Unlucky(Rng):
    def chance(self, probability):
        return False


def run(world, ticks, first=(), second=()):
    """Holding those actions."""
    return [e for _ in range(ticks) for e in step(world, [press(hold=first), press(hold=second)])]


def do(world, action, ticks=0):
    if action == "ultimate":
        world.fighters[0].meter = 100
    return step(world, [press(action), press()]) + run(world, ticks)


def until(world, condition, first=()):
    for tick in range(1200):
        if condition():
            return tick
        run(world, 1, first)
    raise AssertionError("it never came true")


def strike(world, victim, damage=6, **rest):
    events = []
    blow = Blow(damage=damage, **rest)
    apply_strikes(world, [Strike(1 - victim.seat, victim.seat, blow, direction=1)], events)
    world.hitstop = 0
    return events


def lost(fighter):
    return fighter.character.health - fighter.health


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
