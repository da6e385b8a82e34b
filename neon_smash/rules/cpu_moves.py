"""What a CPU knows of a move, as a player does who has seen it a few times."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from neon_smash.rules import tuning
from neon_smash.rules.attacks import Move, Zone
from neon_smash.rules.roster import Character
from neon_smash.rules.shot_kinds import SHOTS
from neon_smash.rules.world import NOTHING, Fighter

AT_ONCE = 1000.0  # The speed of a blow that does not travel.
SLOWEST_SHOT = 5.0
FROM_THE_SKY = 200  # A shot that starts this high up
FALL_TICKS = 22  # takes about this long to come down.
PLUNGE_TICKS = 7
SPARE_DAMAGE = 2  # For what a shield drains while it waits.
LOOK_AHEAD = 8  # Ticks: about the startup of a move.
TOO_CLOSE = 34
HEIGHT_MARGIN = 30
GROUND_SLIDE = 3  # Ticks' worth of its speed that a fighter slides on the ground.
AIR_DRIFT = 0.75  # The share of its speed that a fighter keeps in the air, for a while.


class Target(NamedTuple):
    """Where a CPU takes its rival to be, from itself, and how that changes each tick."""

    across: float
    up: float
    vx: float
    vy: float


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownMove:
    slot: int
    move: Move
    zone: Zone
    first: int  # The first frame on which it can hurt,
    last: int  # and the last, unless by a shot.
    total: int
    reach: float  # On its first frame. From there it goes on at its speed.
    speed: float
    behind: float  # How far it reaches backward.
    damage: float
    wear: float  # On a shield.

    def lands(self, gap: float) -> float:
        """The frame on which it meets a fighter who stands this far ahead."""
        return self.first + (gap - self.reach) / self.speed if gap > self.reach else self.first

    def is_level_with(self, up: float) -> bool:
        """Whether it might hit a fighter who is this far up."""
        return self.zone.low - HEIGHT_MARGIN < up < self.zone.high + HEIGHT_MARGIN

    def takes(self, me: Fighter, target: Target, way: int) -> float:
        """The ticks until it would land on a target that keeps moving. For a miss, infinity."""
        lead = min(self.first, 2 * LOOK_AHEAD)
        if me.ground == NOTHING:
            slide, rise = me.vx * lead * AIR_DRIFT, me.vy - tuning.GRAVITY * lead / 2
        else:
            slide, rise = me.vx * GROUND_SLIDE, 0.0
        gap = (target.across + target.vx * lead - slide) * way
        up = target.up + (target.vy - rise) * min(lead, LOOK_AHEAD)
        zone = self.zone
        reaches = zone.near - TOO_CLOSE <= gap <= zone.far and zone.low <= up <= zone.high
        return self.lands(gap) + 1 if reaches and self.move.trait != "counter" else math.inf


def moves_of(character: Character) -> list[KnownMove]:
    return [_study(slot, move, character.power) for slot, move in enumerate(character.moves)]


def _study(slot: int, move: Move, power: float) -> KnownMove:
    first, reach, speed = _strike_flight(move) if move.strikes else _shot_flight(move)
    by_frame = {strike.startup: strike.blow.damage for strike in move.strikes}
    shots = [SHOTS[thrown.shot].blow for thrown in move.throws]
    chained = sum(blow.damage for blow in shots if blow.chains)
    damage = max(sum(by_frame.values()), chained, *(blow.damage for blow in shots))
    wear = max((strike.blow.wear for strike in move.strikes), default=1)
    backs = (strike.area.half_width - strike.area.x for strike in move.strikes)
    return KnownMove(
        slot=slot,
        move=move,
        zone=move.zone,
        first=first,
        last=max((strike.startup + strike.active - 1 for strike in move.strikes), default=-1),
        total=move.timing.total,
        reach=reach + tuning.HALF_WIDTH,
        speed=speed,
        behind=max(backs, default=0) + tuning.HALF_WIDTH,
        damage=damage,
        wear=(damage * wear * power + SPARE_DAMAGE) * tuning.SHIELD_A_DAMAGE,
    )


def _strike_flight(move: Move) -> tuple[int, float, float]:
    """Its first frame, its reach and its speed."""
    first = move.strikes[0].startup
    reach = max(strike.area.x + strike.area.half_width for strike in move.strikes)
    if move.trait == "plunge":
        return move.timing.startup + PLUNGE_TICKS, move.zone.far, AT_ONCE
    reach += max(0.0, travel_between(move, 0, first + 1))
    is_a_dash = travel_between(move, first + 1, move.timing.total) > tuning.HALF_WIDTH
    return first, reach, move.surges[-1].vx if is_a_dash else AT_ONCE


def _shot_flight(move: Move) -> tuple[int, float, float]:
    thrown = move.throws[0]
    shot = SHOTS[thrown.shot]
    first = thrown.frame + shot.fuse
    if thrown.y > FROM_THE_SKY:
        return first + FALL_TICKS, move.zone.far, AT_ONCE
    return first, thrown.x + shot.half_width, max(SLOWEST_SHOT, thrown.vx)


def travel_between(move: Move, start: float, end: float) -> float:
    """How far forward it drives its fighter between two frames."""
    travel = 0.0
    for surge in move.surges:
        driven = min(end, surge.startup + surge.active) - max(start, surge.startup)
        if driven > 0:
            travel += surge.vx * driven
    return travel
