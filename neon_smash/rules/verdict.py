"""Who has won: the last side with stocks, or the one that leads when the time is up."""

from neon_smash.rules.sides import side_of, sides_left, team_of
from neon_smash.rules.world import Fighter, World


def is_decided(world: World) -> bool:
    return world.winner is not None or len(sides_left(world)) <= 1


def last_to_fall(world: World) -> Fighter | None:
    """The one whose knockout has settled the match, while its fall plays out."""
    falling = [each for each in world.fighters if each.dying and not each.stocks]
    if not falling or len(sides_left(world)) > 1:
        return None
    return max(falling, key=lambda each: each.dying)


def ticks_left(world: World) -> int | None:
    ends_at = world.contest.ends_at
    return None if ends_at is None else max(0, ends_at - world.tick)


def was_won_on_time(world: World) -> bool:
    return world.winner is not None and len(sides_left(world)) > 1


def name_the_winner(world: World) -> None:
    """With the time up and the sides level, play goes on until one leads."""
    sides = sides_left(world)
    if len(sides) == 1 and last_to_fall(world) is None:
        _crown(world, *sides)
    elif len(sides) > 1 and ticks_left(world) == 0:
        standings = {side: _standing(world, side) for side in sides}
        leaders = [side for side in sides if standings[side] == max(standings.values())]
        if len(leaders) == 1:
            _crown(world, *leaders)


def _standing(world: World, side: int) -> tuple[int, int]:
    """Its stocks, and then how little damage its panels show."""
    team = team_of(world, side)
    damage = sum(int(each.damage) for each in team if each.alive)
    return sum(each.stocks for each in team), -damage


def _crown(world: World, side: int) -> None:
    """A team's win goes to a person, if it has one."""
    people = world.contest.people
    team = [each for each in world.fighters if side_of(world, each.seat) == side]
    world.winner = max(team, key=lambda each: (each.seat in people, each.stocks)).seat + 1
