"""The CPU rival. It presses buttons, and sees its rival and the shots a little late."""

from dataclasses import dataclass
from typing import NamedTuple

from common.sim import DT, Buttons, Reaction, Seat, press
from retro_rumble.rules import tuning
from retro_rumble.rules.control import is_ready
from retro_rumble.rules.moves import TETHER_REACH, Move
from retro_rumble.rules.passives import has_bonus
from retro_rumble.rules.roster import ATTACKS, BASIC_SLOT, SNACK, ULTIMATE_SLOT
from retro_rumble.rules.shots import DROPPED
from retro_rumble.rules.world import NOBODY, Fighter, World


@dataclass(frozen=True)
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
RANGES = {  # At which a move is worth using, by what it casts or else by its style.
    "dash": (1.0, 5.2),
    "blink": (1.5, 30.0),
    "puddle": (1.7, 4.2),
    "screens": (1.0, 7.0),
    "chips": (1.0, 8.0),
    "heart": (1.0, 7.0),
    "eye_beams": (1.0, 10.0),
    "astronaut": (0.0, 30.0),
    "stars": (0.0, 30.0),
    "overload": (0.0, 3.8),
    "rage": (0.0, 3.6),
    "kawaii": (0.0, 3.6),
    "black_hole": (0.0, 6.0),
    "waves": (0.0, 8.0),
} | {kind: (1.2, reach) for kind, reach in TETHER_REACH.items()}


class Sight(NamedTuple):
    x: float
    y: float
    vx: float
    invulnerable: bool
    dashing: bool
    shots: list[tuple[str, float, float]]  # Each one's kind, x and vx.
    puddles: list[tuple[float, float]]


class Rival:
    def __init__(self, seat: Seat) -> None:
        self._seat, self._rng, self._level = seat.index, seat.rng, LEVELS[seat.level]
        self._eyes: Reaction[Sight] = Reaction(self._level.reaction)
        self._careful = self._dawdling = False
        self._ticks = self._charged_for = 0

    def __call__(self, world: World) -> Buttons:
        me = world.fighters[self._seat]
        seen = self._eyes.see(_look(world, me))
        if self._ticks % MOOD_TICKS == 0:
            self._careful = self._rng.chance(self._level.care)
            self._dawdling = self._rng.chance(self._level.dawdle)
        self._ticks += 1
        self._charged_for = self._charged_for + 1 if is_ready(me, ULTIMATE_SLOT) else 0
        if world.phase != "fight" or world.age < OPENING_TICKS or me.helpless or me.charm:
            return press()
        lead = max(-1.0, min(1.0, seen.vx * self._level.reaction * DT * 0.6))
        ahead = seen.x + lead - me.x
        forward = "right" if ahead > 0 else "left"
        if me.slot == NOBODY:
            if self._careful and (escape := _dodge(me, seen, forward)):
                return escape
            if (slot := self._pick_move(me, seen, abs(ahead))) is not None:
                return press(ATTACKS[slot])  # With no direction held it faces its rival.
        return self._advance(me, seen, abs(ahead), forward)

    def _pick_move(self, me: Fighter, seen: Sight, distance: float) -> int | None:
        moves, level_with = me.brawler.moves, abs(seen.y - me.y) < 1.7
        if self._careful and seen.invulnerable:
            return None
        if self._charged_for > ULTIMATE_PATIENCE or (
            self._charged_for and _suits(moves[ULTIMATE_SLOT], distance, level_with)
        ):
            return ULTIMATE_SLOT
        if self._rng.chance(self._level.special):
            slot = self._rng.integer(1, 3)
            if is_ready(me, slot) and (
                not self._careful or _suits(moves[slot], distance, level_with)
            ):
                return slot
        in_reach = distance < _reach(me) + 0.1 and level_with and is_ready(me, BASIC_SLOT)
        return BASIC_SLOT if in_reach and self._rng.chance(self._level.attack) else None

    def _advance(self, me: Fighter, seen: Sight, distance: float, forward: str) -> Buttons:
        if self._dawdling:
            return press()
        hold = (forward,) if distance > _reach(me) - 0.25 else ()
        if me.platform != NOBODY and seen.y < me.y - 1:
            return press(hold=(*hold, "down"))
        above = seen.y > me.y + 1.5 and distance < 3 and self._rng.chance(0.06)
        soda = self._careful and bool(hold) and _soda_ahead(me, seen, forward)
        if me.grounded and (above or soda or self._rng.chance(HOP_CHANCE)):
            return press("jump", hold=hold)
        return press(hold=hold)


def _look(world: World, me: Fighter) -> Sight:
    rival = world.rival_of(me)
    shots = [
        (shot.kind, shot.x, shot.vx)
        for shot in world.shots
        if shot.owner != me.seat and shot.age >= 0 and not shot.spent
    ]
    puddles = [(puddle.x, puddle.half_width) for puddle in world.puddles]
    return Sight(rival.x, rival.y, rival.vx, rival.invulnerable, rival.dashing, shots, puddles)


def _reach(me: Fighter) -> float:
    box = me.brawler.moves[BASIC_SLOT].box
    return box.x + box.half_width + tuning.BODY.half_width


def _suits(move: Move, distance: float, level_with: bool) -> bool:
    if move.style == "dash" and move.blow is None:
        return distance > 5.5  # It only closes ground.
    near, far = RANGES[move.casts or move.style]
    return near <= distance <= far and (level_with or move.style in ("summon", "blink"))


def _soda_ahead(me: Fighter, seen: Sight, forward: str) -> bool:
    way = 1 if forward == "right" else -1
    near = any(0 < (x - me.x) * way - half_width < 0.5 for x, half_width in seen.puddles)
    return near and not has_bonus(me, SNACK)


def _dodge(me: Fighter, seen: Sight, forward: str) -> Buttons | None:
    for kind, x, vx in seen.shots:
        if (kind in DROPPED or kind == "sky_beam") and abs(x - me.x) < 1.5:
            open_side = -me.x if abs(me.x) > tuning.EDGE - 2 else me.x - x or me.facing
            return press(hold=("right" if open_side > 0 else "left",))
        if vx and me.grounded and 0.2 < (me.x - x) / vx < 0.5:
            return press("jump", hold=(forward,))
    return None
