"""A CPU sees its rival late. From that it works out how things stand now, and what comes next."""

from collections import deque
from typing import NamedTuple

from common.sim import Habits, Reaction, clamp
from neon_smash.rules import tuning
from neon_smash.rules.cpu_dangers import Danger
from neon_smash.rules.cpu_levels import PARRY_LEAD
from neon_smash.rules.cpu_moves import (
    AIR_DRIFT,
    GROUND_SLIDE,
    LOOK_AHEAD,
    TOO_CLOSE,
    KnownMove,
    Target,
    moves_of,
    travel_between,
)
from neon_smash.rules.physics import platform_under, toward
from neon_smash.rules.world import NOTHING, Fighter, World

MEMORY = 8
HELD_BACK = NOTHING  # Among the habits: it let a chance to attack go by.
LONGEST_PAUSE = 16  # In reach and able to attack. After this it has held back.
LONGEST_WAIT = 150  # The same, wherever it is.
DOGGED = 850  # Ticks without a step back, after which its pauses fool nobody.
BACKING_OFF = 1.5  # A speed.
USUAL_ATTACKS, ALL_ATTACKS = 0.78, 0.95  # Shares of the habits.
KEEPS_WALKING = 0.85
EXPECTED_FOR = 8
MARGIN = 14  # Round a blow, for what it cannot know.


class Sight(NamedTuple):
    tick: int
    x: float
    y: float
    vx: float
    vy: float
    facing: int
    ground: int
    slot: int
    frame: int
    stun: int
    safe: int
    shielding: bool
    cooldowns: tuple[int, ...]  # The HUD shows them.


class Watch:
    seen: Sight

    def __init__(self, rival: Fighter, reaction: int) -> None:
        self.seat = rival.seat
        self.moves = moves_of(rival.character)
        self.habits: Habits[int] = Habits(MEMORY)
        self.rashness = 0.0  # From 0 to 1, for a rival who attacks at every chance.
        self.age = 0  # Of what it has seen.
        self._usual: list[KnownMove] = []
        self._gravity = tuning.GRAVITY * rival.character.fall
        self._delay: Reaction[Sight] = Reaction(reaction)
        self._began = NOTHING
        self._ready_since = 0
        self._able_since: int | None = None
        self._backed_off_at = 0
        self._beats: deque[int] = deque(maxlen=MEMORY)  # Ticks from one move to the next.

    def look(self, tick: int, rival: Fighter) -> bool:
        """Whether it has just seen a move begin."""
        helpless = rival.stun or rival.shield.broken or rival.dodge.left
        now = Sight(
            tick, rival.x, rival.y, rival.vx, rival.vy, rival.facing, rival.ground, rival.slot,
            rival.frame, helpless, rival.safe or rival.dodge.safe, rival.shield.held,
            tuple(rival.cooldowns),
        )  # fmt: skip
        self.seen = seen = self._delay.see(now)
        self.age = tick - seen.tick
        if seen.slot == NOTHING or seen.frame or seen.tick == self._began:
            return False
        self._beats.append(seen.tick - self._began)
        self._began = seen.tick
        self._note(seen.slot)
        return True

    def _note(self, habit: int) -> None:
        self.habits.note(habit)
        self._able_since = None
        self._ready_since = self.seen.tick
        self._usual = [known for known in self.moves if self.habits.share(known.slot)]
        attacks = self.habits.share(*range(len(self.moves)))
        self.rashness = clamp((attacks - USUAL_ATTACKS) / (ALL_ATTACKS - USUAL_ATTACKS), 0, 1)

    def note_patience(self, me: Fighter) -> None:
        seen = self.seen
        gap, up = abs(me.x - seen.x), me.y - seen.y
        ready = [known for known in self._usual if not seen.cooldowns[known.slot]]
        if not ready or seen.stun or seen.safe or me.safe > tuning.HIT_SAFETY:
            self._ready_since = seen.tick
        is_free = seen.slot == NOTHING and not seen.stun and not me.safe
        reaches = abs(up) < tuning.CHEST and any(gap < known.zone.far for known in ready)
        if not (is_free and reaches):
            self._able_since = None
        elif self._able_since is None:
            self._able_since = seen.tick
        paused = self._able_since is not None and seen.tick - self._able_since > LONGEST_PAUSE
        walks_off = seen.facing != toward(me.x - seen.x) and seen.vx * seen.facing > BACKING_OFF
        if is_free and walks_off and seen.ground != NOTHING:
            self._backed_off_at = seen.tick
        if (paused and not self._is_dogged) or seen.tick - self._ready_since > LONGEST_WAIT:
            self._note(HELD_BACK)

    @property
    def _is_dogged(self) -> bool:
        fights_close = bool(self.moves[0].move.strikes)  # One who shoots has no need to back off.
        return fights_close and self.seen.tick - self._backed_off_at > DOGGED

    @property
    def busy(self) -> int:
        """The ticks until the rival can act. Under 0, it has been able to for that long."""
        seen = self.seen
        left = seen.stun if seen.slot == NOTHING else self.moves[seen.slot].total - seen.frame
        return left - self.age

    @property
    def saw_a_throw(self) -> bool:
        return self.seen.slot != NOTHING and bool(self.moves[self.seen.slot].move.throws)

    @property
    def would_counter(self) -> bool:
        if self.seen.slot == NOTHING:
            return False
        known = self.moves[self.seen.slot]
        return known.move.trait == "counter" and self.seen.frame + self.age < known.first

    def target(self, world: World, me: Fighter, error: float) -> Target:
        x, y = self._place(world, ahead=0)
        next_x, next_y = self._place(world, LOOK_AHEAD)
        side = toward(self.seen.x - me.x)
        is_walking = self.seen.ground == me.ground and self.busy < 0
        if is_walking and side * (next_x - me.x) < TOO_CLOSE:
            next_x = me.x + side * TOO_CLOSE  # Nobody walks on through a rival.
            x = x if side * (x - me.x) > TOO_CLOSE else next_x
        vx, vy = (next_x - x) / LOOK_AHEAD, (next_y - y) / LOOK_AHEAD
        return Target(x + error - me.x, y - me.y, vx, vy)

    def _place(self, world: World, ahead: int) -> tuple[float, float]:
        """Where the rival's feet will be."""
        seen = self.seen
        ticks = self.age + ahead
        is_aloft = seen.ground == NOTHING
        if seen.slot != NOTHING and (move := self.moves[seen.slot].move).surges:
            x = seen.x + seen.facing * travel_between(move, seen.frame + 1, seen.frame + ticks)
        elif is_aloft:
            x = seen.x + seen.vx * ticks * AIR_DRIFT
        elif seen.stun or seen.shielding:
            x = seen.x + seen.vx * GROUND_SLIDE
        else:
            x = seen.x + seen.vx * ticks * KEEPS_WALKING
        if not is_aloft:
            return x, seen.y
        gravity = tuning.LAUNCH_GRAVITY if seen.stun else self._gravity
        y = seen.y + (seen.vy - gravity * ticks / 2) * ticks
        under = platform_under(world, x, max(y, seen.y)) if y < seen.y else None
        return x, max(y, under.y) if under else y

    def blow_due(self, me: Fighter, target: Target) -> Danger | None:
        """From the move that it has seen begin."""
        seen = self.seen
        if seen.slot == NOTHING:
            return None
        known = self.moves[seen.slot]
        frame = seen.frame + self.age
        if self._is_dogged and known.move.throws and frame <= known.first:
            gap = abs(target.across)
            is_aimed = gap < known.zone.far and known.is_level_with(-target.up)
            return Danger(known.lands(gap) - frame, EXPECTED_FOR, known.wear) if is_aimed else None
        if frame >= known.last or known.move.trait == "counter":
            return None
        start = seen.x - seen.facing * travel_between(known.move, 0, seen.frame + 1)
        ahead = (me.x - start) * seen.facing
        drift = abs(seen.vx - me.vx) * max(0, known.first - seen.frame) / 2
        in_line = -known.behind - MARGIN < ahead < max(known.zone.far, known.reach) + MARGIN + drift
        if not in_line or not known.is_level_with(-target.up):
            return None
        lands = known.lands(ahead)
        can_be_stopped = known.move.trait not in ("armour", "ghost")
        return Danger(lands - frame, known.last - lands, known.wear, can_be_stopped=can_be_stopped)

    def expected_blows(self, me: Fighter, target: Target) -> list[Danger]:
        """Those that a rival who attacks at once may have begun unseen, or is about to."""
        gap = abs(target.across)
        up = -target.up - target.vy * PARRY_LEAD
        closing = (me.vx - target.vx) * toward(target.across)
        beat = min(self._beats, default=0) if self._is_dogged else 0
        rest_left = self._began + beat - self.seen.tick
        blows = []
        for known in self._usual:
            lands = known.lands(gap if known.move.throws else 0)
            can_be_stopped = known.move.trait != "armour"
            will_be_seen = lands > self.age + 2 and can_be_stopped
            beyond = gap - max(known.reach, known.zone.far) - MARGIN
            if will_be_seen or not known.is_level_with(up) or (beyond > 0 and closing < 1):
                continue
            ready = max(self.seen.cooldowns[known.slot], rest_left) - self.age
            in_reach = beyond / closing + 2 if beyond > 0 else 0.0
            due = max(max(self.busy, ready) + lands, in_reach, float(me.safe))
            blows.append(Danger(due, lasts=EXPECTED_FOR, can_be_stopped=can_be_stopped))
        return blows
