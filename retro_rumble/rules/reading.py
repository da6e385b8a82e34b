"""What a CPU has learned of its rival's habits, and so where it expects the rival to be."""

from collections import deque
from collections.abc import Sequence

from common.sim import Habits, ticks
from retro_rumble.rules.bodies import sign
from retro_rumble.rules.moves import BASIC_SLOT, ULTIMATE_SLOT
from retro_rumble.rules.roster import Character
from retro_rumble.rules.sight import Sight

GLANCE = 8  # Ticks of a rival's freedom between two notes of how it walks.
EAGERNESS = ticks(seconds=5)
WALKING = 3.0
SPEEDING_UP = 1.0  # In a tick.
RISING = 10.0  # Faster than any blow leaves a fighter going up.
FIRST_DOUBT, DOUBT = ticks(seconds=2.2), ticks(seconds=6)
MOSTLY = 0.8
STIRRING = 2.0  # Low, so that a turn is not taken for a stop.
SWAY_MEMORY = 70  # Free ticks.
EACH_WAY = 0.12  # The least share of those that one who sways spends going in, and going out.
MOST_REST = 0.1  # For each tick of walking.
RESTED = 0.2  # The share of standing that shows it to have stopped.
SWAY_REMEMBERED = ticks(seconds=10)
BEAT_SLACK = 1  # Ticks by which the steps of one who sways by the clock may differ.
SHORTEST_STEP, SHORTEST_REST = 10, 4  # Less is a turn, or the keeping of a distance.
TRAIL = 45  # Ticks: about one sway.


class Reading:
    def __init__(self) -> None:
        self.attacks: Habits[str] = Habits()  # Each is "hit" or "miss".
        self.specials: Habits[str] = Habits(memory=4)  # By name.
        self.rushes = False  # It walks straight in whenever it can.
        self.hops = False
        self.never_jumps = False
        self.flails = False  # It misses as often as not.
        self.sways = False  # It walks in and out by the clock, or hardly ever stands.
        self.trail: deque[float] = deque(maxlen=TRAIL)  # Its latest places.
        self._ways: deque[int] = deque(maxlen=SWAY_MEMORY)  # 1 is in, and -1 is out.
        self._sways_until = self._keeps_time_until = 0
        self._stretches: deque[int] = deque([0], maxlen=5)  # Ticks of each way, in turn.
        self._steps: Habits[str] = Habits(memory=24)
        self._heights: Habits[str] = Habits(memory=10)
        self._ready_at: dict[str, int] = {}  # The world's age, by the name of a special.
        self._free_ticks = 0
        self._benefit_of_doubt = FIRST_DOUBT  # Free ticks until it is known never to jump.
        self._last: Sight | None = None

    @property
    def is_predictable(self) -> bool:
        return self.rushes or self.hops or self.never_jumps or self.flails or self.sways

    def expects_a_special(self, rival: Character, age: int) -> bool:
        """One has lately come off its cooldown. One that has long gone unused is forgotten."""
        for move in rival.moves[BASIC_SLOT + 1 : ULTIMATE_SLOT]:
            if 0 <= age - self._ready_at.get(move.name, 0) < EAGERNESS:
                return True
        return False

    def notice(self, seen: Sight) -> bool:
        """Returns whether the rival has just begun a special or an ultimate."""
        last, self._last = self._last, seen
        if last is None or last.age == seen.age:
            return False
        self.trail.append(seen.x)
        if not (seen.busy or last.busy):
            self._note_way(seen)
            self._note_step(seen, last)
        move = seen.move
        if move is None:
            return False
        if move.can_miss and seen.frame == move.timing.startup + move.timing.active:
            self.attacks.note("miss" if seen.off_balance > last.off_balance else "hit")
            self.flails = self.attacks.share("miss") > 0.5
        if move.style == "strike" or move is last.move:
            return False
        self._ready_at[move.name] = seen.age + move.cooldown
        return True

    def _note_way(self, seen: Sight) -> None:
        way = sign(seen.vx * seen.away) if abs(seen.vx) > STIRRING else 0
        if self._ways and way != self._ways[-1]:
            if _are_in_time(self._stretches):
                self._keeps_time_until = seen.age + SWAY_REMEMBERED
            self._stretches.append(0)
        self._stretches[-1] += 1
        self._ways.append(way)
        ins, outs, rests = (self._ways.count(way) for way in (1, -1, 0))
        if min(ins, outs) >= EACH_WAY * SWAY_MEMORY and rests <= MOST_REST * (ins + outs):
            self._sways_until = seen.age + SWAY_REMEMBERED
        elif rests > RESTED * SWAY_MEMORY:
            self._sways_until = 0
        self.sways = seen.age < max(self._sways_until, self._keeps_time_until)

    def _note_step(self, seen: Sight, last: Sight) -> None:
        self._free_ticks += 1
        self._benefit_of_doubt = DOUBT if seen.vy > RISING else self._benefit_of_doubt - 1
        self.never_jumps = self._benefit_of_doubt < 0
        if self._free_ticks % GLANCE:
            return
        toward = sign(seen.away)
        comes_on = seen.vx * toward > WALKING or (seen.vx - last.vx) * toward > SPEEDING_UP
        self._heights.note("ground" if seen.grounded else "air")
        self.hops = self._heights.share("air") >= MOSTLY
        if seen.grounded:
            self._steps.note("in" if comes_on and seen.facing == toward else "other")
            walks_in, others = self._steps.share("in"), self._steps.share("other")
            self.rushes = walks_in > 0.1 and others <= walks_in / 10


def _are_in_time(stretches: Sequence[int]) -> bool:
    """Whether its last two steps were as long as each other, and so were the rests before them."""
    if len(stretches) < 5:
        return False
    _, first, second, third, fourth = stretches
    is_even = abs(first - third) <= BEAT_SLACK and abs(second - fourth) <= BEAT_SLACK
    shorter, longer = sorted((first, second))
    return is_even and shorter >= SHORTEST_REST and longer >= SHORTEST_STEP
