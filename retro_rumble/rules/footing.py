"""Keeps a CPU's feet out of the soda."""

from common.sim import DT, Buttons, press
from retro_rumble.rules import tuning
from retro_rumble.rules.bodies import sign
from retro_rumble.rules.sight import Soda, seconds_to_land
from retro_rumble.rules.world import NOBODY, Fighter

KEYS = {-1: ("left",), 0: (), 1: ("right",)}
WALKS = {way: press(hold=keys) for way, keys in KEYS.items()}
STILL = WALKS[0]
STOPPING_ROOM = 0.5
WAITING_ROOM = 1.1  # From a puddle that will dry.
LANDING_ROOM = 0.45
SKID = 1.0  # How far a dash carries on.
BLINK_ROOM = 2.0  # To either side of the rival.
GROUND_SLIDE, AIR_DRIFT = 9, 30  # The ticks of its speed that a fighter carries through a move.


def is_wet(puddles: list[Soda], start: float, end: float) -> bool:
    low, high = min(start, end), max(start, end)
    return any(low < x + half_width and high > x - half_width for x, half_width, _ in puddles)


def would_slip(me: Fighter, slot: int, rival_x: float, puddles: list[Soda]) -> bool:
    move = me.character.moves[slot]
    if move.style == "dash":
        length = move.speed * move.timing.active * DT + SKID
        return is_wet(puddles, me.x, me.x + sign(rival_x - me.x) * length)
    if move.style == "blink":
        return is_wet(puddles, rival_x - BLINK_ROOM, rival_x + BLINK_ROOM)
    return is_wet(puddles, me.x, me.x + me.vx * DT * (GROUND_SLIDE if me.grounded else AIR_DRIFT))


def step(me: Fighter, way: int, puddles: list[Soda], *, jumps: bool, crosses: bool) -> Buttons:
    """It waits for soda to dry. At any other it stops, or if it `crosses` it leaps."""
    if puddles and me.platform == NOBODY:
        under = next((soda for soda in puddles if abs(me.x - soda.x) < soda.half_width), None)
        drying = [soda for soda in puddles if soda.dries]
        if not under and way and is_wet(drying, me.x, me.x + way * WAITING_ROOM):
            way = 0
        if not me.grounded:
            way = _steer_clear(me, way, puddles)
        elif under:
            way = _way_off(me, under)
        elif way and not jumps and is_wet(puddles, me.x, me.x + way * STOPPING_ROOM):
            jumps = crosses
            way = way if crosses else 0
    return press("jump", hold=KEYS[way]) if jumps and me.grounded else WALKS[way]


def _steer_clear(me: Fighter, way: int, puddles: list[Soda]) -> int:
    seconds = seconds_to_land(me.y, me.vy)
    for choice in (way, 0, -way or -me.facing, way or me.facing):
        speed = choice * me.character.speed
        lands = me.x + speed * seconds + (me.vx - speed) * min(seconds, DT / tuning.AIR_GRIP)
        if not is_wet(puddles, lands - LANDING_ROOM, lands + LANDING_ROOM):
            return choice
    return _way_off(me, min(puddles, key=lambda soda: abs(soda.x - me.x)))


def _way_off(me: Fighter, soda: Soda) -> int:
    is_at_a_wall = abs(soda.x) + soda.half_width > tuning.EDGE
    return -sign(soda.x) if is_at_a_wall else sign(me.x - soda.x) or me.facing
