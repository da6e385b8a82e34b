"""What every enemy does: closing in, winding up, striking and keeping apart."""

from itertools import combinations
from math import copysign, hypot, pi, radians

from blade_rush.rules import tuning
from blade_rush.rules.bodies import advance, confine, distance, drift, heading, turn, turn_between
from blade_rush.rules.events import Event, Struck, WoundUp
from blade_rush.rules.roster import ATTACKS
from blade_rush.rules.shots import loose_orbs
from blade_rush.rules.world import Enemy, World
from common.sim import DT, clamp, sin

TURN = 0.14
CIRCLING = 0.35  # The share of its speed at which one with no turn to attack prowls.
PROWL_GAP = 1.6  # Kept from the hero.
MOURNING_GAP = 3.0  # The same, once he has fallen.
AISLE = radians(105)  # Once he has fallen they clear the near side of him, from which he is seen.
AISLE_SPEED = 4.5
VOLLEY_CHANCE = 0.35  # When the hero is near enough for a blow.
VOLLEY_WALK = 70  # Ticks between volleys from afar, so that it does close in.


def move_enemies(world: World, events: list[Event]) -> list[Enemy]:
    """Returns those whose blow falls on this tick."""
    pace = world.pace
    striking = []
    # A boss never waits: one of the turns is kept for it.
    turns_taken = sum(enemy.state == "windup" or enemy.character.is_boss for enemy in world.enemies)
    for enemy in world.enemies:
        drift(enemy, pace)
        enemy.elapsed += pace
        enemy.rest = max(0.0, enemy.rest - pace)
        if enemy.state == "hunting":
            _hunt(world, enemy, pace, turns_taken < tuning.MOST_WINDUPS, events)
            if enemy.state != "hunting" and not enemy.character.is_boss:
                turns_taken += 1
        elif enemy.elapsed < enemy.length:
            if enemy.state == "windup":
                turn(enemy, heading(enemy, world.hero), TURN * pace)
        elif enemy.state == "windup":
            striking += _strike(world, enemy, events)
        elif not enemy.y:
            enemy.begin("hunting", enemy.length)
    _keep_apart(world)
    return striking


def wind_up(world: World, enemy: Enemy, attack: str, events: list[Event]) -> None:
    hurry = int(world.wave * enemy.character.hurry_a_wave)
    enemy.begin("windup", max(tuning.SHORTEST_WINDUP, ATTACKS[attack].windup - hurry))
    enemy.attack = attack
    enemy.dodged = False
    enemy.vx = enemy.vz = 0.0  # The ring stays where it was shown.
    events.append(WoundUp(enemy.kind, attack, (enemy.x, enemy.y, enemy.z)))


def _hunt(world: World, enemy: Enemy, pace: float, turn_free: bool, events: list[Event]) -> None:
    character = enemy.character
    toward, gap = heading(enemy, world.hero), distance(enemy, world.hero)
    turn(enemy, toward, TURN * pace)
    speed = enemy.current_phase.speed + world.wave * character.speed_a_wave
    stride = min(character.top_speed, speed) * DT
    prowl = character.radius + PROWL_GAP
    ready = not enemy.rest and (turn_free or character.is_boss)
    if not world.hero.health:
        _gather(world, enemy, toward, gap, stride)
    elif ready and (attack := _choose_attack(world, enemy, gap)):
        wind_up(world, enemy, attack, events)
    elif ready or gap > prowl:
        advance(enemy, toward, stride * pace)
    elif gap < prowl - 0.4:
        advance(enemy, toward, -stride * pace * CIRCLING)
    else:
        advance(enemy, toward + (pi / 2 if enemy.id % 2 else -pi / 2), stride * pace * CIRCLING)


def _gather(world: World, enemy: Enemy, toward: float, gap: float, stride: float) -> None:
    hero = world.hero
    advance(enemy, toward, clamp(gap - enemy.character.radius - MOURNING_GAP, -stride, stride))
    bearing = turn_between(pi / 2, toward)  # Above 0 it stands to the hero's right.
    if abs(bearing) < AISLE:
        side = bearing if abs(hero.x) < tuning.ARENA_RADIUS / 2 else -hero.x
        advance(enemy, toward - copysign(pi / 2, side), AISLE_SPEED * DT)
    else:
        advance(enemy, toward + pi / 2, stride * CIRCLING * sin(hero.frame * DT + enemy.id) / 3)


def _choose_attack(world: World, enemy: Enemy, gap: float) -> str:
    phase = enemy.current_phase
    if gap >= ATTACKS[phase.blow].radius * tuning.CLOSES_IN:
        return phase.volley if enemy.elapsed > VOLLEY_WALK else ""
    return phase.volley if phase.volley and world.rng.chance(VOLLEY_CHANCE) else phase.blow


def _strike(world: World, enemy: Enemy, events: list[Event]) -> list[Enemy]:
    attack = ATTACKS[enemy.attack]
    enemy.begin("recovering", attack.recovery)
    enemy.rest = attack.rest * world.rng.uniform(1.0, 1.4)
    events.append(Struck(enemy.kind, enemy.attack, (enemy.x, enemy.y, enemy.z)))
    loose_orbs(world, enemy, attack.orbs)
    return [] if attack.orbs else [enemy]


def _keep_apart(world: World) -> None:
    hero = world.hero
    standing = [(enemy, enemy.character.radius) for enemy in world.enemies if enemy.y < 1]
    for (one, radius), (other, other_radius) in combinations(standing, 2):
        room = radius + other_radius + tuning.ELBOW_ROOM
        x, z = other.x - one.x, other.z - one.z
        if x * x + z * z < room * room:
            apart = heading(one, other)
            overlap = (room - hypot(x, z)) / 2
            for enemy, push in ((one, -overlap), (other, overlap)):
                if enemy.state != "windup":
                    give = enemy.character.give
                    advance(enemy, apart, push * (give * give))
    for enemy in world.enemies:
        character = enemy.character
        confine(enemy, character.radius)
        overlap = character.radius + tuning.HERO_RADIUS - distance(enemy, hero)
        if overlap > 0 and not hero.dash and -1 < hero.y - enemy.y < character.height:
            advance(hero, heading(enemy, hero), min(overlap, 0.3))
    confine(hero, tuning.HERO_RADIUS)
