"""One tick."""

from collections.abc import Sequence

from common.sim import Buttons, Outcome, Setup
from rumble_row.rules import tuning
from rumble_row.rules.bodies import move_bodies
from rumble_row.rules.combat import apply_contacts, find_contacts
from rumble_row.rules.control import obey, run_timers
from rumble_row.rules.events import Event
from rumble_row.rules.rounds import judge_round, stand_clear
from rumble_row.rules.training import DUMMY, next_order, note_hits, watch_recovery
from rumble_row.rules.world import Phase, Training, World, line_up


def new_world(seed: int, setup: Setup) -> World:
    training = Training(setup.get("dummy", "stand")) if setup.get("cpu") == DUMMY else None
    return World(line_up(setup["p1"], setup["p2"]), training)


def step(world: World, buttons: Sequence[Buttons]) -> list[Event]:
    events: list[Event] = []
    world.tick += 1
    fighting = world.phase == Phase.FIGHT
    if world.training and "next_dummy" in buttons[0].pressed:
        next_order(world.training)
    if fighting and not world.training:
        world.time_left -= 1
    if world.phase in (Phase.CALL, Phase.FIGHT):
        for fighter, its_buttons in zip(world.fighters, buttons, strict=True):
            fighter.presses.remember(its_buttons)
    if world.freeze:
        world.freeze -= 1
    else:
        _act(world, buttons, events)
    judge_round(world, events)
    return events


def _act(world: World, buttons: Sequence[Buttons], events: list[Event]) -> None:
    fighting = world.phase == Phase.FIGHT
    for fighter in world.fighters:
        run_timers(fighter)
    if world.training:
        watch_recovery(world, world.training)
    for seat, fighter in enumerate(world.fighters):
        if world.phase == Phase.CALL:
            fighter.presses.age()
        else:
            foe = world.fighters[1 - seat]
            its_buttons = buttons[seat] if fighting else stand_clear(fighter, foe)
            obey(seat, fighter, foe.x, its_buttons, events)
    slow = world.phase == Phase.KO and world.phase_frame < tuning.KO_FREEZE + tuning.SLOW_MOTION
    move_bodies(world, tuning.SLOW_PACE if slow else 1.0, events)
    if fighting:
        apply_contacts(world, find_contacts(world), events)
    if world.training:
        note_hits(world, world.training, events)


def outcome(world: World) -> Outcome:
    if world.phase != Phase.OVER:
        return Outcome(over=False)
    seat = world.round_winners[-1]
    return Outcome(over=True, score=world.fighters[seat].points, winner=seat + 1)
