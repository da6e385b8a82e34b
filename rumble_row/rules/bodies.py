"""Gravity, friction, the walls, and keeping two bodies out of each other."""

import math

from common.sim import DT
from rumble_row.rules import tuning
from rumble_row.rules.events import Event, Landed
from rumble_row.rules.moves import AERIAL
from rumble_row.rules.world import Fighter, State, World


def move_bodies(world: World, pace: float, events: list[Event]) -> None:
    first, second = world.fighters
    was_apart = second.x - first.x
    for seat, fighter in enumerate(world.fighters):
        fighter.x = _within_walls(fighter.x + fighter.vx * DT * pace)
        if fighter.airborne:
            fighter.vy -= tuning.GRAVITY * DT * pace
            fighter.y += fighter.vy * DT * pace
            if fighter.y <= 0:
                _land(seat, fighter, events)
        elif fighter.state != State.WALK:
            fighter.vx = fighter.vx * (1 - tuning.SKID) if abs(fighter.vx) > 0.05 else 0.0
    _separate(first, second, was_apart)


def _within_walls(x: float) -> float:
    return x if abs(x) < tuning.WALL else math.copysign(tuning.WALL, x)


def _land(seat: int, fighter: Fighter, events: list[Event]) -> None:
    fighter.y = fighter.vy = 0.0
    has_attacked, fighter.air_attack_spent = fighter.air_attack_spent, False
    events.append(Landed(seat, floored=fighter.state in (State.LAUNCHED, State.KO)))
    if fighter.state == State.LAUNCHED:
        fighter.enter(State.DOWN)
        fighter.stun = tuning.KNOCKDOWN
    elif fighter.state == State.AIR or fighter.attack in AERIAL:
        if has_attacked and not fighter.confirmed:
            fighter.stun = tuning.HEAVY_LANDING
        elif fighter.attack:
            fighter.stun = tuning.LANDING
        fighter.enter(State.IDLE)
        fighter.attack = ""
        fighter.vx *= tuning.PLANTED


def _separate(first: Fighter, second: Fighter, was_apart: float) -> None:
    """Each gives way by half. What a wall keeps one from giving, the other gives."""
    overlap = first.character.half_width + second.character.half_width - abs(second.x - first.x)
    if overlap <= 0 or abs(first.y - second.y) >= tuning.CLEARANCE:
        return
    # Two in the very same spot are both at a wall: the one who came from above is put outside.
    order = second.x - first.x or was_apart or (first.y - second.y) * first.x
    side = 1 if order > 0 else -1
    shove = overlap / 2
    if first.airborne or second.airborne:
        closing = max(0.0, (first.vx - second.vx) * side * DT / 2)
        shove = min(shove, tuning.AIR_SHOVE + closing)
    wanted = first.x - side * shove, second.x + side * shove
    refused = [x - _within_walls(x) for x in wanted]
    first.x = _within_walls(wanted[0]) - refused[1]
    second.x = _within_walls(wanted[1]) - refused[0]
