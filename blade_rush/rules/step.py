"""A run from its first tick to its last."""

from collections.abc import Sequence

from blade_rush.rules import ascent, style, tuning
from blade_rush.rules.bodies import confine, drift
from blade_rush.rules.combat import resolve_combat
from blade_rush.rules.enemies import move_enemies
from blade_rush.rules.events import Event
from blade_rush.rules.hazards import move_hazards
from blade_rush.rules.hero import control_hero, keep_lock
from blade_rush.rules.powers import use_powers
from blade_rush.rules.shots import move_shots
from blade_rush.rules.waves import advance_waves, begin_wave
from blade_rush.rules.world import World
from common.sim import Buttons, Outcome, Rng, Setup


def new_world(seed: int, setup: Setup) -> World:
    world = World(Rng(seed), wave=setup.get("wave", 1))
    if setup.get("mode") == ascent.MODE:
        ascent.begin(world)
    else:
        begin_wave(world, [])
    return world


def step(world: World, buttons: Sequence[Buttons]) -> list[Event]:
    events: list[Event] = []
    world.hero.presses.remember(buttons[0])
    run = world.ascent
    if run:
        ascent.keep_tally(world, run)
    if world.hit_stop:
        world.hit_stop -= 1
        return events
    world.slow_motion = max(0, world.slow_motion - 1)
    if not world.hero.health:
        _linger(world, events)
        return events
    if run and run.is_between_waves:
        ascent.wait(world, run, buttons[0], events)
        return events
    control_hero(world, buttons[0], events)
    striking = move_enemies(world, events)
    move_shots(world)
    move_hazards(world)
    resolve_combat(world, striking, events)
    if not world.hero.health:
        return events
    if run:
        use_powers(world, run.powers, events)
        ascent.advance(world, run, events)
    else:
        advance_waves(world, events)
    keep_lock(world)
    style.cool(world.style)
    return events


def outcome(world: World) -> Outcome:
    if world.triumph:
        return Outcome(over=True, score=world.score, winner=1)
    return Outcome(over=world.hero.health == 0, score=world.score)


def _linger(world: World, events: list[Event]) -> None:
    """The hero falls, and the enemies gather round him."""
    world.hero.frame += 1
    drift(world.hero)
    confine(world.hero, tuning.HERO_RADIUS)
    move_enemies(world, events)
    move_shots(world)
    move_hazards(world)
