"""Deflections, the blows of moves, missiles and the dawn cut. They come before the usual combat."""

from common.sim import DT
from hoja_del_alba.rules import boxes, tuning
from hoja_del_alba.rules.combat import heal, hurt, wound
from hoja_del_alba.rules.events import DawnCut, Deflected, Dodged, Event, Wounded
from hoja_del_alba.rules.moves import Answer, Move
from hoja_del_alba.rules.world import Enemy, Hero, Missile, Night, World


def resolve_night_combat(world: World, night: Night, events: list[Event]) -> None:
    hero = world.hero
    if hero.special == tuning.SPECIAL.startup:
        _cut_the_dawn(world, night, events)
    for enemy in list(world.enemies):
        if enemy.frame is not None and (move := enemy.move):
            _land(world, night, enemy, move, events)
        elif hero.guard and _reaches(enemy, hero):
            enemy.attack = 0
            enemy.dazed = tuning.DEFLECTED_DAZE
            _deflect_a_blow(world, night, enemy, events)
    night.missiles = [each for each in night.missiles if _flies_on(world, night, each, events)]


def _reaches(striker: Enemy | Missile, hero: Hero) -> bool:
    """Whether he is immune or not."""
    blows = striker.hit_boxes
    return bool(blows) and blows[0].overlaps(boxes.CORE.placed(hero.x, hero.y, hero.facing))


def _land(world: World, night: Night, enemy: Enemy, move: Move, events: list[Event]) -> None:
    if _reaches(enemy, world.hero):
        enemy.has_hit = True
        if move.answer is Answer.DEFLECT and world.hero.guard:
            _answered(enemy, move)
            _deflect_a_blow(world, night, enemy, events)
        else:
            _strike_him(world, move.damage, events)
        return
    has_passed = enemy.frame == move.timing.startup + move.timing.active
    if has_passed and not enemy.has_hit and move.answer in (Answer.JUMP, Answer.FLEE):
        _answered(enemy, move)
        night.add_charge(events)
        events.append(Dodged(enemy.x))


def _answered(enemy: Enemy, move: Move) -> None:
    if len(enemy.plan) == 1:
        enemy.break_off()
        enemy.dazed = move.daze


def _strike_him(world: World, damage: int, events: list[Event]) -> None:
    if world.hero.hurt_boxes:
        world.hit_stop = tuning.WOUND_STOP
        hurt(world, Wounded(damage), events)


def _deflect_a_blow(world: World, night: Night, enemy: Enemy, events: list[Event]) -> None:
    _deflect(world, night, 1 if enemy.x >= world.hero.x else -1, events)
    if damage := night.gift("deflection_damage"):
        wound(world, enemy, damage, world.hero.facing, events)


def _deflect(world: World, night: Night, toward: int, events: list[Event]) -> None:
    """It frees him at once, to cut or to deflect the next."""
    hero = world.hero
    hero.facing = toward
    hero.guard = tuning.GUARD_AFTER_DEFLECTING
    hero.guard_wait = hero.cooldown = hero.dull = 0
    world.hit_stop = tuning.PARRY_STOP
    night.add_charge(events)
    events.append(Deflected(hero.x, toward))


def _flies_on(world: World, night: Night, missile: Missile, events: list[Event]) -> bool:
    hero = world.hero
    shot = missile.shot
    haste = tuning.RETURN_HASTE if missile.is_returned else 1
    missile.x += missile.facing * shot.speed * haste * DT
    if missile.is_returned:
        _pierce(world, missile, events)
    elif _reaches(missile, hero):
        if shot.answer is not Answer.DEFLECT or not hero.guard:
            _strike_him(world, shot.damage, events)
            return False
        missile.is_returned = True
        missile.facing = -missile.facing
        _deflect(world, night, missile.facing, events)
    return tuning.LEAK_X < missile.x < tuning.SPAWN_X


def _pierce(world: World, missile: Missile, events: list[Event]) -> None:
    for enemy in list(world.enemies):
        is_met = abs(enemy.x - missile.x) <= tuning.MISSILE_REACH and enemy.has_entered
        if is_met and enemy.id not in missile.pierced:
            missile.pierced.append(enemy.id)
            wound(world, enemy, missile.shot.returned_damage, missile.facing, events)


def _cut_the_dawn(world: World, night: Night, events: list[Event]) -> None:
    """All the road before him, through any guard."""
    hero = world.hero

    def is_ahead(x: float) -> bool:
        return (x - hero.x) * hero.facing >= -tuning.SPECIAL_REACH_BEHIND

    events.append(DawnCut(hero.x, hero.facing))
    caught = [enemy for enemy in world.enemies if enemy.has_entered and is_ahead(enemy.x)]
    for enemy in caught:
        enemy.break_off()
        enemy.dazed = max(enemy.dazed, tuning.SPECIAL_DAZE)
        wound(world, enemy, tuning.SPECIAL_DAMAGE, hero.facing, events, charges=False)
    night.missiles = [missile for missile in night.missiles if not is_ahead(missile.x)]
    world.hit_stop = tuning.SPECIAL_STOP
    if caught:
        heal(hero, night.gift("special_healing"), events)
