"""A sensible person, who sees a quarter of a second late and misjudges distance a little."""

from collections import deque
from copy import copy

from common.sim import press

DELAY = 15
MISJUDGED = 0.25  # The most by which a distance is, in units. A fighter is 1.1 wide.
SLOPPY_TICKS = 3  # The most by which a jump is early or late.
SPECIALS = {1: "special1", 2: "special2", 3: "special3"}
GROUND_ULTIMATES = ("rage", "wave")


def keys(way):
    return ("right",) if way > 0 else ("left",) if way < 0 else ()


class Attentive:
    """It dodges what it sees coming, waits just out of reach, and goes in after a miss."""

    def __init__(self, rng):
        self.rng = rng
        self.memory = deque(maxlen=DELAY + 1)
        self.ticks = 0

    def __call__(self, world):
        me, rival = world.fighters
        shots = [copy(shot) for shot in world.shots if shot.owner != 0 and not shot.spent]
        self.memory.append((copy(rival), shots, list(world.puddles)))
        rival, shots, puddles = self.memory[0]
        if self.ticks % 24 == 0:
            self.error = self.rng.uniform(-MISJUDGED, MISJUDGED)
            self.jump_lead = 13 + self.rng.integer(-SLOPPY_TICKS, SLOPPY_TICKS)
            self.is_patient = self.rng.chance(0.6)
            self.special = self.rng.integer(1, 3)
        self.ticks += 1
        if world.phase != "fight" or me.move or me.helpless:
            return press()
        self.puddles = [] if me.bonus.never_slips else puddles
        self.forward = 1 if rival.x > me.x else -1
        self.gap = abs(self.expected_x(rival) - me.x) + self.error
        return self.dodge(me, rival, shots) or self.attack(me, rival) or self.move(me, rival)

    def expected_x(self, rival):
        ticks = 6 if rival.move or rival.helpless else DELAY
        return rival.x + rival.vx * ticks / 60

    def dodge(self, me, rival, shots):
        for shot in shots:
            ahead = me.x - shot.x
            if shot.vx and ahead * shot.vx > 0:
                arrives = (abs(ahead) - 1 + self.error) / abs(shot.vx) * 60 - min(0, shot.age)
                if DELAY - 4 < arrives < DELAY + 30:
                    return self.jump_in_time(me, arrives - DELAY, self.forward)
            elif not shot.vx and abs(ahead) < shot.row.half_width + 1.4:
                return self.run(me, ahead if shot.row.pulses else me.vx or -self.forward)
        move = rival.move
        if move is None or move.style == "strike" or move.sprays_soda:
            return None
        wind_up = move.timing.startup - rival.frame
        if wind_up <= (-move.timing.active if move.style == "dash" else 0):
            return None
        if move.style == "summon":
            return self.run(me, me.vx or -self.forward)
        if move.style == "blink":
            return self.walk(me, self.forward)
        if move.style == "ultimate" and move.casts not in GROUND_ULTIMATES:
            return self.run(me, -self.forward)
        in_reach = self.gap < self.reach(me) and not rival.invulnerable
        if rival.facing == self.forward or (in_reach and wind_up > DELAY + 4):
            return None  # A jab will cut it short.
        arrives = max(0, wind_up) + max(0, self.gap - 2) * (2 if move.style == "tether" else 3.5)
        if move.style == "ultimate":
            arrives += DELAY  # The freeze has given time to see it.
        return self.jump_in_time(me, arrives - DELAY, 0)

    def jump_in_time(self, me, arrives, way):
        if me.grounded:
            return press("jump") if arrives < self.jump_lead else press()
        return press(hold=keys(way))

    def run(self, me, way):
        return self.walk(me, -me.x if abs(me.x) > 8.5 and way * me.x > 0 else way)

    def attack(self, me, rival):
        if rival.invulnerable:
            return None
        moves = me.character.moves
        is_stuck = rival.helpless or rival.charm or rival.off_balance
        is_level = abs(rival.y - me.y) < 1 if rival.grounded else rival.vy < 2
        if me.meter >= 100 and me.grounded and self.gap < (4 if is_stuck else 2.6):
            return press("ultimate")
        ready = [slot for slot in SPECIALS if not me.cooldowns[slot]]
        choices = ready if is_stuck else [slot for slot in ready if slot == self.special]
        for slot in choices:
            move = moves[slot]
            is_only_a_step = move.style == "dash" and not move.blow
            in_range = (
                self.gap > 7
                if is_only_a_step
                else 2.4 < self.gap < (3.6 if move.sprays_soda else 5)
            )
            is_dry = move.style != "dash" or not self.soda_within(me, self.forward, 6)
            if in_range and is_level and is_dry and me.grounded:
                return press(SPECIALS[slot])
        if self.gap < self.reach(me) and is_level and me.y < rival.y + 2 and not me.cooldowns[0]:
            return press("attack")
        return None

    def move(self, me, rival):
        if me.grounded and rival.grounded and rival.y > me.y + 1.5 and self.gap < 3:
            return press("jump", hold=keys(self.forward))
        if me.y > rival.y + 1 and me.grounded:
            return press(hold=("down",))
        is_open = (rival.move and not rival.invulnerable) or rival.helpless or rival.charm
        if is_open or not (self.is_patient or me.cooldowns[0] or me.off_balance):
            return self.walk(me, self.forward if self.gap > self.reach(me) - 0.2 else 0)
        room = self.gap - self.reach(rival)
        return self.walk(me, self.forward * ((room > 0.9) - (room < 0.4)))

    def walk(self, me, way):
        if me.grounded and self.soda_within(me, way, 0.4):
            return press("jump", hold=keys(way))
        return press(hold=keys(way))

    def soda_within(self, me, way, distance):
        edges = ((p.x - me.x) * (1 if way > 0 else -1) - p.half_width for p in self.puddles)
        return way != 0 and any(-1 < edge < distance for edge in edges)

    def reach(self, fighter):
        return 2 * fighter.character.moves[0].box.half_width + 0.55
