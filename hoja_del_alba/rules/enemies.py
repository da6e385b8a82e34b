"""How enemies walk, and when they strike."""

from common.sim import DT, clamp
from hoja_del_alba.rules import tactics, tuning
from hoja_del_alba.rules.crowd import keep_apart
from hoja_del_alba.rules.events import EnemySwung, Event
from hoja_del_alba.rules.world import Enemy, Hero, World


def move_enemies(world: World, events: list[Event]) -> None:
    hero = world.hero
    far_off = hero.x + tuning.RAISES_WITHIN + tuning.ELBOW_ROOM
    for enemy in world.enemies:
        if world.night and enemy.character.plans:
            if enemy.knockback:
                _reel(enemy)
            tactics.act(world, world.night, enemy, events)
        elif enemy.x > far_off and not (enemy.attack or enemy.dazed or enemy.knockback):
            enemy.facing = -1  # Most of them only march, so that is kept cheap.
            enemy.walking = True
            enemy.x -= enemy.character.speed * DT
        else:
            _move(enemy, hero)
            _run_attack_timer(enemy, hero, events)
    keep_apart(world)


def _move(enemy: Enemy, hero: Hero) -> None:
    if enemy.knockback:
        _reel(enemy)
    elif enemy.dazed or tuning.SWORD_RAISED < enemy.attack < tuning.BLOW_ENDS:
        enemy.walking = False
        if tuning.SWORD_RAISED < enemy.attack < tuning.LUNGE_ENDS:
            _lunge(enemy, hero)
    else:
        _walk(enemy, hero)


def _reel(enemy: Enemy) -> None:
    direction = 1 if enemy.knockback > 0 else -1
    wanted = enemy.x + direction * tuning.KNOCKBACK_STEPS[abs(enemy.knockback) - 1]
    enemy.x = min(wanted, tuning.ENTRY_X)
    if enemy.character.is_boss:  # He is never pushed through the gate.
        enemy.x = max(enemy.x, tuning.EDGE_MARGIN)
    enemy.knockback -= direction
    enemy.walking = False


def _lunge(enemy: Enemy, hero: Hero) -> None:
    """A falling blow steps in after him, so that dancing in and out of reach does not waste it."""
    short_by = (hero.x - enemy.x) * enemy.facing - enemy.character.reach
    enemy.x += enemy.facing * clamp(short_by, 0, tuning.LUNGE_STEP)


def _walk(enemy: Enemy, hero: Hero) -> None:
    character = enemy.character
    behind = hero.x - enemy.x
    enemy.facing = 1 if 0 < behind <= tuning.TURN_BACK_RANGE else -1
    enemy.walking = abs(behind) > character.reach or not enemy.has_entered
    if enemy.walking:
        enemy.x += enemy.facing * character.speed * DT


def _run_attack_timer(enemy: Enemy, hero: Hero, events: list[Event]) -> None:
    """The sword rises as he nears, and glints over the last steps. Backing off only delays it."""
    distance = abs(hero.x - enemy.x)
    if enemy.dazed:
        enemy.dazed -= 1
    if enemy.attack > tuning.SWORD_RAISED:
        enemy.attack = (enemy.attack + 1) % tuning.ATTACK_PERIOD
    elif enemy.dazed or distance > tuning.RAISES_WITHIN:
        if enemy.attack:
            enemy.attack -= 1
    elif enemy.attack == tuning.GLINT_BEGINS - 1:
        if distance <= enemy.character.glints_within:
            enemy.attack += 1
    elif enemy.attack < tuning.SWORD_RAISED:
        enemy.attack += 1
    elif _takes_its_chance(enemy, hero):
        enemy.attack += 1
        events.append(EnemySwung(enemy.x, enemy.kind))


def _takes_its_chance(enemy: Enemy, hero: Hero) -> bool:
    """It meets one who runs at it on the way, and waits for a jumper to land unless he lures."""
    charge = max(0, -enemy.facing * hero.pace) * (tuning.BLOW_LANDS - tuning.SWORD_RAISED)
    is_near = abs(hero.x - enemy.x) <= enemy.character.reach + charge
    return is_near and enemy.has_entered and (hero.y < tuning.NEAR_GROUND or hero.lures)
