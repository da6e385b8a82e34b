"""A match from its first tick to its last."""

from collections.abc import Sequence
from dataclasses import replace

from common.sim import Buttons, Outcome, Rng, Setup
from hoja_del_alba.rules import arts, shrine, tuning
from hoja_del_alba.rules.combat import resolve_combat
from hoja_del_alba.rules.enemies import move_enemies
from hoja_del_alba.rules.events import Event
from hoja_del_alba.rules.hero import collapse, control_hero
from hoja_del_alba.rules.night import MODE, advance_night, begin_night
from hoja_del_alba.rules.night_combat import resolve_night_combat
from hoja_del_alba.rules.waves import advance_waves
from hoja_del_alba.rules.world import Phase, World


def new_world(seed: int, setup: Setup) -> World:
    waves_skipped = setup.get("wave", 1) - 1
    if setup.get("mode") != MODE:
        return World(Rng(seed), elapsed=waves_skipped * tuning.WAVE)
    world = World(Rng(seed))
    begin_night(world, hour=waves_skipped)
    return world


def step(world: World, buttons: Sequence[Buttons]) -> list[Event]:
    events: list[Event] = []
    hero, night = world.hero, world.night
    if hero.health == 0:
        collapse(hero)
        return events
    obeyed = _obeyed(world, buttons[0])
    if night:
        advance_night(world, night, buttons[0], events)
    else:
        advance_waves(world, events)
    hero.presses.remember(obeyed)
    if world.hit_stop:
        world.hit_stop -= 1
        return events
    stood = hero.y == 0
    control_hero(hero, arts.use_arts(hero, night, obeyed, events) if night else obeyed, events)
    if stood and hero.y:
        hero.lures = any(enemy.glints for enemy in world.enemies)
    move_enemies(world, events)
    if night:
        resolve_night_combat(world, night, events)
    resolve_combat(world, events)
    return events


def _obeyed(world: World, buttons: Buttons) -> Buttons:
    """The buttons that move the samurai, which between the night's fights are not the player's."""
    if world.night is None:
        unknown = buttons.pressed & arts.ACTIONS
        return replace(buttons, pressed=buttons.pressed - unknown) if unknown else buttons
    is_a_fight = world.night.phase in (Phase.STREAM, Phase.DUEL)
    return buttons if is_a_fight else shrine.way_there(world.hero)


def outcome(world: World) -> Outcome:
    if world.night and world.night.is_won:
        return Outcome(over=True, score=world.score, winner=1)
    return Outcome(over=world.hero.health == 0, score=world.score)
