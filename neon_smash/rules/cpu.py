"""CPU players. They press the same buttons as a person, and see their rivals late."""

import math
from functools import cache

from common.sim import Buttons, Seat, press
from neon_smash.rules import tuning
from neon_smash.rules.agility import can_dodge
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.cpu_chance import Chance
from neon_smash.rules.cpu_dangers import LEAST_SHIELD, Danger, Lookout
from neon_smash.rules.cpu_footwork import (
    ANOTHER_LEVEL,
    Plan,
    give_ground,
    go_to,
    is_adrift,
    may_dive,
    recover,
    would_fall,
)
from neon_smash.rules.cpu_levels import LEVELS, PARRY_LEAD, Level, draw_mood
from neon_smash.rules.cpu_moves import TOO_CLOSE, KnownMove, Target, moves_of
from neon_smash.rules.cpu_watch import Watch
from neon_smash.rules.physics import platform_under, toward
from neon_smash.rules.sides import rivals_of
from neon_smash.rules.stalemate import from_the_middle, is_warned
from neon_smash.rules.world import NOTHING, Fighter, World

__all__ = ["GUARDING", "LEVELS", "WAYS", "Cpu", "Level"]

WAYS = {-1: ("left",), 0: (), 1: ("right",)}
GUARDING = press(hold=("shield",))
STAND: Plan = (0, "")
MOOD_TICKS = 45
QUICK = 12  # A move that lands within this many frames is hard to answer.
FARTHEST = 230  # From its rival, by choice.
NEAR_ENOUGH = 20
BAITING_GAP, WARY_GAP = 30, 80  # Beyond its rival's reach.
SAFE_LEAD = 110  # In a stalemate it keeps this much nearer to the middle.
LEAPS_AFTER = 0.15
LOYALTY = 90  # Another rival must be this much nearer than its own, for it to turn to that one.
HEIGHT_COUNTS = 1.5  # Times a distance across.
UNTOUCHABLE = 600  # As a distance: a rival who is falling or has just come back.
DODGES_BY_CHOICE = 0.15  # When a shield would do as well.


@cache
def _buttons(way: int, action: str, dives: bool) -> Buttons:
    held = (*WAYS[way], "drop") if dives else WAYS[way]
    return press(action, hold=held) if action else press(hold=held)


class Cpu:
    watch: Watch  # On the rival that it is after.
    watches: list[Watch]
    moves: list[KnownMove]

    def __init__(self, seat: Seat) -> None:
        self.seat = seat.index
        self.rng = seat.rng
        self.level = LEVELS[seat.level]
        self.lookout = Lookout(self.level, self.rng)
        self.moves = []
        self.way = 0
        self.wants_down = False
        self.thinks_at = self.mood_ends = 0  # These are the world's ticks.
        self.guard = range(0)
        self.mood = draw_mood(self.level, 0, self.rng)

    def __call__(self, world: World) -> Buttons:
        me = world.fighters[self.seat]
        if not self.moves:
            self.moves = moves_of(me.character)
            self.watches = [Watch(each, self.level.reaction) for each in rivals_of(world, me.seat)]
            self.watch = self.watches[0]
        tick = world.tick
        for watch in self.watches:
            if watch.look(tick, world.fighters[watch.seat]) and watch is self.watch:
                self._change_mood(tick)
                if self.mood.answers or self.mood.punishes:
                    self.thinks_at = tick
        action = ""
        if tick >= self.thinks_at and me.alive and not world.freeze:
            self.thinks_at = tick + self.level.thinks_every + self.rng.integer(0, 1)
            self.way, action = self._think(world, me)
        if tick in self.guard:
            return GUARDING
        if self.way and not action and would_fall(world, me, self.way):
            self.way = 0
        return _buttons(self.way, action, self.wants_down and may_dive(world, me))

    def _choose_a_rival(self, world: World, me: Fighter) -> Fighter:
        def remoteness(watch: Watch) -> float:
            rival, seen = world.fighters[watch.seat], watch.seen
            if not rival.stocks:
                return math.inf
            gap = abs(seen.x - me.x) + HEIGHT_COUNTS * abs(seen.y - me.y)
            is_untouchable = not rival.alive or seen.safe > 3 * tuning.HIT_SAFETY
            return gap + UNTOUCHABLE * is_untouchable - LOYALTY * (watch is self.watch)

        if len(self.watches) > 1:
            self.watch = min(self.watches, key=remoteness)
        return world.fighters[self.watch.seat]

    def _change_mood(self, tick: int) -> None:
        self.mood = draw_mood(self.level, self.watch.rashness, self.rng)
        self.mood_ends = tick + MOOD_TICKS

    def _think(self, world: World, me: Fighter) -> Plan:
        self.guard = range(0)
        self.wants_down = False
        if is_adrift(world, me):
            return recover(world, me, is_alert=self.rng.chance(self.level.saves_itself))
        if me.stun or me.slot != NOTHING:
            left = me.stun or self.moves[me.slot].total - me.frame
            if self.mood.answers:
                self._think_in(world, left - 1)
            if left > 1:
                return STAND
        if world.tick >= self.mood_ends:
            self._change_mood(world.tick)
        hazard = self.lookout.hazard(world, me)
        if hazard and (answer := self._meet(world, me, hazard)):
            return answer
        rival = self._choose_a_rival(world, me)
        if not rival.alive or rival.hover:
            return toward(world.platforms[0].x - me.x, 120), ""
        self.watch.note_patience(me)
        return self._fight(world, me)

    def _think_in(self, world: World, ticks: float) -> None:
        self.thinks_at = min(self.thinks_at, world.tick + max(1, int(ticks)))

    def _fight(self, world: World, me: Fighter) -> Plan:
        mood = self.mood
        target = self.watch.target(world, me, self.rng.uniform(-1, 1) * mood.aim_error)
        dangers = self._dangers(world, me, target)
        if dangers:
            first = min(dangers, key=lambda danger: danger.due)
            if first.due > mood.parry_lead:
                self._think_in(world, first.due - mood.parry_lead)
            elif answer := self._meet(world, me, first):
                return answer
        chance = Chance(world, me, target, dangers, self.watch)
        return (
            self._punish(chance) or self._attack(chance) or self._take_position(world, me, target)
        )

    def _dangers(self, world: World, me: Fighter, target: Target) -> list[Danger]:
        """The next shot, a blow that it has seen begin, and those that it expects."""
        watch, mood = self.watch, self.mood
        expects = mood.expects and me.shield.health >= LEAST_SHIELD
        dangers = watch.expected_blows(me, target) if expects else []
        if mood.answers and (blow := watch.blow_due(me, target)):
            dangers.append(blow)
        for other in self.watches if mood.answers else ():
            if other is not watch and other.seen.slot != NOTHING:
                dangers += filter(None, [other.blow_due(me, other.target(world, me, 0))])
        heeds = 1.0 if mood.expects else self.level.guards
        if shot := self.lookout.shot(world, me, heeds, saw_a_throw=watch.saw_a_throw):
            dangers.append(shot)
        return dangers

    def _punish(self, chance: Chance) -> Plan | None:
        """With the hardest move that lands before its rival can act, after a run if need be."""
        busy = self.watch.busy
        if busy <= 0 or not self.mood.punishes:
            return None
        sure = [known for known, takes in chance.openings(self.moves) if takes <= busy]
        if sure:
            return chance.way, SLOTS[max(sure, key=lambda known: known.damage).slot]
        light = self.moves[0]
        run = (abs(chance.target.across) - light.zone.far) / chance.me.character.speed
        takes = run + light.first
        is_level = abs(chance.target.up) < ANOTHER_LEVEL
        if run > 0 and takes < busy and is_level and chance.is_in_time(light, takes):
            self._think_in(chance.world, run)
            return chance.way, ""
        return None

    def _attack(self, chance: Chance) -> Plan | None:
        expects = self.mood.expects
        if not (expects or self.rng.chance(self.level.attacks)):
            return None
        if not (openings := chance.openings(self.moves)):
            return None
        known, takes = self.rng.choice(openings)
        is_slow = takes > QUICK and known.move.strikes and not expects
        if (is_slow or self.watch.seen.shielding) and self.rng.chance(self.level.prudence):
            return None
        return chance.way, SLOTS[known.slot]

    def _meet(self, world: World, me: Fighter, danger: Danger) -> Plan | None:
        if danger.dodge:
            return danger.dodge
        if danger.due >= PARRY_LEAD and me.state in ("grounded", "airborne"):
            for known in self.moves:
                is_ready = known.move.trait == "counter" and not me.cooldowns[known.slot]
                if is_ready and (me.shield.parry_rest or danger.can_be_stopped):
                    return 0, SLOTS[known.slot]
        parries = danger.due > 0 and (me.shield.parry > danger.due or not me.shield.parry_rest)
        would_break = me.shield.health < (2 * tuning.SHIELD_TO_RAISE if parries else danger.wear)
        is_brief = danger.due + danger.lasts < tuning.DODGE_SAFETY
        may_dodge = world.contest.cpus_dodge and is_brief and can_dodge(me)
        if may_dodge and (would_break or self.rng.chance(DODGES_BY_CHOICE)):
            return toward(world.platforms[0].x - me.x), "dodge"
        if would_break:
            return (0, "jump") if me.ground != NOTHING else None
        length = math.ceil(max(0, danger.due, danger.due + danger.lasts)) + 1
        self.guard = range(world.tick, world.tick + length)
        self._think_in(world, length)
        return STAND

    def _take_position(self, world: World, me: Fighter, target: Target) -> Plan:
        floor = world.platforms[0]
        seen = self.watch.seen
        lead = from_the_middle(world, seen.x, seen.y) - from_the_middle(world, me.x, me.y)
        is_falling_off = target.up < 0 and not platform_under(world, seen.x, seen.y + 12, -40)
        if is_falling_off or (is_warned(world, me.seat) and lead < SAFE_LEAD):
            return go_to(world, me, floor.x - me.x, floor.y - me.y)
        self.wants_down = world.contest.cpus_dodge and target.up < -ANOTHER_LEVEL
        if abs(target.up) > ANOTHER_LEVEL:
            # One who is in the air has to come down, and is better met from the ground.
            may_climb = seen.ground != NOTHING or self.rng.chance(LEAPS_AFTER)
            return go_to(world, me, target.across, target.up, may_climb=may_climb)
        way = toward(target.across) or me.facing
        gap = abs(target.across)
        wanted = self._wanted_gap(me)
        if gap > wanted + NEAR_ENOUGH:
            return way, ""
        if gap < TOO_CLOSE:
            return toward(floor.x - me.x) or me.facing, ""
        return give_ground(world, me, -way) if gap < wanted - NEAR_ENOUGH else STAND

    def _wanted_gap(self, me: Fighter) -> float:
        """Its own reach, or just beyond its rival's, where an attack misses and can be punished."""
        own = min(self.moves[0].zone.far * 0.8, FARTHEST)
        rivals = self.watch.moves[0].reach
        if me.shield.health < LEAST_SHIELD or self.watch.seen.safe > 3 * tuning.HIT_SAFETY:
            return max(own, rivals + WARY_GAP)
        return max(own, rivals + BAITING_GAP) if self.mood.baits or self.mood.expects else own
