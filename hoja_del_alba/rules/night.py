"""The course of "Hasta el alba": each hour's stream, its duel, its shrine, and at last the dawn."""

from common.sim import Buttons, ticks
from hoja_del_alba.rules import shrine, tuning
from hoja_del_alba.rules.events import DawnBroke, DuelBegan, Event, HourBegan
from hoja_del_alba.rules.hours import HOURS
from hoja_del_alba.rules.waves import spawn
from hoja_del_alba.rules.world import Night, Phase, World

MODE = "alba"


def begin_night(world: World, hour: int) -> None:
    """One who begins late has a blessing for each shrine that he has missed."""
    world.night = night = Night(hour=min(hour, len(HOURS) - 1))
    for _ in range(night.hour):
        shrine.bless(world, night, world.rng.choice(shrine.ungiven(night)))
    world.next_spawn = tuning.HOUR_OPENS


def advance_night(world: World, night: Night, buttons: Buttons, events: list[Event]) -> None:
    world.elapsed += 1
    night.age += 1
    if night.phase is Phase.STREAM and night.age < night.row.length:
        _send_enemies(world, night)
    elif night.phase in (Phase.STREAM, Phase.DUEL):
        if not world.enemies:
            _end_the_fight(world, night, events)
    elif night.phase is Phase.LULL:
        if night.age >= tuning.LULL and shrine.has_reached_it(world.hero):
            shrine.open_shrine(world, night, events)
    elif night.phase is Phase.SHRINE and shrine.choose(world, night, buttons, events):
        night.hour += 1
        night.enter(Phase.STREAM)
        world.next_spawn = tuning.HOUR_OPENS
        events.append(HourBegan(night.hour))


def _send_enemies(world: World, night: Night) -> None:
    world.next_spawn -= 1
    if world.next_spawn > 0:
        return
    hour = night.row
    if night.age <= tuning.HOUR_OPENS:
        spawn(world, hour.newcomer or next(iter(hour.shares)), tuning.SPAWN_X)
        world.next_spawn = tuning.NEWCOMER_ALONE if hour.newcomer else tuning.OPENER_ALONE
        return
    keys = [key for key, share in hour.shares.items() for _ in range(share)]
    spawn(world, world.rng.choice(keys), tuning.SPAWN_X)
    if world.rng.chance(tuning.NIGHT_PAIR_ODDS):
        behind = world.rng.uniform(*tuning.EXTRA_SPAWN_BEHIND)
        spawn(world, world.rng.choice(keys), tuning.SPAWN_X + behind)
    jitter = 1 + world.rng.uniform(-tuning.GAP_JITTER, tuning.GAP_JITTER)
    world.next_spawn = ticks(seconds=hour.gap_seconds * jitter)


def _end_the_fight(world: World, night: Night, events: list[Event]) -> None:
    night.missiles.clear()
    if night.phase is Phase.STREAM and night.row.boss:
        night.enter(Phase.DUEL)
        spawn(world, night.row.boss, tuning.SPAWN_X).rest = tuning.DUEL_OPENS
        events.append(DuelBegan())
    elif night.hour < len(HOURS) - 1:
        night.enter(Phase.LULL)
    else:
        night.enter(Phase.DAWN)
        world.score += world.hero.health * tuning.DAWN_POINTS_A_HEALTH
        events.append(DawnBroke())
