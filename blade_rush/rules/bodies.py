"""Distances, turning, gravity and the arena's edge."""

from collections.abc import Iterable
from math import hypot, remainder, tau

from blade_rush.rules import tuning
from blade_rush.rules.world import Body, Enemy, Place
from common.sim import DT, atan2, cos, power, sin


def distance(start: Body, end: Body) -> float:
    """Along the ground."""
    return hypot(end.x - start.x, end.z - start.z)


def heading(start: Body, end: Body) -> float:
    return atan2(end.z - start.z, end.x - start.x)


def turn_between(start: float, end: float) -> float:
    """The short way round."""
    return remainder(end - start, tau)


def turn(body: Body, toward: float, share: float) -> None:
    body.facing = remainder(body.facing + turn_between(body.facing, toward) * share, tau)


def advance(body: Body, toward: float, length: float) -> None:
    body.x += cos(toward) * length
    body.z += sin(toward) * length


def step_toward(body: Body, goal: Body, length: float, aside: float = 0.0) -> None:
    """`aside` is to its left. It needs no angle, and so is much cheaper than `advance`."""
    x, z = goal.x - body.x, goal.z - body.z
    gap = hypot(x, z)
    x, z = (x / gap, z / gap) if gap else (1.0, 0.0)
    body.x += x * length - z * aside
    body.z += z * length + x * aside


def shove(body: Body, toward: float, speed: float) -> None:
    body.vx, body.vz = cos(toward) * speed, sin(toward) * speed


def nearest(to: Body, enemies: Iterable[Enemy]) -> Enemy | None:
    return min(enemies, key=lambda enemy: distance(to, enemy), default=None)


def middle(enemy: Enemy) -> Place:
    return enemy.x, enemy.y + enemy.character.height / 2, enemy.z


def drift(body: Body, pace: float = 1.0) -> None:
    """A tick of sliding and falling."""
    seconds = DT * pace
    if body.vx or body.vz:
        body.x += body.vx * seconds
        body.z += body.vz * seconds
        kept = power(tuning.SLIDE, pace) if hypot(body.vx, body.vz) > 0.05 else 0.0
        body.vx *= kept
        body.vz *= kept
    if body.y or body.vy:
        body.y += body.vy * seconds
        body.vy -= tuning.GRAVITY * seconds
        if body.y <= 0:
            body.y = body.vy = 0.0


def confine(body: Body, radius: float) -> None:
    out, most = hypot(body.x, body.z), tuning.ARENA_RADIUS - radius
    if out > most:
        body.x *= most / out
        body.z *= most / out
