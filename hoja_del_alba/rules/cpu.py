"""A CPU player. It meets enemies at the tip of its sword, and gives ground to those that last."""

from dataclasses import dataclass
from typing import NamedTuple

from common.sim import DT, Buttons, Reaction, Seat, press
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import Hero, World

HOME_X = 560
CORNER_X = 110
SIGHT = 260
SAFE_GAP = 12


@dataclass(frozen=True)
class Level:
    reaction: int  # Ticks.
    misjudges: float  # The most, in pixels, that its sense of distance is out.
    alertness: float  # The share of the time that it minds its guard.


LEVELS = {
    "rookie": Level(reaction=22, misjudges=30, alertness=0.1),
    "rival": Level(reaction=16, misjudges=16, alertness=0.55),
    "elite": Level(reaction=11, misjudges=6, alertness=0.97),
}


class Sighting(NamedTuple):
    x: float
    stats: tuning.Kind


class Swordsman:
    def __init__(self, seat: Seat) -> None:
        self._level = LEVELS[seat.level]
        self._rng = seat.rng
        self._eyes: Reaction[list[Sighting]] = Reaction(self._level.reaction)
        self._error = 0.0
        self._alert = True

    def __call__(self, world: World) -> Buttons:
        hero = world.hero
        if world.elapsed % 30 == 0:
            self._error = self._rng.uniform(-1, 1) * self._level.misjudges
            self._alert = self._rng.chance(self._level.alertness)
        seen = self._eyes.see(self._look(world))
        if not seen:
            return press(hold=("right",) if hero.x < HOME_X else ())
        nearest = min(seen, key=lambda enemy: abs(enemy.x - hero.x) - enemy.stats.reach)
        rearmost = min(seen, key=lambda enemy: enemy.x)
        target = rearmost if rearmost.x < hero.x - tuning.SWORD_REACH else nearest
        toward = 1 if target.x >= hero.x else -1
        if self._alert and abs(nearest.x - hero.x) + self._error < nearest.stats.reach + SAFE_GAP:
            return self._defend(hero, toward)
        return self._fight(hero, toward, abs(target.x - hero.x) + self._error)

    def _look(self, world: World) -> list[Sighting]:
        """Where each enemy will be, if it walks on, by the time that this is acted on."""
        lead, hero_x = self._level.reaction * DT, world.hero.x
        return [
            Sighting(
                e.x + e.facing * e.stats.speed * lead * (e.walking or bool(e.knockback)), e.stats
            )
            for e in world.enemies
            if e.x < hero_x + SIGHT
        ]

    def _defend(self, hero: Hero, toward: int) -> Buttons:
        cutting = hero.swing is not None and hero.swing < tuning.SWING_CUTS.stop - 1
        if hero.x > CORNER_X and not cutting and hero.cooldown > 1:
            return press(hold=(_key(-toward),))
        actions = ["attack"] if hero.cooldown <= 1 else []
        if hero.x <= CORNER_X and hero.y == 0:
            actions.append("jump")
        return press(*actions, hold=(_key(toward),) if hero.facing != toward else ())

    def _fight(self, hero: Hero, toward: int, distance: float) -> Buttons:
        far = distance > tuning.SWORD_REACH + 6
        advance = far and (toward < 0 or hero.x < HOME_X)
        hold = (_key(toward),) if advance or hero.facing != toward else ()
        return press(*["attack"] if not far and hero.cooldown <= 1 else [], hold=hold)


def _key(direction: int) -> str:
    return "right" if direction > 0 else "left"
