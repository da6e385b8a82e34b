"""How an enemy with a repertoire fights: it draws a plan, closes in, and makes its moves."""

from common.sim import DT, clamp
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import Event, Struck, WoundUp
from hoja_del_alba.rules.moves import MOVES, Footwork, Move
from hoja_del_alba.rules.world import Enemy, Hero, Missile, Night, World


def act(world: World, night: Night, enemy: Enemy, events: list[Event]) -> None:
    enemy.walking = False
    if enemy.dazed:
        enemy.dazed -= 1
    elif enemy.frame is not None:
        _carry_on(world.hero, night, enemy, enemy.frame + 1, events)
    elif not enemy.knockback:
        _close_in(world, enemy, events)


def _close_in(world: World, enemy: Enemy, events: list[Event]) -> None:
    """It begins nothing against one who is in the air, so hopping is no defence."""
    hero = world.hero
    character = enemy.character
    enemy.rest = max(0, enemy.rest - 1)
    if not _faces_its_way(enemy, hero):
        return
    if not enemy.plan:
        _draw_a_plan(world, enemy)
    ahead = (hero.x - enemy.x) * enemy.facing
    is_in_range = 0 <= ahead <= MOVES[enemy.plan[0]].within and enemy.has_entered
    if is_in_range and not enemy.rest and hero.y < tuning.NEAR_GROUND:
        _begin(hero, enemy, events)
    elif not 0 <= ahead <= character.reach or not enemy.has_entered:
        enemy.walking = True
        enemy.x += enemy.facing * character.speed * DT


def _faces_its_way(enemy: Enemy, hero: Hero) -> bool:
    way = 1 if 0 < hero.x - enemy.x <= enemy.character.turns_within else -1
    enemy.turning = 0 if way == enemy.facing else enemy.turning + 1
    if enemy.turning > enemy.character.turns_in:
        enemy.facing = way
        enemy.turning = 0
    return way == enemy.facing


def _draw_a_plan(world: World, enemy: Enemy) -> None:
    """Never the same twice running, if it has another."""
    character = enemy.character
    plans = character.plans + (character.desperate_plans if enemy.is_desperate else ())
    others = [number for number in range(len(plans)) if number != enemy.last_plan]
    enemy.last_plan = world.rng.choice(others) if others else 0
    enemy.plan = list(plans[enemy.last_plan])


def _begin(hero: Hero, enemy: Enemy, events: list[Event]) -> None:
    enemy.frame = 0
    enemy.has_hit = False
    _face(enemy, hero)
    enemy.goal = _goal(MOVES[enemy.plan[0]], enemy, hero)
    events.append(WoundUp(enemy.x, enemy.kind, enemy.plan[0]))


def _carry_on(hero: Hero, night: Night, enemy: Enemy, frame: int, events: list[Event]) -> None:
    move = MOVES[enemy.plan[0]]
    enemy.frame = frame
    left = move.timing.startup - frame
    if 0 <= left < move.travel:
        _travel(move, enemy, hero, left)
    if left == 0:
        events.append(Struck(enemy.x, enemy.kind, enemy.plan[0]))
        if move.shot:
            night.missiles.append(Missile(move.shot, enemy.x, enemy.facing))
    if frame < move.timing.total:
        return
    del enemy.plan[0]
    if enemy.plan:
        _begin(hero, enemy, events)
    else:
        enemy.break_off()


def _travel(move: Move, enemy: Enemy, hero: Hero, left: int) -> None:
    if move.footwork is Footwork.CHASE:
        _face(enemy, hero)
        enemy.goal = _goal(move, enemy, hero)
    enemy.x += (enemy.goal - enemy.x) / (left + 1)
    share = left / move.travel
    enemy.y = 4 * move.leap * share * (1 - share)
    if move.vanishes:
        _face(enemy, hero)


def _face(enemy: Enemy, hero: Hero) -> None:
    enemy.facing = 1 if hero.x > enemy.x else -1


def _goal(move: Move, enemy: Enemy, hero: Hero) -> float:
    match move.footwork:
        case Footwork.CHASE:
            short_by = abs(hero.x - enemy.x) - move.strikes_from
            return enemy.x + enemy.facing * max(0, short_by)
        case Footwork.POUNCE:
            return clamp(hero.x, *tuning.DUEL_GROUND)
        case Footwork.RETREAT:
            return _with_room(hero.x, -enemy.facing * tuning.RETREATS_TO)
        case Footwork.FLANK:
            return _with_room(hero.x, enemy.facing * tuning.FLANKS_AT)
    return enemy.x


def _with_room(x: float, offset: float) -> float:
    """That far from x, on the other side if the road ends first."""
    least, most = tuning.DUEL_GROUND
    return x + offset if least <= x + offset <= most else x - offset
