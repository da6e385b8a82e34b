"""A new match, and one tick of it."""

from collections.abc import Sequence

from common.sim import Buttons, Outcome, Rng, Setup
from neon_smash.rules import tuning
from neon_smash.rules.combat import resolve_hits
from neon_smash.rules.control import control
from neon_smash.rules.events import Event
from neon_smash.rules.hazards import WAVE_EVERY, run_hazards
from neon_smash.rules.physics import jostle, move_fighter, move_platforms
from neon_smash.rules.props import move_props
from neon_smash.rules.shots import move_shots
from neon_smash.rules.stages import STAGES
from neon_smash.rules.stalemate import burn_stallers
from neon_smash.rules.stocks import fall, hover, judge
from neon_smash.rules.world import Fighter, Platform, Prop, World

START_ALONG = 0.72  # Of the way from the wide platform's middle to its end.
PLAYING = Outcome(over=False)


def new_world(seed: int, setup: Setup) -> World:
    key = setup["stage"]
    stage = STAGES[key]
    platforms = [
        Platform(
            ledge.x,
            ledge.y,
            ledge.half_width,
            solid=index == 0 and not stage.turns,
            moves=bool(stage.turns or ledge.drift or ledge.bob),
            last_x=ledge.x,
            last_y=ledge.y,
        )
        for index, ledge in enumerate(stage.ledges)
    ]
    floor = platforms[0]
    apart = round(floor.half * START_ALONG)
    fighters = [
        Fighter(setup[f"p{seat + 1}"], seat, x=-facing * apart, y=floor.y, facing=facing)
        for seat, facing in enumerate(tuning.FACINGS)
    ]
    for fighter in fighters:
        fighter.air_jumps = fighter.character.air_jumps
    props = [Prop(platforms[on].x + along, platforms[on].y, on) for on, along in stage.props]
    return World(Rng(seed), key, fighters, platforms, props, stage.hazard_every, WAVE_EVERY)


def step(world: World, buttons: Sequence[Buttons]) -> list[Event]:
    events: list[Event] = []
    for fighter in world.fighters:
        fighter.presses.remember(buttons[fighter.seat])
    if world.freeze:
        world.freeze -= 1
        return events
    world.tick += 1
    move_platforms(world)
    for fighter in world.fighters:
        if fighter.alive and not fighter.hover:
            control(world, fighter, buttons[fighter.seat], events)
    for fighter in world.fighters:
        if fighter.dying:
            fall(world, fighter, events)
        elif fighter.hover:
            hover(world, fighter)
        elif fighter.stocks:
            move_fighter(world, fighter, events)
    jostle(world)
    move_shots(world, events)
    move_props(world)
    run_hazards(world, events)
    if world.winner is None:
        resolve_hits(world, events)
        burn_stallers(world, events)
    judge(world, events)
    return events


def outcome(world: World) -> Outcome:
    if world.winner is None:
        return PLAYING
    return Outcome(over=True, score=world.fighters[world.winner - 1].stocks, winner=world.winner)
