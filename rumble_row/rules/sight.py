"""What a CPU sees of its opponent, late, and what it works out about the present from that."""

import math
from typing import NamedTuple

from common.sim import DT
from rumble_row.rules import tuning
from rumble_row.rules.moves import Move
from rumble_row.rules.roster import Character
from rumble_row.rules.world import State

SLIDE = DT / tuning.SKID  # Metres that a fighter skids, for each metre a second.
WITHIN_REACH = 2  # Ticks before it lands, from which any attack can meet one who is falling.
KEEPS_WALKING = 0.45  # The share of the unseen time for which a walk is taken to have gone on.


class Sight(NamedTuple):
    x: float
    y: float
    vx: float
    vy: float
    facing: int
    state: State
    attack: str
    frame: int
    crouched: bool
    stun: int
    connected: bool
    confirmed: bool
    air_attack_spent: bool
    clock: int  # Ticks of fighting so far, without the hit-stops.
    gap: float  # Between the two fighters' middles.


class Forecast(NamedTuple):
    """Times are ticks from now, and are negative once they have passed."""

    x: float  # Where it is, or where it will come down.
    free_in: float  # When it can act again.
    open_in: float = 0.0  # When it can be hit on the ground.
    strikes_until: float = -1.0  # When the attack or the jump that it has begun is harmless.
    retreat: float = 0.0  # Metres a tick that it is walking back, or less than 0 if forward.


def ticks_to_land(y: float, vy: float) -> float:
    landing_speed = math.sqrt(vy * vy + 2 * tuning.GRAVITY * y)
    return (vy + landing_speed) / tuning.GRAVITY / DT


def forecast(sight: Sight, character: Character, unseen: int) -> Forecast:
    """How the opponent stands `unseen` ticks after the sight, if it has begun nothing new."""
    if sight.attack == "special":
        return _after_a_special(sight, character.moves["special"], unseen)
    if sight.y:
        return _after_a_flight(sight, character, unseen)
    if sight.attack:
        return _after_a_normal(sight, character.moves[sight.attack], unseen)
    if sight.state == State.DASH:
        left = tuning.DASH - sight.frame
        return Forecast(sight.x + sight.vx * (left * DT), free_in=left - unseen)
    if sight.state == State.WALK:
        drift = sight.vx * DT * KEEPS_WALKING
        return Forecast(sight.x + drift * unseen, free_in=-unseen, retreat=-drift * sight.facing)
    return Forecast(sight.x + sight.vx * SLIDE, free_in=sight.stun - unseen)


def _after_a_normal(sight: Sight, move: Move, unseen: int) -> Forecast:
    timing = move.timing
    free_in = timing.total - sight.frame - unseen
    if sight.connected or sight.frame > timing.startup:
        return Forecast(sight.x + sight.vx * SLIDE, free_in)
    stepping = timing.startup - max(sight.frame, timing.startup // 2)
    step = move.blow.forward * (stepping * DT + SLIDE)
    return Forecast(sight.x + sight.facing * step, free_in, strikes_until=free_in - timing.recovery)


def _after_a_special(sight: Sight, move: Move, unseen: int) -> Forecast:
    timing, blow = move.timing, move.blow
    winding_up = max(0, timing.startup - sight.frame)
    flying = winding_up + ticks_to_land(sight.y, blow.rise if winding_up else sight.vy)
    left = max(timing.total - sight.frame, flying + tuning.SPECIAL_LANDING if flying else 0)
    active = 0 if sight.connected else timing.startup + timing.active - sight.frame
    x = sight.x + sight.vx * SLIDE
    if active > 0:
        x = sight.x + sight.facing * blow.forward * ((active - winding_up) * DT + SLIDE)
    return Forecast(
        x, left - unseen, open_in=flying - unseen - WITHIN_REACH, strikes_until=active - unseen
    )


def _after_a_flight(sight: Sight, character: Character, unseen: int) -> Forecast:
    flying = ticks_to_land(sight.y, sight.vy)
    lands_in = flying - unseen
    x = sight.x + sight.vx * flying * DT
    if sight.state == State.LAUNCHED:
        return Forecast(x + sight.vx * SLIDE, free_in=lands_in + tuning.KNOCKDOWN)
    if not sight.air_attack_spent:
        return Forecast(x, free_in=lands_in, open_in=lands_in, strikes_until=lands_in)
    active = 0
    if sight.attack and not sight.connected:
        timing = character.moves[sight.attack].timing
        active = timing.startup + timing.active - sight.frame
    landing = tuning.LANDING if sight.confirmed else tuning.HEAVY_LANDING
    strikes_until = min(active - unseen, lands_in)
    return Forecast(
        x, lands_in + landing, open_in=lands_in - WITHIN_REACH, strikes_until=strikes_until
    )
