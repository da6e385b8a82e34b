"""Who hits whom, and what it costs or scores."""

from common.sim import Area
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import Cut, Event, Fell, Killed, Leaked, Wounded
from hoja_del_alba.rules.world import Enemy, Hero, World


def resolve_combat(world: World, events: list[Event]) -> None:
    """Hits are found before any is applied, so a cut and a blow on one tick both land."""
    hero = world.hero
    sword = hero.hit_boxes
    in_reach = [enemy for enemy in world.enemies if sword and _hits(sword, enemy)]
    cut = [enemy for enemy in in_reach if enemy.cut_by != hero.swings]
    striking = [enemy for enemy in world.enemies if enemy.hit_boxes]
    blows = [enemy.character.damage for enemy in striking if _hits(enemy.hit_boxes, hero)]
    for enemy in cut:
        _cut(world, enemy, events)
    if blows:
        world.hit_stop = tuning.WOUND_STOP
        _hurt(world, Wounded(max(blows)), events)
    for enemy in [enemy for enemy in world.enemies if enemy.x < tuning.LEAK_X]:
        world.enemies.remove(enemy)
        _hurt(world, Leaked(tuning.LEAK_DAMAGE), events)
    if hero.health == 0:
        events.append(Fell())


def _hits(weapon: list[Area], target: Hero | Enemy) -> bool:
    return any(hit.overlaps(hurt) for hit in weapon for hurt in target.hurt_boxes)


def _cut(world: World, enemy: Enemy, events: list[Event]) -> None:
    direction = world.hero.facing
    enemy.cut_by = world.hero.swings
    enemy.health -= tuning.SWORD_DAMAGE
    enemy.knockback = direction * len(tuning.KNOCKBACK_STEPS)
    world.hit_stop = max(world.hit_stop, tuning.CUT_STOP if enemy.health else tuning.KILL_STOP)
    events.append(Cut(enemy.x, enemy.kind, direction))
    if enemy.health == 0:
        points = enemy.character.points + tuning.RACHA_BONUS * world.racha
        world.score += points
        world.racha += 1
        world.best_racha = max(world.best_racha, world.racha)
        world.kills += 1
        world.enemies.remove(enemy)
        events.append(Killed(enemy.id, enemy.x, enemy.kind, direction, points, world.racha))


def _hurt(world: World, harm: Wounded | Leaked, events: list[Event]) -> None:
    world.hero.health = max(0, world.hero.health - harm.damage)
    world.hero.invulnerable = tuning.INVULNERABLE
    world.racha = 0
    events.append(harm)
