"""The CPU rival. It presses buttons, and sees its rival and the shots a little late."""

from dataclasses import dataclass

from common.sim import Buttons, Reaction, Seat, press
from retro_rumble.rules import footing
from retro_rumble.rules.aim import Aim
from retro_rumble.rules.bodies import sign
from retro_rumble.rules.control import is_ready
from retro_rumble.rules.hazards import SPRAY_HALF_WIDTH, soda_spot
from retro_rumble.rules.moves import ATTACKS, BASIC_SLOT, ULTIMATE_SLOT
from retro_rumble.rules.reading import Reading
from retro_rumble.rules.sight import Sight, Soda, jab_reach, sight_of
from retro_rumble.rules.threats import Threat, threat_to
from retro_rumble.rules.world import NOBODY, Fighter, World


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int  # Ticks.
    attack: float  # The chance in a tick of striking when in reach,
    special: float  # and of thinking of a special.
    care: float  # The chance of minding a danger, of aiming a special, or of taking an opening.
    learning: float  # The chance of minding a habit.
    dawdle: float  # The chance of standing about for a moment.


LEVELS = {
    "rookie": Level(reaction=28, attack=0.05, special=0.008, care=0.15, learning=0.0, dawdle=0.45),
    "rival": Level(reaction=14, attack=0.11, special=0.025, care=0.5, learning=0.97, dawdle=0.15),
    "elite": Level(reaction=10, attack=0.8, special=0.06, care=0.95, learning=1.0, dawdle=0.0),
}
SPECIAL_SLOTS = range(BASIC_SLOT + 1, ULTIMATE_SLOT)
MOOD_TICKS = 30
BAIT_CHANCE = 0.45  # Of a careful mood's being spent just out of its rival's reach.
WARY_BAIT_CHANCE = 0.85  # Against one who keeps missing.
BAIT_ROOM = 0.3, 0.7  # The least and the most by which it stays out of reach.
HOP_CHANCE = 0.1  # In a mood.
OPENING_TICKS = 50  # It lets the player find the keys first.
ULTIMATE_GRACE = 45  # Ticks in which the player can read the warning.
ULTIMATE_PATIENCE = 180
JUMP_LEAD = 14  # Ticks before a shot arrives.
STEPPING_IN = 2  # The ticks that it wants to spare, to walk at a wind-up.
CLIMB_GAP = 3.0
CLIMB_CHANCE = 0.1  # In a tick, of jumping at a rival overhead.

# Against one who sways.
STAND_OFF_ROOM = 1.3, 1.7  # The least and the most, beyond the reach of its nearest step.
WORTH_GOING_IN = 6  # Ticks for which it cannot act.
CORNER, AT_THE_WALL = 7.0, 8.5  # From the middle.
LEAP_GAP = 4.0


class Cpu:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat.index
        self._rng = seat.rng
        self._level = LEVELS[seat.level]
        self._reaction: Reaction[Sight] = Reaction(self._level.reaction)
        self._reading = Reading()
        self._has_a_read = False  # It is acting on a habit of its rival's.
        self._hunch: Sight | None = None
        self._careful = False
        self._alert = False  # To the latest danger.
        self._baiting = False
        self._dawdling = False
        self._leap = 0  # The way in which it is jumping out of a corner.
        self._feels_like_a_hop = False
        self._ticks = 0
        self._charged_for = 0
        self._own_soda = 0.0, -1  # Its x, and the world's age when it was sprayed.

    def __call__(self, world: World) -> Buttons:
        if world.phase != "fight":
            return footing.STILL
        me = world.fighters[self._seat]
        seen = self._reaction.see(sight_of(world, me))
        if self._ticks % MOOD_TICKS == 0:
            self._change_mood(seen)
        self._ticks += 1
        if self._reading.notice(seen) and seen.move:
            self._mind(seen.move.name)
        self._charged_for = self._charged_for + 1 if is_ready(me, ULTIMATE_SLOT) else 0
        if (move := me.move) and move.sprays_soda and me.frame <= move.timing.startup:
            self._own_soda = soda_spot(me), world.age + 1
        if me.hitstun:
            self._hunch = None
        is_rooted = move is not None and me.grounded
        if is_rooted or world.hitstop or me.helpless or me.charm:
            return footing.STILL
        return self._act(self._aim(world, me, seen))

    def _aim(self, world: World, me: Fighter, seen: Sight) -> Aim:
        reading, rival = self._reading, world.rival_of(me).character
        if self._hunch and self._hunch.age > seen.age:
            seen = self._hunch
        aim = Aim(
            me, rival, seen, late=world.age - seen.age,
            expects_a_rush=self._has_a_read and reading.rushes,
            expects_a_hop=self._has_a_read and reading.hops,
            expects_a_special=self._careful and reading.expects_a_special(rival, world.age),
        )  # fmt: skip
        if self._has_a_read and reading.sways:
            side = sign(seen.x - me.x)
            aim.nearest = min((x - me.x) * side for x in (*reading.trail, seen.x_at(aim.late)))
        if aim.expects_a_rush and not aim.expects_a_special and (hunch := aim.hunch()):
            self._hunch = aim.seen = hunch
            aim.late = 0
        return aim

    def _change_mood(self, seen: Sight) -> None:
        level, rng = self._level, self._rng
        self._has_a_read = self._reading.is_predictable and rng.chance(level.learning)
        self._careful = self._has_a_read or rng.chance(level.care)
        self._dawdling = not self._has_a_read and rng.chance(level.dawdle)
        self._feels_like_a_hop |= rng.chance(HOP_CHANCE)
        is_wary = self._has_a_read and self._reading.flails
        self._baiting = rng.chance(WARY_BAIT_CHANCE if is_wary else BAIT_CHANCE * level.care)
        if not (seen.shots or seen.move):
            self._alert = self._careful

    def _mind(self, special: str) -> None:
        specials = self._reading.specials
        is_expected = special == specials.favourite and self._rng.chance(self._level.learning)
        self._alert = is_expected or self._has_a_read or self._rng.chance(self._level.care)
        specials.note(special)

    def _act(self, aim: Aim) -> Buttons:
        me, seen = aim.me, aim.seen
        puddles = self._puddles(me, seen)
        if me.slot == NOBODY:
            if self._alert and (threat := threat_to(me, seen, aim.late)):
                return _answer(aim, threat, puddles)
            if seen.age + aim.late < OPENING_TICKS:
                return footing.STILL
            slot = self._pick_move(aim)
            if slot is not None and not footing.would_slip(me, slot, seen.x, puddles):
                return press(ATTACKS[slot])  # With no direction held it faces its rival.
        return self._walk(aim, puddles)

    def _puddles(self, me: Fighter, seen: Sight) -> list[Soda]:
        """It knows where its own soda is before it can see it."""
        if me.bonus.never_slips:
            return []
        x, sprayed_at = self._own_soda
        if sprayed_at > seen.age:
            return [*seen.puddles, Soda(x, SPRAY_HALF_WIDTH, dries=True)]
        return seen.puddles

    def _pick_move(self, aim: Aim) -> int | None:
        moves = aim.me.character.moves
        if self._charged_for > ULTIMATE_PATIENCE:
            return ULTIMATE_SLOT
        if self._charged_for > ULTIMATE_GRACE and aim.lands(moves[ULTIMATE_SLOT]):
            return ULTIMATE_SLOT
        if self._rng.chance(self._urge_for_a_special(aim)):
            slot = self._rng.choice(SPECIAL_SLOTS)
            if is_ready(aim.me, slot) and (not self._careful or aim.suits(moves[slot])):
                return slot
        can_back_off = aim.me.x * sign(aim.me.x - aim.seen.x) < AT_THE_WALL
        if aim.nearest is not None and can_back_off and not aim.jab_is_sure():
            return None
        if not aim.jab_lands() or (aim.expects_a_special and not aim.is_within_reach()):
            return None
        return BASIC_SLOT if self._has_a_read or self._rng.chance(self._level.attack) else None

    def _urge_for_a_special(self, aim: Aim) -> float:
        is_open = self._careful and aim.rivals_wait > 0
        if self._has_a_read and (is_open or self._reading.rushes or self._reading.never_jumps):
            return 1.0
        return self._level.attack if is_open else self._level.special

    def _walk(self, aim: Aim, puddles: list[Soda]) -> Buttons:
        me, seen = aim.me, aim.seen
        forward = sign((seen.x_at(aim.late) if seen.busy else seen.x) - me.x)
        if me.platform != NOBODY and seen.y < me.y - 1:
            return press(hold=(*footing.KEYS[forward], "down"))
        gap = aim.gap()
        is_open = self._careful and aim.rivals_wait > me.cooldowns[BASIC_SLOT]
        is_open = is_open and not seen.is_invulnerable_at(aim.late)
        is_overhead = seen.grounded and seen.y > me.y + 1.5
        goes_in = is_overhead or (is_open and aim.rivals_wait > WORTH_GOING_IN)
        if aim.nearest is not None and not goes_in:
            return self._stand_off(aim, aim.nearest - jab_reach(aim.rival), forward, puddles)
        is_unready = self._careful and (me.off_balance or me.cooldowns[BASIC_SLOT])
        keeps_away = (self._baiting or is_unready) and not (is_open or is_overhead)
        if self._dawdling and not is_open:
            way = 0
        elif keeps_away:
            least, most = (jab_reach(aim.rival) + room for room in BAIT_ROOM)
            way = forward * ((gap > most) - (gap < least))
        else:
            way = forward if gap > jab_reach(me.character) - 0.2 else 0
        hops = self._feels_like_a_hop and me.grounded and not (is_open or aim.expects_a_rush)
        self._feels_like_a_hop &= not hops
        jumps = hops or (is_overhead and gap < CLIMB_GAP and self._rng.chance(CLIMB_CHANCE))
        return footing.step(me, way, puddles, jumps=jumps, crosses=not keeps_away)

    def _stand_off(self, aim: Aim, room: float, forward: int, puddles: list[Soda]) -> Buttons:
        """It sees too late to trade jabs with one who sways, so it leaves the work to specials."""
        me = aim.me
        if me.grounded:
            is_cornered = -me.x * forward > CORNER and aim.gap() < LEAP_GAP
            self._leap = forward if is_cornered else 0
        if self._leap:
            return footing.step(me, self._leap, puddles, jumps=True, crosses=True)
        least, most = STAND_OFF_ROOM
        way = forward * ((room > most) - (room < least))
        return footing.step(me, way, puddles, jumps=False, crosses=False)


def _answer(aim: Aim, threat: Threat, puddles: list[Soda]) -> Buttons:
    """It cuts a wind-up short if it can, and otherwise gets out of the way."""
    me, seen = aim.me, aim.seen
    forward = sign(seen.x - me.x)
    spare = aim.ticks_to_spare()
    if spare > 0 and aim.jab_lands():
        return press(ATTACKS[BASIC_SLOT])
    if spare > STEPPING_IN and me.grounded and not threat.run:
        return footing.step(me, forward, puddles, jumps=False, crosses=False)
    if threat.run:
        is_blocked = threat.run == forward and abs(seen.x - me.x) < jab_reach(me.character)
        return footing.step(me, threat.run, puddles, jumps=is_blocked, crosses=True)
    is_a_dash = seen.move is not None and seen.move.style == "dash"
    way = 0 if is_a_dash or me.grounded else forward
    return footing.step(me, way, puddles, jumps=threat.arrives_in < JUMP_LEAD, crosses=False)
