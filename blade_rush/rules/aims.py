"""Attacks that aim: at a spot, to which their maker leaps, or down a lane."""

from math import hypot

from blade_rush.rules import tuning
from blade_rush.rules.bodies import advance, heading, turn_between
from blade_rush.rules.defences import face
from blade_rush.rules.roster import ATTACKS, Attack
from blade_rush.rules.world import Body, Enemy, World
from common.sim import cos, sin

SQUARE_ON = 0.6  # Radians. A shield must face the hero as nearly as this to attack him.
ASIDE = 0.3


def can_begin(world: World, enemy: Enemy, attack: Attack, gap: float) -> bool:
    if gap >= attack.begins_from:
        return False
    if enemy.is_guarding:
        return abs(turn_between(enemy.facing, heading(enemy, world.hero))) < SQUARE_ON
    return True


def follow(world: World, enemy: Enemy) -> None:
    """A tick of a windup. The aim settles before the end, but later as the enemies' fury builds."""
    attack, hero = ATTACKS[enemy.attack], world.hero
    settles = tuning.SPOT_SETTLES if attack.aim == "spot" else tuning.COMMITTED
    if enemy.elapsed < enemy.length * (settles + (1 - settles) * world.fury):
        face(world, enemy, keenly=True)
        enemy.spot_x, enemy.spot_z = hero.x, hero.z
    if enemy.is_leaping:
        _leap(enemy, attack, world.pace)


def _leap(enemy: Enemy, attack: Attack, pace: float) -> None:
    left = enemy.length - enemy.elapsed
    share = pace / (left + pace)
    enemy.x += (enemy.spot_x - enemy.x) * share
    enemy.z += (enemy.spot_z - enemy.z) * share
    to_go = left / attack.flight
    enemy.y = 4 * attack.leap * to_go * (1 - to_go) if attack.leap else enemy.y * (1 - share)
    enemy.vy = 0.0


def rush(enemy: Enemy, pace: float) -> None:
    attack = ATTACKS[enemy.attack]
    advance(enemy, enemy.facing, attack.length / attack.rush * pace)


def _in_lane(enemy: Enemy, body: Body) -> tuple[float, float]:
    """How far it is ahead of the enemy, and to its left."""
    x, z = body.x - enemy.x, body.z - enemy.z
    across, deep = cos(enemy.facing), sin(enemy.facing)
    return x * across + z * deep, z * across - x * deep


def threatens(enemy: Enemy, body: Body) -> bool:
    """Whether it stands inside the attack's ring or lane."""
    attack = ATTACKS[enemy.attack]
    if attack.aim == "lane":
        ahead, left = _in_lane(enemy, body)
        return 0 < ahead < attack.length + attack.radius and abs(left) < attack.radius
    x, z = enemy.ring_centre
    return hypot(x - body.x, z - body.z) < attack.radius


def heart_of(enemy: Enemy, body: Body) -> tuple[float, float]:
    """The point of an attack to back away from.

    That of an aimed one is set a little aside, so that one who stands right on it has a way to go.
    """
    attack = ATTACKS[enemy.attack]
    if not attack.aim:
        return enemy.x, enemy.z
    across, deep = cos(enemy.facing), sin(enemy.facing)
    x, z = enemy.ring_centre
    if attack.aim == "lane":
        ahead = min(max(0.0, _in_lane(enemy, body)[0]), attack.length)
        x, z = x + across * ahead, z + deep * ahead
    return x - deep * ASIDE, z + across * ASIDE
