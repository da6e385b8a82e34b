"""One who has neither hurt nor been hurt for a while burns, unless nearest to the middle.

Two fighters share one clock. In a crowd each has its own, so nobody hides while others fight.
"""

import math

from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Event
from neon_smash.rules.world import Fighter, World


def put_off_stalemate(world: World, *seats: int, wait: int = tuning.CROWD_STALEMATE_AFTER) -> None:
    """The `seats` and the `wait` matter only in a crowd."""
    if clocks := world.contest.stalemates:
        for seat in seats:
            clocks[seat] = max(clocks[seat], world.tick + wait)
    else:
        world.stalemate_at = max(world.stalemate_at, world.tick + tuning.STALEMATE_AFTER)


def _overdue(world: World, seat: int) -> int:
    clocks = world.contest.stalemates
    return world.tick - (clocks[seat] if clocks else world.stalemate_at)


def is_warned(world: World, seat: int) -> bool:
    return world.winner is None and _overdue(world, seat) >= -tuning.STALEMATE_WARNING


def stalemate_looms(world: World) -> bool:
    """From its warning on."""
    return bool(stallers(world))


def from_the_middle(world: World, x: float, y: float) -> float:
    """Of the wide platform."""
    floor = world.platforms[0]
    return math.hypot(x - floor.x, y - floor.y)


def stallers(world: World) -> list[Fighter]:
    """Those who have been warned, but for one who is nearer to the middle than anyone else."""
    playing = [each for each in world.fighters if each.stocks or each.dying]
    warned = [each for each in playing if is_warned(world, each.seat)]
    if not warned:
        return []
    gaps = {each.seat: round(from_the_middle(world, each.x, each.y)) for each in playing}
    nearest = [seat for seat, gap in gaps.items() if gap == min(gaps.values())]
    return [each for each in warned if nearest != [each.seat]]


def burn_stallers(world: World, events: list[Event]) -> None:
    if world.tick < min(world.contest.stalemates, default=world.stalemate_at):
        return
    for fighter in stallers(world):
        overdue = _overdue(world, fighter.seat)
        if overdue >= 0 and not overdue % tuning.STALEMATE_EVERY:
            fighter.damage += tuning.STALEMATE_DAMAGE
            events.append(Did(fighter.seat, "burn"))
