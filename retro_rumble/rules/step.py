"""A new match, one tick of it, and how it stands."""

from collections.abc import Sequence

from common.sim import Buttons, Outcome, Rng, Setup
from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import move_bodies
from retro_rumble.rules.combat import apply_strikes, find_strikes, wear_off
from retro_rumble.rules.control import advance_moves, control
from retro_rumble.rules.events import Event
from retro_rumble.rules.finisher import judge, run_finisher
from retro_rumble.rules.hazards import lay_hazards, run_hazards
from retro_rumble.rules.passives import regenerate
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.shots import fly_shots
from retro_rumble.rules.world import Fighter, World

UNDECIDED = Outcome(over=False)


def new_world(seed: int, setup: Setup) -> World:
    stage = setup["stage"]
    fighters = []
    for seat, (player, facing) in enumerate((("p1", 1), ("p2", -1))):
        key = setup[player]
        at_home = ROSTER[key].home == stage
        x = -facing * tuning.START_X
        fighters.append(Fighter(seat, key, at_home, x, facing, ROSTER[key].health))
    world = World(Rng(seed), stage, fighters)
    lay_hazards(world)
    return world


def step(world: World, buttons: Sequence[Buttons]) -> list[Event]:
    events: list[Event] = []
    for fighter, record in zip(world.fighters, buttons, strict=True):
        fighter.presses.remember(record)
    if world.hitstop:
        world.hitstop -= 1
        return events
    world.age += 1
    if world.phase != "fight":
        run_finisher(world, events)
        return events
    world.clock -= 1
    for fighter, record in zip(world.fighters, buttons, strict=True):
        control(world, fighter, record, events)
        fighter.presses.age()
        wear_off(fighter)
        regenerate(fighter, events)
    advance_moves(world, events)
    move_bodies(world, events)
    fly_shots(world, events)
    run_hazards(world, events)
    apply_strikes(world, find_strikes(world, events), events)
    judge(world, events)
    return events


def outcome(world: World) -> Outcome:
    if world.phase != "ko":
        return UNDECIDED
    health_left = round(world.fighters[world.winner].health)
    return Outcome(over=True, score=health_left, winner=world.winner + 1)
