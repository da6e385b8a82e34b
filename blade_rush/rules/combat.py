"""Who hits whom in a tick, and what comes of it."""

from math import dist

from blade_rush.rules import style, tuning
from blade_rush.rules.bodies import distance, heading, middle, shove
from blade_rush.rules.enemies import wind_up
from blade_rush.rules.events import Dodged, Event, Fell, Hit, Killed, PhaseChanged, Wounded
from blade_rush.rules.hero import cancel_attack
from blade_rush.rules.roster import ATTACKS
from blade_rush.rules.world import Body, Enemy, Hero, Shot, World
from common.sim import Wedge, clamp, cos, sin

STYLISH_HITS = 2  # A swing through a crowd earns style for this many of them.


def resolve_combat(world: World, striking: list[Enemy], events: list[Event]) -> None:
    """All hits are found before any is applied, so a trade wounds both."""
    hero = world.hero
    _dodge(world, events)
    blows = [enemy for enemy in striking if _meet(enemy.hit_boxes, hero.hurt_boxes)]
    if blade := hero.hit_boxes:
        _swing(world, blade, events)
    world.bullets = [bullet for bullet in world.bullets if not _land_bullet(world, bullet, events)]
    for enemy in blows:
        _wound(world, ATTACKS[enemy.attack].damage, enemy, events)
    for orb in list(world.orbs):
        if _orb_meets(hero, orb) and not hero.invulnerable and hero.health:
            world.orbs.remove(orb)
            _wound(world, tuning.ORB_DAMAGE, Body(orb.x, 0, orb.z), events)


def _meet(hit_boxes: list[Wedge], hurt_boxes: list[Wedge]) -> bool:
    return any(hit.overlaps(hurt) for hit in hit_boxes for hurt in hurt_boxes)


def _in_ring(hero: Hero, enemy: Enemy) -> bool:
    return distance(hero, enemy) < ATTACKS[enemy.attack].radius


def _swing(world: World, blade: list[Wedge], events: list[Event]) -> None:
    hero = world.hero
    move = tuning.MOVES[hero.move]
    near = [e for e in world.enemies if distance(hero, e) - e.character.radius <= move.reach]
    for enemy in near:
        if enemy.id not in hero.struck and _meet(blade, enemy.hurt_boxes):
            _cut(world, enemy, events)
    if not hero.struck and not move.timing.is_active(hero.frame + 1):
        style.waste(world.style, "swing", events)


def _is_ahead(hero: Hero, enemy: Enemy) -> bool:
    return (enemy.x - hero.x) * cos(hero.facing) + (enemy.z - hero.z) * sin(hero.facing) > 0


def _dodge(world: World, events: list[Event]) -> None:
    hero = world.hero
    if not hero.dash:
        return
    for enemy in world.enemies:
        is_open = enemy.is_committed and not enemy.dodged
        if is_open and _in_ring(hero, enemy) and _is_ahead(hero, enemy):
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


def _cut(world: World, enemy: Enemy, events: list[Event]) -> None:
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
    if hero.y and juggled:
        hero.vy = tuning.JUGGLE_LIFT
    if not (enemy.character.is_armoured and enemy.state == "windup"):
        enemy.begin("stunned", round(move.stun * give))
        shove(enemy, heading(hero, enemy), move.push * give)
        if move.lift:
            enemy.vy = move.lift * give * (0.6 if juggled else 1.0)
        elif juggled:
            enemy.vy = tuning.JUGGLE_LIFT * give
    _damage(world, enemy, hero.move, move.damage, events)


def _land_bullet(world: World, bullet: Shot, events: list[Event]) -> bool:
    boxes = bullet.hit_boxes
    for enemy in world.enemies:
        near = abs(enemy.x - bullet.x) < enemy.character.radius + bullet.radius
        if near and _meet(boxes, enemy.hurt_boxes):
            if enemy.y > tuning.AIRBORNE:
                enemy.vy = max(enemy.vy, tuning.BULLET_LIFT * enemy.character.give)
            style.perform(world.style, "gun", events)
            _damage(world, enemy, "gun", tuning.GUN_DAMAGE, events)
            return True
    return False


def _damage(world: World, enemy: Enemy, by: str, damage: int, events: list[Event]) -> None:
    enemy.health = max(0, enemy.health - damage)
    world.style.flow += 1
    events.append(Hit(enemy.id, by, damage, middle(enemy)))
    phases_left = enemy.character.phases[enemy.phase :]
    if not enemy.health:
        _kill(world, enemy, by, events)
    elif phases_left and enemy.health <= enemy.full_health * phases_left[0].begins_at:
        _begin_next_phase(world, enemy, events)


def _kill(world: World, enemy: Enemy, by: str, events: list[Event]) -> None:
    world.enemies.remove(enemy)
    multiplier = tuning.RANKS[style.rank_of(world.style.points)].pays
    # The gun pays in full only as the end of a juggle.
    if by == "gun" and enemy.y <= tuning.AIRBORNE:
        multiplier *= tuning.GUN_KILL_SHARE
    points = round(enemy.character.points * multiplier)
    world.score += points
    style.gain(world.style, "boss" if enemy.character.is_boss else "kill", events)
    if enemy.character.is_boss:
        world.slow_motion = tuning.SLOW_MOTION
        world.orbs.clear()
    events.append(Killed(enemy.kind, points, middle(enemy)))


def _begin_next_phase(world: World, enemy: Enemy, events: list[Event]) -> None:
    enemy.phase += 1
    if opening := enemy.current_phase.opening:
        wind_up(world, enemy, opening, events)
        if _in_ring(world.hero, enemy):
            shove(world.hero, heading(enemy, world.hero), tuning.PHASE_SHOVE)
    events.append(PhaseChanged(enemy.kind, middle(enemy)))


def _orb_meets(hero: Hero, orb: Shot) -> bool:
    """As their boxes do, but with rounded edges."""
    nearest_height = clamp(orb.y, hero.y + 0.3, hero.y + 1.7)
    gap = dist((hero.x, nearest_height, hero.z), (orb.x, orb.y, orb.z))
    return gap < tuning.HERO_RADIUS + tuning.ORB_RADIUS


def _wound(world: World, base_damage: int, source: Body, events: list[Event]) -> None:
    hero = world.hero
    if hero.invulnerable or not hero.health:
        return
    damage = base_damage + world.wave - 1
    hero.health = max(0, hero.health - damage)
    hero.stagger = tuning.STAGGER
    hero.invulnerable = tuning.MERCY
    cancel_attack(hero)
    shove(hero, heading(source, hero), tuning.WOUND_SHOVE)
    style.lose(world.style)
    world.hit_stop = tuning.WOUND_HIT_STOP
    events.append(Wounded(damage))
    if not hero.health:
        hero.stagger = hero.frame = hero.gun_cooldown = world.lull = 0
        hero.walk_x = hero.walk_z = 0.0
        world.locking, world.target = False, None
        world.bullets.clear()
        events.append(Fell())
