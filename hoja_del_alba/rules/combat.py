"""Who hits whom, and what it costs or scores."""

from common.sim import Area
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import Cut, Dodged, Event, Fell, Killed, Leaked, Parried, Wounded
from hoja_del_alba.rules.world import Enemy, Hero, World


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
        _hurt(world, Wounded(max(blows)), events)
    for enemy in [enemy for enemy in world.enemies if enemy.x < tuning.LEAK_X]:
        world.enemies.remove(enemy)
        _hurt(world, Leaked(tuning.LEAK_DAMAGE), events)
    if hero.health == 0:
        events.append(Fell())


def _newly_under_the_sword(world: World) -> list[Enemy]:
    hero = world.hero
    if not (sword := hero.hit_boxes):
        return []
    near = [enemy for enemy in world.enemies if abs(enemy.x - hero.x) <= 2 * tuning.SWORD_REACH]
    return [enemy for enemy in near if enemy.cut_by != hero.swings and _hits(sword, enemy)]


def _hits(weapon: list[Area], target: Hero | Enemy) -> bool:
    return any(hit.overlaps(hurt) for hit in weapon for hurt in target.hurt_boxes)


def _cut(world: World, enemy: Enemy, events: list[Event]) -> None:
    direction = world.hero.facing
    enemy.cut_by = world.hero.swings
    enemy.health -= tuning.SWORD_DAMAGE
    enemy.knockback = direction * len(tuning.KNOCKBACK_STEPS)
    world.hit_stop = max(world.hit_stop, tuning.CUT_STOP if enemy.health else tuning.KILL_STOP)
    events.append(Cut(enemy.x, enemy.kind, direction))
    if world.hero.parries and enemy.glints and enemy.health:
        _parry(world, enemy, events)
    if enemy.health == 0:
        points = enemy.character.points + tuning.RACHA_BONUS * world.racha
        world.score += points
        world.racha += 1
        world.best_racha = max(world.best_racha, world.racha)
        world.kills += 1
        world.enemies.remove(enemy)
        events.append(Killed(enemy.id, enemy.x, enemy.kind, direction, points, world.racha))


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


def _hurt(world: World, harm: Wounded | Leaked, events: list[Event]) -> None:
    world.hero.health = max(0, world.hero.health - harm.damage)
    world.hero.invulnerable = tuning.INVULNERABLE
    world.racha = 0
    events.append(harm)
