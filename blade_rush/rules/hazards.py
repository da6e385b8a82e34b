"""What a boss leaves on the floor: shockwaves to jump, and flares to keep ahead of."""

from collections.abc import Iterator
from math import hypot

from blade_rush.rules import tuning
from blade_rush.rules.events import Erupted, Event
from blade_rush.rules.roster import ANYWHERE, Attack
from blade_rush.rules.world import Body, Enemy, Flare, Shockwave, World
from common.sim import DT


def loose_hazards(world: World, enemy: Enemy, attack: Attack) -> None:
    if attack.has_shockwave:
        world.shockwaves.append(Shockwave(enemy.x, enemy.z, attack.radius))
    for index in range(attack.flares):
        world.flares.append(Flare(world.hero.x, world.hero.z, age=-index * tuning.FLARES_APART))


def move_hazards(world: World) -> None:
    if world.shockwaves:
        world.shockwaves = [wave for wave in world.shockwaves if wave.radius < ANYWHERE]
    if world.flares:
        world.flares = [flare for flare in world.flares if flare.age < tuning.FLARE_WARNING]
    for wave in world.shockwaves:
        wave.radius += tuning.SHOCKWAVE_SPEED * DT * world.pace
    for flare in world.flares:
        if flare.age < 0:
            flare.x, flare.z = world.hero.x, world.hero.z
        flare.age += world.pace


def hazards_that_land(world: World, events: list[Event]) -> Iterator[tuple[int, Body]]:
    """The damage of each, and where it comes from."""
    hero = world.hero
    for wave in world.shockwaves:
        is_on_it = abs(hypot(hero.x - wave.x, hero.z - wave.z) - wave.radius) < tuning.HERO_RADIUS
        if is_on_it and hero.y < tuning.SHOCKWAVE_HEIGHT:
            yield tuning.SHOCKWAVE_DAMAGE, Body(wave.x, 0, wave.z)
    for flare in world.flares:
        if flare.age >= tuning.FLARE_WARNING:
            events.append(Erupted((flare.x, 0.0, flare.z)))
            if hypot(hero.x - flare.x, hero.z - flare.z) < tuning.FLARE_RADIUS:
                yield tuning.FLARE_DAMAGE, Body(flare.x, 0, flare.z)
