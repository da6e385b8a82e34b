"""How shots fly."""

import math

from common.sim import clamp, cos, sin
from neon_smash.rules import tuning
from neon_smash.rules.attacks import Throw
from neon_smash.rules.events import Event, ShotChanged
from neon_smash.rules.physics import landing, ride
from neon_smash.rules.shot_kinds import SHOTS, ShotKind
from neon_smash.rules.sides import nearest_rival
from neon_smash.rules.world import NOTHING, Fighter, Shot, World

WEAVE_SPEED = 4.2
WEAVE_RATE = 0.17
HOMING_SPEED = 7.2
HOMING_PULL = 0.3
RETURN_PULL = 0.4
ORBIT_RADIUS = 84
ORBIT_RATE = 0.11
REFLECTED_SPEED = 13.0  # At least.


def throw(world: World, fighter: Fighter, thrown: Throw) -> None:
    facing = fighter.facing
    x, y = fighter.x + thrown.x * facing, fighter.y + thrown.y
    flight = SHOTS[thrown.shot].flight
    if flight == "column":  # It marks the nearest rival, if that one is within its range.
        rival = nearest_rival(world, fighter.seat, fighter.x, fighter.y)
        x = clamp(rival.x, fighter.x - thrown.x, fighter.x + thrown.x)
        y = tuning.ARENA_HEIGHT / 2
    power = fighter.power
    vx = thrown.vx * facing
    shot = Shot(world.new_id(), thrown.shot, fighter.seat, x, y, vx, thrown.vy, facing, power)
    if flight == "orbit":
        shot.facing = facing if thrown.x > 0 else -facing
    world.shots.append(shot)


def quarry_of(world: World, shot: Shot) -> Fighter:
    """Whom a homing shot is after."""
    return nearest_rival(world, shot.owner, shot.x, shot.y - tuning.CHEST)


def reflect(world: World, shot: Shot, seat: int) -> None:
    """Hand it to this seat, and send it at the one who threw it."""
    thrower = world.fighters[shot.owner]
    shot.owner = seat
    shot.ground = NOTHING
    shot.age = SHOTS[shot.kind].fuse
    shot.facing = 1 if thrower.x > shot.x else -1
    if SHOTS[shot.kind].flight == "column":
        shot.x = thrower.x
        shot.age = 0
    else:
        shot.vx = shot.facing * max(REFLECTED_SPEED, abs(shot.vx))
        shot.vy = 3.0 if SHOTS[shot.kind].gravity > 0 else 0.0


def burst(shot: Shot, events: list[Event]) -> None:
    shot.spent = True
    events.append(ShotChanged(shot.kind, shot.x, shot.y, "burst"))


def move_shots(world: World, events: list[Event]) -> None:
    for shot in world.shots:
        kind = SHOTS[shot.kind]
        shot.age += 1
        if shot.age == kind.fuse:
            events.append(ShotChanged(shot.kind, shot.x, shot.y, "armed"))
        _guide(world, shot, kind)
        _fly(world, shot, kind, events)
        if shot.age >= kind.life or abs(shot.x) > tuning.BLAST_SIDE or shot.y < tuning.BLAST_BOTTOM:
            shot.spent = True
    world.shots = [shot for shot in world.shots if not shot.spent]


def _guide(world: World, shot: Shot, kind: ShotKind) -> None:
    match kind.flight:
        case "weave":
            shot.vy = WEAVE_SPEED * cos(shot.age * WEAVE_RATE)
        case "return":
            shot.vx -= RETURN_PULL * shot.facing
        case "homing":
            target = quarry_of(world, shot)
            across, up = target.x - shot.x, target.y + tuning.CHEST - shot.y
            pull = HOMING_PULL / (math.hypot(across, up) or 1)
            vx, vy = shot.vx + across * pull, shot.vy + up * pull
            pace = HOMING_SPEED / (math.hypot(vx, vy) or 1)
            shot.vx, shot.vy = vx * pace, vy * pace
        case "orbit":
            owner = world.fighters[shot.owner]
            angle = shot.age * ORBIT_RATE
            rise = ORBIT_RADIUS * sin(angle) * kind.orbit_half
            shot.vx = owner.x + ORBIT_RADIUS * cos(angle) * shot.facing - shot.x
            shot.vy = owner.y + tuning.CHEST + rise - shot.y
            shot.spent = shot.spent or not owner.alive


def _fly(world: World, shot: Shot, kind: ShotKind, events: list[Event]) -> None:
    if shot.ground != NOTHING:
        ride(world, shot)
        shot.y += kind.half_height
        return
    x, foot = shot.x, shot.y - kind.half_height
    shot.vx *= kind.drag
    shot.vy -= kind.gravity
    shot.x, shot.y = shot.x + shot.vx, shot.y + shot.vy
    if kind.flight in ("orbit", "column"):
        return
    slab = world.platforms[0]
    if kind.gravity > 0:
        # A wave is thrown level with the thrower's feet, which may be a little under a slope.
        start = foot + (12 if kind.flight == "ground" else 0)
        index = landing(world, x, start, shot.x, shot.y - kind.half_height)
        if index != NOTHING and (kind.bounce or kind.flight != "free"):
            shot.y = world.platforms[index].top(shot.x) + kind.half_height
            shot.vy *= -(kind.bounce or 0.0)
            shot.ground = NOTHING if kind.bounce else index
            if kind.flight == "mine":
                shot.vx = 0.0
            return
    if slab.solid and abs(shot.x - slab.x) < slab.half and 0 < slab.y - shot.y < tuning.SLAB_DEPTH:
        burst(shot, events)
