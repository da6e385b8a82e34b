"""Who enters the arena, and when."""

from math import pi, tau

from blade_rush.rules import style, tuning
from blade_rush.rules.bodies import heading
from blade_rush.rules.events import Arrived, Event, WaveCleared
from blade_rush.rules.roster import ROSTER, Entrance
from blade_rush.rules.world import Enemy, World
from common.sim import cos, sin

CROWD_RING = tuning.ARENA_RADIUS - 1.2
BOSS_RING = tuning.ARENA_RADIUS - 3.5
BOSSES_APART = 0.6  # Radians, where several come in one wave.


def _due_in(wave: int, *, bosses: bool) -> dict[str, Entrance]:
    return {
        key: row.entrance
        for key, row in ROSTER.items()
        if row.is_boss == bosses and row.entrance and row.entrance.is_due(wave)
    }


def bosses_of(wave: int) -> list[str]:
    due = _due_in(wave, bosses=True)
    return [key for key, entrance in due.items() for _ in range(entrance.count(wave))]


def crowd_of(wave: int) -> list[str]:
    """The keys of all but the bosses in the order that they enter, with each spread through it."""
    turns: list[tuple[float, str]] = []
    for key, entrance in _due_in(wave, bosses=False).items():
        if count_in := entrance.escort if bosses_of(wave) else entrance.count:
            turns += [(index / count_in(wave), key) for index in range(count_in(wave))]
    return [key for _, key in sorted(turns)]


def begin_wave(world: World, events: list[Event]) -> None:
    crowd = crowd_of(world.wave)
    let_in(world, bosses_of(world.wave), crowd[: tuning.LARGEST_CROWD], events)
    world.waiting = max(0, len(crowd) - tuning.LARGEST_CROWD)
    world.wave_age = 0


def let_in(world: World, bosses: list[str], crowd: list[str], events: list[Event]) -> None:
    for index, key in enumerate(bosses):
        aside = BOSSES_APART * (index - (len(bosses) - 1) / 2)
        _spawn(world, key, pi / 2 + aside, BOSS_RING, events)
    first = world.rng.uniform(0, tau)
    for index, key in enumerate(crowd):
        _spawn(world, key, first + tau * index / len(crowd), CROWD_RING, events)


def age_wave(world: World) -> None:
    world.wave_age += 1
    world.lull = min(world.lull + 1, tuning.PATIENCE + tuning.FURY_BUILDS) if world.enemies else 0


def advance_waves(world: World, events: list[Event]) -> None:
    age_wave(world)
    if world.wave_break:
        world.wave_break -= 1
        if not world.wave_break:
            world.wave += 1
            begin_wave(world, events)
    elif world.waiting:
        if sum(not enemy.character.is_boss for enemy in world.enemies) < tuning.LARGEST_CROWD:
            key = crowd_of(world.wave)[-world.waiting :][0]  # A live edit may have shortened it.
            world.waiting -= 1
            _spawn(world, key, world.rng.uniform(0, tau), CROWD_RING, events)
    elif not world.enemies:
        clear_wave(world, tuning.WAVE_HEAL, events)


def clear_wave(world: World, heal: int, events: list[Event]) -> None:
    healed = min(heal, tuning.HEALTH - world.hero.health)
    world.hero.health += healed
    world.score += tuning.WAVE_POINTS
    world.wave_break = tuning.WAVE_BREAK
    style.gain(world.style, "wave", events)
    events.append(WaveCleared(healed))


def _spawn(world: World, key: str, angle: float, out: float, events: list[Event]) -> None:
    health = ROSTER[key].health + world.wave * ROSTER[key].health_a_wave
    world.spawned += 1
    x, z = cos(angle) * out, sin(angle) * out
    enemy = Enemy(x=x, z=z, id=world.spawned, kind=key, health=health, full_health=health)
    enemy.facing = heading(enemy, world.hero)
    world.enemies.append(enemy)
    events.append(Arrived(key, (x, 0.0, z)))
