"""A CPU player. It parries with a keen sword. With a dull one it gives ground, or else jumps."""

from dataclasses import dataclass
from typing import NamedTuple

from common.sim import DT, Buttons, Reaction, Seat, press
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.night_cpu import NightCpu
from hoja_del_alba.rules.world import Enemy, Hero, World

HOME_X = 620
CORNER_X = 110
SEES_AHEAD = 200
SAFE_GAP = 12
PARRY_GAP = 16  # Beyond an enemy's reach. Its sword glints by then.
JUMP_GAP = 10
CUTS_WITHIN = tuning.SWORD_REACH + 2
WALKS_UP_TO = 140  # It lets an enemy come the rest of the way.
CUTS_BELOW = 100  # On the way down from a jump.
RETHINK = 30  # Ticks for which a misjudgement or a lapse lasts.
RUN = {-1: "left", 1: "right"}


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int  # Ticks.
    misjudges: float  # The most, in pixels, that its sense of distance is out.
    alertness: float  # The share of the time that it minds its guard.


LEVELS = {
    "rookie": Level(reaction=22, misjudges=30, alertness=0.1),
    "rival": Level(reaction=16, misjudges=16, alertness=0.55),
    "elite": Level(reaction=11, misjudges=4, alertness=0.97),
}


class Sight(NamedTuple):
    """Of one enemy: where it will be, if it walks on, by the time that this is acted on."""

    x: float
    reach: int
    is_dazed: bool


class Cpu:
    def __init__(self, seat: Seat) -> None:
        self._level = LEVELS[seat.level]
        self._rng = seat.rng
        self._eyes: Reaction[list[Sight]] = Reaction(self._level.reaction)
        self._error = 0.0
        self._alert = True
        self._at_night = NightCpu(seat)

    def __call__(self, world: World) -> Buttons:
        if world.night:
            return self._at_night(world, world.night)
        hero = world.hero
        if world.elapsed % RETHINK == 0:
            self._error = self._rng.uniform(-1, 1) * self._level.misjudges
            self._alert = self._rng.chance(self._level.alertness)
        horizon = hero.x + SEES_AHEAD
        seen = self._eyes.see([self._sight(enemy) for enemy in world.enemies if enemy.x < horizon])
        if not seen:
            return press(hold=("right",) if hero.x < HOME_X else ())
        rearmost = min(seen)
        is_escaping = rearmost.x < hero.x - tuning.SWORD_REACH
        target = rearmost
        if rearmost.x < hero.x and not is_escaping:
            target = min(seen, key=lambda enemy: abs(enemy.x - hero.x))
        toward = 1 if target.x >= hero.x else -1
        distance = abs(target.x - hero.x) + self._error
        if hero.y:
            return _come_down_cutting(hero, toward)
        if not self._alert or is_escaping or (hero.facing != toward and not hero.dull):
            return _fight(hero, toward, distance)
        margin = _margin(hero, seen) + self._error
        if not hero.dull and not target.is_dazed:
            return press("attack") if margin < PARRY_GAP and hero.cooldown <= 1 else press()
        if hero.dull and not _may_be_parrying(hero) and margin < SAFE_GAP:
            return _defend(hero, toward, margin)
        return _fight(hero, toward, distance)

    def _sight(self, enemy: Enemy) -> Sight:
        seconds = self._level.reaction * DT if enemy.walking else 0
        character = enemy.character
        x = enemy.x + enemy.facing * character.speed * seconds
        return Sight(x, character.reach, enemy.dazed > 0)


def _margin(hero: Hero, seen: list[Sight]) -> float:
    """How far he is outside the reach of all who could strike."""
    margins = [abs(enemy.x - hero.x) - enemy.reach for enemy in seen if not enemy.is_dazed]
    return min(margins, default=SEES_AHEAD)


def _may_be_parrying(hero: Hero) -> bool:
    return hero.parries and hero.swing is not None and hero.swing < tuning.SWING_CUTS.stop


def _come_down_cutting(hero: Hero, toward: int) -> Buttons:
    actions = ["attack"] if hero.rise < 0 and hero.y < CUTS_BELOW else []
    return press(*actions, hold=(RUN[toward],) if hero.facing != toward else ())


def _defend(hero: Hero, toward: int, margin: float) -> Buttons:
    if margin < JUMP_GAP and hero.x <= CORNER_X:
        return press("jump")
    cutting = hero.swing is not None and hero.swing < tuning.SWING_CUTS.stop - 1
    if hero.x > CORNER_X and not cutting and hero.cooldown > 1:
        return press(hold=(RUN[-toward],))
    actions = ["attack"] if hero.cooldown <= 1 else []
    return press(*actions, hold=(RUN[toward],) if hero.facing != toward else ())


def _fight(hero: Hero, toward: int, distance: float) -> Buttons:
    far = distance > CUTS_WITHIN
    advance = far and (toward < 0 or (hero.x < HOME_X and distance > WALKS_UP_TO))
    actions = ["attack"] if not far and hero.cooldown <= 1 else []
    return press(*actions, hold=(RUN[toward],) if advance or hero.facing != toward else ())
