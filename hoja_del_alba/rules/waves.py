"""The stream of enemies, which never ends and keeps quickening."""

from common.sim import ticks
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Enemy, Event, WaveBegan, World


def advance_waves(world: World, events: list[Event]) -> None:
    world.elapsed += 1
    if world.elapsed % tuning.WAVE == 0:
        events.append(WaveBegan(world.wave))
    world.next_spawn -= 1
    if world.next_spawn > 0:
        return
    rng = world.rng
    _spawn(world, tuning.SPAWN_X)
    if rng.chance(_rising(tuning.EXTRA_SPAWN_CHANCE, world.wave)):
        _spawn(world, tuning.SPAWN_X + rng.uniform(*tuning.EXTRA_SPAWN_BEHIND))
    jitter = 1 + rng.uniform(-tuning.GAP_JITTER, tuning.GAP_JITTER)
    world.next_spawn = ticks(seconds=_usual_gap_seconds(world.elapsed) * jitter)


def _usual_gap_seconds(elapsed: int) -> float:
    haste = 1 + tuning.HASTE_A_WAVE * elapsed / tuning.WAVE
    return max(tuning.SHORTEST_GAP_SECONDS, tuning.FIRST_GAP_SECONDS / haste)


def _rising(chance: tuple[float, float, float], wave: int) -> float:
    first, each_wave, most = chance
    return min(most, first + each_wave * (wave - 1))


def _spawn(world: World, x: float) -> None:
    if world.rng.chance(_rising(tuning.BRUTE_CHANCE, world.wave)):
        kind = "brute"
    else:
        kind = "shade" if world.rng.chance(tuning.SHADE_SHARE) else "ronin"
    world.spawned += 1
    world.enemies.append(Enemy(world.spawned, kind, x, tuning.KINDS[kind].health))
