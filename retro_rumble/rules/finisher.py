"""Who won, and the clock that the betrayal is staged to."""

from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import fall, toward
from retro_rumble.rules.events import Event, FinisherBeat, FinisherBegan, Vanished
from retro_rumble.rules.world import NOBODY, World

STAGE_EDGE = tuning.EDGE - tuning.FINISHER_GAP - 1.5  # So that all of the show is in the arena.
TAKING_MARKS = 0.09  # The share of the way to its mark that a fighter goes in a tick.


def judge(world: World, events: list[Event]) -> None:
    if world.clock > 0 and all(fighter.health > 0 for fighter in world.fighters):
        return
    winner = max(
        world.fighters,
        key=lambda f: (round(f.health, 6), round(f.dealt, 6), f.seat == world.last_hitter),
    )
    loser = world.rival_of(winner)
    world.winner, world.phase, world.phase_age = winner.seat, "finisher", 0
    world.shots.clear()
    world.puddles = [puddle for puddle in world.puddles if puddle.left is None]
    winner.facing = toward(winner, loser)
    loser.facing = -winner.facing
    for f in world.fighters:
        f.slot, f.diving, f.vx = NOBODY, True, 0.0
        f.hitstun = f.stun = f.slip = f.charm = f.pulled = f.glitch = f.rage = f.combo_left = 0
    events.append(FinisherBegan(winner.seat))


def stage_finisher(world: World, events: list[Event]) -> None:
    world.phase_age += 1
    if world.phase == "ko":
        return
    winner = world.fighters[world.winner]
    loser = world.rival_of(winner)
    if world.phase_age <= tuning.FINISHER_SETUP:
        middle = max(-STAGE_EDGE, min(STAGE_EDGE, (winner.x + loser.x) / 2))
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
        world.phase, world.phase_age = "ko", 0


def is_gone(world: World, seat: int) -> bool:
    if world.phase == "fight" or seat == world.winner:
        return False
    return world.phase == "ko" or world.phase_age >= tuning.FINISHER_VANISH
