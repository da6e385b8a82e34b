"""What floats over the enemies' heads: the cuts that each has left, and the stars of a daze."""

import math
from collections.abc import Iterable
from functools import cache

from common.engine import Entity
from common.gfx import EMPTY, Flat, Shape, join, polygon, shade, star
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.world import Enemy
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.palette import GOLD, NIGHT

PIP_SPACING = 7  # Close, so that the rows of two who stand together stay apart.
PIPS_Y = 80
PIPS_A_HEALTH = 13  # Tougher kinds have theirs higher, so that those of two who pass do not mix.
SPENT = "#4a3858"
STARS = 3
STAR_STEPS = 12  # From one star's place to the next's.


def _diamond(across: float, up: float, color: str) -> Shape:
    return polygon([(-across, 0), (0, -up), (across, 0), (0, up)], color)


@cache
def pips(key: str, left: int) -> Shape:
    of = ROSTER[key].health
    full = shade(CAST[key].spray.colors[0], "#ffffff", 0.45)
    places = [(number - (of - 1) / 2) * PIP_SPACING for number in range(of)]
    backs = [_diamond(4.8, 7, NIGHT).moved(x) for x in places]
    colors = [full] * left + [SPENT] * (of - left)
    faces = [_diamond(2.9, 4.6, color).moved(x) for x, color in zip(places, colors, strict=False)]
    return join(backs + faces).moved(0, max(PIPS_Y + PIPS_A_HEALTH * of, ROSTER[key].height + 16))


@cache
def stars(step: int) -> Shape:
    angles = (math.tau * (number + step / STAR_STEPS) / STARS for number in range(STARS))
    return join(star(5, 5, 2.2, GOLD).moved(17 * math.cos(a), 4 * math.sin(a)) for a in angles)


class Marks(Flat):
    """One batch for the whole crowd."""

    def __init__(self, parent: Entity) -> None:
        super().__init__(EMPTY, parent)

    def show_over(self, placed: Iterable[tuple[Enemy, float, float]]) -> None:
        """Each enemy comes with the x and y at which it is drawn."""
        shapes = []
        for enemy, x, y in placed:
            if not enemy.character.is_boss:  # His health is in the HUD.
                shapes.append(pips(enemy.kind, enemy.health).moved(x))
            if enemy.dazed:
                shapes.append(stars(enemy.dazed % STAR_STEPS).moved(x, y + enemy.character.height))
        self.shape = join(shapes)
