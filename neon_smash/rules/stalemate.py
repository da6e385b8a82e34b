"""When neither fighter has hurt the other for a while, the one who keeps from the middle burns."""

import math

from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Event
from neon_smash.rules.world import Fighter, World


def put_off_stalemate(world: World) -> None:
    world.stalemate_at = max(world.stalemate_at, world.tick + tuning.STALEMATE_AFTER)


def stalemate_looms(world: World) -> bool:
    """From its warning on."""
    return world.winner is None and world.tick >= world.stalemate_at - tuning.STALEMATE_WARNING


def from_the_middle(world: World, x: float, y: float) -> float:
    """Of the wide platform."""
    floor = world.platforms[0]
    return math.hypot(x - floor.x, y - floor.y)


def stallers(world: World) -> list[Fighter]:
    """Whoever is farther from the middle. If they are as far, both."""
    gaps = [round(from_the_middle(world, each.x, each.y)) for each in world.fighters]
    return [each for each in world.fighters if gaps[each.seat] == max(gaps)]


def burn_stallers(world: World, events: list[Event]) -> None:
    overdue = world.tick - world.stalemate_at
    if overdue < 0 or overdue % tuning.STALEMATE_EVERY:
        return
    for fighter in stallers(world):
        fighter.damage += tuning.STALEMATE_DAMAGE
        events.append(Did(fighter.seat, "burn"))
