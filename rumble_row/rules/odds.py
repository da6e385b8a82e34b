"""What a CPU stands to gain by each attack, and to lose by waiting. Worths are points of damage."""

from typing import NamedTuple

from common.sim import DT, clamp
from rumble_row.rules.moves import CROUCHING, GROUND_ATTACKS, STANDING_PUNCHES, Guard, Move
from rumble_row.rules.reading import STANCES, Reading, Stance, travel
from rumble_row.rules.roster import Character
from rumble_row.rules.sight import Forecast

KNOCKDOWN_WORTH = 3.0
STRING_SHARE = 0.5  # Of its follower's damage, that an attack is worth more.
COST_ON_BLOCK = 1.0  # For each tick of frame advantage that is lost.
COST_OF_A_MISS = 0.4  # For each tick of recovery.
DOUBT = 0.022  # For each tick of startup: the chance that one who is watching gets out of the way.
EDGE = 0.4  # The last metres of a range, in which half a step back makes an attack miss.
SPARE_RANGE = 0.25  # Metres by which it allows for the other's range being longer.
ONE_STRIDE = 1.0
LIMB_IS_OUT = 0.65  # The chance that a repeat comes when it is expected.
LINGERS = 3  # Ticks for which the other's attack stays out.


class Option(NamedTuple):
    attack: str
    move: Move
    range: float  # Between the two fighters' middles.
    worth: dict[Stance, float]  # If it reaches one who stands so.


class Odds:
    def __init__(self, me: Character, foe: Character, reading: Reading) -> None:
        self._foe = foe
        self._reading = reading
        self._options = [_option(me, foe, attack) for attack in GROUND_ATTACKS]
        self.ranges = {option.attack: option.range for option in self._options}
        self.shortest_range = min(self.ranges.values())

    def worths(self, distance: float, foe: Forecast, seen: Stance) -> dict[str, float]:
        """Of each attack that may reach, if it is begun now."""
        worths = {}
        for option in self._options:
            then = distance + foe.retreat * option.move.timing.startup
            is_in_range = then < option.range
            if not is_in_range and not self._meets_a_limb(option, distance, foe):
                continue
            takes = self._ticks_to_hit(option, then)
            if takes < foe.open_in - 1:
                continue
            if is_in_range and takes < foe.free_in and not seen.guarding:
                worths[option.attack] = option.worth[seen]
            elif option.attack != "special":  # That is too dear to guess with.
                worths[option.attack] = self._guess(option, then, foe, seen)
        return worths

    def risk(
        self, distance: float, ticks: float, foe: Forecast, *, crouched: bool = False
    ) -> tuple[float, float]:
        """The chance of being hit in some ticks without a guard, and the damage to expect."""
        patience = self._reading.patience
        spread = 1.5 * patience + 3  # Its next attack begins at any time within this.
        advance = max(0.0, self._reading.advance)
        walks = advance * max(0, ticks - foe.free_in)
        chance = hurt = 0.0
        for share, reach, startup, total, damage, _, can_be_ducked in self._reading.threats:
            short_by = distance - reach - SPARE_RANGE
            if short_by > walks or (crouched and can_be_ducked):
                continue
            soonest = foe.free_in + startup + (short_by / advance if short_by > 0 else 0)
            in_time = 0.0
            for lands in (soonest, soonest + total + patience / 2):  # Its next two attacks.
                if lands <= ticks:
                    in_time += min(spread, ticks + 1 - lands)
                if lands < -LINGERS:  # One that had been begun so soon would be over.
                    in_time -= min(spread, -LINGERS - lands)
            likely = share if in_time > spread else share * in_time / spread
            chance += likely
            hurt += likely * damage
        return chance, hurt

    def is_safer_low(self, distance: float, seen: Stance) -> bool:
        """Whether less damage is to be expected through a crouching block than a standing one."""
        sweeps = the_rest = 0.0
        for threat in self._reading.threats:
            if distance > threat.range + ONE_STRIDE:
                continue
            if threat.guard == Guard.LOW:
                sweeps += threat.share * threat.damage * (2 if seen.crouched else 0.7)
            elif threat.can_be_ducked:
                the_rest -= threat.share  # It misses, which is better than a block.
            elif threat.guard == Guard.HIGH:
                the_rest += threat.share * threat.damage
        return sweeps > the_rest

    def _guess(self, option: Option, distance: float, foe: Forecast, seen: Stance) -> float:
        """The worth of an attack on one who may block it, step out of it, or hit first."""
        timing = option.move.timing
        reaches = 1.0 if distance < option.range else LIMB_IS_OUT
        if not self._reading.never_guards:
            reaches *= clamp(1 + (option.range - distance) / EDGE, 1, 2) / 2
            reaches *= 1 - DOUBT * clamp(timing.startup - foe.free_in, 0, timing.startup)
        usual = sum(option.worth[each] * share for each, share in self._reading.stances.items())
        if_it_reaches = (usual + option.worth[seen]) / 2 if any(seen) else usual
        worth = reaches * if_it_reaches - (1 - reaches) * COST_OF_A_MISS * timing.recovery
        crouched = option.attack in CROUCHING
        stopped, hurt = self.risk(distance, timing.startup + 1, foe, crouched=crouched)
        return (1 - stopped) * worth - hurt

    def _ticks_to_hit(self, option: Option, distance: float) -> float:
        move = option.move
        short_by = distance - move.reach - self._foe.half_width
        rushes = option.attack == "special" and short_by > 0
        return 1 + move.timing.startup + (short_by / move.blow.forward / DT if rushes else 0)

    def _meets_a_limb(self, option: Option, distance: float, foe: Forecast) -> bool:
        """Whether it would land on the arm or leg of the next repeat of a favourite attack."""
        favourite = self._reading.favourite
        if favourite not in GROUND_ATTACKS or "special" in (favourite, option.attack):
            return False
        mine, theirs = option.move, self._foe.moves[favourite]
        is_level = theirs.blow.low < mine.blow.high and mine.blow.low < theirs.blow.high
        is_near = distance < option.range - self._foe.half_width + theirs.limb
        frame = mine.timing.startup + 1 - foe.free_in - self._reading.patience / 2
        return is_level and is_near and theirs.is_exposed(round(frame) % theirs.timing.total)


def _option(me: Character, foe: Character, attack: str) -> Option:
    move = me.moves[attack]
    gain = move.damage + (KNOCKDOWN_WORTH if move.blow.lift else 0)
    if follows := me.strings.get(attack):
        gain += STRING_SHARE * max(me.moves[each].damage for each in follows)
    worth = {stance: _against(stance, attack, move, gain) for stance in STANCES}
    return Option(attack, move, move.reach + travel(attack, move) + foe.half_width, worth)


def _against(stance: Stance, attack: str, move: Move, gain: float) -> float:
    if stance.crouched and attack in STANDING_PUNCHES:
        return -COST_OF_A_MISS * move.timing.recovery
    wrong_height = Guard.HIGH if stance.crouched else Guard.LOW
    if stance.guarding and move.blow.guard != wrong_height:
        return COST_ON_BLOCK * move.blow.on_block
    return gain
