"""Small worlds to try one rule in."""

from itertools import count

from common.sim import Rng, press
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.shrine import bless
from hoja_del_alba.rules.step import step
from hoja_del_alba.rules.world import Enemy, Hero, Night, World

HERO_X = 400
_ids = count(1000)


def enemy(kind, ahead, **state):
    return Enemy(next(_ids), kind, HERO_X + ahead, **{"health": ROSTER[kind].health} | state)


def arena(*enemies, racha=0, **hero):
    """No others will enter."""
    samurai = Hero(**{"x": HERO_X} | hero)
    return World(Rng(1), hero=samurai, enemies=list(enemies), racha=racha, next_spawn=10**9)


def at_night(*enemies, blessings=(), charge=0, **hero):
    """In the first hour, which lasts 36 s."""
    world = arena(*enemies, **hero)
    world.night = Night(charge=charge)
    for key in blessings:
        bless(world, world.night, key)
    return world


def play(world, count, *actions, hold=()):
    """Press `actions` on the first of some ticks. Returns each event with its tick, from 1."""
    seen = []
    for tick in range(1, count + 1):
        buttons = press(*actions if tick == 1 else (), hold=hold)
        seen += [(tick, event) for event in step(world, [buttons])]
    return seen


def ticks_of(kind, seen):
    return [tick for tick, event in seen if isinstance(event, kind)]


def swing(world):
    return play(world, 12, "attack")
