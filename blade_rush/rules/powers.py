"""What the upgrades do. Most answer an event of the tick, and may add others, which chain."""

from math import dist, hypot

from blade_rush.rules import tuning, upgrades
from blade_rush.rules.bodies import distance, heading, middle, nearest, shove
from blade_rush.rules.combat import cut
from blade_rush.rules.defences import break_shield, strain
from blade_rush.rules.events import Acted, Dodged, Event, Hit, Killed, Triggered
from blade_rush.rules.harm import hurt
from blade_rush.rules.progress import Powers
from blade_rush.rules.style import rank_of
from blade_rush.rules.upgrades import UPGRADES
from blade_rush.rules.world import Body, Bolt, Enemy, Hero, Place, World
from common.sim import cos, sin

CRESCENT_SPEED = 17.0
BLAST_PUSH = 6.0
BLAST_STUN = 30


def use_powers(world: World, powers: Powers, events: list[Event]) -> None:
    powers.riposte = max(0, powers.riposte - 1)
    powers.spare_dash_cooldown = max(0, powers.spare_dash_cooldown - 1)
    powers.slug_cooldown = max(0, powers.slug_cooldown - 1)
    if world.hero.move:
        _during_a_swing(world, events)
    if world.hero.dash and world.has("ghost"):
        _cut_in_passing(world, powers, events)
    if powers.is_plunging:
        _plunge(world, powers, events)
    world.bolts = [bolt for bolt in world.bolts if _flies_on(world, bolt, events)]
    for event in events:  # It grows as it is read.
        _answer(world, powers, event, events)


def _answer(world: World, powers: Powers, event: Event, events: list[Event]) -> None:
    match event:
        case Acted("dash"):
            _after_a_dash(world, powers, events)
        case Acted("shot") if world.has("slug"):
            _load_slug(world, powers, events)
        case Acted("launcher") if world.has("meteor"):
            powers.is_plunging = world.hero.y > upgrades.METEOR_FROM
        case Dodged() if world.has("riposte"):
            powers.riposte = upgrades.RIPOSTE_TIME
        case Hit(by="gun" | "slug"):
            _after_a_bullet(world, powers, event)
        case Hit() if event.by in tuning.MOVES:
            _after_a_cut(world, powers, event, events)
        case Killed():
            _after_a_kill(world, event, events)
        case Triggered("phoenix", at):
            _blast(world, "phoenix", at, events)


def _is_charged(world: World) -> bool:
    return rank_of(world.style.points) >= upgrades.CHARGED_RANK


def _feet(hero: Hero) -> Place:
    return hero.x, hero.y, hero.z


def _around(world: World, at: Place, reach: float) -> list[Enemy]:
    centre = Body(*at)
    return [e for e in world.enemies if distance(centre, e) - e.character.radius < reach]


def _neighbour(world: World, hit: Hit, reach: float) -> Enemy | None:
    others = [enemy for enemy in _around(world, hit.at, reach) if enemy.id != hit.enemy]
    return nearest(Body(*hit.at), others)


def _stagger(enemy: Enemy, source: Body, stun: int, lift: float = 0.0) -> None:
    give = enemy.character.give
    if not (enemy.character.is_armoured and enemy.state == "windup"):
        enemy.begin("stunned", round(stun * give))
        shove(enemy, heading(source, enemy), BLAST_PUSH * give)
        enemy.vy = max(enemy.vy, lift * give)


def _blast(world: World, upgrade: str, at: Place, events: list[Event]) -> None:
    for enemy in _around(world, at, UPGRADES[upgrade].reach):
        _stagger(enemy, Body(*at), BLAST_STUN)
        hurt(world, enemy, upgrade, UPGRADES[upgrade].damage, events)


def _aimed(upgrade: str, start: Place, target: Enemy) -> Bolt:
    end = middle(target)
    pace = tuning.BULLET_SPEED / max(dist(start, end), 1e-6)
    x, y, z = ((to - at) * pace for at, to in zip(start, end, strict=True))
    return Bolt(*start, x, y, z, target.id, upgrade=upgrade)


def _during_a_swing(world: World, events: list[Event]) -> None:
    hero = world.hero
    move = tuning.MOVES[hero.move]
    if world.has("mirror") and hero.frame < move.timing.startup + move.timing.active:
        _send_orbs_back(world, move.reach, events)
    if hero.frame != move.timing.startup:
        return
    if hero.move == "slash3" and world.has("crescent"):
        x, z = cos(hero.facing) * CRESCENT_SPEED, sin(hero.facing) * CRESCENT_SPEED
        start = hero.x, hero.y + tuning.CHEST, hero.z
        world.bolts.append(Bolt(*start, x, 0.0, z, upgrade="crescent"))
        events.append(Triggered("crescent", start))
    elif hero.move == "launcher" and world.has("geyser"):
        events.append(Triggered("geyser", _feet(hero)))
        for enemy in _around(world, _feet(hero), UPGRADES["geyser"].reach):
            if enemy.id not in hero.struck and abs(enemy.y - hero.y) < tuning.BLADE_ABOVE:
                cut(world, enemy, events)


def _send_orbs_back(world: World, reach: float, events: list[Event]) -> None:
    hero = world.hero
    for orb in [orb for orb in world.orbs if hypot(orb.x - hero.x, orb.z - hero.z) < reach]:
        world.orbs.remove(orb)
        at = orb.x, orb.y, orb.z
        events.append(Triggered("mirror", at))
        whence = Body(orb.x - orb.vx, 0, orb.z - orb.vz)
        if target := world.boss or nearest(whence, world.enemies):
            world.bolts.append(_aimed("mirror", at, target))


def _cut_in_passing(world: World, powers: Powers, events: list[Event]) -> None:
    hero, ghost = world.hero, UPGRADES["ghost"]
    if hero.dash == tuning.DASH:
        powers.passed = []
    for enemy in _around(world, _feet(hero), ghost.reach):
        if enemy.id not in powers.passed and abs(enemy.y - hero.y) < tuning.HERO_HEIGHT:
            powers.passed.append(enemy.id)
            events.append(Triggered("ghost", middle(enemy)))
            hurt(world, enemy, "ghost", ghost.damage, events)


def _plunge(world: World, powers: Powers, events: list[Event]) -> None:
    hero, meteor = world.hero, UPGRADES["meteor"]
    powers.is_plunging = hero.y > 0 and not (hero.dash or hero.stagger)
    if powers.is_plunging:
        hero.vy = -upgrades.METEOR_SPEED
    elif not hero.y:
        events.append(Triggered("meteor", _feet(hero)))
        for enemy in _around(world, _feet(hero), meteor.reach):
            break_shield(enemy, events)
            _stagger(enemy, hero, BLAST_STUN, upgrades.METEOR_LIFT)
            hurt(world, enemy, "meteor", meteor.damage, events)


def _flies_on(world: World, bolt: Bolt, events: list[Event]) -> bool:
    """A crescent goes through all that it meets, and any other bolt stops at the first."""
    [box], upgrade = bolt.hit_boxes, UPGRADES[bolt.upgrade]
    for enemy in list(world.enemies):
        if enemy.id in bolt.struck or not box.overlaps(enemy.hurt_boxes[0]):
            continue
        bolt.struck.append(enemy.id)
        if bolt.upgrade == "slug":
            break_shield(enemy, events)
            strain(enemy, events, shots=tuning.SHOTS_TO_DOWN)
            if enemy.state != "stunned":
                _stagger(enemy, world.hero, upgrades.SLUG_STUN)
        hurt(world, enemy, bolt.upgrade, upgrade.damage, events)
        if bolt.upgrade != "crescent":
            return False
    return bolt.flown < upgrade.reach


def _after_a_dash(world: World, powers: Powers, events: list[Event]) -> None:
    hero = world.hero
    # A perfect dodge has given the dash back already.
    if world.has("second_step") and hero.dash_cooldown and not powers.spare_dash_cooldown:
        powers.spare_dash_cooldown = upgrades.SPARE_DASH_COOLDOWN
        hero.dash_cooldown = tuning.DASH
        events.append(Triggered("second_step", _feet(hero)))


def _load_slug(world: World, powers: Powers, events: list[Event]) -> None:
    """It leaves the muzzle with the bullet."""
    hero = world.hero
    target = world.enemy(world.target) or nearest(hero, world.enemies)
    if target and not powers.slug_cooldown:
        start = hero.x, hero.y + tuning.CHEST, hero.z
        world.bolts.append(_aimed("slug", start, target))
        events.append(Triggered("slug", start))
    powers.slug_cooldown = upgrades.SLUG_COOLDOWN


def _after_a_bullet(world: World, powers: Powers, hit: Hit) -> None:
    if world.has("brand") and hit.enemy not in powers.branded:
        powers.branded = [number for number in powers.branded if world.enemy(number)] + [hit.enemy]
    if world.has("ricochet") and (other := _neighbour(world, hit, UPGRADES["ricochet"].reach)):
        bolt = _aimed("ricochet", hit.at, other)
        bolt.struck.append(hit.enemy)
        world.bolts.append(bolt)


def _after_a_cut(world: World, powers: Powers, hit: Hit, events: list[Event]) -> None:
    if powers.riposte and (enemy := world.enemy(hit.enemy)):
        powers.riposte = 0
        events.append(Triggered("riposte", hit.at))
        hurt(world, enemy, "riposte", hit.damage * (upgrades.RIPOSTE_TIMES - 1), events)
    if hit.enemy in powers.branded and (enemy := world.enemy(hit.enemy)):
        powers.branded.remove(hit.enemy)
        events.append(Triggered("brand", hit.at))
        hurt(world, enemy, "brand", UPGRADES["brand"].damage, events)
    can_arc = world.has("storm") and _is_charged(world)
    if can_arc and (other := _neighbour(world, hit, UPGRADES["storm"].reach)):
        events.append(Triggered("storm", hit.at, middle(other)))
        hurt(world, other, "storm", UPGRADES["storm"].damage, events)


def _after_a_kill(world: World, kill: Killed, events: list[Event]) -> None:
    hero = world.hero
    if world.has("siphon") and _is_charged(world) and hero.y and hero.health < tuning.HEALTH:
        hero.health = min(tuning.HEALTH, hero.health + upgrades.SIPHON_HEAL)
        events.append(Triggered("siphon", kill.at, (hero.x, hero.y + tuning.CHEST, hero.z)))
    if world.has("volatile"):
        events.append(Triggered("volatile", kill.at))
        _blast(world, "volatile", kill.at, events)
