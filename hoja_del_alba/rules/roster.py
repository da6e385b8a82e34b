"""The enemies, a row each. Each has a file of the same key in view/cast."""

from dataclasses import dataclass
from functools import cached_property

from common.sim import DT, Area
from hoja_del_alba.rules import boxes, tuning
from hoja_del_alba.rules.tuning import Odds


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    width: int
    height: int
    health: int
    speed: int
    damage: int
    reach: int
    points: int
    odds: Odds  # Of being the next to enter, if no row below it has taken the place.
    opens_waves: tuple[int, ...] = ()  # One enters as each of these begins, whatever its odds.

    @cached_property
    def glints_within(self) -> float:
        """The distance at which its sword begins to glint, to be ready as it comes in reach."""
        return self.reach + self.speed * DT * (tuning.SWORD_RAISED - tuning.GLINT_BEGINS)

    @cached_property
    def hit_box(self) -> Area:
        ahead = self.reach + tuning.BLOW_OVERREACH
        return boxes.weapon(behind=self.width / 2, ahead=ahead, low=0, high=tuning.NEAR_GROUND)


# fmt: off
ROSTER = {
    "ronin": Character(
        name="Ronin", width=40, height=78, health=2, speed=92, damage=13, reach=82, points=70,
        odds=Odds(at_first=1),
    ),
    "shade": Character(
        name="Sombra", width=34, height=70, health=1, speed=122, damage=10, reach=66, points=55,
        odds=Odds(at_first=0.42),
    ),
    "brute": Character(
        name="Bruto", width=48, height=86, health=3, speed=72, damage=18, reach=90, points=90,
        odds=Odds(at_first=0.08, each_wave=0.012, at_most=0.2),
    ),
}
# fmt: on
