"""Each upgrade is tried without it and with it."""

import pytest

from blade_rush.rules.events import Acted, Fell, Triggered
from blade_rush.rules.upgrades import UPGRADES
from blade_rush.rules.world import Orb
from tests.blade_rush.arena import of, run, tap, until
from tests.blade_rush.climb import attacked, climb, idle, lost

TRIALS = {}


def trial(without, with_it):
    """The function is named for its upgrade, and returns what happened."""
    return lambda play: TRIALS.setdefault(play.__name__, (play, without, with_it))


@trial(without=[0, 0], with_it=[14, 14])
def crescent(upgrades):
    world = climb(idle(x=6), idle(x=9), upgrades=upgrades)
    for _ in range(3):
        tap(world, "slash", then=10)
    run(world, 50)
    return [lost(enemy) for enemy in world.enemies[:2]]


@trial(without=(91, 0), with_it=(100, 30))
def mirror(upgrades):
    world, enemy = attacked("longshot", "snipe", 8, upgrades)
    until(world, lambda: world.orbs and world.orbs[0].x < 3.5)
    tap(world, "slash", then=30)
    return world.hero.health, lost(enemy)


@trial(without=[0, 0], with_it=[0, 8])
def storm(upgrades):
    losses = []
    for points in (150, 250):
        world = climb(idle(), other := idle(x=5, z=2), upgrades=upgrades)
        world.style.points = points
        tap(world, "slash", then=10)
        losses.append(lost(other))
    return losses


@trial(without=(0, False), with_it=(11, True))
def geyser(upgrades):
    world = climb(behind := idle(x=-2.5), upgrades=upgrades)
    tap(world, "launch", then=20)
    return lost(behind), behind.y > 1


@trial(without=(False, 0, True), with_it=(True, 20, False))
def meteor(upgrades):
    world = climb(enemy := idle("bulwark", x=-2.5, facing=0.0), upgrades=upgrades)
    tap(world, "jump", then=18)
    tap(world, "launch", then=8)
    return world.hero.y == 0, lost(enemy), enemy.is_guarding


@trial(without=0, with_it=6)
def grapple(upgrades):
    world = climb(idle(x=7.5), upgrades=upgrades)
    tap(world, "jump", then=6)
    tap(world, "jump", then=24)
    return round(world.hero.x)


@trial(without=0, with_it=14)
def ghost(upgrades):
    world = climb(enemy := idle("bulwark"), upgrades=upgrades)
    tap(world, "dash", then=15)
    return lost(enemy)


@trial(without=[1, 0, 0], with_it=[1, 1, 0])
def second_step(upgrades):
    world = climb(upgrades=upgrades, x=-8)
    return [tap(world, "dash", then=10).count(Acted("dash")) for _ in range(3)]


@trial(without=[13, 29], with_it=[39, 55])
def riposte(upgrades):
    world, enemy = attacked("grunt", "swipe", 1.5, upgrades)
    tap(world, "lock")
    until(world, lambda: enemy.is_committed)
    tap(world, "dash", then=14)
    return [tap(world, "slash", then=14) and lost(enemy) for _ in range(2)]


@trial(without=(0, 0, True), with_it=(18, 18, False))
def slug(upgrades):
    world = climb(enemy := idle("bulwark", x=9), upgrades=upgrades)
    first, second = (tap(world, "gun", then=30) and lost(enemy) for _ in range(2))
    return first, second, enemy.is_guarding


@trial(without=[9, 0], with_it=[9, 9])
def ricochet(upgrades):
    world = climb(idle(x=3), idle(x=5, z=4), upgrades=upgrades)
    tap(world, "gun", then=40)
    return [lost(enemy) for enemy in world.enemies[:2]]


@trial(without=[9, 22, 38], with_it=[9, 38, 54])
def brand(upgrades):
    world = climb(enemy := idle(), upgrades=upgrades)
    return [tap(world, action, then=14) and lost(enemy) for action in ("gun", "slash", "slash")]


@trial(without=[50, 50, 50], with_it=[50, 50, 53])
def siphon(upgrades):
    healths = []
    for height, points in ((0.0, 250), (1.0, 150), (1.0, 250)):
        world = climb(idle(health=1), upgrades=upgrades, health=50, y=height)
        world.style.points = points
        tap(world, "slash", then=8)
        healths.append(world.hero.health)
    return healths


@trial(without=[0, 0], with_it=[20, 20])
def volatile(upgrades):
    chain = [idle(x=4, health=20), idle(x=6.5)]
    world = climb(idle(health=1), *chain, upgrades=upgrades)
    tap(world, "slash", then=8)
    return [lost(enemy) for enemy in chain]


@trial(without=(0, 0, 1), with_it=(40, 40, 1))
def phoenix(upgrades):
    world = climb(enemy := idle(x=3), upgrades=upgrades, health=1)
    world.orbs.append(Orb(0, 1, 0, 0, 0, 0))
    events = run(world, 10)
    result = world.hero.health, lost(enemy)
    world.hero.health, world.hero.invulnerable = min(1, world.hero.health), 0
    world.orbs.append(Orb(world.hero.x, 1, world.hero.z, 0, 0, 0))
    events += run(world, 10)
    assert len(of(Triggered, events)) == len(upgrades)
    return *result, len(of(Fell, events))


@pytest.mark.parametrize("upgrade", UPGRADES)
def test_it_changes_the_fight(upgrade):
    play, without, with_it = TRIALS[upgrade]
    assert (play([]), play([upgrade])) == (without, with_it)
