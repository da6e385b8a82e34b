"""Throws what a move casts, and flies it."""

import math

from common.sim import DT, ticks
from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import clamp_to_arena
from retro_rumble.rules.events import Event, ShotEvent
from retro_rumble.rules.moves import SHOTS, TETHER_REACH
from retro_rumble.rules.world import Fighter, Puddle, Shot, World

HAND_X, HAND_Y = 1.0, 1.55
SKY = 9.0
DROPPED = ("astronaut", "star")
STAR_OFFSETS = (0.0, -0.9, 0.9, -1.9, 0.3, 1.9, -0.4)
SPRAY_DISTANCE, SPRAY_HALF_WIDTH, SPRAY_LIFE = 2.6, 1.1, ticks(seconds=4)
TETHER_FLIGHT = 10
BLACK_HOLE_RANGE, BLACK_HOLE_DRAG = 6.0, 3.2


def cast(world: World, caster: Fighter, pattern: str, rival_x: float) -> None:
    facing = caster.facing
    hand = caster.x + facing * HAND_X, caster.y + HAND_Y
    chest = caster.x, caster.y + tuning.BODY.y

    def add(
        kind: str, at: tuple[float, float], vx: float = 0, vy: float = 0, n: int = 0, gap: int = 0
    ) -> None:
        way = -facing if vx < 0 else facing
        shot = Shot(world.new_id(), kind, caster.seat, *at, vx * facing, vy, way, -1 - n * gap, n)
        world.shots.append(shot)

    match pattern:
        case "screens":
            for n in range(3):
                add("screen", hand, 8.0, n=n)
        case "astronaut":
            add("astronaut", (rival_x, SKY), vy=-24.0)
        case "chips":
            for n, rise in enumerate((0.0, 1.4, -0.8, 2.4, 0.6)):
                add("chip", hand, 15.0, rise, n, gap=4)
        case "heart":
            add("heart", hand, 11.0)
        case "stars":
            for n, offset in enumerate(STAR_OFFSETS):
                add("star", (clamp_to_arena(rival_x + offset * facing), SKY), 0, -20.0, n, gap=5)
        case "eye_beams":
            for n, height in enumerate((0.6, -0.1, 0.3, -0.5)):
                add("eye_beam", (hand[0], hand[1] + height), 21.0, n=n, gap=4)
        case "ribbon" | "grab" | "grasp":
            add(pattern, hand, (TETHER_REACH[pattern] - HAND_X) / (TETHER_FLIGHT * DT))
        case "black_hole":
            ahead = max(2.5, min(BLACK_HOLE_RANGE, (rival_x - caster.x) * facing))
            add(pattern, (clamp_to_arena(caster.x + facing * ahead), chest[1] + 0.6))
        case "waves":
            for n in range(4):
                for speed in (15.0, -15.0):
                    add("wave", (caster.x, caster.y + 2.0), speed, n=n, gap=10)
        case "puddle":
            x = clamp_to_arena(caster.x + facing * SPRAY_DISTANCE)
            world.puddles.append(Puddle(world.new_id(), x, SPRAY_HALF_WIDTH, SPRAY_LIFE))
        case _:
            add(pattern, chest)


def fly_shots(world: World, events: list[Event]) -> None:
    for shot in world.shots:
        kind = SHOTS[shot.kind]
        shot.age += 1
        if shot.age == 0:
            events.append(ShotEvent("appeared", shot.kind, shot.x, shot.y))
        if shot.age in kind.pulses or (kind.warning and shot.age == kind.warning):
            events.append(ShotEvent("pulsed", shot.kind, shot.x, shot.y))
        if shot.kind in TETHER_REACH:
            _reel(world, shot)
        elif shot.age > kind.warning:
            shot.x += shot.vx * DT
            shot.y += shot.vy * DT
        if shot.kind == "black_hole":
            _swallow(world.fighters[1 - shot.owner], shot)
        elif shot.kind in DROPPED and shot.y <= kind.half_height:
            end_shot(shot, events)
    world.shots = [shot for shot in world.shots if shot.age < SHOTS[shot.kind].life]


def end_shot(shot: Shot, events: list[Event]) -> None:
    shot.age = SHOTS[shot.kind].life
    events.append(ShotEvent("burst", shot.kind, *shot.place))


def touches(shot: Shot, victim: Fighter) -> bool:
    if shot.age in SHOTS[shot.kind].pulses:
        away = math.hypot(victim.x - shot.x, victim.y + tuning.BODY.y - shot.y)
        return away < shot.blast_reach and not victim.invulnerable
    return victim.is_hurt_by(shot.hit_boxes)


def _reel(world: World, shot: Shot) -> None:
    """A tether flies out, and then either holds its catch or comes back empty."""
    owner, victim = world.fighters[shot.owner], world.fighters[1 - shot.owner]
    move = owner.move
    if move is None or move.casts != shot.kind:
        shot.age = SHOTS[shot.kind].life
    elif shot.spent and victim.pulled:
        shot.x, shot.y = victim.x, victim.y + tuning.BODY.y
    elif shot.spent or shot.age > TETHER_FLIGHT:
        shot.spent = True
        shot.x += (owner.x + owner.facing * HAND_X - shot.x) * 0.25
    elif shot.age > 0:
        shot.x += shot.vx * DT


def _swallow(victim: Fighter, hole: Shot) -> None:
    away = hole.x - victim.x
    if 0.2 < abs(away) < SHOTS["black_hole"].half_width + 1.5 and not victim.invulnerable:
        victim.x += math.copysign(BLACK_HOLE_DRAG * DT, away)
