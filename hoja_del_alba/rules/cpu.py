"""A CPU player. It meets enemies at the tip of its sword, and gives ground to those that last."""

from dataclasses import dataclass
from typing import NamedTuple

from common.sim import DT, Buttons, Reaction, Seat, press
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Enemy, Hero, World

HOME_X = 560
CORNER_X = 110
SEES_AHEAD = 260
SAFE_GAP = 12
CUTS_WITHIN = tuning.SWORD_REACH + 6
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
    "elite": Level(reaction=11, misjudges=6, alertness=0.97),
}


class Sight(NamedTuple):
    """Of one enemy: where it will be, if it walks on, by the time that this is acted on."""

    x: float
    reach: int


class Cpu:
    def __init__(self, seat: Seat) -> None:
        self._level = LEVELS[seat.level]
        self._rng = seat.rng
        self._eyes: Reaction[list[Sight]] = Reaction(self._level.reaction)
        self._error = 0.0
        self._alert = True

    def __call__(self, world: World) -> Buttons:
        hero = world.hero
        if world.elapsed % RETHINK == 0:
            self._error = self._rng.uniform(-1, 1) * self._level.misjudges
            self._alert = self._rng.chance(self._level.alertness)
        sights = [self._sight(enemy) for enemy in world.enemies if enemy.x < hero.x + SEES_AHEAD]
        seen = self._eyes.see(sights)
        if not seen:
            return press(hold=("right",) if hero.x < HOME_X else ())
        nearest = min(seen, key=lambda enemy: abs(enemy.x - hero.x) - enemy.reach)
        rearmost = min(seen, key=lambda enemy: enemy.x)
        target = rearmost if rearmost.x < hero.x - tuning.SWORD_REACH else nearest
        toward = 1 if target.x >= hero.x else -1
        if self._alert and abs(nearest.x - hero.x) + self._error < nearest.reach + SAFE_GAP:
            return _defend(hero, toward)
        return _fight(hero, toward, distance=abs(target.x - hero.x) + self._error)

    def _sight(self, enemy: Enemy) -> Sight:
        seconds = self._level.reaction * DT if enemy.walking or enemy.knockback else 0
        character = enemy.character
        return Sight(enemy.x + enemy.facing * character.speed * seconds, character.reach)


def _defend(hero: Hero, toward: int) -> Buttons:
    cutting = hero.swing is not None and hero.swing < tuning.SWING_CUTS.stop - 1
    if hero.x > CORNER_X and not cutting and hero.cooldown > 1:
        return press(hold=(RUN[-toward],))
    actions = ["attack"] if hero.cooldown <= 1 else []
    if hero.x <= CORNER_X and hero.y == 0:
        actions.append("jump")
    return press(*actions, hold=(RUN[toward],) if hero.facing != toward else ())


def _fight(hero: Hero, toward: int, distance: float) -> Buttons:
    far = distance > CUTS_WITHIN
    advance = far and (toward < 0 or hero.x < HOME_X)
    actions = ["attack"] if not far and hero.cooldown <= 1 else []
    return press(*actions, hold=(RUN[toward],) if advance or hero.facing != toward else ())
