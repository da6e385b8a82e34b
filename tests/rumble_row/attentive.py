"""A sensible person in the first seat, who sees a quarter of a second late."""

from collections import deque
from types import SimpleNamespace

from common.sim import press

LATE = 15  # Ticks.
MISJUDGES = 0.2  # Metres, at most.
ON_THE_FLOOR = ("launched", "down", "ko")
BUTTONS = {"sweep": ("light_kick", "down"), "crouch_jab": ("light_punch", "down")}
POKES = ("light_punch", "light_kick", "heavy_punch", "heavy_kick", "sweep", "crouch_jab")


class Attentive:
    """Blocks what it sees coming, hits back after a miss or a block, and varies its attacks."""

    def __init__(self, rng):
        self.rng = rng
        self.sights = deque(maxlen=LATE + 1)
        self.error = 0.0
        self.holding = ()
        self.holds_for = 0
        self.guards_low = False

    def __call__(self, world):
        self.me, foe = world.fighters
        seen = ("x", "y", "vx", "state", "attack", "frame", "crouched", "stun", "character")
        self.sights.append(SimpleNamespace(**{name: getattr(foe, name) for name in seen}))
        self.foe = foe = self.sights[0]
        self.forward, self.back = ("right", "left") if foe.x > self.me.x else ("left", "right")
        self.distance = abs(foe.x - self.me.x) + self.error
        self.holds_for -= 1
        if self.me.state == "launched":  # It will get up expecting more of the same.
            self.guards_low = foe.attack == "sweep" if foe.attack else self.guards_low
        elif self.me.state != "down":
            self.guards_low = self.me.crouched
        if self.me.state == "attack":
            return self.follow_up()
        if self.me.airborne and self.me.free:
            return self.strike("heavy_kick") if self.me.vy < -2 else press()
        if reaction := self.react():
            self.holds_for = 0
            return reaction
        if not self.me.free:
            self.hold(("block", "down") if self.guards_low else ("block",), 3, 8)
        if self.holds_for <= 0:
            self.error = self.rng.uniform(-MISJUDGES, MISJUDGES)
            return self.choose()
        return press(hold=self.holding)

    def follow_up(self):
        self.holds_for = 0
        follows = self.me.character.strings.get(self.me.attack)
        if self.me.confirmed and follows and self.reaches(follows[0]):
            return self.strike(follows[0])
        return press(hold=("block",))

    def react(self):
        foe = self.foe
        if foe.state in ON_THE_FLOOR:
            return None
        if foe.y > 0 and foe.attack != "special":
            return press(hold=("block",)) if self.distance < 4 else None
        if foe.state != "attack":
            is_winded = foe.state == "idle" and foe.stun
            return self.punish(foe.stun - LATE) if is_winded else None
        move = foe.character.moves[foe.attack]
        frame = foe.frame + LATE
        if frame <= move.timing.startup + move.timing.active and not self.me.stun:
            is_near = self.distance < move.reach + (3.5 if foe.attack == "special" else 1.4)
            guard = ("block", "down") if foe.attack == "sweep" else ("block",)
            return press(hold=guard) if is_near else None
        if foe.y > 1.2:
            return press(hold=(self.forward,) if self.distance > 2 else ())
        return self.punish(move.timing.total - frame)

    def punish(self, time):
        """With the hardest attack that looks quick enough."""
        if self.me.stun > 1:
            return None
        moves = self.me.character.moves
        quick = [each for each in self.in_reach() if moves[each].timing.startup <= time + 2]
        if quick:
            return self.strike(max(quick, key=lambda each: moves[each].damage))
        return press(hold=(self.forward,)) if time > 10 else None

    def choose(self):
        foe, roll = self.foe, self.rng.random()
        if foe.state in ON_THE_FLOOR and (foe.state != "down" or foe.stun > LATE + 10):
            return self.hold((self.forward,) if self.distance > 2 else (), 2, 4)
        if options := self.in_reach():
            if foe.state == "block" and "sweep" in options and roll < 0.6:
                return self.strike("sweep")
            if roll < 0.5:
                return self.strike(self.quicker(self.rng.choice(options), self.rng.choice(options)))
            if roll < 0.8:
                return self.hold(("block", "down") if foe.crouched else ("block",), 10, 22)
            return self.hold((self.back,), 8, 14)
        if self.distance > 4:
            return self.hold((self.forward,), 4, 8)
        if roll < 0.06:
            return press("up", hold=(self.forward,))
        if roll < 0.55:
            return self.hold((self.forward,), 4, 8)
        return self.hold((self.back,) if roll < 0.75 else ("block",), 6, 14)

    def in_reach(self):
        ducked = ("light_punch", "heavy_punch") if self.foe.crouched else ()
        return [each for each in POKES if each not in ducked and self.reaches(each)]

    def reaches(self, attack):
        move = self.me.character.moves[attack]
        step = move.blow.forward * 0.13
        return self.distance < move.reach + step + self.foe.character.half_width

    def quicker(self, *attacks):
        return min(attacks, key=lambda each: self.me.character.moves[each].timing.startup)

    def strike(self, attack):
        button, *held = BUTTONS.get(attack, (attack,))
        return press(button, hold=tuple(held))

    def hold(self, actions, least, most):
        self.holding, self.holds_for = actions, self.rng.integer(least, most)
        return press(hold=actions)
