"""Soda puddles, and the beams of the watching eyes."""

from common.sim import clamp, ticks
from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import clamp_to_arena
from retro_rumble.rules.events import Afflicted, Event, PassiveFired
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.world import NOBODY, Fighter, Puddle, Shot, World

SPRAY_DISTANCE = 2.6
SPRAY_HALF_WIDTH = 1.1
SPRAY_LIFE = ticks(seconds=4)
BEAM = "sky_beam"
BEAM_GAP = ticks(seconds=4), ticks(seconds=7)
SKID = 4.0  # The most speed that a fighter keeps as it slips.


def lay_hazards(world: World) -> None:
    if half_width := STAGES[world.stage].puddle_half_width:
        world.puddles.append(Puddle(world.new_id(), x=0.0, half_width=half_width, left=None))
    world.next_beam = world.rng.integer(*BEAM_GAP)


def soda_spot(fighter: Fighter) -> float:
    return clamp_to_arena(fighter.x + fighter.facing * SPRAY_DISTANCE)


def spray_soda(world: World, fighter: Fighter) -> None:
    world.puddles.append(Puddle(world.new_id(), soda_spot(fighter), SPRAY_HALF_WIDTH, SPRAY_LIFE))


def run_hazards(world: World, events: list[Event]) -> None:
    for puddle in world.puddles:
        if puddle.left is not None:
            puddle.left -= 1
        for fighter in world.fighters:
            if not fighter.slip_immunity and fighter.is_hurt_by(puddle.hit_boxes):
                _step_in_soda(fighter, events)
    world.puddles = [puddle for puddle in world.puddles if puddle.left != 0]
    if STAGES[world.stage].has_beams and world.age >= world.next_beam:
        world.next_beam = world.age + world.rng.integer(*BEAM_GAP)
        target = world.rng.choice(world.fighters)
        world.shots.append(Shot(world.new_id(), BEAM, NOBODY, target.x, y=0.0, age=-1))


def _step_in_soda(fighter: Fighter, events: list[Event]) -> None:
    fighter.slip_immunity = tuning.SLIP + tuning.IMMUNITY
    if fighter.bonus.never_slips:
        events.append(PassiveFired(fighter.seat, "sure_feet"))
        return
    fighter.slip = tuning.SLIP
    fighter.slot = NOBODY
    fighter.vx = clamp(fighter.vx, -SKID, SKID)
    events.append(Afflicted(fighter.seat, "slip"))
