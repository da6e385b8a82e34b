"""The pistol's bullets, the upgrades' bolts and the enemies' orbs, in flight."""

from math import hypot, radians

from blade_rush.rules import tuning
from blade_rush.rules.bodies import heading, middle, nearest
from blade_rush.rules.events import Acted, Event
from blade_rush.rules.roster import Attack
from blade_rush.rules.world import Bullet, Enemy, Orb, Shot, World
from common.sim import DT, atan2, clamp, cos, sin

MUZZLE = 0.5  # From the hero's middle.
ORB_HEIGHT = 1.05  # Above the hero's feet, wherever they are.
ORB_EAGERNESS = 8.0  # Its climb, for each unit that it is short of that.


def fire(world: World, events: list[Event]) -> None:
    hero = world.hero
    target = world.enemy(world.target) or nearest(hero, world.enemies)
    height = hero.y + tuning.CHEST
    hero.gun_cooldown = tuning.GUN_COOLDOWN
    hero.shot_heading, hero.shot_pitch = hero.facing, 0.0
    if target:
        x, y, z = middle(target)
        hero.shot_heading = heading(hero, target)
        hero.shot_pitch = atan2(y - height, hypot(x - hero.x, z - hero.z))
    level = cos(hero.shot_pitch)
    x, y, z = cos(hero.shot_heading) * level, sin(hero.shot_pitch), sin(hero.shot_heading) * level
    speed = tuning.BULLET_SPEED
    start = hero.x + x * MUZZLE, height + y * MUZZLE, hero.z + z * MUZZLE
    aimed_at = target.id if target else None
    world.bullets.append(Bullet(*start, x * speed, y * speed, z * speed, aimed_at, flown=MUZZLE))
    events.append(Acted("shot"))


def loose_orbs(world: World, enemy: Enemy, attack: Attack) -> None:
    edge = enemy.character.radius
    height = ORB_HEIGHT + (enemy.y if enemy.is_flying else 0.0)
    for index in range(attack.orbs):
        aim = enemy.facing if attack.aim == "lane" else heading(enemy, world.hero)
        angle = aim + radians(attack.orb_spread) * (index - (attack.orbs - 1) / 2)
        x, z = cos(angle), sin(angle)
        start = enemy.x + x * edge, height, enemy.z + z * edge
        world.orbs.append(Orb(*start, x * attack.orb_speed, 0.0, z * attack.orb_speed))


def move_shots(world: World) -> None:
    for bullet in (*world.bullets, *world.bolts):
        if target := world.enemy(bullet.target):
            _home(bullet, target)
        _fly(bullet, DT)
    for orb in world.orbs:
        _fly(orb, DT * world.pace)
        below = world.hero.y + ORB_HEIGHT - orb.y
        orb.vy = clamp(below * ORB_EAGERNESS, -tuning.ORB_CLIMB, tuning.ORB_CLIMB)
    world.bullets = [bullet for bullet in world.bullets if bullet.flown <= tuning.GUN_RANGE]
    world.orbs = [orb for orb in world.orbs if hypot(orb.x, orb.z) < tuning.ARENA_RADIUS + 2]


def _fly(shot: Shot, seconds: float) -> None:
    shot.x += shot.vx * seconds
    shot.y += shot.vy * seconds
    shot.z += shot.vz * seconds
    shot.flown += hypot(shot.vx, shot.vy, shot.vz) * seconds


def _home(bullet: Shot, target: Enemy) -> None:
    x, y, z = middle(target)
    x, y, z = x - bullet.x, y - bullet.y, z - bullet.z
    pull = tuning.BULLET_HOMING * tuning.BULLET_SPEED / max(hypot(x, y, z), 1e-6)
    x, y, z = bullet.vx + x * pull, bullet.vy + y * pull, bullet.vz + z * pull
    scale = tuning.BULLET_SPEED / hypot(x, y, z)
    bullet.vx, bullet.vy, bullet.vz = x * scale, y * scale, z * scale
