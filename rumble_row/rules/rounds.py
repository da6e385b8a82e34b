"""The calls, the clock, and who takes a round."""

from rumble_row.rules import tuning
from rumble_row.rules.events import Called, Event
from rumble_row.rules.world import Phase, World, line_up


def round_winner(world: World) -> int:
    """More health; then more damage dealt; then the last hit; then P1 in odd rounds."""
    first, second = ((each.points, each.dealt, each.last_hit) for each in world.fighters)
    if first == second:
        return 0 if world.round % 2 else 1
    return 0 if first > second else 1


def judge_round(world: World, events: list[Event]) -> None:
    world.phase_frame += 1
    if (phase := _next_phase(world)) is None:
        return
    if phase in (Phase.KO, Phase.TIME):
        world.round_winners.append(round_winner(world))
    elif phase == Phase.CALL:
        world.round += 1
        world.time_left = tuning.ROUND_TIME
        world.fighters = line_up(*(fighter.name for fighter in world.fighters))
    world.enter(phase)
    events.append(Called(phase))


def _next_phase(world: World) -> Phase | None:
    match world.phase:
        case Phase.CALL if world.phase_frame >= tuning.ROUND_CALL:
            return Phase.FIGHT
        case Phase.FIGHT if not all(fighter.health for fighter in world.fighters):
            return Phase.KO
        case Phase.FIGHT if not world.time_left:
            return Phase.TIME
        case Phase.KO | Phase.TIME if world.phase_frame >= tuning.ROUND_PAUSE:
            won = world.wins(world.round_winners[-1]) >= tuning.ROUNDS_TO_WIN
            return Phase.OVER if won else Phase.CALL
    return None
