"""Who won, and the clock that the betrayal is staged to."""

from common.sim import clamp
from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import fall, toward
from retro_rumble.rules.combat import CONDITION_TIMERS
from retro_rumble.rules.events import Event, FinisherBeat, FinisherBegan, Vanished
from retro_rumble.rules.world import NOBODY, Fighter, World

SHOW_EDGE = tuning.EDGE - tuning.FINISHER_GAP - 1.5  # So that all of the show is in the arena.
TAKING_MARKS = 0.09  # The share of the way to its mark that a fighter goes in a tick.


def judge(world: World, events: list[Event]) -> None:
    if world.clock > 0 and all(fighter.health > 0 for fighter in world.fighters):
        return
    winner = max(world.fighters, key=lambda fighter: _standing(world, fighter))
    loser = world.rival_of(winner)
    world.winner = winner.seat
    world.phase = "finisher"
    world.phase_age = 0
    world.shots.clear()
    world.puddles = [puddle for puddle in world.puddles if puddle.left is None]
    winner.facing = toward(winner, loser)
    loser.facing = -winner.facing
    for fighter in world.fighters:
        fighter.slot = NOBODY
        fighter.diving = True
        fighter.vx = 0.0
        for timer in CONDITION_TIMERS:
            setattr(fighter, timer, 0)
    events.append(FinisherBegan(winner.seat))


def _standing(world: World, fighter: Fighter) -> tuple[float, float, bool]:
    """Health counts first, then the damage dealt, then the last hit."""
    return round(fighter.health, 6), round(fighter.dealt, 6), fighter.seat == world.last_hitter


def run_finisher(world: World, events: list[Event]) -> None:
    world.phase_age += 1
    if world.phase == "ko":
        return
    winner = world.fighters[world.winner]
    loser = world.rival_of(winner)
    if world.phase_age <= tuning.FINISHER_SETUP:
        middle = clamp((winner.x + loser.x) / 2, -SHOW_EDGE, SHOW_EDGE)
        for fighter in world.fighters:
            mark = middle - fighter.facing * tuning.FINISHER_GAP / 2
            fighter.x += (mark - fighter.x) * TAKING_MARKS
            fall(world, fighter, events)
    beat, rest = divmod(world.phase_age - tuning.FINISHER_SETUP, tuning.FINISHER_BEAT)
    if world.phase_age == tuning.FINISHER_VANISH:
        events.append(Vanished())
    elif beat >= 0 and not rest and world.phase_age < tuning.FINISHER_VANISH:
        events.append(FinisherBeat(beat))
    elif world.phase_age == tuning.FINISHER:
        world.phase = "ko"
        world.phase_age = 0


def is_gone(world: World, seat: int) -> bool:
    if world.phase == "fight" or seat == world.winner:
        return False
    return world.phase == "ko" or world.phase_age >= tuning.FINISHER_VANISH
