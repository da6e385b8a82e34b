"""Who is against whom."""

import math

from neon_smash.rules import tuning
from neon_smash.rules.world import Fighter, World


def side_of(world: World, seat: int) -> int:
    """The first seat of its team, or its own."""
    sides = world.contest.sides
    return sides[seat] if sides else seat


def are_rivals(world: World, seat: int, other: int) -> bool:
    return side_of(world, seat) != side_of(world, other)


def rivals_of(world: World, seat: int) -> list[Fighter]:
    """From the next seat round, so that no seat is always the first."""
    others = world.fighters[seat + 1 :] + world.fighters[:seat]
    if not world.contest.sides:
        return others
    return [other for other in others if are_rivals(world, seat, other.seat)]


def nearest_rival(world: World, seat: int, x: float, y: float) -> Fighter:
    """One who is on the stage, if any is."""

    def remoteness(rival: Fighter) -> tuple[bool, bool, float]:
        return not rival.stocks, not rival.alive, math.hypot(rival.x - x, rival.y - y)

    return min(rivals_of(world, seat), key=remoteness)


def sides_left(world: World) -> set[int]:
    return {side_of(world, fighter.seat) for fighter in world.fighters if fighter.stocks}


def team_of(world: World, seat: int) -> list[Fighter]:
    return [each for each in world.fighters if not are_rivals(world, seat, each.seat)]


def is_a_crowd(world: World) -> bool:
    return len(world.fighters) > tuning.FEWEST_FIGHTERS
