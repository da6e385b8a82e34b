"""Who hits whom, and what it costs or scores."""

from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Cut, Enemy, Event, Fell, Hero, Killed, Leaked, World, Wounded


def resolve_combat(world: World, events: list[Event]) -> None:
    """Hits are found before any is applied, so a cut and a blow on one tick both land."""
    hero = world.hero
    cut = [enemy for enemy in world.enemies if _sword_reaches(hero, enemy)]
    blows = [enemy.stats.damage for enemy in world.enemies if _blow_lands(enemy, hero)]
    for enemy in cut:
        _cut(world, enemy, events)
    if blows and not hero.invulnerable:
        world.hit_stop = tuning.WOUND_STOP
        _hurt(world, Wounded(max(blows)), events)
    for enemy in [enemy for enemy in world.enemies if enemy.x < tuning.LEAK_X]:
        world.enemies.remove(enemy)
        _hurt(world, Leaked(tuning.LEAK_DAMAGE), events)
    if hero.health == 0:
        events.append(Fell())


def _sword_reaches(hero: Hero, enemy: Enemy) -> bool:
    return (
        hero.swing in tuning.SWING_CUTS
        and enemy.cut_by != hero.swings
        and -tuning.SWORD_REACH_BEHIND <= (enemy.x - hero.x) * hero.facing <= tuning.SWORD_REACH
        and hero.y <= tuning.SWORD_REACH_DOWN
        and enemy.x - enemy.stats.width / 2 < tuning.ARENA_WIDTH
    )


def _blow_lands(enemy: Enemy, hero: Hero) -> bool:
    if enemy.attack != tuning.BLOW_LANDS or hero.y >= tuning.NEAR_GROUND:
        return False
    ahead, stats = (hero.x - enemy.x) * enemy.facing, enemy.stats
    return -stats.width / 2 <= ahead <= stats.reach + tuning.BLOW_OVERREACH


def _cut(world: World, enemy: Enemy, events: list[Event]) -> None:
    direction = world.hero.facing
    enemy.cut_by = world.hero.swings
    enemy.health -= tuning.SWORD_DAMAGE
    enemy.knockback = direction * len(tuning.KNOCKBACK_STEPS)
    world.hit_stop = max(world.hit_stop, tuning.CUT_STOP if enemy.health else tuning.KILL_STOP)
    events.append(Cut(enemy.x, enemy.kind, direction))
    if enemy.health == 0:
        points = enemy.stats.points + tuning.RACHA_BONUS * world.racha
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
