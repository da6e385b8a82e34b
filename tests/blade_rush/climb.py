"""Small worlds of Ascent. In wave 4 a blow deals just what its row says."""

from math import pi

from blade_rush.rules.enemies import wind_up
from blade_rush.rules.progress import Ascent
from tests.blade_rush.arena import arena, dummy


def idle(kind="grunt", x=1.5, z=0.0, **fields):
    """It stands still, and faces the hero."""
    return dummy(x, z, kind=kind, **{"facing": pi, "elapsed": 100.0, "attack": "swipe"} | fields)


def climb(*enemies, upgrades=(), wave=4, **hero):
    """No more surges will enter, and one that stands far off keeps the wave from ending."""
    world = arena(*enemies, idle(x=0, z=-10.9), wave=wave, **hero)
    world.ascent = Ascent(upgrades=list(upgrades), surges=99)
    return world


def attacked(kind, attack, x, upgrades=(), **fields):
    world = climb(enemy := idle(kind, x, **fields), upgrades=upgrades)
    wind_up(world, enemy, attack, [])
    return world, enemy


def lost(enemy):
    return enemy.full_health - enemy.health
