"""A sensible person, who sees a quarter of a second late and misjudges distance a little."""

from collections import deque
from types import SimpleNamespace

from common.sim import press
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.sides import nearest_rival

LATE = 15
MISJUDGES = 18
GLANCES_EVERY = 4  # Ticks between decisions.
NOT_SOON = 26  # It starts nothing while a blow is nearer than this.
NOTHING = -1
WAYS = {-1: ("left",), 0: (), 1: ("right",)}


def sign(number):
    return (number > 0) - (number < 0)


class Attentive:
    """It shields what it sees coming, hits back after a miss, and pokes from the edge of its reach.

    It knows where its own fighter is, as one does who holds the keys.
    """

    def __init__(self, rng):
        self.rng = rng
        self.pictures = deque(maxlen=LATE + 1)
        self.way = self.shield = self.pause = 0

    def __call__(self, world):
        me = world.fighters[0]
        rival = nearest_rival(world, 0, me.x, me.y)
        flying = [shot for shot in world.shots if shot.owner]
        flying += [hazard for hazard in world.hazards if not hazard.warning]
        self.pictures.append(
            SimpleNamespace(
                x=rival.x,
                y=rival.y,
                vx=rival.vx,
                standing=rival.ground != NOTHING,
                move=rival.move,
                frame=rival.frame,
                shielding=rival.shield.held,
                dazed=rival.shield.broken or rival.stun * (not rival.safe),
                untouchable=not rival.alive or rival.safe > 2 * LATE,
                flying=[(each.x, each.y, each.vx, each.vy) for each in flying],
                warnings=[each.x for each in world.hazards if each.warning and not each.vx],
                tick=world.tick,
            )
        )
        self.pause -= 1
        self.shield -= 1
        action = ""
        if self.pause <= 0 and self.shield <= 0:
            self.pause = GLANCES_EVERY
            self.way, action = self.decide(world, me, self.pictures[0])
        if self.shield > 0:
            return press(hold=("shield",))
        ahead = me.x + 45 * self.way
        if not action and has_ground(world, me.x, me.y) and not has_ground(world, ahead, me.y):
            self.way = 0
        return press(*[action] * bool(action), hold=WAYS[self.way])

    def decide(self, world, me, seen):
        if not has_ground(world, me.x, me.y) and me.ground == NOTHING:
            home = min(world.platforms, key=lambda p: abs(p.x - me.x) - p.half + max(0, p.y - me.y))
            return sign(home.x - me.x), "jump" if me.vy < 0 and me.y < home.y + 60 else ""
        if me.stun or me.slot != NOTHING:
            return 0, ""
        late = world.tick - seen.tick
        across = seen.x + seen.vx * late * 0.6 - me.x + self.rng.uniform(-MISJUDGES, MISJUDGES)
        up = seen.y - me.y
        due = self.next_blow(me, seen, across, up, late)
        if due < 7 and me.shield.health > 30:
            self.shield = 12
            return 0, ""
        for x in seen.warnings:
            if abs(x - me.x) < 75:
                return sign(me.x - x) or 1, ""
        if seen.untouchable:
            return sign(world.platforms[0].x - me.x) * (abs(world.platforms[0].x - me.x) > 90), ""
        if due < NOT_SOON and me.shield.health > 30:
            return 0, ""
        return self.attack(me, seen, across, up, late) or self.walk(world, me, seen, across, up)

    @staticmethod
    def next_blow(me, seen, across, up, late):
        """A guess at the ticks until something hits it."""
        dues = [
            ticks
            for x, y, vx, vy in seen.flying
            for ticks in range(0, 28, 4)
            if abs(x + vx * (late + ticks) - me.x) < 50
            and abs(y + vy * (late + ticks) - me.y - 52) < 80
        ]
        move = seen.move
        if move and abs(across) < move.zone.far + 15 and abs(up) < 110:
            flight = max(0, abs(across) - 100) / 12 if move.throws or move.travel > 90 else 0
            due = move.timing.startup - seen.frame - late + flight
            dues += [due] * (due > -move.timing.active)
        return min(dues, default=NOT_SOON)

    def attack(self, me, seen, across, up, late):
        ready = [
            (slot, move)
            for slot, move in enumerate(me.character.moves)
            if not me.cooldowns[slot]
            and move.trait != "counter"
            and move.zone.near <= abs(across) <= move.zone.far
            and move.zone.low <= up <= move.zone.high
            and (move.travel < 90 or abs(me.x + sign(across) * move.travel) < 380)
        ]
        opening = (seen.move.timing.total - seen.frame if seen.move else seen.dazed) - late
        sure = [
            (move.timing.startup, slot) for slot, move in ready if move.timing.startup < opening
        ]
        if sure:
            return sign(across), SLOTS[max(sure)[1]]
        is_close = abs(across) < 150 and abs(up) < 70 and opening < 6 and not seen.shielding
        if is_close and me.shield.health > 40 and self.rng.chance(0.6):
            self.shield = 14  # Too close to see a blow coming.
            return 0, ""
        if ready and not seen.shielding and self.rng.chance(0.6):
            safe = [slot for slot, move in ready if move.timing.startup < 12 or abs(across) > 170]
            if safe:
                return sign(across), SLOTS[self.rng.choice(safe)]
        return None

    @staticmethod
    def walk(world, me, seen, across, up):
        if up > 80 and seen.standing and abs(across) < 180:
            return sign(across), "jump" if me.vy <= 0 else ""
        if up < -80 and me.ground != NOTHING:
            return sign(world.platforms[0].x - world.platforms[me.ground].x) or 1, ""
        wanted = min(240, me.character.moves[0].zone.far - 15)
        if abs(across) > wanted:
            return sign(across), ""
        return -sign(across) * (abs(across) < wanted - 45), ""


def has_ground(world, x, y):
    return any(abs(x - each.x) < each.half and each.top(x) < y + 12 for each in world.platforms)
