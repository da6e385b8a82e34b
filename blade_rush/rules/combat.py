"""Who hits whom in a tick."""

from math import dist

from blade_rush.rules import style, tuning
from blade_rush.rules.aims import threatens
from blade_rush.rules.bodies import distance, heading, middle, shove
from blade_rush.rules.defences import break_shield, is_shielded_from, strain
from blade_rush.rules.events import Blocked, Dodged, Event
from blade_rush.rules.harm import hurt, wound
from blade_rush.rules.hazards import hazards_that_land
from blade_rush.rules.roster import ATTACKS
from blade_rush.rules.world import Body, Enemy, Hero, Shot, World
from common.sim import Wedge, atan2, clamp, cos, sin

STYLISH_HITS = 2  # A swing through a crowd earns style for this many of them.
BLOCK_HIT_STOP = 4


def resolve_combat(world: World, striking: list[Enemy], events: list[Event]) -> None:
    """All hits are found before any is applied, so a trade wounds both."""
    hero = world.hero
    _dodge(world, events)
    blows = [enemy for enemy in striking if _meet(enemy.hit_boxes, hero.hurt_boxes)]
    if blade := hero.hit_boxes:
        _swing(world, blade, events)
    world.bullets = [bullet for bullet in world.bullets if not _land_bullet(world, bullet, events)]
    for enemy in blows:
        wound(world, ATTACKS[enemy.attack].damage, enemy, events)
    for orb in list(world.orbs):
        if _orb_meets(hero, orb) and not hero.invulnerable and hero.health:
            world.orbs.remove(orb)
            wound(world, tuning.ORB_DAMAGE, Body(orb.x, 0, orb.z), events)
    for damage, source in hazards_that_land(world, events):
        wound(world, damage, source, events)


def _meet(hit_boxes: list[Wedge], hurt_boxes: list[Wedge]) -> bool:
    return any(hit.overlaps(hurt) for hit in hit_boxes for hurt in hurt_boxes)


def _swing(world: World, blade: list[Wedge], events: list[Event]) -> None:
    hero = world.hero
    move = tuning.MOVES[hero.move]
    near = [e for e in world.enemies if distance(hero, e) - e.character.radius <= move.reach]
    for enemy in near:
        if enemy.id in hero.struck or not _meet(blade, enemy.hurt_boxes):
            continue
        if is_shielded_from(enemy, heading(enemy, hero)) and not move.breaks_shields:
            _glance_off(world, enemy, events)
        else:
            cut(world, enemy, events)
    if not hero.struck and not move.timing.is_active(hero.frame + 1):
        style.waste(world.style, "swing", events)


def _glance_off(world: World, enemy: Enemy, events: list[Event]) -> None:
    """It throws the hero back, and ends his combo."""
    hero = world.hero
    hero.struck.append(enemy.id)
    hero.queued = 0
    shove(hero, heading(enemy, hero), tuning.SHIELD_RECOIL)
    world.hit_stop = max(world.hit_stop, BLOCK_HIT_STOP)
    events.append(Blocked(hero.move, middle(enemy)))


def _is_ahead(hero: Hero, enemy: Enemy) -> bool:
    return (enemy.x - hero.x) * cos(hero.facing) + (enemy.z - hero.z) * sin(hero.facing) > 0


def _is_daring(world: World, enemy: Enemy) -> bool:
    """An aimed attack may come from out of sight, so a fresh dash in any direction will do."""
    if ATTACKS[enemy.attack].aim:
        return not world.style.plain_dash
    return _is_ahead(world.hero, enemy)


def _dodge(world: World, events: list[Event]) -> None:
    hero = world.hero
    if not hero.dash:
        return
    for enemy in world.enemies:
        is_open = enemy.is_committed and not enemy.dodged
        if is_open and threatens(enemy, hero) and _is_daring(world, enemy):
            enemy.dodged = True
            if not ATTACKS[enemy.attack].outlasts_a_dodge:
                enemy.begin("stunned", tuning.DODGE_STUN)
            hero.invulnerable = max(hero.invulnerable, tuning.DODGE_INVULNERABLE)
            hero.dash_cooldown = hero.gun_cooldown = 0
            # It is not renewed, or each dodge would make the next one easy.
            world.slow_motion = world.slow_motion or tuning.SLOW_MOTION
            style.perform(world.style, "dodge", events)
            events.append(Dodged())
    if hero.dash == 1 and hero.dash_cooldown:  # It is ending, and no dodge has reset it.
        style.note_plain_dash(world.style, events)
        world.lull += tuning.DASH_PROVOKES


def cut(world: World, enemy: Enemy, events: list[Event]) -> None:
    hero = world.hero
    move = tuning.MOVES[hero.move]
    give = enemy.character.give
    juggled = enemy.y > tuning.AIRBORNE
    hero.struck.append(enemy.id)
    world.hit_stop = max(world.hit_stop, 2 + move.damage // 4)
    world.lull = max(0, world.lull - tuning.CUT_CALMS)
    if len(hero.struck) <= STYLISH_HITS:
        earn = style.perform if len(hero.struck) == 1 else style.gain
        earn(world.style, "aerial" if juggled else move.style, events, hero.move)
    if move.breaks_shields:
        break_shield(enemy, events)
    if hero.y and juggled:
        hero.vy = tuning.JUGGLE_LIFT
    if not (enemy.character.is_armoured and enemy.state == "windup"):
        enemy.begin("stunned", round(move.stun * give))
        shove(enemy, heading(hero, enemy), move.push * give)
        if move.lift:
            enemy.vy = move.lift * give * (0.6 if juggled else 1.0)
        elif juggled:
            enemy.vy = tuning.JUGGLE_LIFT * give
    hurt(world, enemy, hero.move, move.damage, events)


def _land_bullet(world: World, bullet: Shot, events: list[Event]) -> bool:
    boxes = bullet.hit_boxes
    for enemy in world.enemies:
        near = abs(enemy.x - bullet.x) < enemy.character.radius + bullet.radius
        if near and _meet(boxes, enemy.hurt_boxes):
            if enemy.is_guarding and is_shielded_from(enemy, atan2(-bullet.vz, -bullet.vx)):
                events.append(Blocked("gun", middle(enemy)))
                return True
            strain(enemy, events)
            if enemy.y > tuning.AIRBORNE:
                enemy.vy = max(enemy.vy, tuning.BULLET_LIFT * enemy.character.give)
            style.perform(world.style, "gun", events)
            hurt(world, enemy, "gun", tuning.GUN_DAMAGE, events)
            return True
    return False


def _orb_meets(hero: Hero, orb: Shot) -> bool:
    """As their boxes do, but with rounded edges."""
    nearest_height = clamp(orb.y, hero.y + 0.3, hero.y + 1.7)
    gap = dist((hero.x, nearest_height, hero.z), (orb.x, orb.y, orb.z))
    return gap < tuning.HERO_RADIUS + tuning.ORB_RADIUS
