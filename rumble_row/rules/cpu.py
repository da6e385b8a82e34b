"""CPU fighters. They see the opponent late, and press buttons like anyone else."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from common.sim import DT, Buttons, Reaction, Seat, clamp, press
from rumble_row.rules import tuning
from rumble_row.rules.moves import AERIAL, BLOWS, CROUCHING, Guard, Move
from rumble_row.rules.training import DUMMY
from rumble_row.rules.world import FLOORED, GUARDING, Fighter, Phase, State, World

WAIT = Buttons()
GROUND_ATTACKS = [attack for attack in (*BLOWS, "special") if attack not in AERIAL]
STANDING_PUNCHES = ("light_punch", "heavy_punch")
ANTI_AIR = ("special", "heavy_punch", "light_punch")
LOW_POKES = ("crouch_jab", "light_kick")
CROUCHING_BUTTONS = {"crouch_jab": "light_punch", "sweep": "light_kick"}
AERIAL_BUTTONS = {"air_punch": "heavy_punch", "air_kick": "heavy_kick"}
HABIT = 3  # The same attack this many times running is expected again.

type Plan = tuple[Buttons, int]  # What to press, and the ticks for which to keep to it.


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int  # Ticks.
    sharpness: float  # The chance of answering an attack that it has seen, or of a string.
    caution: float  # The chance of guarding, unprompted, within the opponent's range.
    hesitation: int  # The most ticks that it dithers between two plans.
    misjudgement: float  # Metres, at most, in its sense of range.


LEVELS = {
    "rookie": Level(reaction=26, sharpness=0.2, caution=0.1, hesitation=34, misjudgement=0.8),
    "rival": Level(reaction=18, sharpness=0.55, caution=0.2, hesitation=14, misjudgement=0.4),
    "elite": Level(reaction=12, sharpness=0.92, caution=0.3, hesitation=3, misjudgement=0.1),
}


class Sight(NamedTuple):
    x: float
    y: float
    vx: float
    vy: float
    state: State
    attack: str
    frame: int
    crouched: bool
    stun: int


def attack_buttons(attack: str) -> Buttons:
    if attack in CROUCHING:
        return press(CROUCHING_BUTTONS[attack], hold=("down",))
    return press(AERIAL_BUTTONS.get(attack, attack))


def guard_buttons(*, low: bool) -> Buttons:
    return press(hold=("block", "down") if low else ("block",))


def travel(attack: str, move: Move) -> float:
    """About how far an attack carries its fighter before it hits."""
    ticks = move.timing.active * 0.6 if attack == "special" else move.timing.startup / 2
    return move.blow.forward * ticks * DT


def ticks_to_land(sight: Sight) -> float:
    landing_speed = math.sqrt(sight.vy * sight.vy + 2 * tuning.GRAVITY * sight.y)
    return (sight.vy + landing_speed) / tuning.GRAVITY / DT


class Cpu:
    def __init__(self, seat: Seat, level: Level) -> None:
        self.seat = seat.index
        self.rng = seat.rng
        self.level = level
        self.reaction: Reaction[Sight] = Reaction(level.reaction)
        self.seen: Sight | None = None
        self.history: deque[str] = deque(maxlen=HABIT)
        self.alert = False  # Whether it will answer the attack that it now sees.
        self.plan = WAIT
        self.plan_left = 0
        self.error = 0.0
        self.string_tried = False

    def __call__(self, world: World) -> Buttons:
        self.me, self.foe = world.fighters[self.seat], world.fighters[1 - self.seat]
        sight = self._look(self.foe)
        me = self.me
        if world.phase != Phase.FIGHT or world.freeze:
            return WAIT if me.state != State.CROUCH_BLOCK else guard_buttons(low=True)
        drift = 0 if sight.state == State.ATTACK and not sight.y else self.level.reaction * DT / 2
        offset = clamp(sight.x + sight.vx * drift, -tuning.WALL, tuning.WALL) - me.x
        self.gap = abs(offset) - self.foe.character.half_width + self.error
        self.toward, self.away = ("right", "left") if offset > 0 else ("left", "right")
        if me.state == State.ATTACK:
            return self._string()
        if not me.free:
            self.plan_left = 0
            return self._retort(sight) or guard_buttons(low=me.crouched)
        if me.airborne:
            return self._in_the_air()
        if answer := self._answer(sight):
            self.plan_left = 0
            return answer
        self.plan_left -= 1
        if self.plan_left > 0:
            return self.plan
        self.error = self.rng.uniform(-1, 1) * self.level.misjudgement
        buttons, self.plan_left = self._choose_plan(sight)
        self.plan = press(hold=tuple(buttons.held - buttons.pressed))
        return buttons

    def _look(self, foe: Fighter) -> Sight:
        now = Sight(
            foe.x, foe.y, foe.vx, foe.vy, foe.state, foe.attack, foe.frame, foe.crouched, foe.stun
        )
        before = self.seen
        sight = self.reaction.see(now)
        if before and (sight.state != before.state or sight.frame < before.frame):
            self.alert = self.rng.chance(self.level.sharpness)
            if sight.attack:
                self.history.append(sight.attack)
        self.seen = sight
        return sight

    def _string(self) -> Buttons:
        me = self.me
        self.plan_left = 0
        if not me.confirmed:
            self.string_tried = False
        elif not self.string_tried:
            self.string_tried = True
            options = me.character.strings.get(me.attack, ())
            options = tuple(attack for attack in options if self._reaches(attack, slack=-0.25))
            if options and self.rng.chance(self.level.sharpness):
                return attack_buttons(options[0])
        return WAIT

    @property
    def habit(self) -> str | None:
        repeated = len(self.history) == HABIT and len(set(self.history)) == 1
        return self.history[0] if repeated else None

    def _retort(self, sight: Sight) -> Buttons | None:
        """Out of block stun, hit back with whatever beats a habit's next repeat."""
        habit = self.habit
        if self.me.stun != 1 or self.me.state not in GUARDING or not habit or not self.alert:
            return None
        theirs = self.foe.character.moves[habit]
        window = theirs.timing.startup - theirs.blow.on_block
        return None if sight.y else self._hardest(sight, after=-1, before=window + 1)

    def _hardest(self, sight: Sight, *, after: float, before: float) -> Buttons | None:
        """The most damaging attack in reach whose startup lies between two counts of ticks."""
        moves = self.me.character.moves
        quick = [
            each for each in self._usable(sight) if after < moves[each].timing.startup < before
        ]
        if not quick:
            return None
        return attack_buttons(max(quick, key=lambda attack: moves[attack].damage))

    def _in_the_air(self) -> Buttons:
        me = self.me
        for attack in ("air_kick", "air_punch"):
            move = me.character.moves[attack]
            seconds = (move.timing.startup + 2) * DT
            height = me.y + (me.vy - tuning.GRAVITY * seconds / 2) * seconds
            falling_onto = me.vy < 2 and height + move.blow.low < self.foe.character.height - 0.3
            if falling_onto and self.gap - abs(me.vx) * seconds < move.reach:
                return attack_buttons(attack)
        return WAIT

    def _reaches(self, attack: str, slack: float = 0.0) -> bool:
        move = self.me.character.moves[attack]
        return self.gap < move.reach + travel(attack, move) + slack

    def _usable(self, sight: Sight) -> list[str]:
        ducked = STANDING_PUNCHES if sight.crouched else ()
        return [each for each in GROUND_ATTACKS if each not in ducked and self._reaches(each)]

    def _answer(self, sight: Sight) -> Buttons | None:
        """Block what is coming, punish what has missed, and swat a jump."""
        if not self.alert:
            return None
        if sight.state == State.ATTACK:
            move = self.foe.character.moves[sight.attack]
            frame = sight.frame + self.level.reaction
            if frame <= move.timing.startup + move.timing.active and self._threatens(sight.attack):
                return guard_buttons(low=move.blow.guard == Guard.LOW)
            window = move.timing.total - frame
            falls_for = 0.0
            if sight.attack == "special" and sight.y:
                falls_for = ticks_to_land(sight) - self.level.reaction
                window = max(window, round(falls_for) + tuning.SPECIAL_LANDING)
            if punish := self._hardest(sight, after=falls_for, before=window):
                return punish
            if window > 14:
                return press(hold=(self.toward,) if self.gap > 1 else ())
        elif sight.state == State.AIR and sight.vx * (self.me.x - sight.x) >= 0 and self.gap < 2.6:
            swats = [attack for attack in ANTI_AIR if self._meets(attack, sight)]
            return attack_buttons(swats[0]) if swats else guard_buttons(low=False)
        return None

    def _meets(self, attack: str, jump: Sight) -> bool:
        """Whether an attack begun now would catch a jump before it turns into a kick."""
        move = self.me.character.moves[attack]
        seconds = (self.level.reaction + move.timing.startup + 1) * DT
        height = jump.y + (jump.vy - tuning.GRAVITY * seconds / 2) * seconds
        ahead = (jump.x + jump.vx * seconds - self.me.x) * self.me.facing
        in_time = jump.vy - tuning.GRAVITY * seconds > -5
        in_reach = -0.2 < ahead < move.reach + self.foe.character.half_width
        return in_time and in_reach and height + tuning.TUCK < move.blow.high

    def _threatens(self, attack: str, slack: float = 0.5) -> bool:
        move = self.foe.character.moves[attack]
        distance = self.gap + self.foe.character.half_width - self.me.character.half_width
        return distance < move.reach + travel(attack, move) * 1.7 + slack

    def _choose_plan(self, sight: Sight) -> Plan:
        rng, level = self.rng, self.level
        if rng.chance(level.hesitation / (level.hesitation + 25)):
            wander = rng.choice(((), (self.away,), (self.toward,)))
            return press(hold=wander), rng.integer(2, level.hesitation + 2)
        if sight.state in FLOORED and (sight.state != State.DOWN or sight.stun > 20):
            return press(hold=(self.toward,) if self.gap > 1.6 else ()), 3
        if self.habit and rng.chance(level.sharpness) and (plan := self._exploit(self.habit)):
            return plan
        threatened = self._threatens("heavy_punch", slack=0) or self._threatens("sweep", slack=0)
        if threatened and rng.chance(level.caution):
            return guard_buttons(low=rng.chance(0.3)), rng.integer(8, 20)
        usable = self._usable(sight)
        if usable and usable != ["special"] and rng.chance(0.7):
            return attack_buttons(self._pick(usable, sight)), 1
        if usable and rng.chance(0.04):
            return attack_buttons(usable[-1]), 1
        return self._footwork()

    def _exploit(self, habit: str) -> Plan | None:
        """Duck a habitual punch, jump a low poke, and block the rest so as to hit back."""
        move = self.foe.character.moves[habit]
        if not self._threatens(habit):
            return None
        if habit in STANDING_PUNCHES:
            low = [attack for attack in ("sweep", "crouch_jab") if self._reaches(attack)]
            if low:
                return attack_buttons(low[0]), 1
        if habit in LOW_POKES and self.rng.chance(0.3):
            return press("up", hold=(self.toward,)), 1
        return guard_buttons(low=move.blow.guard == Guard.LOW), self.rng.integer(6, 14)

    def _pick(self, usable: list[str], sight: Sight) -> str:
        """Quick attacks more often, and those that get round the guard that it sees."""
        moves = self.me.character.moves
        opening = {State.BLOCK: Guard.LOW, State.CROUCH_BLOCK: Guard.HIGH}.get(sight.state)
        liking: dict[str, float] = {each: 4 for each in usable if moves[each].blow.guard == opening}
        liking["special"] = 0.15
        weights = [liking.get(attack, 1) / moves[attack].timing.startup for attack in usable]
        roll = self.rng.uniform(0, sum(weights))
        for attack, weight in zip(usable, weights, strict=True):
            roll -= weight
            if roll < 0:
                return attack
        return usable[0]

    def _footwork(self) -> Plan:
        roll = self.rng.random()
        if roll < 0.07 and 1.4 < self.gap < 3.4:
            return press("up", hold=(self.toward,)), 1
        if roll < 0.16 and self.gap > 2.2:
            return press("dash", hold=(self.toward,)), 1
        if roll > 0.97 and self.gap < 2:
            return press("dash", hold=(self.away,)), 1
        if roll > 0.82:
            return press(hold=(self.away,)), self.rng.integer(5, 12)
        return press(hold=(self.toward,)), self.rng.integer(3, 8)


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
