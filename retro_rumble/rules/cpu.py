"""The CPU rival. It presses buttons, and sees its rival and the shots a little late."""

from dataclasses import dataclass
from typing import NamedTuple

from common.sim import DT, Buttons, Reaction, Seat, clamp, press
from retro_rumble.rules import tuning
from retro_rumble.rules.control import is_ready
from retro_rumble.rules.moves import ATTACKS, BASIC_SLOT, ULTIMATE_SLOT, Move
from retro_rumble.rules.world import NOBODY, Fighter, World


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int  # Ticks.
    attack: float  # The chance in a tick of striking when in reach,
    special: float  # and of using a special.
    care: float  # The chance of minding a danger, or of aiming a special.
    dawdle: float  # The chance of standing about for a moment.


LEVELS = {
    "rookie": Level(reaction=28, attack=0.035, special=0.008, care=0.15, dawdle=0.45),
    "rival": Level(reaction=19, attack=0.08, special=0.02, care=0.5, dawdle=0.22),
    "elite": Level(reaction=11, attack=0.35, special=0.09, care=0.92, dawdle=0.0),
}
MOOD_TICKS = 30
HOP_CHANCE = 0.007
OPENING_TICKS = 50  # It lets the player find the keys first.
ULTIMATE_PATIENCE = 150
LEAD_SHARE = 0.6  # Of the way that it reckons its rival has gone since it was seen.
LEVEL_WITH = 1.7  # The difference in height within which it counts on hitting.
CLIMB_CHANCE = 0.06  # In a tick, of jumping at a rival overhead.


class Sight(NamedTuple):
    x: float
    y: float
    vx: float
    invulnerable: bool
    shots: list[tuple[bool, float, float]]  # Whether each strikes from above, its x and its vx.
    puddles: list[tuple[float, float]]  # The x and the half width of each.


class Cpu:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat.index
        self._rng = seat.rng
        self._level = LEVELS[seat.level]
        self._reaction: Reaction[Sight] = Reaction(self._level.reaction)
        self._careful = False
        self._dawdling = False
        self._ticks = 0
        self._charged_for = 0

    def __call__(self, world: World) -> Buttons:
        me = world.fighters[self._seat]
        seen = self._reaction.see(_sight(world, me))
        if self._ticks % MOOD_TICKS == 0:
            self._careful = self._rng.chance(self._level.care)
            self._dawdling = self._rng.chance(self._level.dawdle)
        self._ticks += 1
        self._charged_for = self._charged_for + 1 if is_ready(me, ULTIMATE_SLOT) else 0
        if world.phase != "fight" or world.age < OPENING_TICKS or me.helpless or me.charm:
            return press()
        lead = clamp(seen.vx * self._level.reaction * DT * LEAD_SHARE, -1.0, 1.0)
        ahead = seen.x + lead - me.x
        forward = "right" if ahead > 0 else "left"
        if me.slot == NOBODY:
            if self._careful and (escape := _dodge(me, seen, forward)):
                return escape
            if (slot := self._pick_move(me, seen, abs(ahead))) is not None:
                return press(ATTACKS[slot])  # With no direction held it faces its rival.
        return self._advance(me, seen, abs(ahead), forward)

    def _pick_move(self, me: Fighter, seen: Sight, distance: float) -> int | None:
        moves = me.character.moves
        level_with = abs(seen.y - me.y) < LEVEL_WITH
        if self._careful and seen.invulnerable:
            return None
        suits = self._charged_for and _suits(moves[ULTIMATE_SLOT], distance, level_with)
        if suits or self._charged_for > ULTIMATE_PATIENCE:
            return ULTIMATE_SLOT
        if self._rng.chance(self._level.special):
            slot = self._rng.integer(BASIC_SLOT + 1, ULTIMATE_SLOT - 1)
            worth_trying = not self._careful or _suits(moves[slot], distance, level_with)
            if worth_trying and is_ready(me, slot):
                return slot
        in_reach = distance < _reach(me) + 0.1 and level_with and is_ready(me, BASIC_SLOT)
        return BASIC_SLOT if in_reach and self._rng.chance(self._level.attack) else None

    def _advance(self, me: Fighter, seen: Sight, distance: float, forward: str) -> Buttons:
        if self._dawdling:
            return press()
        hold = (forward,) if distance > _reach(me) - 0.25 else ()
        if me.platform != NOBODY and seen.y < me.y - 1:
            return press(hold=(*hold, "down"))
        above = seen.y > me.y + 1.5 and distance < 3 and self._rng.chance(CLIMB_CHANCE)
        soda = self._careful and bool(hold) and _soda_ahead(me, seen, forward)
        if me.grounded and (above or soda or self._rng.chance(HOP_CHANCE)):
            return press("jump", hold=hold)
        return press(hold=hold)


def _sight(world: World, me: Fighter) -> Sight:
    rival = world.rival_of(me)
    shots = [
        (shot.row.warning > 0, shot.x, shot.vx)
        for shot in world.shots
        if shot.owner != me.seat and shot.age >= 0 and not shot.spent
    ]
    puddles = [(puddle.x, puddle.half_width) for puddle in world.puddles]
    return Sight(rival.x, rival.y, rival.vx, rival.invulnerable, shots, puddles)


def _reach(me: Fighter) -> float:
    box = me.character.moves[BASIC_SLOT].box
    return box.x + box.half_width + tuning.BODY.half_width


def _suits(move: Move, distance: float, level_with: bool) -> bool:
    near, far = move.cpu_range
    if move.style == "dash" and move.blow is None:
        return distance > near  # It only closes ground, at any height.
    return near <= distance <= far and (level_with or move.style in ("summon", "blink"))


def _soda_ahead(me: Fighter, seen: Sight, forward: str) -> bool:
    way = 1 if forward == "right" else -1
    near = any(0 < (x - me.x) * way - half_width < 0.5 for x, half_width in seen.puddles)
    return near and not me.bonus.never_slips


def _dodge(me: Fighter, seen: Sight, forward: str) -> Buttons | None:
    for from_above, x, vx in seen.shots:
        if from_above and abs(x - me.x) < 1.5:
            away = me.x - x or me.facing
            open_side = -me.x if abs(me.x) > tuning.EDGE - 2 else away
            return press(hold=("right" if open_side > 0 else "left",))
        if vx and me.grounded and 0.2 < (me.x - x) / vx < 0.5:  # Seconds until it arrives.
            return press("jump", hold=(forward,))
    return None
