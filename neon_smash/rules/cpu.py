"""CPU players. They press the same buttons as a person, and see their rival late."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from common.sim import Buttons, Reaction, Seat, press
from neon_smash.rules import tuning
from neon_smash.rules.attacks import SLOTS, Move
from neon_smash.rules.hazard_kinds import HAZARDS
from neon_smash.rules.hazards import WAVE_REACH
from neon_smash.rules.physics import platform_under, toward
from neon_smash.rules.shot_kinds import SHOTS
from neon_smash.rules.world import NOTHING, Fighter, Platform, World

BRINK = 34  # A CPU stops this far from a drop.
JUMP_REACH = 270  # Upward, with both jumps.
WAYS = {-1: ("left",), 0: (), 1: ("right",)}

type Plan = tuple[int, str]  # A way to walk, and an action to press or "".


class Sight(NamedTuple):
    """What a CPU has seen of its rival."""

    x: float
    y: float
    vx: float
    slot: int
    frame: int
    ground: int


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int
    thinks_every: int
    attacks: float  # The chance of taking an opening, each time that it thinks.
    guards: float  # The chance of answering an attack that it has seen.
    wary: float  # The chance of heeding a hazard.
    aim_error: float
    saves_itself: float  # The chance, each time that it thinks, of a jump that it needs.


# fmt: off
LEVELS = {
    "rookie": Level(reaction=26, thinks_every=14, attacks=0.35, guards=0.12, wary=0.25,
                    aim_error=70, saves_itself=0.7),
    "rival": Level(reaction=17, thinks_every=8, attacks=0.45, guards=0.35, wary=0.6,
                   aim_error=32, saves_itself=0.9),
    "elite": Level(reaction=10, thinks_every=4, attacks=0.7, guards=0.7, wary=0.95,
                   aim_error=6, saves_itself=1.0),
}
# fmt: on
GUARDING = press(hold=("shield",))


@cache
def _buttons(way: int, action: str) -> Buttons:
    return press(action, hold=WAYS[way]) if action else press(hold=WAYS[way])


class Cpu:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat.index
        self.rng = seat.rng
        self.level = LEVELS[seat.level]
        self.delay: Reaction[Sight] = Reaction(self.level.reaction)
        self.way = 0
        self.wait = self.guard = 0  # Ticks until it thinks, and for which it holds its shield.
        self.heeded: dict[int, bool] = {}  # Whether it will mind each shot, hazard and move.

    def __call__(self, world: World) -> Buttons:
        me, rival = world.fighters[self.seat], world.fighters[1 - self.seat]
        now = Sight(rival.x, rival.y, rival.vx, rival.slot, rival.frame, rival.ground)
        seen = self.delay.see(now)
        if self.guard:
            self.guard -= 1
            return GUARDING
        action = ""
        self.wait -= 1
        if self.wait < 0 and me.alive and not world.freeze:
            self.wait = self.level.thinks_every - self.rng.integer(0, 1)
            self.way, action = self._think(world, me, rival, seen)
        if self.way and not action and self._would_fall(world, me):
            self.way = 0
        return _buttons(self.way, action)

    def _would_fall(self, world: World, me: Fighter) -> bool:
        ahead = me.x + self.way * BRINK + me.vx * (2 if me.ground != NOTHING else 7)
        floor = world.platforms[0]
        if abs(ahead - floor.x) < floor.half and me.y > floor.top(me.x) - 2:
            return False
        if self.way == toward(floor.x - me.x) and me.y > floor.y + 40 and me.air_jumps:
            return False  # A drop toward the middle, with a jump in hand.
        standing = me.ground != NOTHING or platform_under(world, me.x, me.y)
        return bool(standing) and not platform_under(world, ahead, me.y + 12)

    def _think(self, world: World, me: Fighter, rival: Fighter, seen: Sight) -> Plan:
        if me.ground == NOTHING and not platform_under(world, me.x + me.vx * 4, me.y, 6):
            return self._recover(world, me)
        if me.stun or me.slot != NOTHING:
            return 0, ""
        answer = self._avoid_hazards(world, me) or self._defend(world, me, rival, seen)
        if answer:
            return answer
        if not rival.alive or rival.hover:
            return toward(world.platforms[0].x - me.x, 120), ""
        lead = seen.vx * self.level.reaction * 0.6
        error = self.rng.uniform(-1, 1) * self.level.aim_error
        across, up = seen.x + lead + error - me.x, seen.y - me.y
        if self.rng.chance(self.level.attacks) and (action := self._attack(world, me, across, up)):
            return toward(across) or me.facing, action
        return self._approach(world, me, across, up, seen.ground)

    def _recover(self, world: World, me: Fighter) -> Plan:
        def effort(platform: Platform) -> float:
            gap = max(0.0, abs(platform.x - me.x) - platform.half)
            return gap + 1.6 * max(0.0, platform.y - me.y)

        home = min(world.platforms, key=effort)
        way = toward(home.x - me.x)
        gap = abs(home.x - me.x) - home.half
        if home.solid and me.y < home.y and gap < tuning.TOEHOLD - 1:
            return -way, ""  # Out from under it first.
        sinking = me.vy < 0 and me.y < home.y + 25 + gap * 0.35
        if not sinking or not self.rng.chance(self.level.saves_itself):
            return way, ""
        if me.air_jumps:
            return way, "jump"
        for slot, move in enumerate(me.character.moves):
            rises = any(surge.vy > 5 for surge in move.surges)
            helps = (rises and move.travel > 0) or (move.travel > 100 and me.y > home.y)
            if helps and move.trait != "plunge" and not me.cooldowns[slot]:
                return way, SLOTS[slot]
        return way, ""

    def _heeds(self, thing: int, chance: float) -> bool:
        if thing not in self.heeded:
            self.heeded[thing] = self.rng.chance(chance)
        return self.heeded[thing]

    def _avoid_hazards(self, world: World, me: Fighter) -> Plan | None:
        for hazard in world.hazards:
            kind = HAZARDS[hazard.kind]
            noticed = kind.warning - hazard.warning + hazard.age >= self.level.reaction
            if not noticed or not self._heeds(hazard.id, self.level.wary):
                continue
            across, up = hazard.x - me.x, hazard.y - me.y - tuning.CHEST
            if kind.path == "flood":
                if me.x < WAVE_REACH + 60 and me.y < 2 * kind.half_height + 20:
                    return 1, ""
            elif kind.path in ("fall", "erupt"):
                if abs(across) < kind.half_width + 42 and up > -kind.half_height - 50:
                    return self._step_aside(world, me, hazard.x), ""
            elif not hazard.warning and self.seat not in hazard.struck:
                soon = abs(across + hazard.vx * 9) < 70 and abs(up + hazard.vy * 9) < 84
                if soon and up < 0 and me.ground != NOTHING:
                    return 0, "jump"
                if soon:
                    return self._shield(me, length=18)
        return None

    @staticmethod
    def _step_aside(world: World, me: Fighter, x: float) -> int:
        way = toward(me.x - x) or me.facing
        return way if platform_under(world, x + way * 110, me.y + 12) else -way

    def _defend(self, world: World, me: Fighter, rival: Fighter, seen: Sight) -> Plan | None:
        for shot in world.shots:
            if shot.owner == self.seat or shot.age < self.level.reaction:
                continue
            kind = SHOTS[shot.kind]
            across, up = shot.x + shot.vx * 6 - me.x, shot.y + shot.vy * 6 - me.y - tuning.CHEST
            near = abs(across) < kind.half_width + 56 and abs(up) < kind.half_height + 56
            if near and self._heeds(shot.id, self.level.guards):
                if kind.flight in ("column", "mine"):
                    leap = "jump" if kind.flight == "mine" and me.ground != NOTHING else ""
                    return self._step_aside(world, me, shot.x), leap
                return self._shield(me, length=13)
        if seen.slot == NOTHING:
            return None
        move = rival.character.moves[seen.slot]
        due = move.timing.startup - seen.frame - self.level.reaction
        zone = move.zone
        near = abs(seen.x - me.x) < zone.far + 20
        abreast = zone.low - 20 < me.y - seen.y < zone.high + 20
        if not move.strikes or not (near and abreast) or not -move.timing.active < due < 8:
            return None
        if not self._heeds(-1 - (world.tick - seen.frame) // 20, self.level.guards):
            return None
        for slot, answer in enumerate(me.character.moves):
            if answer.trait == "counter" and not me.cooldowns[slot]:
                return 0, SLOTS[slot]
        return self._shield(me, max(0, due) + min(14, move.timing.active) + 2)

    def _shield(self, me: Fighter, length: int) -> Plan | None:
        if me.shield.health < 30:
            return (0, "jump") if me.ground != NOTHING else None
        self.guard = length
        return 0, ""

    def _attack(self, world: World, me: Fighter, across: float, up: float) -> str:
        way = toward(across) or me.facing
        moves = me.character.moves
        open_slots = [
            slot
            for slot, move in enumerate(moves)
            if not me.cooldowns[slot]
            and move.zone.near <= abs(across) <= move.zone.far
            and move.zone.low <= up <= move.zone.high
            and self._is_safe(world, me, move, way)
        ]
        if not open_slots:
            return ""
        slot = self.rng.choice(open_slots)
        return "" if moves[slot].trait == "counter" and self.rng.chance(0.8) else SLOTS[slot]

    @staticmethod
    def _is_safe(world: World, me: Fighter, move: Move, way: int) -> bool:
        if me.ground != NOTHING and not any(surge.vy > 0 for surge in move.surges):
            return True
        end = me.x + way * move.travel * 1.25 + me.vx * 10
        return platform_under(world, end, me.y + 12, 25) is not None

    def _approach(self, world: World, me: Fighter, across: float, up: float, ground: int) -> Plan:
        light = me.character.moves[0].zone
        way = toward(across, min(light.far * 0.7, 230) if abs(up) < 70 else 30)
        if up > 70:
            if me.ground != NOTHING and up > JUMP_REACH:
                steps = [step for step in world.platforms if 40 < step.y - me.y < JUMP_REACH]
                if steps:
                    across = min((step.x - me.x for step in steps), key=abs)
                    way = toward(across, 30)
            close = abs(across) < 170 and (ground != NOTHING or self.rng.chance(0.2))
            rising = me.ground == NOTHING and (me.vy > 1 or not me.air_jumps)
            return way, "jump" if close and not rising else ""
        if up < -70 and me.ground != NOTHING:
            ledge = world.platforms[me.ground]
            beneath = abs(me.x + across - ledge.x) < ledge.half + 40
            inward = toward(world.platforms[0].x - ledge.x, 60) or self.way or me.facing
            return (inward if beneath else way), ""
        if abs(across) < 34:
            return toward(world.platforms[0].x - me.x) or me.facing, ""
        hops = me.ground != NOTHING and self.rng.chance(0.006 * self.level.thinks_every)
        return way, "jump" if hops else ""
