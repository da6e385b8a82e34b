"""A sensible person at the keys, who sees a quarter of a second late and misjudges a little."""

from collections import deque
from itertools import cycle
from math import dist

from blade_rush.rules import tuning
from blade_rush.rules.aims import heart_of
from blade_rush.rules.roster import ATTACKS
from common.sim import press

LATE = 15
RUSH = 1.5  # How far it expects a ring to have come on, by the time that it acts.
STRINGS = (
    ("slash", "slash", "slash"),
    ("launch", "jump", "jump", "slash", "slash", "slash"),
    ("slash", "slash", "launch", "gun", "gun"),
)
AT_A_SHIELD = STRINGS[1]
AT_A_FLIER = STRINGS[1][1:]
TICKS_AFTER = {"slash": 15, "launch": 19, "jump": 8, "gun": 12}


class Attentive:
    """It locks on, walks up, takes its strings in turn, and dashes at a ring that is nearly full.

    With no dash ready it backs out of the ring. It steers with the eight ways of a keyboard.
    In Ascent it launches shields, chases fliers, jumps shockwaves and takes the middle upgrade.
    """

    def __init__(self, rng):
        self.rng = rng
        self.pictures = deque(maxlen=LATE + 1)
        self.frozen = deque(maxlen=LATE)  # It feels the hit-stop of its own cuts.
        self.strings = cycle(STRINGS)
        self.to_press = []
        self.pause = self.tick = 0
        self.distance_error = self.timing_error = 0

    def __call__(self, world):
        hero = world.hero
        me = hero.x, hero.z
        if self.tick % 30 == 0:
            self.distance_error = self.rng.uniform(-0.3, 0.3)
            self.timing_error = self.rng.integer(-4, 4)
        self.tick += 1
        self.pause = max(0, self.pause - 1)
        self.pictures.append(picture_of(world))
        self.frozen.append(bool(world.hit_stop))
        target, rings, orbs, shockwaves = self.pictures[0]
        if world.ascent and world.ascent.offer:
            return press("slash") if self.tick % 180 == 0 else press()
        if self.tick == 1:
            return press("lock")
        for place, radius, ticks_left in rings:
            left = ticks_left - LATE + sum(self.frozen)
            if dist(me, place) + self.distance_error < radius + RUSH and left > -2:
                if hero.dash_cooldown > max(0, left):
                    return self.react(keys_from(place, me))
                if left < 8 + self.timing_error:
                    return self.react(keys_from(me, place), "dash")
        for place, radius in shockwaves:
            if 0 < dist(me, place) - radius + self.distance_error < 2.2 and not hero.y:
                return self.react((), "jump")
        for place in orbs:
            if dist(me, place) + self.distance_error < 1.8:
                return self.react(keys_from(me, place), "dash")
        return self.fight(me, *target) if target else self.react(())

    def react(self, keys, *buttons):
        self.to_press = []
        return press(*buttons, hold=keys)

    def fight(self, me, place, radius, answer):
        gap = dist(me, place) - radius + self.distance_error
        keys = keys_from(me, place) if gap > 1.5 else ()
        if not self.to_press and not self.pause and gap < (4 if answer == AT_A_FLIER else 2.1):
            self.to_press = list(answer or next(self.strings))
        if self.pause or not self.to_press:
            return press(hold=keys)
        button = self.to_press.pop(0)
        self.pause = TICKS_AFTER[button] + self.rng.integer(0, 3)
        return press(button, hold=keys)


def picture_of(world):
    """The locked enemy, the rings with the ticks that they have left, the orbs and shockwaves."""
    locked = world.enemy(world.target)
    target = locked and ((locked.x, locked.z), locked.character.radius, answer_to(locked))
    rings = [
        (
            heart_of(enemy, world.hero),
            ATTACKS[enemy.attack].radius,
            (enemy.length - enemy.elapsed) / world.pace,
        )
        for enemy in world.enemies
        if enemy.state == "windup"
    ]
    rings += [
        ((flare.x, flare.z), tuning.FLARE_RADIUS - RUSH + 0.3, tuning.FLARE_WARNING - flare.age)
        for flare in world.flares
        if flare.age >= 0
    ]
    ahead = LATE / 60 * world.pace
    orbs = [(orb.x + orb.vx * ahead, orb.z + orb.vz * ahead) for orb in world.orbs]
    spread = tuning.SHOCKWAVE_SPEED * ahead
    shockwaves = [((wave.x, wave.z), wave.radius + spread) for wave in world.shockwaves]
    return target, sorted(rings, key=lambda ring: ring[2]), orbs, shockwaves


def answer_to(enemy):
    if enemy.is_flying:
        return AT_A_FLIER
    return AT_A_SHIELD if enemy.is_guarding else ()


def keys_from(start, end):
    across, up = end[0] - start[0], end[1] - start[1]
    least = 0.38 * dist(start, end)
    ways = {"left": -across, "right": across, "down": -up, "up": up}
    return tuple(way for way, length in ways.items() if length > least)
