"""Gravity, the floor, the platforms and the arena's edges."""

import math

from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.rules.events import Event, Landed
from retro_rumble.rules.roster import MULTIVERSES
from retro_rumble.rules.world import NOBODY, Fighter, World

PLATFORMS = ((-7.0, 2.1), (-3.5, 3.9), (0.0, 2.1), (3.5, 3.9), (7.0, 2.1))  # Middle and top.
PLATFORM_HALF_WIDTH = 1.25
FOOTHOLD = 0.25  # How far past a platform's end a fighter's middle may be.
BOB = 0.14


def platform_top(index: int, age: float) -> float:
    x, y = PLATFORMS[index]
    return y + BOB * math.sin(age * 0.03 + abs(x) * 0.6)


def clamp_to_arena(x: float) -> float:
    return max(-tuning.EDGE, min(tuning.EDGE, x))


def toward(fighter: Fighter, rival: Fighter) -> int:
    return fighter.facing if rival.x == fighter.x else 1 if rival.x > fighter.x else -1


def move_bodies(world: World, events: list[Event]) -> None:
    pulls = [_pull(fighter, world.rival_of(fighter)) for fighter in world.fighters]
    for fighter, pull in zip(world.fighters, pulls, strict=True):
        fighter.x += fighter.vx * DT + pull
    _make_room(*world.fighters)
    for fighter in world.fighters:
        fighter.x = clamp_to_arena(fighter.x)
        fall(world, fighter, events)


def fall(world: World, fighter: Fighter, events: list[Event]) -> None:
    if fighter.platform != NOBODY:
        if _is_over(fighter, fighter.platform) and not fighter.diving:
            fighter.y = platform_top(fighter.platform, world.age)
            return
        fighter.grounded, fighter.platform = False, NOBODY
        fighter.coyote = 0 if fighter.diving else tuning.COYOTE + 1
        fighter.y -= 0.05
    if fighter.grounded or fighter.dashing:
        return
    gravity = tuning.FAST_FALL_GRAVITY if fighter.diving else tuning.GRAVITY
    fighter.vy = max(-tuning.FASTEST_FALL, fighter.vy - gravity * DT)
    before, fighter.y = fighter.y, fighter.y + fighter.vy * DT
    if world.stage == MULTIVERSES and fighter.vy <= 0 and not fighter.diving:
        for index in range(len(PLATFORMS)):
            top = platform_top(index, world.age)
            was_above = before >= platform_top(index, world.age - 1)
            if was_above and fighter.y <= top and _is_over(fighter, index):
                _land(fighter, top, index, events)
                return
    if fighter.y <= 0:
        _land(fighter, 0.0, NOBODY, events)


def _land(fighter: Fighter, y: float, platform: int, events: list[Event]) -> None:
    fighter.y, fighter.vy, fighter.grounded, fighter.platform = y, 0.0, True, platform
    events.append(Landed(fighter.seat))


def _is_over(fighter: Fighter, index: int) -> bool:
    return abs(fighter.x - PLATFORMS[index][0]) <= PLATFORM_HALF_WIDTH + FOOTHOLD


def _pull(fighter: Fighter, rival: Fighter) -> float:
    if not fighter.pulled:
        return 0.0
    slack = max(0.0, abs(rival.x - fighter.x) - tuning.PULLED_TO)
    return toward(fighter, rival) * slack / fighter.pulled


def _make_room(a: Fighter, b: Fighter) -> None:
    overlap = tuning.ELBOW_ROOM - abs(a.x - b.x)
    if overlap > 0 and abs(a.y - b.y) < 1.5 and not (a.dashing or b.dashing):
        if a.x != b.x:
            side = toward(a, b)
        else:  # Both against one wall: whoever is higher takes the inside.
            side = (a.facing - b.facing) // 2 or ((a.y > b.y) - (a.y < b.y)) * (
                1 if a.x > 0 else -1
            )
        a.x -= side * overlap * 0.3
        b.x += side * overlap * 0.3
