"""Throws what a move casts, and flies it."""

import math

from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import clamp_to_arena
from retro_rumble.rules.events import Event, ShotEvent
from retro_rumble.rules.shot_kinds import SHOTS, Launch, Origin
from retro_rumble.rules.world import Fighter, Shot, World

SKY = 9.0
HEIGHTS = {"hand": tuning.HAND_Y, "feet": 0.0}  # Above the caster's feet.
REELING = 0.25  # The share of the way back that an empty tether comes in a tick.
DRAG_BEYOND = 1.5  # A drag is felt this far past its rim.
DRAG_CORE = 0.2  # It is not felt in its core.


def cast(world: World, caster: Fighter, kind: str, rival_x: float) -> None:
    row = SHOTS[kind]
    ways = (caster.facing, -caster.facing) if row.both_ways else (caster.facing,)
    for index, launch in enumerate(row.volley):
        x = start_of(row.origin, launch, caster.x, caster.facing, rival_x)
        y = SKY if row.origin == "sky" else caster.y + HEIGHTS[row.origin]
        for way in ways:
            shot = Shot(world.new_id(), kind, caster.seat, x, y + launch.up, facing=way)
            shot.vx, shot.vy = row.speed * way, launch.rise
            shot.index = index
            shot.age = -1 - index * row.gap
            world.shots.append(shot)


def start_of(origin: Origin, launch: Launch, x: float, facing: int, rival_x: float) -> float:
    """The x of a shot whose caster is at `x`."""
    ahead = launch.ahead * facing
    match origin:
        case "hand":
            return x + facing * tuning.HAND_X + ahead
        case "feet":
            return x + ahead
        case "sky":
            return clamp_to_arena(rival_x + ahead)


def fly_shots(world: World, events: list[Event]) -> None:
    if not world.shots:
        return
    for shot in world.shots:
        row = shot.row
        shot.age += 1
        if shot.age == 0:
            events.append(ShotEvent("appeared", shot.kind, shot.x, shot.y))
        if shot.age in row.pulses or (row.warning and shot.age == row.warning):
            events.append(ShotEvent("pulsed", shot.kind, shot.x, shot.y))
        if row.is_tether:
            _reel(world, shot)
        elif shot.age > row.warning:
            shot.x += shot.vx * DT
            shot.y += shot.vy * DT
        if row.drag:
            _drag(world.fighters[1 - shot.owner], shot)
        elif row.origin == "sky" and shot.y <= row.half_height:
            end_shot(shot, events)
    world.shots = [shot for shot in world.shots if shot.age < shot.row.life]


def end_shot(shot: Shot, events: list[Event]) -> None:
    shot.age = shot.row.life
    events.append(ShotEvent("burst", shot.kind, *shot.place))


def touches(shot: Shot, victim: Fighter) -> bool:
    if shot.age in shot.row.pulses:
        away = math.hypot(victim.x - shot.x, victim.y + tuning.BODY.y - shot.y)
        return away < shot.blast_reach and not victim.invulnerable
    return victim.is_hurt_by(shot.hit_boxes)


def _reel(world: World, shot: Shot) -> None:
    """A tether flies out, and then either holds its catch or comes back empty."""
    owner = world.fighters[shot.owner]
    victim = world.rival_of(owner)
    if owner.move is None or owner.move.casts != shot.kind:
        shot.age = shot.row.life
    elif shot.spent and victim.pulled:
        shot.x, shot.y = victim.x, victim.y + tuning.BODY.y
    elif shot.spent or shot.age > tuning.TETHER_FLIGHT:
        shot.spent = True
        shot.x += (owner.hand[0] - shot.x) * REELING
    elif shot.age > 0:
        shot.x += shot.vx * DT


def _drag(victim: Fighter, shot: Shot) -> None:
    away = shot.x - victim.x
    if DRAG_CORE < abs(away) < shot.row.half_width + DRAG_BEYOND and not victim.invulnerable:
        victim.x += math.copysign(shot.row.drag * DT, away)
