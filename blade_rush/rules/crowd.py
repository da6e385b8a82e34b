"""What the enemies do as a crowd: taking turns to attack, and keeping apart."""

from math import hypot
from operator import attrgetter

from blade_rush.rules import tuning
from blade_rush.rules.bodies import confine, distance, step_toward
from blade_rush.rules.world import Enemy, World
from common.sim import cos, sin

FROM_BEHIND = 1.5  # For a turn, one at the hero's back counts as this much nearer than it is.
STANDING = 1.0  # One above this height passes over the others.
MOST_PUSH = 0.3  # That an enemy gives the hero in a tick.


def next_attackers(world: World) -> list[int]:
    """The ids of those who may attack now. A boss never waits: one of the turns is kept for it."""
    hero = world.hero
    turns = tuning.MOST_WINDUPS
    bosses, rested = [], []
    for enemy in world.enemies:
        is_rested = enemy.state == "hunting" and not enemy.rest
        if enemy.character.is_boss:
            turns -= 1
            if is_rested:
                bosses.append(enemy.id)
        elif enemy.state == "windup":
            turns -= 1
        elif is_rested:
            rested.append(enemy)
    if 0 < turns < len(rested):
        ahead = cos(hero.facing) * FROM_BEHIND, sin(hero.facing) * FROM_BEHIND
        x, z = hero.x - ahead[0], hero.z - ahead[1]
        rested.sort(key=lambda enemy: hypot(enemy.x - x, enemy.z - z))
    return bosses + [enemy.id for enemy in rested[: max(0, turns)]]


def keep_apart(world: World) -> None:
    hero = world.hero
    _part([enemy for enemy in world.enemies if enemy.y < STANDING])
    _part([enemy for enemy in world.enemies if enemy.y >= STANDING and enemy.is_flying])
    for enemy in world.enemies:
        character = enemy.character
        confine(enemy, character.radius)
        overlap = character.radius + tuning.HERO_RADIUS - distance(enemy, hero)
        if overlap > 0 and not hero.dash and -1 < hero.y - enemy.y < character.height:
            step_toward(hero, enemy, -min(overlap, MOST_PUSH))
    confine(hero, tuning.HERO_RADIUS)


def _part(enemies: list[Enemy]) -> None:
    """From left to right, so that each is tried against its neighbours alone."""
    enemies.sort(key=attrgetter("x"))
    sized = [(enemy, enemy.character.radius) for enemy in enemies]
    widest = max([radius for _, radius in sized], default=0.0)
    for following, (one, radius) in enumerate(sized, 1):
        elbow = radius + tuning.ELBOW_ROOM
        last_x = one.x + elbow + widest
        for other, other_radius in sized[following:]:
            if other.x > last_x:
                break
            overlap = elbow + other_radius - hypot(other.x - one.x, other.z - one.z)
            if overlap > 0:
                _give_way(one, other, overlap / 2)
                _give_way(other, one, overlap / 2)


def _give_way(enemy: Enemy, to: Enemy, length: float) -> None:
    if enemy.state != "windup":
        give = enemy.character.give
        step_toward(enemy, to, -length * give * give)
