"""A match from its first tick to its last."""

from collections.abc import Sequence

from common.sim import Buttons, Outcome, Rng, Setup
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.combat import resolve_combat
from hoja_del_alba.rules.enemies import move_enemies
from hoja_del_alba.rules.events import Event
from hoja_del_alba.rules.hero import collapse, control_hero
from hoja_del_alba.rules.waves import advance_waves
from hoja_del_alba.rules.world import World


def new_world(seed: int, setup: Setup) -> World:
    return World(Rng(seed), elapsed=(setup.get("wave", 1) - 1) * tuning.WAVE)


def step(world: World, buttons: Sequence[Buttons]) -> list[Event]:
    events: list[Event] = []
    if world.hero.health == 0:
        collapse(world.hero)
        return events
    advance_waves(world, events)
    world.hero.presses.remember(buttons[0])
    if world.hit_stop:
        world.hit_stop -= 1
        return events
    stood = world.hero.y == 0
    control_hero(world.hero, buttons[0], events)
    if stood and world.hero.y:
        world.hero.lures = any(enemy.glints for enemy in world.enemies)
    move_enemies(world, events)
    resolve_combat(world, events)
    return events


def outcome(world: World) -> Outcome:
    return Outcome(over=world.hero.health == 0, score=world.score)
