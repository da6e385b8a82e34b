"""Small worlds to try one rule in. The hero stands in the middle, facing +x."""

from blade_rush.rules.enemies import wind_up
from blade_rush.rules.roster import ROSTER
from blade_rush.rules.step import step
from blade_rush.rules.world import Enemy, Hero, World
from common.sim import Buttons, Rng, press


def dummy(x=1.5, z=0.0, health=500, kind="grunt", **fields):
    """An enemy that stands still until it is hit, and never attacks."""
    blow = ROSTER[kind].phases[0].blow
    still = dict(state="recovering", attack=blow, length=10**6, rest=10.0**6) | fields
    return Enemy(x=x, z=z, kind=kind, health=health, full_health=health, **still)


def hunter(x=1.4, z=0.0, **fields):
    return dummy(x, z, state="hunting", rest=0.0, **fields)


def arena(*enemies, wave=1, **hero):
    enemies = list(enemies) or [dummy(0, -10.5)]
    for number, enemy in enumerate(enemies, 1):
        enemy.id = number
    hero = Hero(**{"facing": 0.0} | hero)
    return World(Rng(1), wave=wave, hero=hero, enemies=enemies, spawned=len(enemies))


def threatened(attack="swipe", **fields):
    world = arena(dummy(**fields))
    wind_up(world, world.enemies[0], attack, [])
    return world


def about_to_be_struck(attack="swipe", **fields):
    """The windup has just reached its last third."""
    world = threatened(attack, **fields)
    until(world, lambda: world.enemies[0].is_committed)
    return world


def run(world, count, buttons=None):
    return [event for _ in range(count) for event in step(world, [buttons or Buttons()])]


def tap(world, *actions, then=0):
    return run(world, 1, press(*actions)) + run(world, then)


def until(world, condition, buttons=None):
    """The ticks that it took."""
    for tick in range(1, 2000):
        run(world, 1, buttons)
        if condition():
            return tick
    raise AssertionError("it never came true")


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]
