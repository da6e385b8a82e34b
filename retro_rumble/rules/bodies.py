"""Gravity, the floor, the platforms and the arena's edges."""

from common.sim import DT, clamp, sin
from retro_rumble.rules import tuning
from retro_rumble.rules.events import Event, Landed
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.world import NOBODY, Fighter, World

PLATFORM_HALF_WIDTH = 1.25
FOOTHOLD = 0.25  # How far past a platform's end a fighter's middle may be.
BOB = 0.14
BOB_SPEED = 0.03  # Radians in a tick.
STEP_OFF = 0.05  # How far under a platform one who leaves it starts.
SHOULDER_HEIGHT = 1.5  # Fighters nearer in height than this are in each other's way.
EASING_APART = 0.3  # The share of their overlap that each gives up in a tick.


def platform_top(key: str, index: int, age: float) -> float:
    x, y = STAGES[key].platforms[index]
    return y + BOB * sin(age * BOB_SPEED + abs(x) * 0.6)


def clamp_to_arena(x: float) -> float:
    return clamp(x, -tuning.EDGE, tuning.EDGE)


def sign(number: float) -> int:
    return (number > 0) - (number < 0)


def toward(fighter: Fighter, rival: Fighter) -> int:
    return sign(rival.x - fighter.x) or fighter.facing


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
        if _is_over(world, fighter, fighter.platform) and not fighter.diving:
            fighter.y = platform_top(world.stage, fighter.platform, world.age)
            return
        fighter.leave_the_ground(fighter.vy)
        fighter.coyote = 0 if fighter.diving else tuning.COYOTE + 1
        fighter.y -= STEP_OFF
    if fighter.grounded or fighter.dashing:
        return
    gravity = tuning.FAST_FALL_GRAVITY if fighter.diving else tuning.GRAVITY
    fighter.vy = max(-tuning.FASTEST_FALL, fighter.vy - gravity * DT)
    before = fighter.y
    fighter.y += fighter.vy * DT
    if fighter.vy <= 0 and not fighter.diving:
        for index in range(len(STAGES[world.stage].platforms)):
            top = platform_top(world.stage, index, world.age)
            was_above = before >= platform_top(world.stage, index, world.age - 1)
            if was_above and fighter.y <= top and _is_over(world, fighter, index):
                _land(fighter, top, index, events)
                return
    if fighter.y <= 0:
        _land(fighter, 0.0, NOBODY, events)


def _land(fighter: Fighter, y: float, platform: int, events: list[Event]) -> None:
    fighter.y = y
    fighter.vy = 0.0
    fighter.grounded = True
    fighter.platform = platform
    events.append(Landed(fighter.seat))


def _is_over(world: World, fighter: Fighter, index: int) -> bool:
    middle, _ = STAGES[world.stage].platforms[index]
    return abs(fighter.x - middle) <= PLATFORM_HALF_WIDTH + FOOTHOLD


def _pull(fighter: Fighter, rival: Fighter) -> float:
    if not fighter.pulled:
        return 0.0
    slack = max(0.0, abs(rival.x - fighter.x) - tuning.PULLED_TO)
    return toward(fighter, rival) * slack / fighter.pulled


def _make_room(first: Fighter, second: Fighter) -> None:
    overlap = tuning.ELBOW_ROOM - abs(first.x - second.x)
    level = abs(first.y - second.y) < SHOULDER_HEIGHT
    if overlap > 0 and level and not (first.dashing or second.dashing):
        # When both are against one wall, whoever is higher takes the inside.
        by_height = sign(first.y - second.y) * (1 if first.x > 0 else -1)
        side = sign(second.x - first.x) or sign(first.facing - second.facing) or by_height
        first.x -= side * overlap * EASING_APART
        second.x += side * overlap * EASING_APART
