"""A player that locks on, varies its strings, and waits to dash through the blows that it sees."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from blade_rush.rules import tuning
from blade_rush.rules.aims import heart_of
from blade_rush.rules.bodies import nearest
from blade_rush.rules.progress import Offer
from blade_rush.rules.roster import ANYWHERE, ATTACKS
from blade_rush.rules.world import Hero, World
from common.sim import DT, Buttons, Habits, Reaction, Seat, press, ticks


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int  # Ticks.
    alertness: float  # The chance of answering a threat.
    slop: int  # The most ticks by which it mistimes a dodge.
    flair: float  # The chance that a string is more than slashes.
    hesitation: int  # Ticks between strings.


LEVELS = {
    "rookie": Level(reaction=24, alertness=0.3, slop=10, flair=0.2, hesitation=34),
    "rival": Level(reaction=18, alertness=0.65, slop=6, flair=0.5, hesitation=8),
    "elite": Level(reaction=13, alertness=0.95, slop=2, flair=0.8, hesitation=0),
}

# A string is presses, each with the ticks to wait after it. "gun" is held while it waits.
type String = tuple[tuple[str, int], ...]
COMBO: String = (("slash", 10), ("slash", 12), ("slash", 26))
AIR_RAID: String = (("launch", 16), ("jump", 7), ("jump", 9), *COMBO)
FLOURISHES: tuple[String, ...] = (
    AIR_RAID,
    (("slash", 13), *AIR_RAID),
    (("launch", 16), ("gun", 34)),
    (*COMBO, ("gun", 24)),
)
SHIELD_BREAKERS: tuple[String, ...] = (AIR_RAID, (("launch", 24), *COMBO))
FLIER_CATCHERS: tuple[String, ...] = (AIR_RAID[1:], AIR_RAID[1:], (("gun", 36),))
METEOR: String = (("jump", 14), ("launch", 26))
METEOR_CHANCE = 0.15
READING = ticks(seconds=1.6)  # Of an offer.
BROWSING = ticks(seconds=0.5)  # Between presses.
STRIKING_GAP = 1.7
SHOOTING_GAP = 4.5
DASHING_GAP = 7.0  # From nearer, it saves the dash for a dodge.
ORB_DANGER = 2.0
RING_DANGER = 1.3  # Outside a ring, which may be coming on.
DODGES_AT = 7  # Ticks before a blow falls.
FLARE_DANGER = 0.3
JUMPS_AT = 20  # Ticks before a shockwave arrives.
ORBS, FLARES, SHOCKWAVES = 0, -1, -2  # In place of an enemy's id.


class Seen(NamedTuple):
    id: int
    x: float
    z: float
    radius: float
    is_guarding: bool
    is_flying: bool


class Threat(NamedTuple):
    id: int
    x: float
    z: float
    reach: float
    falls_at: float  # On the CPU's clock.
    last_resort: str = ""  # What it presses as it backs off with no dash ready.


class Sight(NamedTuple):
    enemies: list[Seen]  # The nearest, and after it the locked one.
    threats: list[Threat]


class Cpu:
    def __init__(self, seat: Seat) -> None:
        self._level = LEVELS[seat.level]
        self._rng = seat.rng
        self._eyes: Reaction[Sight] = Reaction(self._level.reaction)
        self._habits: Habits[String] = Habits(memory=3)  # Its own, so that none goes stale.
        self._string: list[tuple[str, int]] = []
        self._holding = ""
        self._wait = 0
        self._clock = 0.0  # The enemies' time, which slow motion and hit-stop hold back.
        self._timings: dict[int, int | None] = {}  # How early it will dodge each threat, if at all.

    def __call__(self, world: World) -> Buttons:
        hero = world.hero
        sight = self._eyes.see(self._look(world))
        if world.ascent and world.ascent.offer:
            return self._choose_upgrade(world.ascent.offer)
        if world.hit_stop:
            return Buttons()
        escape = self._escape(hero, sight)
        self._clock += world.pace
        if escape or not sight.enemies or not world.enemies:
            self._string.clear()
            self._wait = 0
            return escape or _to_the_middle(hero)
        closest = sight.enemies[0]
        target = next((seen for seen in sight.enemies if seen.id == world.target), closest)
        strayed = not self._string and _gap(hero, target) > _gap(hero, closest) + 2
        if (world.target is None or strayed) and self._rng.chance(0.25):
            return _steer(0, 0, "lock")
        return self._fight(world, target)

    def _choose_upgrade(self, offer: Offer) -> Buttons:
        """It strolls along the cards, and takes one as the fancy strikes it."""
        waited = tuning.OFFER_TIME - offer.time_left
        if waited < READING or waited % BROWSING:
            return Buttons()
        return press(self._rng.choice(("left", "right", "slash", "slash", "slash")))

    def _look(self, world: World) -> Sight:
        watched = nearest(world.hero, world.enemies), world.enemy(world.target)
        enemies = [
            Seen(e.id, e.x, e.z, e.character.radius, e.is_guarding, e.is_flying)
            for e in watched
            if e
        ]
        threats = list(self._hazards(world))
        for enemy in world.enemies:
            if enemy.state == "windup":
                reach = ATTACKS[enemy.attack].radius + RING_DANGER
                falls_at = self._clock + enemy.length - enemy.elapsed
                threats.append(Threat(enemy.id, *heart_of(enemy, world.hero), reach, falls_at))
        lead = self._level.reaction * DT * world.pace
        for orb in world.orbs:
            x, z = orb.x + orb.vx * lead, orb.z + orb.vz * lead
            threats.append(Threat(ORBS, x, z, ORB_DANGER, self._clock + self._level.reaction))
        return Sight(enemies, threats)

    def _hazards(self, world: World) -> Iterator[Threat]:
        hero = world.hero
        for flare in world.flares:
            if flare.age >= 0:
                falls_at = self._clock + tuning.FLARE_WARNING - flare.age
                yield Threat(FLARES, flare.x, flare.z, tuning.FLARE_RADIUS + FLARE_DANGER, falls_at)
        for wave in world.shockwaves:
            out = hypot(wave.x - hero.x, wave.z - hero.z)
            due = (out - wave.radius) / (tuning.SHOCKWAVE_SPEED * DT)
            if 0 < due < JUMPS_AT + self._level.reaction:
                yield Threat(SHOCKWAVES, wave.x, wave.z, ANYWHERE, self._clock + due, "jump")

    def _escape(self, hero: Hero, sight: Sight) -> Buttons | None:
        near = [t for t in sight.threats if hypot(t.x - hero.x, t.z - hero.z) < t.reach]
        known = self._timings
        self._timings = {t.id: known[t.id] if t.id in known else self._timing() for t in near}
        if hero.dash or hero.y > tuning.BLOW_HEIGHT:
            return None
        for threat in sorted(near, key=lambda threat: threat.falls_at):
            timing, due = self._timings[threat.id], threat.falls_at - self._clock
            if timing is None or due < 0 or hero.invulnerable > due:
                continue
            if hero.dash_cooldown > due:
                button = "" if hero.y else threat.last_resort
                return _steer(hero.x - threat.x, hero.z - threat.z, button)
            if due <= timing:
                return _steer(threat.x - hero.x, threat.z - hero.z, "dash")
        return None

    def _timing(self) -> int | None:
        if not self._rng.chance(self._level.alertness):
            return None
        return DODGES_AT + self._rng.integer(-self._level.slop, self._level.slop)

    def _choose_string(self, hero: Hero) -> String:
        string = COMBO
        if not hero.launcher_cooldown and self._rng.chance(self._level.flair):
            string = self._rng.choice([s for s in FLOURISHES if not self._habits.share(s)])
        self._habits.note(string)
        return string

    def _answer(self, world: World, target: Seen, gap: float) -> String:
        """What a shield or a flier calls for, or an upgrade allows."""
        is_near = gap < STRIKING_GAP
        if target.is_flying and gap < SHOOTING_GAP:
            return self._rng.choice(FLIER_CATCHERS)
        if target.is_guarding and is_near and self._rng.chance(self._level.alertness):
            is_ready = not world.hero.launcher_cooldown
            return self._rng.choice(SHIELD_BREAKERS) if is_ready else (("", 4),)
        if is_near and world.has("meteor") and self._rng.chance(METEOR_CHANCE):
            return METEOR
        return ()

    def _fight(self, world: World, target: Seen) -> Buttons:
        hero = world.hero
        gap = _gap(hero, target)
        x, z = (target.x - hero.x, target.z - hero.z) if gap > STRIKING_GAP - 0.4 else (0.0, 0.0)
        if self._wait:
            self._wait -= 1
            return Buttons(frozenset({"gun"})) if self._holding == "gun" else _steer(x, z)
        if not self._string:
            answer = self._answer(world, target, gap)
            if answer or gap < STRIKING_GAP:
                self._string = list(answer or self._choose_string(hero))
                if self._level.hesitation:
                    self._string.append(("", self._level.hesitation))
            elif gap < SHOOTING_GAP and self._rng.chance(0.02):
                self._string = [("gun", 12)]
            else:
                return _steer(x, z, "dash" if gap > DASHING_GAP and self._rng.chance(0.02) else "")
        self._holding, self._wait = self._string.pop(0)
        return _steer(x, z, self._holding)


def _gap(hero: Hero, seen: Seen) -> float:
    return hypot(seen.x - hero.x, seen.z - hero.z) - seen.radius


def _to_the_middle(hero: Hero) -> Buttons:
    return _steer(-hero.x, -hero.z) if hypot(hero.x, hero.z) > 1.5 else Buttons()


def _steer(x: float, z: float, action: str = "") -> Buttons:
    pressed = frozenset({action} if action else ())
    length = hypot(x, z) or 1.0
    return Buttons(pressed, pressed, round(x / length, 2), round(z / length, 2))
