"""Who enters the arena, and when."""

from math import cos, pi, sin, tau

from blade_rush.rules import style, tuning
from blade_rush.rules.bodies import heading
from blade_rush.rules.world import Arrived, Enemy, Event, WaveCleared, World

GRUNT_RING = tuning.ARENA_RADIUS - 1.2
WARDEN_RING = tuning.ARENA_RADIUS - 3.5


def is_boss_wave(wave: int) -> bool:
    return wave % tuning.BOSS_EVERY == 0


def begin_wave(world: World, events: list[Event]) -> None:
    wave = world.wave
    world.wave_age = 0
    world.waiting = 2 + wave // 3 if is_boss_wave(wave) else 2 + wave * 2
    if is_boss_wave(wave):
        _spawn(world, "warden", pi / 2, WARDEN_RING, events)
    count = min(world.waiting, tuning.MOST_GRUNTS)
    first = world.rng.uniform(0, tau)
    for index in range(count):
        _admit_grunt(world, first + tau * index / count, events)


def advance_waves(world: World, events: list[Event]) -> None:
    world.wave_age += 1
    if world.wave_break:
        world.wave_break -= 1
        if not world.wave_break:
            world.wave += 1
            begin_wave(world, events)
    elif world.waiting:
        if sum(enemy.kind == "grunt" for enemy in world.enemies) < tuning.MOST_GRUNTS:
            _admit_grunt(world, world.rng.uniform(0, tau), events)
    elif not world.enemies:
        _clear_wave(world, events)


def _clear_wave(world: World, events: list[Event]) -> None:
    healed = min(tuning.WAVE_HEAL, tuning.HEALTH - world.hero.health)
    world.hero.health += healed
    world.score += tuning.WAVE_POINTS
    world.wave_break = tuning.WAVE_BREAK
    style.gain(world.style, "wave", events)
    events.append(WaveCleared(healed))


def _admit_grunt(world: World, angle: float, events: list[Event]) -> None:
    world.waiting -= 1
    _spawn(world, "grunt", angle, GRUNT_RING, events)


def _spawn(world: World, name: str, angle: float, out: float, events: list[Event]) -> None:
    kind = tuning.KINDS[name]
    health = kind.base_health + world.wave * kind.health_a_wave
    world.spawned += 1
    x, z = cos(angle) * out, sin(angle) * out
    enemy = Enemy(x=x, z=z, id=world.spawned, kind=name, health=health, full_health=health)
    enemy.facing = heading(enemy, world.hero)
    world.enemies.append(enemy)
    events.append(Arrived(name, (x, 0.0, z)))
