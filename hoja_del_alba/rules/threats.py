"""The blows and missiles that are on their way, as anyone who watches the road can see them."""

from typing import NamedTuple

from common.sim import DT
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.moves import SHOTS, Answer, Footwork, Move, Shot
from hoja_del_alba.rules.world import Enemy, Hero, Missile, Night, World

NOBODY = 0  # No enemy has this id.


class Threat(NamedTuple):
    answer: Answer
    lands_in: float  # Ticks.
    left: float  # The stretch of the road that it will strike.
    right: float
    height: float
    enemy_id: int = NOBODY


def threats_in(world: World, night: Night) -> list[Threat]:
    threats = [threat_of(enemy, world.hero) for enemy in world.enemies]
    threats += [threat_of_missile(missile, world.hero) for missile in night.missiles]
    return [threat for threat in threats if threat]


def threat_of(enemy: Enemy, hero: Hero) -> Threat | None:
    if enemy.frame is None:
        return _of_a_sword(enemy, hero) if enemy.attack and enemy.glints else None
    move = enemy.move
    if move is None or enemy.frame > move.timing.startup:
        return None
    lands_in = move.timing.startup - enemy.frame
    if move.shot and lands_in:
        return _of_a_shot(SHOTS[move.shot], enemy.x, enemy.facing, hero, lands_in)
    if move.answer is None:
        return None
    return Threat(move.answer, lands_in, *_stretch(move, enemy, hero), move.height, enemy.id)


def threat_of_missile(missile: Missile, hero: Hero) -> Threat | None:
    if missile.is_returned:
        return None
    return _of_a_shot(missile.shot, missile.x, missile.facing, hero, leaves_in=0)


def _stretch(move: Move, enemy: Enemy, hero: Hero) -> tuple[float, float]:
    if move.footwork is Footwork.CHASE:
        x = hero.x - enemy.facing * min(abs(hero.x - enemy.x), move.strikes_from)
    else:
        x = enemy.goal if move.footwork else enemy.x
    ends = x - enemy.facing * move.behind, x + enemy.facing * move.reach
    return min(ends), max(ends)


def _of_a_sword(enemy: Enemy, hero: Hero) -> Threat:
    character = enemy.character
    walk = (abs(hero.x - enemy.x) - character.reach) / (character.speed * DT)
    lands_in: float = tuning.BLOW_LANDS - enemy.attack
    if enemy.attack <= tuning.SWORD_RAISED:
        lands_in = max(lands_in, walk + tuning.BLOW_LANDS - tuning.SWORD_RAISED)
    reach = character.glints_within + tuning.ELBOW_ROOM
    left, right = enemy.x - reach, enemy.x + reach
    return Threat(Answer.DEFLECT, lands_in, left, right, tuning.NEAR_GROUND, enemy.id)


def _of_a_shot(shot: Shot, x: float, facing: int, hero: Hero, leaves_in: int) -> Threat | None:
    ahead = (hero.x - x) * facing
    if ahead < 0:
        return None
    flight = max(0, ahead - tuning.MISSILE_REACH) / (shot.speed * DT)
    return Threat(shot.answer, leaves_in + flight, 0, tuning.ARENA_WIDTH, shot.height)
