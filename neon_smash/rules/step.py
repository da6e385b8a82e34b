"""A new match, and one tick of it."""

from collections.abc import Sequence

from common.sim import Buttons, Outcome, Rng, Setup
from neon_smash.rules import tuning
from neon_smash.rules.combat import resolve_hits
from neon_smash.rules.control import control
from neon_smash.rules.events import Event
from neon_smash.rules.hazards import WAVE_EVERY, run_hazards
from neon_smash.rules.options import contest_of, has_hazards, kinds_in, starting_stocks
from neon_smash.rules.physics import jostle, move_fighter, move_platforms
from neon_smash.rules.props import move_props
from neon_smash.rules.shots import move_shots
from neon_smash.rules.sides import is_a_crowd, side_of
from neon_smash.rules.stages import STAGES
from neon_smash.rules.stalemate import burn_stallers
from neon_smash.rules.stocks import fall, hover, judge
from neon_smash.rules.training import note_hits, take_orders
from neon_smash.rules.verdict import name_the_winner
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
    props = [Prop(platforms[on].x + along, platforms[on].y, on) for on, along in stage.props]
    world = World(Rng(seed), key, [], platforms, props, stage.hazard_every, WAVE_EVERY)
    world.contest = contest_of(setup)
    for seat, kind in enumerate(kinds_in(setup)):
        fighter = Fighter(kind, seat, x=0, y=platforms[0].y, facing=1)
        fighter.stocks = starting_stocks(setup, seat)
        fighter.air_jumps = fighter.character.air_jumps
        world.fighters.append(fighter)
    _line_up(world)
    if not has_hazards(setup):
        world.next_hazard = world.next_wave = tuning.NEVER
    if world.contest.training:
        world.stalemate_at = tuning.NEVER
        world.contest.stalemates = []
    return world


def _line_up(world: World) -> None:
    """A crowd draws lots for its places, since the inner ones are worse. Teams stay together."""
    line = list(world.fighters)
    if is_a_crowd(world):
        lots = [world.rng.uniform(0, 1) for _ in line]
        line.sort(key=lambda fighter: lots[side_of(world, fighter.seat)])
    apart = round(world.platforms[0].half * START_ALONG)
    for place, fighter in enumerate(line):
        fighter.x = round(apart * (2 * place / (len(line) - 1) - 1))
        fighter.facing = -1 if fighter.x > 0 else 1


def step(world: World, buttons: Sequence[Buttons]) -> list[Event]:
    events: list[Event] = []
    for fighter in world.fighters:
        fighter.presses.remember(buttons[fighter.seat])
    training = world.contest.training
    if training:
        take_orders(training, buttons[0])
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
    if world.winner is None:
        name_the_winner(world)
    jostle(world)
    move_shots(world, events)
    move_props(world)
    run_hazards(world, events)
    if world.winner is None:
        resolve_hits(world, events)
        burn_stallers(world, events)
    judge(world, events)
    if training:
        note_hits(world, training, events)
    return events


def outcome(world: World) -> Outcome:
    if world.winner is None:
        return PLAYING
    return Outcome(over=True, score=world.fighters[world.winner - 1].stocks, winner=world.winner)
