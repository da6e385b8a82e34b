"""What a CPU has learnt of its opponent: its usual attacks, its guard, and how soon it strikes."""

from collections import deque
from typing import NamedTuple

from common.sim import DT, Habits
from rumble_row.rules.moves import AERIAL, GROUND_ATTACKS, STANDING_PUNCHES, Guard, Move
from rumble_row.rules.roster import Character
from rumble_row.rules.sight import Sight
from rumble_row.rules.world import BUSY, FLOORED, GUARDING, Fighter

MEMORY = 8  # Attacks, and glances at its stance.
GLANCE = 14  # Ticks between two of those.
REPEATING = 0.75  # The share of its attacks that makes one of them a habit.
RECKLESS = 24  # Glances without a guard, after which it is taken to have none.

# Patience: the ticks for which it stands within range before it attacks.
HASTY = 4  # Any less is mashing.
USUAL_PATIENCE = 15.0
MOST_PATIENCE = 60
LEARNING = 0.25  # How far each attack moves the estimate.
LEARNING_A_TICK = 0.02
NEAR = 0.3  # Metres beyond its usual range that count as within it.

# A tripwire: the gap at which it attacks whenever it can, and beyond which it never does.
TRIPS = 5  # Attacks in a row, before it is believed.
TRIP_TICKS = 4  # The longest that it lets anyone stay inside.

FULL_TRAVEL = 1.7  # How far an attack has gone by its last active frame, in `travel`s.
LONGEST_USUAL_RANGE = 3.0  # Nobody keeps out of the range of a rush or a jump.
JUMP_IN = 0.5  # Seconds from a take-off to a usual aerial hit.
SHORTEST_RISE = 6  # Ticks from a take-off to the first aerial attack.
WHOLE_JUMP = 60  # Ticks, with its landing.


class Stance(NamedTuple):
    crouched: bool
    guarding: bool


STANCES = [Stance(crouched, guarding) for crouched in (False, True) for guarding in (False, True)]


class Threat(NamedTuple):
    """An attack that it may make next."""

    share: float
    range: float  # Between the two fighters' middles.
    startup: int
    total: int
    damage: float
    guard: Guard
    can_be_ducked: bool


def stance_in(sight: Sight) -> Stance:
    return Stance(sight.crouched, sight.state in GUARDING)


def travel(attack: str, move: Move) -> float:
    """About how far an attack carries its fighter before it hits."""
    ticks = move.timing.active * 0.6 if attack == "special" else move.timing.startup / 2
    return move.blow.forward * ticks * DT


class Reading:
    def __init__(self, foe: Character, me: Character) -> None:
        self._foe = foe
        self._attacks: Habits[str] = Habits(MEMORY)
        self._stances: Habits[Stance] = Habits(MEMORY)
        self._usual_wait = USUAL_PATIENCE
        self._waited = 0
        self._glances_unguarded = 0
        self._gaps: deque[float] = deque(maxlen=MEMORY)  # At which it began its attacks.
        self._trips = 0
        self._let_in = 0  # Ticks for which it has let the CPU stay inside, since it attacked.
        self.advance = 0.0  # Metres a tick that it comes forward, when it is free to.
        self.ranges = {attack: self._reach(attack) + me.half_width for attack in foe.moves}
        self.stances = {Stance(crouched=False, guarding=False): 1.0}  # Each with its share.
        for attack in GROUND_ATTACKS:  # A stranger may do anything.
            self._note_attack(attack)

    @property
    def tripwire(self) -> float | None:
        """In metres, if it has one."""
        return max(self._gaps) if self._trips >= TRIPS else None

    @property
    def patience(self) -> float:
        return max(self._usual_wait, self._waited)

    @property
    def never_guards(self) -> bool:
        return self._glances_unguarded > RECKLESS

    @property
    def is_predictable(self) -> bool:
        return self._repeats or self.never_guards or self.patience < HASTY or bool(self.tripwire)

    def watch(self, sight: Sight, before: Sight, me: Fighter) -> None:
        is_busy = sight.state in BUSY
        if sight.attack and (sight.attack != before.attack or sight.frame < before.frame):
            is_a_string = before.attack and before.confirmed and not sight.y
            if not is_a_string:
                waited = min(self._waited, MOST_PATIENCE)
                self._usual_wait += (waited - self._usual_wait) * LEARNING
                self._note_attack(sight.attack)
                self._gaps.append(before.gap)
                self._trips += 1
                self._let_in = 0
            self._waited = 0
        elif not (is_busy or sight.stun or sight.y):
            is_near = abs(sight.x - me.x) < (self.tripwire or self.usual_range + NEAR)
            # A guard counts at any gap, or one who stands still could keep it up until time-out.
            is_awaited = me.state in GUARDING and self.is_predictable
            if (is_near and me.state not in FLOORED) or is_awaited:
                self._waited += 1
            self._let_in += before.gap < max(self._gaps, default=0)
            if self._let_in > TRIP_TICKS:
                self._trips = 0
            self.advance += (sight.vx * sight.facing * DT - self.advance) * LEARNING_A_TICK
        if sight.clock % GLANCE == 0 and (sight.attack or not is_busy):
            self._glance(sight)

    def _glance(self, sight: Sight) -> None:
        stance = stance_in(sight)
        self._glances_unguarded = 0 if stance.guarding else self._glances_unguarded + 1
        if sight.attack and not self.is_predictable:  # It says nothing of how it stands between.
            return
        self._stances.note(stance)
        shares = {each: self._stances.share(each) for each in {*self.stances, stance}}
        whole = sum(shares.values())
        self.stances = {each: shares[each] / whole for each in STANCES if shares.get(each)}

    def _note_attack(self, attack: str) -> None:
        self._attacks.note(attack)
        shares = {each: self._attacks.share(each) for each in self._foe.moves}
        self._repeats = max(shares.values()) >= REPEATING
        self.favourite = self._attacks.favourite
        self.threats = [self._threat(each, share) for each, share in shares.items() if share]
        self.usual_range = sum(
            threat.share * min(threat.range, LONGEST_USUAL_RANGE) for threat in self.threats
        )

    def _reach(self, attack: str) -> float:
        move = self._foe.moves[attack]
        if attack in AERIAL:
            return move.reach + self._foe.speed * JUMP_IN
        return move.reach + travel(attack, move) * FULL_TRAVEL

    def _threat(self, attack: str, share: float) -> Threat:
        move = self._foe.moves[attack]
        is_aerial = attack in AERIAL
        return Threat(
            share=share,
            range=self.ranges[attack],
            startup=move.timing.startup + (SHORTEST_RISE if is_aerial else 0),
            total=WHOLE_JUMP if is_aerial else move.timing.total,
            damage=move.damage,
            guard=move.blow.guard,
            can_be_ducked=attack in STANDING_PUNCHES,
        )
