"""What is coming at a CPU, judged from a wind-up or from a shot in flight."""

from typing import NamedTuple

from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import sign
from retro_rumble.rules.hazards import SPRAY_DISTANCE, SPRAY_HALF_WIDTH
from retro_rumble.rules.moves import Move
from retro_rumble.rules.shot_kinds import SHOTS, ShotKind
from retro_rumble.rules.shots import HEIGHTS, start_of
from retro_rumble.rules.sight import SeenShot, Sight, reach_of
from retro_rumble.rules.world import Fighter

MARGIN = 0.9  # How far clear of a danger it likes to be.
PASSING = 6  # Ticks for which what has arrived is still a danger.
FORESIGHT = 44  # Ticks ahead, beyond which it does not worry.


class Threat(NamedTuple):
    arrives_in: float = 0.0  # Ticks, for one that is jumped.
    run: int = 0  # The way to go, for one that is not.


def threat_to(me: Fighter, seen: Sight, late: int) -> Threat | None:
    """The most pressing one, `late` ticks after it was seen."""
    threats = [threat for shot in seen.shots if (threat := _from_shot(me, seen, shot, late))]
    if seen.move and (threat := _from_move(me, seen, seen.move, late)):
        threats.append(threat)
    return min(threats, default=None)


def _from_move(me: Fighter, seen: Sight, move: Move, late: int) -> Threat | None:
    wind_up = move.timing.startup - seen.frame
    y = seen.y_at(max(0, wind_up))
    if move.speed and move.blow and wind_up + move.timing.active > late:
        gap = (me.x - seen.x) * seen.facing
        flight = (gap - reach_of(move)) / (move.speed * DT)
        reaches = gap > 0 and flight < move.timing.active + min(0, wind_up) + PASSING
        reaches = reaches and not _is_overhead(me, y + move.box.y - move.box.half_height)
        return _to_jump(max(0, wind_up) + flight - late) if reaches else None
    if move.style == "blink" and wind_up + move.timing.active > late and wind_up > 0:
        return Threat(run=sign(seen.x - me.x))  # It strikes from the far side.
    if move.sprays_soda and wind_up > 0 and not me.bonus.never_slips:
        spot = seen.x + seen.facing * SPRAY_DISTANCE
        return _to_jump(wind_up - late) if abs(me.x - spot) < SPRAY_HALF_WIDTH + MARGIN else None
    if move.casts and wind_up > 0:
        row = SHOTS[move.casts]
        x = start_of(row.origin, row.volley[0], seen.x, seen.facing, me.x)
        way = sign(me.x - x) if row.both_ways else seen.facing
        y += HEIGHTS.get(row.origin, 0) + row.volley[0].up
        return _from_shot(me, seen, SeenShot(row, x, y, row.speed * way, -wind_up), late)
    return None


def _from_shot(me: Fighter, seen: Sight, shot: SeenShot, late: int) -> Threat | None:
    row = shot.row
    reach = row.half_width + tuning.BODY.half_width
    if shot.vx:
        gap = (me.x - shot.x) * sign(shot.vx)
        flight = (gap - reach) / abs(shot.vx * DT)
        life = tuning.TETHER_FLIGHT if row.is_tether else row.life
        reaches = gap > -reach and max(0, shot.age) + flight < life + 1
        reaches = reaches and not _is_overhead(me, shot.y - row.half_height)
        return _to_jump(flight - min(0, shot.age) - late) if reaches else None
    if row.pulses and shot.age + late > row.pulses[-1]:
        return None
    if abs(me.x - shot.x) > reach + MARGIN:
        return None
    return Threat(run=_way_out(me, seen, row, shot.x))


def _is_overhead(me: Fighter, underside: float) -> bool:
    return underside > me.y + 2 * tuning.BODY.half_height


def _to_jump(arrives_in: float) -> Threat | None:
    return Threat(arrives_in) if -PASSING < arrives_in < FORESIGHT else None


def _way_out(me: Fighter, seen: Sight, row: ShotKind, x: float) -> int:
    """Away from a blast's maker, or on out from under what falls, unless a wall is in the way."""
    off_centre = sign(round((me.x - x) / 2))
    way = 0 if row.pulses else off_centre or sign(round(me.vx))
    way = way or sign(me.x - seen.x) or me.facing
    clear = x + way * (row.half_width + tuning.BODY.half_width + (0 if row.pulses else MARGIN))
    return way if abs(clear) < tuning.EDGE else -sign(clear)
