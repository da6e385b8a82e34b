"""Grunts and Warden Prime: closing in, winding up, striking and keeping apart."""

from itertools import combinations
from math import copysign, hypot, pi, radians, sin

from blade_rush.rules import tuning
from blade_rush.rules.bodies import advance, confine, distance, drift, heading, turn, turn_between
from blade_rush.rules.shots import loose_orbs
from blade_rush.rules.world import Enemy, Event, Struck, World, WoundUp
from common.sim import DT

TURN = 0.14
CIRCLING = 0.35  # The share of its speed at which a grunt with no turn to attack prowls.
PROWL_GAP, MOURNING_GAP = 1.6, 3.0  # Kept from the hero, on his feet and fallen.
# Once he has fallen they clear the near side of him, from which he is seen.
AISLE, AISLE_SPEED = radians(105), 4.5
VOLLEY_CHANCE = 0.35  # When the hero is near enough for a slam.


def move_enemies(world: World, events: list[Event]) -> list[Enemy]:
    """Returns those whose blow falls on this tick."""
    pace, striking = world.pace, []
    # The Warden never waits: one of the turns is kept for it.
    turns_taken = sum(e.state == "windup" or e.kind == "warden" for e in world.enemies)
    for enemy in world.enemies:
        drift(enemy, pace)
        enemy.elapsed += pace
        enemy.rest = max(0.0, enemy.rest - pace)
        if enemy.state == "hunting":
            _hunt(world, enemy, turns_taken < tuning.MOST_WINDUPS, events)
            turns_taken += enemy.state != "hunting" and enemy.kind == "grunt"
        elif enemy.elapsed < enemy.length:
            if enemy.state == "windup":
                turn(enemy, heading(enemy, world.hero), TURN * pace)
        elif enemy.state == "windup":
            striking += _strike(world, enemy, events)
        elif not enemy.y:
            enemy.state, enemy.elapsed = "hunting", 0.0
    _keep_apart(world)
    return striking


def wind_up(world: World, enemy: Enemy, name: str, events: list[Event]) -> None:
    hurry = world.wave // 2 if enemy.kind == "grunt" else 0
    enemy.state, enemy.attack, enemy.elapsed, enemy.dodged = "windup", name, 0.0, False
    enemy.length = max(tuning.SHORTEST_WINDUP, tuning.ATTACKS[name].windup - hurry)
    enemy.vx = enemy.vz = 0.0  # The ring stays where it was shown.
    events.append(WoundUp(name, (enemy.x, enemy.y, enemy.z)))


def stun(enemy: Enemy, length: int) -> None:
    enemy.state, enemy.length, enemy.elapsed = "stunned", length, 0.0


def _speed(world: World, enemy: Enemy) -> float:
    if enemy.kind == "warden":
        return tuning.WARDEN_SPEEDS[enemy.phase - 1]
    return min(tuning.GRUNT_TOP_SPEED, tuning.GRUNT_SPEED + world.wave * tuning.GRUNT_SPEED_A_WAVE)


def _hunt(world: World, enemy: Enemy, turn_free: bool, events: list[Event]) -> None:
    hero = world.hero
    toward, gap = heading(enemy, hero), distance(enemy, hero)
    turn(enemy, toward, TURN * world.pace)
    if not hero.health:
        _gather(world, enemy, toward, gap)
        return
    ready = not enemy.rest and (enemy.kind == "warden" or turn_free)
    if ready and (name := _choose_attack(world, enemy, gap)):
        wind_up(world, enemy, name, events)
        return
    stride = _speed(world, enemy) * DT * world.pace
    prowl = tuning.KINDS[enemy.kind].radius + PROWL_GAP
    if gap > prowl or (ready and enemy.kind == "grunt"):
        advance(enemy, toward, stride)
    elif gap < prowl - 0.4:
        advance(enemy, toward, -stride * CIRCLING)
    else:
        advance(enemy, toward + (pi / 2 if enemy.id % 2 else -pi / 2), stride * CIRCLING)


def _gather(world: World, enemy: Enemy, toward: float, gap: float) -> None:
    hero, stride = world.hero, _speed(world, enemy) * DT
    spare = gap - tuning.KINDS[enemy.kind].radius - MOURNING_GAP
    advance(enemy, toward, max(-stride, min(stride, spare)))
    bearing = turn_between(pi / 2, toward)  # Above 0 it stands to the hero's right.
    if abs(bearing) < AISLE:
        side = bearing if abs(hero.x) < tuning.ARENA_RADIUS / 2 else -hero.x
        advance(enemy, toward - copysign(pi / 2, side), AISLE_SPEED * DT)
    else:
        advance(enemy, toward + pi / 2, stride * CIRCLING * sin(hero.frame * DT + enemy.id) / 3)


def _choose_attack(world: World, enemy: Enemy, gap: float) -> str | None:
    blow = "swipe" if enemy.kind == "grunt" else "slam" if enemy.phase == 1 else "fast_slam"
    near = gap < tuning.ATTACKS[blow].radius * tuning.CLOSES_IN
    if enemy.phase == 2 and (not near or world.rng.chance(VOLLEY_CHANCE)):
        # From afar it walks a while between volleys, so that it does close in.
        return "volley" if near or enemy.elapsed > 70 else None
    return blow if near else None


def _strike(world: World, enemy: Enemy, events: list[Event]) -> list[Enemy]:
    attack = tuning.ATTACKS[enemy.attack]
    enemy.state, enemy.length, enemy.elapsed = "recovering", attack.recovery, 0.0
    enemy.rest = attack.rest * world.rng.uniform(1.0, 1.4)
    events.append(Struck(enemy.attack, (enemy.x, enemy.y, enemy.z)))
    if attack.orbs:
        loose_orbs(world, enemy, attack.orbs)
        return []
    return [enemy]


def _keep_apart(world: World) -> None:
    hero = world.hero
    standing = [(e, tuning.KINDS[e.kind]) for e in world.enemies if e.y < 1]
    for (a, a_kind), (b, b_kind) in combinations(standing, 2):
        room = a_kind.radius + b_kind.radius + tuning.ELBOW_ROOM
        x, z = b.x - a.x, b.z - a.z
        if x * x + z * z < room * room:
            apart, overlap = heading(a, b), (room - hypot(x, z)) / 2
            for enemy, kind, sign in ((a, a_kind, -1), (b, b_kind, 1)):
                if enemy.state != "windup":
                    advance(enemy, apart, sign * overlap * kind.give**2)
    for enemy in world.enemies:
        kind = tuning.KINDS[enemy.kind]
        confine(enemy, kind.radius)
        overlap = kind.radius + tuning.HERO_RADIUS - distance(enemy, hero)
        if overlap > 0 and not hero.dash and -1 < hero.y - enemy.y < kind.height:
            advance(hero, heading(enemy, hero), min(overlap, 0.3))
    confine(hero, tuning.HERO_RADIUS)
