"""CPU fighters. They see the opponent late, and press buttons like anyone else."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from common.sim import DT, Buttons, Habits, Reaction, Seat, clamp, press
from rumble_row.rules import tuning
from rumble_row.rules.moves import CROUCHING, STANDING_PUNCHES
from rumble_row.rules.odds import Odds
from rumble_row.rules.reading import Reading, stance_in
from rumble_row.rules.sight import Forecast, Sight, forecast
from rumble_row.rules.training import DUMMY
from rumble_row.rules.world import FLOORED, Phase, State, World

WAIT = Buttons()
ANTI_AIR = ("special", "heavy_punch", "light_punch")
MET_LOW = ("sweep", *STANDING_PUNCHES)  # A punch that is ducked leaves more time than one blocked.
CROUCHING_BUTTONS = {"crouch_jab": "light_punch", "sweep": "light_kick"}
AERIAL_BUTTONS = {"air_punch": "heavy_punch", "air_kick": "heavy_kick"}

# Against one whom it has found out.
FOCUSED_SHARPNESS = 0.97
FOCUSED_MISJUDGEMENT = 0.1
FOCUSED_WARINESS = 4  # Times the chance of being hit, is the chance that it guards.

# Ticks.
STEP = 4  # Between two looks at the odds.
TIME_TO_STEP_IN = 8  # The least of the opponent's recovery that is worth walking in for.
TIME_TO_DASH_IN = 20
RISING_GUARD = 10
LOOKS_AHEAD = 10  # At one who is walking in.
BAITS_FOR = 20, 70
PRESSES_FOR = 60  # At least, between two baits.

# Metres.
BAIT_MARGIN = 0.15  # Outside the opponent's usual range, where it waits for a miss.
ELBOW_ROOM = 0.5
FAR = 5.0  # Nothing reaches from here.
DASHES_FROM = 3.5
JUMPS_FROM = 2.2, 4.0
STRING_PUSH = 0.25  # How far a hit moves the opponent before the next one.

# The worth that it asks of an attack, at most.
ASKS_OF_A_PUNISH = 5
ASKS_WHILE_PRESSING = 4
ASKS_WHILE_BAITING = 9

type Plan = tuple[Buttons, int]  # What to press, and the ticks for which to keep to it.


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int  # Ticks.
    sharpness: float  # The chance of answering a move that it has seen, or of a string.
    caution: float  # The chance of guarding, unprompted, within the opponent's range.
    hesitation: int  # The most ticks that it dithers between two plans.
    misjudgement: float  # Metres, at most, in its sense of range.
    focuses: bool = True  # Against a masher or a repeated move, it stops making mistakes.


# fmt: off
LEVELS = {
    "rookie": Level(reaction=26, sharpness=0.3,  caution=0.1,  hesitation=24, misjudgement=0.5,
                    focuses=False),
    "rival":  Level(reaction=18, sharpness=0.8,  caution=0.45, hesitation=5,  misjudgement=0.2),
    "elite":  Level(reaction=15, sharpness=0.88, caution=0.45, hesitation=3,  misjudgement=0.15),
}
# fmt: on


@cache
def holding(*actions: str) -> Buttons:
    return press(hold=actions)


@cache
def attack_buttons(attack: str) -> Buttons:
    if attack in CROUCHING:
        return press(CROUCHING_BUTTONS[attack], hold=("down",))
    return press(AERIAL_BUTTONS.get(attack, attack))


def guard_buttons(*, low: bool) -> Buttons:
    return holding("block", "down") if low else holding("block")


class Cpu:
    def __init__(self, seat: Seat, level: Level) -> None:
        self.seat = seat.index
        self.rng = seat.rng
        self.level = level
        self.reaction: Reaction[Sight] = Reaction(level.reaction)
        self.clock = 0
        self.seen: Sight | None = None
        self.alert = False  # Whether it will answer the move that it now sees.
        self.plan = WAIT
        self.plan_left = 0
        self.error = 0.0
        self.distance = FAR
        self.string_tried = False
        self.baits_until = 0
        self.is_outside = False  # Of the opponent's tripwire.
        self.own_attacks: Habits[str] = Habits(4)

    def __call__(self, world: World) -> Buttons:
        sight = self._look(world)
        me = self.me
        if world.phase != Phase.FIGHT or world.freeze:
            return WAIT if me.state != State.CROUCH_BLOCK else guard_buttons(low=True)
        self.clock += 1
        if me.attack and me.frame + 1 < me.move.timing.total:
            return self._string()
        if me.stun > 1 or me.state in (State.DASH, State.LAUNCHED):
            self.plan_left = 0
            return guard_buttons(low=me.crouched)
        self.plan_left -= 1
        if self.plan_left > 0:
            return self.plan
        self._size_up(sight)
        if me.airborne:
            return self._in_the_air()
        self.plan, self.plan_left = self._answer(sight) or self._choose_plan(sight)
        return self.plan

    @property
    def is_focused(self) -> bool:
        return self.level.focuses and self.reading.is_predictable

    @property
    def sharpness(self) -> float:
        return FOCUSED_SHARPNESS if self.is_focused else self.level.sharpness

    def _look(self, world: World) -> Sight:
        self.me, foe = world.fighters[self.seat], world.fighters[1 - self.seat]
        now = Sight(
            foe.x, foe.y, foe.vx, foe.vy, foe.facing, foe.state, foe.attack, foe.frame,
            foe.crouched, foe.stun, foe.connected, foe.confirmed, foe.air_attack_spent, self.clock,
            abs(foe.x - self.me.x),
        )  # fmt: skip
        before = self.seen
        self.seen = sight = self.reaction.see(now)
        if before is None:
            self.foe = foe.character
            self.reading = Reading(self.foe, self.me.character)
            self.odds = Odds(self.me.character, self.foe, self.reading)
            return sight
        if sight.clock != before.clock:
            self.reading.watch(sight, before, self.me)
        if sight.state != before.state or sight.frame < before.frame:
            self.alert = self.rng.chance(self.sharpness)
            if self.alert and (sight.attack or sight.y):
                self.plan_left = 0
        return sight

    def _size_up(self, sight: Sight) -> None:
        """Where the opponent must be by now, and how soon it can act."""
        unseen = self.clock - 1 - sight.clock
        self.ahead = forecast(sight, self.foe, unseen)
        if not self.alert and sight.state not in FLOORED:
            self.ahead = Forecast(self.ahead.x, free_in=-unseen)
        x = clamp(self.ahead.x, -tuning.WALL, tuning.WALL)
        may_pass_over = sight.y > 0
        self.side = 1 if (x if may_pass_over else sight.x) > self.me.x else -1
        self.toward, self.away = ("right", "left") if self.side > 0 else ("left", "right")
        touching = self.me.character.half_width + self.foe.half_width
        self.distance = max(touching, (x - self.me.x) * self.side + self.error)

    def _string(self) -> Buttons:
        me = self.me
        self.plan_left = 0
        if not me.confirmed:
            self.string_tried = False
        elif not self.string_tried:
            self.string_tried = True
            follows = me.character.strings.get(me.attack, ())
            near = [
                each for each in follows if self.distance + STRING_PUSH < self.odds.ranges[each]
            ]
            if near and self.rng.chance(self.sharpness):
                return attack_buttons(near[0])
        return WAIT

    def _in_the_air(self) -> Buttons:
        me = self.me
        for attack in ("air_kick", "air_punch"):
            move = me.character.moves[attack]
            seconds = (move.timing.startup + 2) * DT
            height = me.y + (me.vy - tuning.GRAVITY * seconds / 2) * seconds
            falling_onto = me.vy < 2 and height + move.blow.low < self.foe.height - 0.5
            gap = self.distance - self.foe.half_width - abs(me.vx) * seconds
            if falling_onto and gap < move.reach:
                return attack_buttons(attack)
        return WAIT

    def _answer(self, sight: Sight) -> Plan | None:
        """Swat a jump, block what is coming, and punish what has missed."""
        ahead = self.ahead
        if ahead.strikes_until > 0:
            if sight.state == State.AIR and (swat := self._swat(sight)):
                return self._strike(swat)
            if self._is_in_the_way(sight):
                return guard_buttons(low=sight.attack in MET_LOW), 2
        if ahead.free_in <= 0:
            return None
        if sight.state in FLOORED:
            return self._keep_distance()
        worth, attack = self._best_attack(sight, whim=0.2)
        if worth > ASKS_OF_A_PUNISH:
            return self._strike(attack)
        return self._close_in() if ahead.free_in > TIME_TO_STEP_IN else None

    def _swat(self, jump: Sight) -> str | None:
        """An attack that, begun now, would catch a jump before it turns into a kick."""
        for attack in ANTI_AIR:
            move = self.me.character.moves[attack]
            seconds = (self.clock - jump.clock + move.timing.startup) * DT
            height = jump.y + (jump.vy - tuning.GRAVITY * seconds / 2) * seconds
            ahead = (jump.x + jump.vx * seconds - self.me.x) * self.me.facing
            in_time = jump.vy - tuning.GRAVITY * seconds > -5
            in_reach = 0 < ahead < move.reach + self.foe.half_width
            if in_time and in_reach and height + tuning.TUCK < move.blow.high:
                return attack
        return None

    def _is_in_the_way(self, sight: Sight) -> bool:
        seen_at = abs(sight.x - self.me.x)
        if sight.attack and not sight.y:
            return seen_at < self.reading.ranges[sight.attack] + ELBOW_ROOM
        reach = self.foe.moves[sight.attack or "air_punch"].reach
        return min(self.distance, seen_at) < reach + self.me.character.half_width + ELBOW_ROOM

    def _best_attack(self, sight: Sight, whim: float) -> tuple[float, str]:
        """`whim` marks each down at random, and for being its own habit, so that it varies."""
        best = 0.0, ""
        for attack, worth in self.odds.worths(self.distance, self.ahead, stance_in(sight)).items():
            if worth > best[0]:
                dislike = whim * (self.rng.random() + self.own_attacks.share(attack))
                best = max(best, (worth * (1 - dislike), attack))
        return best

    def _strike(self, attack: str) -> Plan:
        self.own_attacks.note(attack)
        return attack_buttons(attack), 1

    def _choose_plan(self, sight: Sight) -> Plan:
        rng, level, is_focused = self.rng, self.level, self.is_focused
        self.error = rng.uniform(-1, 1) * (
            FOCUSED_MISJUDGEMENT if is_focused else level.misjudgement
        )
        if not is_focused and rng.chance(level.hesitation / (level.hesitation + 25)):
            wander = rng.choice(((), (self.away,), (self.toward,)))
            return holding(*wander), rng.integer(2, level.hesitation + 2)
        if self.distance > FAR:
            return self._approach()
        soon = self.distance + min(0.0, self.ahead.retreat) * LOOKS_AHEAD
        if is_focused and (plan := self._set_off_the_tripwire(soon, sight)):
            return plan
        risk, _ = self.odds.risk(soon, STEP + 1, self.ahead)
        if risk and self.me.state == State.DOWN and rng.chance(self.sharpness):
            return self._guard(soon, sight), RISING_GUARD
        is_baiting = self._is_baiting()
        asks = ASKS_WHILE_BAITING if is_baiting and not is_focused else ASKS_WHILE_PRESSING
        worth, attack = self._best_attack(sight, whim=0.5)
        if worth > asks * rng.uniform(0.1, 1):
            return self._strike(attack)
        if is_focused and rng.chance(FOCUSED_WARINESS * risk):
            return self._guard(soon, sight), STEP
        if risk and not is_focused and rng.chance(risk + level.caution):
            return self._guard(soon, sight), rng.integer(STEP, 3 * STEP)
        return self._keep_distance() if is_baiting else self._approach()

    def _set_off_the_tripwire(self, distance: float, sight: Sight) -> Plan | None:
        """It steps just inside and guards, until it can see the attack that this draws."""
        tripwire = self.reading.tripwire
        was_outside = self.is_outside
        self.is_outside = tripwire is not None and distance > tripwire
        if self.is_outside:
            return holding(self.toward), 1
        return (self._guard(distance, sight), self.level.reaction + STEP) if was_outside else None

    def _guard(self, distance: float, sight: Sight) -> Buttons:
        return guard_buttons(low=self.odds.is_safer_low(distance, stance_in(sight)))

    def _is_baiting(self) -> bool:
        """It takes turns at pressing and at waiting for a miss, but never waits for a runner."""
        if self.clock > self.baits_until + PRESSES_FOR and self.rng.chance(0.3):
            self.baits_until = self.clock + self.rng.integer(*BAITS_FOR)
        return self.clock < self.baits_until and self.ahead.retreat <= 0

    def _keep_distance(self) -> Plan:
        spare = self.distance - self.reading.usual_range - BAIT_MARGIN
        if spare > ELBOW_ROOM:
            return holding(self.toward), STEP
        has_room = -self.me.x * self.side < tuning.WALL - ELBOW_ROOM
        return holding(self.away) if spare < 0 and has_room else WAIT, STEP

    def _close_in(self) -> Plan:
        if self.distance > DASHES_FROM and self.ahead.free_in > TIME_TO_DASH_IN:
            return press("dash", hold=(self.toward,)), 1
        return holding(self.toward) if self.distance > self.odds.shortest_range - 0.1 else WAIT, 2

    def _approach(self) -> Plan:
        is_running = self.ahead.retreat > 0
        may_dash = self.distance > DASHES_FROM and not self.reading.tripwire
        if may_dash and self.rng.chance(0.5 if is_running else 0.1):
            return press("dash", hold=(self.toward,)), 1
        may_jump = JUMPS_FROM[0] < self.distance < JUMPS_FROM[1] and not self.is_focused
        if may_jump and self.rng.chance(0.05):
            return press("up", hold=(self.toward,)), 1
        return holding(self.toward), STEP


class Dummy:
    """Does as the world's training orders say. It blocks without delay, at the right height."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat.index
        self.sparring_partner = Cpu(seat, LEVELS["rival"])

    def __call__(self, world: World) -> Buttons:
        assert world.training is not None
        fighting_back = self.sparring_partner(world)  # It watches, whatever the orders.
        match world.training.dummy:
            case "crouch":
                return press(hold=("down",))
            case "block":
                return guard_buttons(low=world.fighters[1 - self.seat].attack == "sweep")
            case "fight":
                return fighting_back
        return WAIT


def cpu_for(seat: Seat) -> Callable[[World], Buttons]:
    return Dummy(seat) if seat.level == DUMMY else Cpu(seat, LEVELS[seat.level])
