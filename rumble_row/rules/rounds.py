"""The calls, the clock, and who takes a round."""

from common.sim import Buttons, press
from rumble_row.rules import tuning
from rumble_row.rules.events import Called, Event
from rumble_row.rules.world import Fighter, Phase, State, World, line_up

HANDS_OFF = Buttons()


def stand_clear(fighter: Fighter, foe: Fighter) -> Buttons:
    """After the bell: the fallen lies with its feet to the winner, who steps back from them."""
    if foe.x == fighter.x:
        return HANDS_OFF
    side = 1 if foe.x > fighter.x else -1
    if fighter.state == State.KO:
        fighter.facing = side
    elif foe.state == State.KO and abs(foe.x - fighter.x) < tuning.VICTORS_ROOM:
        has_room = -fighter.x * side < tuning.WALL
        if has_room:
            return press(hold=("left" if side > 0 else "right",))
    return HANDS_OFF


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
