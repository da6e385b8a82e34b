"""How enemies walk, and when they strike."""

from common.sim import DT
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import EnemySwung, Event
from hoja_del_alba.rules.world import Enemy, Hero, World


def move_enemies(world: World, events: list[Event]) -> None:
    for enemy in world.enemies:
        _walk(enemy, world.hero)
        _run_attack_timer(enemy, world.hero, events)


def _has_got_past(enemy: Enemy, hero: Hero) -> bool:
    return hero.x - enemy.x > tuning.TURN_BACK_RANGE


def _within(enemy: Enemy, hero: Hero, distance: float) -> bool:
    return abs(hero.x - enemy.x) <= distance and enemy.x <= tuning.ENTRY_X


def _walk(enemy: Enemy, hero: Hero) -> None:
    enemy.walking = False
    if enemy.knockback:
        direction = 1 if enemy.knockback > 0 else -1
        enemy.x += direction * tuning.KNOCKBACK_STEPS[abs(enemy.knockback) - 1]
        enemy.knockback -= direction
    elif not tuning.SWORD_RAISED < enemy.attack < tuning.BLOW_ENDS:
        enemy.facing = 1 if enemy.x < hero.x and not _has_got_past(enemy, hero) else -1
        if not _within(enemy, hero, enemy.character.reach):
            enemy.walking = True
            enemy.x += enemy.facing * enemy.character.speed * DT


def _run_attack_timer(enemy: Enemy, hero: Hero, events: list[Event]) -> None:
    """The sword rises over the last steps of the approach, which is the player's warning."""
    character = enemy.character
    if enemy.attack > tuning.SWORD_RAISED:
        enemy.attack = (enemy.attack + 1) % tuning.ATTACK_PERIOD
    elif not _within(enemy, hero, character.reach + character.speed * DT * tuning.SWORD_RAISED):
        enemy.attack = max(0, enemy.attack - 1)
    elif enemy.attack < tuning.SWORD_RAISED:
        enemy.attack += 1
    elif _within(enemy, hero, character.reach) and hero.y < tuning.NEAR_GROUND:
        enemy.attack += 1
        events.append(EnemySwung(enemy.x, enemy.kind))
