"""Each stage's danger. All of them show where they will strike before they can hurt."""

import math

from common.sim import cos, sin, ticks, turned
from neon_smash.rules import tuning
from neon_smash.rules.attacks import Blow
from neon_smash.rules.events import Event, HazardChanged
from neon_smash.rules.hazard_kinds import HAZARDS, HazardKind
from neon_smash.rules.stages import GYRO_CENTRE, STAGES
from neon_smash.rules.world import Hazard, World

EDGE = tuning.ARENA_WIDTH / 2
GEYSERS = (-260, 0, 260)
WAVE = "wave"  # The hazard that a stage with lava has beside its own.
WAVE_EVERY = ticks(seconds=16)
WAVE_REACH = -140  # Its front comes this far and no farther.
LAVA_LEVEL = 46
LAVA = Blow(damage=16, force=19, angle=90, element="fire")
ORBIT_RADIUS = 285
ORBIT_RATE = -0.017
DROP_HEIGHT = tuning.ARENA_HEIGHT + 40
DROP_GRAVITY = 0.3
FURY = 3  # Times as many hazards.
CHAMPION_SEAT = 1


def is_furious(world: World) -> bool:
    """The stage is, in the ladder's final, once the champion is down to one stock."""
    return world.contest.is_a_final and world.fighters[CHAMPION_SEAT].stocks == 1


def run_hazards(world: World, events: list[Event]) -> None:
    stage = STAGES[world.stage]
    if world.winner is None and world.tick >= world.next_hazard:
        world.next_hazard = world.tick + stage.hazard_every // (FURY if is_furious(world) else 1)
        _spawn(world, stage.hazard, events)
    if world.winner is None and stage.lava and world.tick >= world.next_wave:
        world.next_wave = world.tick + WAVE_EVERY
        _spawn(world, WAVE, events)
    for hazard in world.hazards:
        if hazard.warning:
            hazard.warning -= 1
            if not hazard.warning:
                events.append(HazardChanged(hazard.kind, hazard.x, hazard.y, "began"))
        else:
            _move(world, hazard, events)
    world.hazards = [hazard for hazard in world.hazards if not hazard.spent]


def shatter(hazard: Hazard, events: list[Event]) -> None:
    hazard.spent = True
    events.append(HazardChanged(hazard.kind, hazard.x, hazard.y, "burst"))


def _spawn(world: World, key: str, events: list[Event]) -> None:
    starts = _starts(world, HAZARDS[key])
    for x, y, vx, vy in starts:
        world.hazards.append(Hazard(world.new_id(), key, x, y, vx, vy, HAZARDS[key].warning))
    events.append(HazardChanged(key, *starts[0][:2], "warned"))


def _starts(world: World, kind: HazardKind) -> list[tuple[float, float, float, float]]:
    """The x, y, vx and vy of each that comes."""
    rng = world.rng
    floor = world.platforms[0]
    side = rng.choice((-1, 1))
    match kind.path:
        case "cross":
            return [(-side * EDGE, floor.y + up, side * kind.speed, 0) for up in kind.heights(rng)]
        case "fall":
            middle = rng.uniform(kind.margin - floor.half, floor.half - kind.margin)
            return [(middle + apart, DROP_HEIGHT, 0, -kind.speed) for apart in kind.spread]
        case "orbit":
            return [(side * ORBIT_RADIUS, GYRO_CENTRE, 0, 0)]
        case "erupt":
            return [(rng.choice(GEYSERS), floor.y + kind.half_height, 0, 0)]
        case "flood":
            return [(-EDGE - kind.half_width, kind.half_height, 0, 0)]


def _move(world: World, hazard: Hazard, events: list[Event]) -> None:
    kind = HAZARDS[hazard.kind]
    hazard.age += 1
    match kind.path:
        case "cross":
            hazard.vy = kind.bob * cos(hazard.age * kind.bob_rate)
        case "fall":
            floor = world.platforms[0]
            hazard.vy -= DROP_GRAVITY
            if hazard.y - kind.half_height <= floor.y and abs(hazard.x) <= floor.half:
                shatter(hazard, events)
        case "orbit":
            x, y = turned(hazard.x, hazard.y - GYRO_CENTRE, ORBIT_RATE)
            hazard.vx = x - hazard.x
            hazard.vy = y + GYRO_CENTRE - hazard.y
        case "flood":
            swell = min(1.0, 1.25 * sin(math.pi * hazard.age / kind.life))
            hazard.vx = -EDGE + (WAVE_REACH + EDGE) * swell - kind.half_width - hazard.x
            if hazard.age % ticks(seconds=1) == 0:
                hazard.struck.clear()  # It goes on burning whoever stays in it.
    hazard.x, hazard.y = hazard.x + hazard.vx, hazard.y + hazard.vy
    if hazard.age >= kind.life:
        hazard.spent = True
