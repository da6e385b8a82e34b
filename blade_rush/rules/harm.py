"""What comes of a hit: an enemy's next phase or its death, and the hero's wounds."""

from blade_rush.rules import style, tuning
from blade_rush.rules.aims import threatens
from blade_rush.rules.bodies import heading, middle, shove
from blade_rush.rules.enemies import wind_up
from blade_rush.rules.events import Event, Fell, Hit, Killed, PhaseChanged, Triggered, Wounded
from blade_rush.rules.hero import cancel_attack
from blade_rush.rules.upgrades import PHOENIX_HEALTH, PHOENIX_MERCY
from blade_rush.rules.world import Body, Enemy, World


def hurt(world: World, enemy: Enemy, by: str, damage: int, events: list[Event]) -> None:
    enemy.health = max(0, enemy.health - damage)
    world.style.flow += 1
    events.append(Hit(enemy.id, by, damage, middle(enemy)))
    phases_left = enemy.character.phases[enemy.phase :]
    if not enemy.health:
        _kill(world, enemy, by, events)
    elif phases_left and enemy.health <= enemy.full_health * phases_left[0].begins_at:
        _begin_next_phase(world, enemy, events)


def _kill(world: World, enemy: Enemy, by: str, events: list[Event]) -> None:
    world.enemies.remove(enemy)
    multiplier = tuning.RANKS[style.rank_of(world.style.points)].pays
    # The gun pays in full only as the end of a juggle.
    if by == "gun" and enemy.y <= tuning.AIRBORNE:
        multiplier *= tuning.GUN_KILL_SHARE
    points = round(enemy.character.points * multiplier)
    world.score += points
    style.gain(world.style, "boss" if enemy.character.is_boss else "kill", events)
    if enemy.character.is_boss:
        world.slow_motion = tuning.SLOW_MOTION
        world.clear_threats()
    events.append(Killed(enemy.kind, points, middle(enemy)))


def _begin_next_phase(world: World, enemy: Enemy, events: list[Event]) -> None:
    enemy.phase += 1
    enemy.turn = 0
    if opening := enemy.current_phase.opening:
        wind_up(world, enemy, opening, events)
        if threatens(enemy, world.hero):
            shove(world.hero, heading(enemy, world.hero), tuning.PHASE_SHOVE)
    events.append(PhaseChanged(enemy.kind, middle(enemy)))


def wound(world: World, base_damage: int, source: Body, events: list[Event]) -> None:
    hero = world.hero
    if hero.invulnerable or not hero.health:
        return
    damage = world.damage_from(base_damage)
    hero.health = max(0, hero.health - damage)
    hero.stagger = tuning.STAGGER
    hero.invulnerable = tuning.MERCY
    cancel_attack(hero)
    shove(hero, heading(source, hero), tuning.WOUND_SHOVE)
    style.lose(world.style)
    world.hit_stop = tuning.WOUND_HIT_STOP
    events.append(Wounded(damage))
    if world.ascent:
        world.ascent.damage_taken += damage
    if not hero.health:
        _cheat_death(world, events)
    if not hero.health:
        hero.stagger = hero.frame = hero.gun_cooldown = world.lull = 0
        hero.walk_x = hero.walk_z = 0.0
        world.locking, world.target = False, None
        world.bullets.clear()
        world.bolts.clear()
        events.append(Fell())


def _cheat_death(world: World, events: list[Event]) -> None:
    hero = world.hero
    if world.ascent and world.has("phoenix") and not world.ascent.powers.has_risen:
        world.ascent.powers.has_risen = True
        hero.health = PHOENIX_HEALTH
        hero.invulnerable = PHOENIX_MERCY
        world.slow_motion = tuning.SLOW_MOTION
        events.append(Triggered("phoenix", (hero.x, hero.y, hero.z)))
