"""What the buttons make the hero do."""

from math import dist, hypot

from blade_rush.rules import style, tuning
from blade_rush.rules.bodies import advance, confine, distance, drift, heading, nearest, shove, turn
from blade_rush.rules.events import Acted, Event
from blade_rush.rules.shots import fire
from blade_rush.rules.world import Enemy, Hero, World
from common.sim import DT, Buttons, atan2, cos, sin


def control_hero(world: World, buttons: Buttons, events: list[Event]) -> None:
    hero = world.hero
    _count_down(hero)
    _toggle_lock(world, events)
    if not hero.stagger:
        _begin_dash(world, buttons, events)
    if not (hero.stagger or hero.dash):
        _jump(world, events)
        _attack(world, buttons, events)
        _shoot(world, buttons, events)
    _travel(world, buttons, events)
    if not hero.chase:  # A press made on the way is kept for the arrival.
        hero.presses.age()


def keep_lock(world: World) -> None:
    if world.locking and world.enemy(world.target) is None:
        enemy = nearest(world.hero, world.enemies)
        world.target = enemy.id if enemy else None


def cancel_attack(hero: Hero) -> None:
    hero.move = ""
    hero.queued = hero.chase = hero.combo_window = 0


def _end_swing(hero: Hero) -> None:
    hero.move = ""
    hero.combo_window = tuning.COMBO_WINDOW


def _count_down(hero: Hero) -> None:
    hero.dash = max(0, hero.dash - 1)
    hero.stagger = max(0, hero.stagger - 1)
    hero.invulnerable = max(0, hero.invulnerable - 1)
    hero.combo_window = max(0, hero.combo_window - 1)
    hero.dash_cooldown = max(0, hero.dash_cooldown - 1)
    hero.gun_cooldown = max(0, hero.gun_cooldown - 1)
    hero.launcher_cooldown = max(0, hero.launcher_cooldown - 1)
    if hero.move:
        hero.frame += 1
        if hero.frame >= tuning.MOVES[hero.move].timing.total:
            _end_swing(hero)


def _toggle_lock(world: World, events: list[Event]) -> None:
    if world.hero.presses.take("lock"):
        world.locking = world.target is None
        world.target = None
        keep_lock(world)
        events.append(Acted("lock" if world.locking else "unlock"))


def _begin_dash(world: World, buttons: Buttons, events: list[Event]) -> None:
    hero = world.hero
    if hero.dash or hero.dash_cooldown or not hero.presses.take("dash"):
        return
    cancel_attack(hero)
    if buttons.x or buttons.y:
        hero.facing = atan2(buttons.y, buttons.x)
    hero.dash = tuning.DASH
    hero.dash_cooldown = tuning.DASH_COOLDOWN
    cover = tuning.WINDED_INVULNERABLE if world.is_winded else tuning.DASH_INVULNERABLE
    hero.invulnerable = max(hero.invulnerable, cover)
    hero.vx = hero.vy = hero.vz = 0.0
    events.append(Acted("dash"))


def _is_free(hero: Hero) -> bool:
    """Whether any swing has got far enough for another action to follow."""
    if not hero.move:
        return not hero.chase
    move = tuning.MOVES[hero.move]
    return hero.frame >= move.timing.startup + move.timing.active + move.link


def _jump(world: World, events: list[Event]) -> None:
    hero = world.hero
    if "jump" not in hero.presses.waiting or not _is_free(hero):
        return
    if not hero.y:
        hero.presses.take("jump")
        cancel_attack(hero)
        hero.vy = tuning.JUMP_SPEED
        events.append(Acted("jump"))
    elif not hero.chased and (quarry := _quarry(world)):
        hero.presses.take("jump")
        cancel_attack(hero)
        hero.chased = True
        hero.chase = tuning.CHASE
        hero.quarry = quarry.id
        style.perform(world.style, "chase", events)
        events.append(Acted("chase"))


def _quarry(world: World) -> Enemy | None:
    aloft = [enemy for enemy in world.enemies if enemy.y > tuning.AIRBORNE or world.has("grapple")]
    near = [enemy for enemy in aloft if distance(world.hero, enemy) <= tuning.CHASE_RANGE]
    return next((enemy for enemy in near if enemy.id == world.target), nearest(world.hero, near))


def _slashes_after(name: str) -> int:
    following = tuning.MOVES[name].then
    return 1 + _slashes_after(following) if following else 0


def _attack(world: World, buttons: Buttons, events: list[Event]) -> None:
    hero = world.hero
    if hero.move and hero.queued < _slashes_after(hero.move) and hero.presses.take("slash"):
        hero.queued += 1
    if not _is_free(hero):
        return
    if not hero.launcher_cooldown and hero.presses.take("launch"):
        hero.queued = 0
        hero.launcher_cooldown = tuning.LAUNCHER_COOLDOWN
        _swing(world, "launcher", buttons, events)
    elif hero.queued or hero.presses.take("slash"):
        hero.queued = max(0, hero.queued - 1)
        chained = hero.move or hero.combo_window
        _swing(world, hero.next_slash if chained else "slash1", buttons, events)


def _swing(world: World, name: str, buttons: Buttons, events: list[Event]) -> None:
    hero = world.hero
    hero.move = name
    hero.frame = 0
    hero.struck = []
    hero.next_slash = tuning.MOVES[name].then or "slash1"
    shove(hero, _wanted_facing(world, buttons), tuning.MOVES[name].lunge)
    events.append(Acted(name))


def _shoot(world: World, buttons: Buttons, events: list[Event]) -> None:
    hero = world.hero
    if hero.gun_cooldown or hero.queued or not _is_free(hero):
        return
    if hero.presses.take("gun") or "gun" in buttons.held:
        if hero.move:
            _end_swing(hero)
        fire(world, events)


def _wanted_facing(world: World, buttons: Buttons) -> float:
    hero = world.hero
    if target := world.enemy(world.target):
        return heading(hero, target)
    if buttons.aim is not None:
        return atan2(buttons.aim[1] - hero.z, buttons.aim[0] - hero.x)
    return atan2(buttons.y, buttons.x) if buttons.x or buttons.y else hero.facing


def _travel(world: World, buttons: Buttons, events: list[Event]) -> None:
    hero = world.hero
    was_aloft = hero.y > 0
    hero.walk_x = hero.walk_z = 0.0
    if hero.dash:
        advance(hero, hero.facing, tuning.DASH_DISTANCE / tuning.DASH)
    elif hero.chase:
        _chase(world)
    else:
        if not hero.stagger:
            turn(hero, _wanted_facing(world, buttons), tuning.TURN)
            _walk(hero, buttons)
        drift(hero)
    confine(hero, tuning.HERO_RADIUS)
    if not hero.y:
        hero.chased = False
        if was_aloft:
            events.append(Acted("land"))


def _walk(hero: Hero, buttons: Buttons) -> None:
    share = tuning.FIRING_WALK if hero.gun_cooldown else 1.0
    if hero.move:
        share = tuning.ATTACK_WALK
    speed = tuning.WALK_SPEED * share / max(1.0, hypot(buttons.x, buttons.y))
    hero.walk_x, hero.walk_z = buttons.x * speed, buttons.y * speed
    hero.x += hero.walk_x * DT
    hero.z += hero.walk_z * DT


def _chase(world: World) -> None:
    hero = world.hero
    hero.chase -= 1
    quarry = world.enemy(hero.quarry)
    if quarry is None:
        hero.chase = 0
        return
    hero.facing = heading(hero, quarry)
    short = quarry.character.radius + tuning.CHASE_STOPS_AT
    x, z = quarry.x - cos(hero.facing) * short, quarry.z - sin(hero.facing) * short
    y = max(0.1, quarry.y - 0.3)
    gap = dist((x, y, z), (hero.x, hero.y, hero.z))
    stride = tuning.CHASE_SPEED * DT
    share = stride / max(gap, stride)
    hero.x += (x - hero.x) * share
    hero.y += (y - hero.y) * share
    hero.z += (z - hero.z) * share
    hero.vy = tuning.JUGGLE_LIFT
    if gap <= stride:
        hero.chase = 0
        shove(hero, hero.facing, 2.0)
        if quarry.y:
            quarry.vy = tuning.JUGGLE_LIFT  # The two hang together, ready for a combo.
