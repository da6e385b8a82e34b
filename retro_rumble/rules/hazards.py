"""Soda puddles, and the beams of the watching eyes."""

from common.sim import ticks
from retro_rumble.rules import tuning
from retro_rumble.rules.events import Afflicted, Event, PassiveFired
from retro_rumble.rules.passives import has_bonus
from retro_rumble.rules.roster import MULTIVERSES, SNACK, SNACK_SHACK
from retro_rumble.rules.world import NOBODY, Fighter, Puddle, Shot, World

SHACK_PUDDLE_HALF_WIDTH = 1.2
BEAM_GAP = ticks(seconds=4), ticks(seconds=7)
SKID = 4.0


def lay_hazards(world: World) -> None:
    if world.stage == SNACK_SHACK:
        world.puddles.append(Puddle(world.new_id(), 0.0, SHACK_PUDDLE_HALF_WIDTH, None))
    world.next_beam = world.rng.integer(*BEAM_GAP)


def run_hazards(world: World, events: list[Event]) -> None:
    for puddle in world.puddles:
        if puddle.left is not None:
            puddle.left -= 1
        for fighter in world.fighters:
            if not fighter.slip_immunity and fighter.is_hurt_by(puddle.hit_boxes):
                _step_in_soda(fighter, events)
    world.puddles = [puddle for puddle in world.puddles if puddle.left != 0]
    if world.stage == MULTIVERSES and world.age >= world.next_beam:
        world.next_beam = world.age + world.rng.integer(*BEAM_GAP)
        target = world.rng.choice(world.fighters)
        world.shots.append(Shot(world.new_id(), "sky_beam", NOBODY, target.x, 0.0, age=-1))


def _step_in_soda(fighter: Fighter, events: list[Event]) -> None:
    fighter.slip_immunity = tuning.SLIP + tuning.IMMUNITY
    if has_bonus(fighter, SNACK):
        events.append(PassiveFired(fighter.seat, "sure_feet"))
        return
    fighter.slip, fighter.slot = tuning.SLIP, NOBODY
    fighter.vx = max(-SKID, min(SKID, fighter.vx))
    events.append(Afflicted(fighter.seat, "slip"))
