"""Each stage's danger. All of them show where they will strike before they can hurt."""

import math

from common.sim import ticks
from neon_smash.rules import tuning
from neon_smash.rules.attacks import Blow
from neon_smash.rules.events import Event, HazardChanged
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.stages import GYRO_CENTRE, STAGES
from neon_smash.rules.world import Hazard, World

EDGE = tuning.ARENA_WIDTH / 2
GEYSERS = (-260, 0, 260)
WAVE_EVERY = ticks(seconds=16)
WAVE_REACH = -140  # Its front comes this far and no farther.
LAVA_LEVEL = 46
LAVA = Blow(16, 19, 90, "fire")
ORBIT_RADIUS, ORBIT_RATE = 285, -0.017


def run_hazards(world: World, events: list[Event]) -> None:
    stage = STAGES[world.stage]
    if world.winner is None and world.tick >= world.next_hazard:
        world.next_hazard = world.tick + stage.hazard_every
        _spawn(world, stage.hazard, events)
    if world.winner is None and stage.lava and world.tick >= world.next_wave:
        world.next_wave = world.tick + WAVE_EVERY
        _spawn(world, "wave", events)
    if not world.hazards:
        return
    for hazard in world.hazards:
        if not hazard.warning:
            _move(world, hazard, events)
        else:
            hazard.warning -= 1
            if not hazard.warning:
                events.append(HazardChanged(hazard.kind, hazard.x, hazard.y, "began"))
    world.hazards = [hazard for hazard in world.hazards if not hazard.spent]


def shatter(hazard: Hazard, events: list[Event]) -> None:
    hazard.spent = True
    events.append(HazardChanged(hazard.kind, hazard.x, hazard.y, "burst"))


def _spawn(world: World, name: str, events: list[Event]) -> None:
    rng, floor, kind = world.rng, world.platforms[0], HAZARDS[name]
    side, top = rng.choice((-1, 1)), tuning.ARENA_HEIGHT + 40
    starts: list[tuple[float, float, float, float]]
    match name:
        case "drone":
            starts = [(-side * EDGE, floor.y + rng.choice((60, 195, 320)), side * 3.2, 0)]
        case "rock":
            starts = [(rng.uniform(-floor.half, floor.half), top, 0, -2)]
        case "icicle":
            middle = rng.uniform(120 - floor.half, floor.half - 120)
            starts = [(middle + apart, top, 0, -7) for apart in (-115, 0, 115)]
        case "solar":
            starts = [(-side * EDGE, floor.y + rng.uniform(110, 280), side * 5.8, 0)]
        case "pulse":
            starts = [(-side * EDGE, floor.y + up, side * 8.4, 0) for up in (34, 330)]
        case "orbiter":
            starts = [(side * ORBIT_RADIUS, GYRO_CENTRE, 0, 0)]
        case "geyser":
            starts = [(rng.choice(GEYSERS), floor.y + kind.half_height, 0, 0)]
        case _:
            starts = [(-EDGE - kind.half_width, kind.half_height, 0, 0)]
    world.hazards += [Hazard(world.new_id(), name, *start, kind.warning) for start in starts]
    events.append(HazardChanged(name, *starts[0][:2], "warned"))


def _move(world: World, hazard: Hazard, events: list[Event]) -> None:
    kind, floor = HAZARDS[hazard.kind], world.platforms[0]
    hazard.age += 1
    match hazard.kind:
        case "drone":
            hazard.vy = 0.7 * math.cos(hazard.age * 0.06)
        case "solar":
            hazard.vy = 3.6 * math.cos(hazard.age * 0.045)
        case "rock" | "icicle":
            hazard.vy -= 0.3
            if hazard.y - kind.half_height <= floor.y and abs(hazard.x) <= floor.half:
                shatter(hazard, events)
        case "orbiter":
            turned = complex(hazard.x, hazard.y - GYRO_CENTRE)
            turned *= complex(math.cos(ORBIT_RATE), math.sin(ORBIT_RATE))
            hazard.vx, hazard.vy = turned.real - hazard.x, turned.imag + GYRO_CENTRE - hazard.y
        case "wave":
            swell = min(1.0, 1.25 * math.sin(math.pi * hazard.age / kind.life))
            hazard.vx = -EDGE + (WAVE_REACH + EDGE) * swell - kind.half_width - hazard.x
            if hazard.age % ticks(seconds=1) == 0:
                hazard.struck.clear()  # It goes on burning whoever stays in it.
    hazard.x, hazard.y = hazard.x + hazard.vx, hazard.y + hazard.vy
    if hazard.age >= kind.life:
        hazard.spent = True
