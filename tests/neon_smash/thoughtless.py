"""Players who do not think, but who know more of this game than `sim --bots` does."""

from common.sim import press
from neon_smash.rules.attacks import SLOTS

NOTHING = -1


def way_to(offset):
    return ("right",) if offset > 0 else ("left",)


class WalksIn:
    """It walks at its rival, presses any ready attack that reaches, and never shields."""

    slots = range(4)
    minds_its_reach = True

    def __init__(self, rng):
        self.rng = rng

    def __call__(self, world):
        me, rival = world.fighters
        floor = world.platforms[0]
        if abs(me.x - floor.x) > floor.half - 10:
            falls = me.ground == NOTHING and me.vy < 0 and me.y < floor.y + 60
            return press(*["jump"] * falls, hold=way_to(floor.x - me.x))
        across, up = rival.x - me.x, rival.y - me.y
        ready = [
            SLOTS[slot]
            for slot, move in enumerate(me.character.moves)
            if slot in self.slots and not me.cooldowns[slot]
            if not self.minds_its_reach or (abs(across) < move.zone.far and abs(up) < 90)
        ]
        if ready:
            return press(self.rng.choice(ready), hold=way_to(across))
        climbs = up > 90 and abs(across) < 150 and me.vy <= 0
        return press(*["jump"] * climbs, hold=way_to(across))


class Flails(WalksIn):
    minds_its_reach = False


class Jabs(WalksIn):
    slots = (0,)


class JumpsIn(WalksIn):
    def __call__(self, world):
        me, rival = world.fighters
        across = rival.x - me.x
        if me.state == "grounded" and abs(across) < 300 and rival.alive:
            return press("jump", hold=way_to(across))
        return super().__call__(world)


class Plods:
    """It walks in, and at a slow beat uses any attack that reaches."""

    beat, reach_share = 45, 1.0
    shields_within = 0
    hops_every = 0

    def __init__(self, rng):
        self.rng = rng
        self.ready_at = 0

    def __call__(self, world):
        me, rival = world.fighters
        floor = world.platforms[0]
        if abs(me.x - floor.x) > floor.half - 10:
            falls = me.ground == NOTHING and me.vy < 0 and me.y < floor.y + 60
            return press(*["jump"] * falls, hold=way_to(floor.x - me.x))
        across, up = rival.x - me.x, rival.y - me.y
        ready = [
            SLOTS[slot]
            for slot, move in enumerate(me.character.moves)
            if not me.cooldowns[slot] and abs(across) < move.zone.far * self.reach_share
        ]
        is_free = me.slot == NOTHING and not me.stun
        if ready and is_free and abs(up) < 90 and world.tick >= self.ready_at:
            self.ready_at = world.tick + self.beat
            return press(self.rng.choice(ready), hold=way_to(across))
        if abs(across) < self.shields_within and me.shield.health > 30 and me.ground != NOTHING:
            return press(hold=("shield",))
        hops = self.hops_every > 0 and world.tick % self.hops_every == 0
        return press(*["jump"] * hops, hold=way_to(across) if abs(across) > 25 else ())


class Turtles(Plods):
    """It is slower still, hops on its way in, and waits behind its shield."""

    beat, reach_share = 80, 0.8
    shields_within = 220
    hops_every = 50


class Hovers:
    """As Dragon Human it flaps up to a top corner, and stays there."""

    corner = -590

    def __init__(self, rng):
        pass

    def __call__(self, world):
        me = world.fighters[0]
        steering = way_to(self.corner - me.x) if abs(self.corner - me.x) > 40 else ()
        return press(*["jump"] * (me.vy <= 0), hold=steering)


class Runs:
    """It keeps away from its rival, and leaps over them when it is cornered."""

    def __init__(self, rng):
        self.side = -1

    def __call__(self, world):
        me, rival = world.fighters
        floor = world.platforms[0]
        goal = floor.x + self.side * (floor.half - 70)
        is_pressed = abs(rival.x - me.x) < 230 and abs(rival.y - me.y) < 150
        if is_pressed and abs(goal - me.x) < 60:
            self.side = -self.side
        is_off = abs(me.x - floor.x) > floor.half
        leaps = (is_pressed or is_off) and me.vy <= 0
        steering = way_to(goal - me.x) if abs(goal - me.x) > 30 else ()
        return press(*["jump"] * leaps, hold=steering)


class Blinks(WalksIn):
    """It walks in too, and raises its shield by the clock, whatever is happening."""

    every, length = 40, 8

    def __call__(self, world):
        is_due = world.tick % self.every < self.length and world.fighters[0].ground != NOTHING
        return press(hold=("shield",)) if is_due else super().__call__(world)


class Rolls(WalksIn):
    """It walks in too, and dodges whenever it can."""

    def __call__(self, world):
        me, rival = world.fighters
        if me.state == "grounded" and not me.dodge.rest and abs(rival.x - me.x) < 260:
            return press("dodge", hold=way_to(rival.x - me.x))
        return super().__call__(world)


class RollsAway(Runs):
    def __call__(self, world):
        me, rival = world.fighters
        if me.state == "grounded" and not me.dodge.rest and abs(rival.x - me.x) < 160:
            return press("dodge", hold=way_to(world.platforms[0].x - me.x))
        return super().__call__(world)
