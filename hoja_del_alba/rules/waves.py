"""The stream of enemies, which never ends and keeps quickening."""

from common.sim import ticks
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.events import Event, WaveBegan
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.world import Enemy, World


def advance_waves(world: World, events: list[Event]) -> None:
    if world.elapsed % tuning.WAVE == 0:
        for key, character in ROSTER.items():
            if world.wave in character.opens_waves:
                spawn(world, key, tuning.SPAWN_X)
    world.elapsed += 1
    if world.elapsed % tuning.WAVE == 0:
        events.append(WaveBegan(world.wave))
    world.next_spawn -= 1
    if world.next_spawn > 0:
        return
    spawn(world, _draw_key(world), tuning.SPAWN_X)
    if tuning.EXTRA_SPAWN_ODDS.roll(world.rng, world.wave):
        behind = world.rng.uniform(*tuning.EXTRA_SPAWN_BEHIND)
        spawn(world, _draw_key(world), tuning.SPAWN_X + behind)
    jitter = 1 + world.rng.uniform(-tuning.GAP_JITTER, tuning.GAP_JITTER)
    world.next_spawn = ticks(seconds=_usual_gap_seconds(world.elapsed) * jitter)


def _usual_gap_seconds(elapsed: int) -> float:
    haste = 1 + tuning.HASTE_A_WAVE * elapsed / tuning.WAVE
    return max(tuning.SHORTEST_GAP_SECONDS, tuning.FIRST_GAP_SECONDS / haste)


def _draw_key(world: World) -> str:
    for key, character in reversed(ROSTER.items()):
        if character.odds.roll(world.rng, world.wave):
            return key
    raise ValueError("the first row of ROSTER needs Odds(at_first=1), to take the places left")


def spawn(world: World, key: str, x: float) -> Enemy:
    world.spawned += 1
    world.enemies.append(Enemy(id=world.spawned, kind=key, x=x, health=ROSTER[key].health))
    return world.enemies[-1]
