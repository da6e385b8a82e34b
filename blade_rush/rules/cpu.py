"""A player that locks on, strings every move together and dodges what it notices in time."""

from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from blade_rush.rules import tuning
from blade_rush.rules.roster import ATTACKS
from blade_rush.rules.world import Hero, World
from common.sim import DT, Buttons, Reaction, Seat, atan2, cos, sin


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int  # Ticks.
    alertness: float  # The chance of answering a threat.
    flair: float  # The chance that a string is more than slashes.
    hesitation: int  # Ticks between strings.


LEVELS = {
    "rookie": Level(reaction=24, alertness=0.1, flair=0.2, hesitation=34),
    "rival": Level(reaction=18, alertness=0.45, flair=0.5, hesitation=8),
    "elite": Level(reaction=13, alertness=0.7, flair=0.8, hesitation=0),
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
STRIKING_GAP = 1.7
SHOOTING_GAP = 4.5
ORB_DANGER = 2.0


class Seen(NamedTuple):
    id: int
    x: float
    z: float
    radius: float
    ring: float  # The radius of the blow that it is winding up, or 0.
    due: float  # Ticks until that falls.


class Sight(NamedTuple):
    enemies: list[Seen]
    orbs: list[tuple[float, float]]


class Cpu:
    def __init__(self, seat: Seat) -> None:
        self._level = LEVELS[seat.level]
        self._rng = seat.rng
        self._eyes: Reaction[Sight] = Reaction(self._level.reaction)
        self._string: list[tuple[str, int]] = []
        self._holding = ""
        self._wait = 0
        self._noticed: dict[int, bool] = {}  # By windup; 0 stands for the orbs in flight.

    def __call__(self, world: World) -> Buttons:
        hero = world.hero
        sight = self._eyes.see(self._look(world))
        if world.hit_stop:
            return Buttons()
        escape = self._escape(hero, sight)
        if escape or not sight.enemies or not world.enemies:
            self._string.clear()
            self._wait = 0
            return escape or _to_the_middle(hero)
        closest = min(sight.enemies, key=lambda seen: _gap(hero, seen))
        target = next((seen for seen in sight.enemies if seen.id == world.target), closest)
        strayed = not self._string and _gap(hero, target) > _gap(hero, closest) + 2
        if (world.target is None or strayed) and self._rng.chance(0.25):
            return _steer(0, 0, "lock")
        return self._fight(hero, target)

    def _look(self, world: World) -> Sight:
        enemies = []
        for enemy in world.enemies:
            ring = ATTACKS[enemy.attack].radius if enemy.state == "windup" else 0.0
            due = enemy.length - enemy.elapsed
            enemies.append(Seen(enemy.id, enemy.x, enemy.z, enemy.character.radius, ring, due))
        lead = self._level.reaction * DT
        orbs = [(orb.x + orb.vx * lead, orb.z + orb.vz * lead) for orb in world.orbs]
        return Sight(enemies, orbs)

    def _escape(self, hero: Hero, sight: Sight) -> Buttons | None:
        threats = {
            seen.id: (seen.x, seen.z)
            for seen in sight.enemies
            if seen.ring
            and seen.due < self._level.reaction + 12
            and hypot(seen.x - hero.x, seen.z - hero.z) < seen.ring + 0.3
        }
        for x, z in sight.orbs:
            if hypot(x - hero.x, z - hero.z) < ORB_DANGER:
                threats[0] = x, z
        for threat in threats:
            if threat not in self._noticed:
                self._noticed[threat] = self._rng.chance(self._level.alertness)
        self._noticed = {threat: self._noticed[threat] for threat in threats}
        for threat, (x, z) in threats.items():
            if self._noticed[threat] and not hero.invulnerable and hero.y < tuning.BLOW_HEIGHT:
                if hero.dash_cooldown:
                    return _steer(hero.x - x, hero.z - z, "jump")
                past = atan2(z - hero.z, x - hero.x) + 0.7
                return _steer(cos(past), sin(past), "dash")
        return None

    def _fight(self, hero: Hero, target: Seen) -> Buttons:
        gap = _gap(hero, target)
        x, z = (target.x - hero.x, target.z - hero.z) if gap > STRIKING_GAP - 0.4 else (0.0, 0.0)
        if self._wait:
            self._wait -= 1
            return Buttons(frozenset({"gun"})) if self._holding == "gun" else _steer(x, z)
        if not self._string:
            if gap < STRIKING_GAP:
                fancy = not hero.launcher_cooldown and self._rng.chance(self._level.flair)
                self._string = list(self._rng.choice(FLOURISHES) if fancy else COMBO)
                if self._level.hesitation:
                    self._string.append(("", self._level.hesitation))
            elif gap < SHOOTING_GAP and self._rng.chance(0.02):
                self._string = [("gun", 12)]
            else:
                return _steer(x, z, "dash" if gap > 4 and self._rng.chance(0.02) else "")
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
