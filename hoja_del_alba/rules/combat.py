"""Who hits whom, and what it costs or scores."""

from dataclasses import replace

from common.sim import Area
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import (
    Blocked,
    Cut,
    Dodged,
    Event,
    Fell,
    Healed,
    Killed,
    Leaked,
    Parried,
    Revived,
    Wounded,
)
from hoja_del_alba.rules.world import Enemy, Hero, Night, World


def resolve_combat(world: World, events: list[Event]) -> None:
    """Hits are found before any is applied, so a cut and a blow on one tick both land."""
    hero = world.hero
    cut = _newly_under_the_sword(world)
    striking = [enemy for enemy in world.enemies if enemy.attack == tuning.BLOW_LANDS]
    blows = [enemy.character.damage for enemy in striking if _hits(enemy.hit_boxes, hero)]
    for enemy in cut:
        _cut(world, enemy, events)
    if cut and hero.parries:
        _judge_timing(hero, cut)
    if hero.y >= tuning.NEAR_GROUND:
        for enemy in striking:
            _dodge(enemy, events)
    if blows:
        world.hit_stop = tuning.WOUND_STOP
        hurt(world, Wounded(max(blows)), events)
    for enemy in [enemy for enemy in world.enemies if enemy.x < tuning.LEAK_X]:
        world.enemies.remove(enemy)
        hurt(world, Leaked(tuning.LEAK_DAMAGE), events)
    if hero.health == 0:
        events.append(Fell())


def _newly_under_the_sword(world: World) -> list[Enemy]:
    hero = world.hero
    if not (sword := hero.hit_boxes):
        return []
    near = [enemy for enemy in world.enemies if abs(enemy.x - hero.x) <= 2 * tuning.SWORD_REACH]
    return [enemy for enemy in near if enemy.cut_by != hero.swings and _hits(sword, enemy)]


def _hits(weapon: list[Area], target: Hero | Enemy) -> bool:
    return any(hit.overlaps(body) for hit in weapon for body in target.hurt_boxes)


def _cut(world: World, enemy: Enemy, events: list[Event]) -> None:
    hero = world.hero
    enemy.cut_by = hero.swings
    if enemy.blocks(hero.x):
        world.hit_stop = max(world.hit_stop, tuning.BLOCK_STOP)
        events.append(Blocked(enemy.x, hero.facing))
        return
    wound(world, enemy, tuning.SWORD_DAMAGE, hero.facing, events)
    if hero.parries and enemy.glints and enemy.health:
        _parry(world, enemy, events)


def wound(
    world: World,
    enemy: Enemy,
    damage: int,
    direction: int,
    events: list[Event],
    *,
    charges: bool = True,
) -> None:
    enemy.health = max(0, enemy.health - damage)
    enemy.knockback = direction * len(tuning.KNOCKBACK_STEPS)
    world.hit_stop = max(world.hit_stop, tuning.CUT_STOP if enemy.health else tuning.KILL_STOP)
    events.append(Cut(enemy.x, enemy.kind, direction))
    if enemy.health:
        return
    points = enemy.character.points + tuning.RACHA_BONUS * world.racha
    world.score += points
    world.racha += 1
    world.best_racha = max(world.best_racha, world.racha)
    world.kills += 1
    world.enemies.remove(enemy)
    events.append(Killed(enemy.id, enemy.x, enemy.kind, direction, points, world.racha))
    if world.night and charges:
        world.night.add_charge(events)
    if world.night and world.racha % tuning.HEALING_STREAK == 0:
        heal(world.hero, world.night.gift("streak_healing"), events)


def _parry(world: World, enemy: Enemy, events: list[Event]) -> None:
    enemy.attack = 0
    enemy.dazed = tuning.PARRIED_DAZE
    world.hit_stop = tuning.PARRY_STOP
    events.append(Parried(enemy.x, world.hero.facing))


def _judge_timing(hero: Hero, cut: list[Enemy]) -> None:
    """The sword stays keen for as long as it leaves nobody that it cuts fit to strike."""
    hero.parries = all(enemy.dazed or not enemy.health for enemy in cut)
    hero.dull = 0 if hero.parries else hero.cooldown + tuning.SWORD_REST


def _dodge(enemy: Enemy, events: list[Event]) -> None:
    enemy.dazed = tuning.DODGED_DAZE
    events.append(Dodged(enemy.x))


def heal(hero: Hero, health: int, events: list[Event]) -> None:
    if hero.health and (gained := min(health, tuning.HEALTH - hero.health)):
        hero.health += gained
        events.append(Healed(gained))


def hurt(world: World, harm: Wounded | Leaked, events: list[Event]) -> None:
    night = world.night
    if night:
        harm = replace(harm, damage=harm.damage - harm.damage * night.gift("armour") // 100)
    world.hero.health = max(0, world.hero.health - harm.damage)
    world.hero.invulnerable = tuning.INVULNERABLE
    world.racha = 0
    events.append(harm)
    if night and not night.is_charged:
        night.charge = 0
    if night and not world.hero.health:
        _revive(world.hero, night, events)


def _revive(hero: Hero, night: Night, events: list[Event]) -> None:
    if not night.has_revived and (health := night.gift("revives_with")):
        night.has_revived = True
        hero.health = health
        events.append(Revived())
