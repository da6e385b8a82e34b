"""What every enemy does: closing in, circling, winding up and striking."""

from math import copysign, pi, radians

from blade_rush.rules import aims, tuning
from blade_rush.rules.bodies import (
    advance,
    distance,
    drift,
    heading,
    step_toward,
    turn_between,
)
from blade_rush.rules.crowd import keep_apart, next_attackers
from blade_rush.rules.defences import face, hover
from blade_rush.rules.events import Event, Struck, WoundUp
from blade_rush.rules.hazards import loose_hazards
from blade_rush.rules.roster import ATTACKS
from blade_rush.rules.shots import loose_orbs
from blade_rush.rules.world import Enemy, World
from common.sim import DT, clamp, sin

CIRCLING = 0.35  # The share of its speed at which one with no turn to attack prowls.
PROWL_DEPTH = 3.0  # Beyond the gap that it keeps, where it stops running and begins to circle.
BACKING = 0.5  # Shares of its speed. It presses gently, or the back rows would close the clearing.
PRESSING = 0.15
STALKS_TO = 0.8  # How near to him a windup brings its edge.
MOURNING_GAP = 3.0  # Kept from him once he has fallen.
AISLE = radians(105)  # Once he has fallen they clear the near side of him, from which he is seen.
AISLE_SPEED = 4.5
VOLLEY_CHANCE = 0.35  # When the hero is near enough for a blow.
VOLLEY_WALK = 70  # Ticks between volleys from afar, so that it does close in.
PATTERN_WALK = 150  # Ticks after which it gives up on an attack that it cannot get near enough for.


def move_enemies(world: World, events: list[Event]) -> list[Enemy]:
    """Returns those whose blow falls on this tick."""
    pace, fury = world.pace, world.fury
    striking = []
    attackers = next_attackers(world)
    for enemy in world.enemies:
        move = hover if enemy.is_flying else drift
        move(enemy, pace)
        enemy.elapsed += pace
        if enemy.rest:
            enemy.rest = max(0.0, enemy.rest - pace)
        if enemy.exposed:
            enemy.exposed = max(0.0, enemy.exposed - pace)
        if enemy.state == "hunting":
            _hunt(world, enemy, pace, fury, enemy.id in attackers, events)
        elif enemy.elapsed < enemy.length:
            if enemy.state == "windup":
                _stalk(world, enemy, pace, fury)
            elif enemy.is_rushing:
                aims.rush(enemy, pace)
                striking.append(enemy)
        elif enemy.state == "windup":
            striking += _strike(world, enemy, events)
        elif enemy.state == "recovering" and ATTACKS[enemy.attack].then and world.hero.health:
            wind_up(world, enemy, ATTACKS[enemy.attack].then, events)
        elif not enemy.y or enemy.is_flying:
            enemy.begin("hunting", enemy.length)
    keep_apart(world)
    return striking


def wind_up(world: World, enemy: Enemy, attack: str, events: list[Event]) -> None:
    hurry = int(world.wave * enemy.character.hurry_a_wave)
    enemy.begin("windup", max(tuning.SHORTEST_WINDUP, ATTACKS[attack].windup - hurry))
    enemy.attack = attack
    enemy.dodged = False
    enemy.vx = enemy.vz = 0.0
    if ATTACKS[attack].aim:
        aims.follow(world, enemy)
    events.append(WoundUp(enemy.kind, attack, (enemy.x, enemy.y, enemy.z)))


def _stride(world: World, enemy: Enemy, fury: float) -> float:
    character = enemy.character
    speed = enemy.current_phase.speed + world.wave * character.speed_a_wave
    speed = min(character.top_speed, speed)
    return (speed + (tuning.FURY_SPEED - speed) * fury) * DT


def _hunt(
    world: World, enemy: Enemy, pace: float, fury: float, has_turn: bool, events: list[Event]
) -> None:
    hero = world.hero
    toward, gap = heading(enemy, hero), distance(enemy, hero)
    face(world, enemy)
    stride = _stride(world, enemy, fury) * pace
    if not hero.health:
        _gather(world, enemy, toward, gap, stride)
    elif not has_turn:
        _prowl(world, enemy, gap, stride)
    elif attack := _choose_attack(world, enemy, gap):
        wind_up(world, enemy, attack, events)
    else:
        step_toward(enemy, hero, stride)


def _prowl(world: World, enemy: Enemy, gap: float, stride: float) -> None:
    too_far = gap - enemy.character.radius - enemy.current_phase.keeps_off
    if too_far > PROWL_DEPTH:
        step_toward(enemy, world.hero, stride)
        return
    inward = clamp(too_far, -stride * BACKING, stride * PRESSING)
    step_toward(enemy, world.hero, inward, stride * CIRCLING * (1 if enemy.id % 2 else -1))


def _stalk(world: World, enemy: Enemy, pace: float, fury: float) -> None:
    """It follows the hero as it winds up, and its ring goes with it."""
    hero = world.hero
    if ATTACKS[enemy.attack].aim:
        aims.follow(world, enemy)
    else:
        face(world, enemy)
    eagerness = 1.0 if ATTACKS[enemy.attack].stalks else fury
    stride = _stride(world, enemy, fury) * pace * eagerness
    too_far = distance(enemy, hero) - enemy.character.radius - STALKS_TO
    step_toward(enemy, hero, clamp(too_far, 0.0, stride))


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
    if phase.pattern:
        return _next_in_pattern(enemy, gap)
    if not aims.can_begin(world, enemy, ATTACKS[phase.blow], gap):
        return phase.volley if enemy.elapsed > VOLLEY_WALK else ""
    return phase.volley if phase.volley and world.rng.chance(VOLLEY_CHANCE) else phase.blow


def _next_in_pattern(enemy: Enemy, gap: float) -> str:
    pattern = enemy.current_phase.blow, *enemy.current_phase.pattern
    attack = pattern[enemy.turn % len(pattern)]
    is_near = gap < ATTACKS[attack].begins_from
    if is_near or enemy.elapsed > PATTERN_WALK:
        enemy.turn += 1
    return attack if is_near else ""


def _strike(world: World, enemy: Enemy, events: list[Event]) -> list[Enemy]:
    attack = ATTACKS[enemy.attack]
    if attack.flight:
        enemy.x, enemy.y, enemy.z = enemy.spot_x, 0.0, enemy.spot_z
    enemy.begin("recovering", attack.recovery)
    enemy.rest = attack.rest * world.rng.uniform(1.0, 1.4)
    events.append(Struck(enemy.kind, enemy.attack, (enemy.x, enemy.y, enemy.z)))
    loose_orbs(world, enemy, attack)
    loose_hazards(world, enemy, attack)
    return [enemy] if attack.damage else []
