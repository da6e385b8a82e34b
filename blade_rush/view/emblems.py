"""Each upgrade's sign, on a six-sided badge in its family's colour."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from blade_rush.rules.upgrades import UPGRADES
from blade_rush.view.palette import CYAN, GOLD, MINT, PINK
from common.gfx import EMPTY, Shape, arc, circle, ellipse, join, polygon, shade, star, stroke
from common.hud import Widget

FAMILY_COLORS = {"Blade": PINK, "Air": CYAN, "Dash": "#b89cff", "Pistol": GOLD, "Spirit": MINT}
INK = "#ffffff"
BADGE = 50  # Its radius, in the units that the signs are drawn in.


def color_of(upgrade: str) -> str:
    return FAMILY_COLORS[UPGRADES[upgrade].family]


def _line(*points: Sequence[float], width: float = 6) -> Shape:
    return stroke(points, width, INK)


def _solid(*corners: Sequence[float]) -> Shape:
    return polygon(corners, INK)


def _chevron(x: float) -> Shape:
    return _solid((x - 10, 20), (x - 1, 20), (x + 15, 0), (x - 1, -20), (x - 10, -20), (x + 5, 0))


def _arrow() -> Shape:
    return _solid((0, 28), (-13, 8), (-4, 10), (-2, -22), (2, -22), (4, 10), (13, 8))


def _blade() -> Shape:
    steel = _solid((0, 34), (-6, 22), (-5, -12), (5, -12), (6, 22))
    return steel + _line((-13, -14), (13, -14), width=5) + _line((0, -14), (0, -30), width=5)


def _crescent() -> Shape:
    swell = np.sin(np.linspace(0.05, np.pi - 0.05, 12)) * 14
    moon = stroke(arc(-75, 75, 12) * 29 - (10, 0), swell.tolist(), INK)
    return moon + _line((-26, 8), (-2, 8), width=4) + _line((-20, -8), (0, -8), width=4)


def _wings() -> Shape:
    wing = _solid((0, -8), (0, 4), (12, 10), (30, 26), (26, 6), (18, 2), (22, -4), (10, -10))
    return wing.with_twin() + _solid((0, 20), (-6, 4), (-4, -14), (0, -32), (4, -14), (6, 4))


# fmt: off
SIGNS: dict[str, Callable[[], Shape]] = {
    "crescent": _crescent,
    "mirror": lambda: _line((20, -27), (20, 27), width=7)
    + _line((-24, -22), (12, 0), (-12, 15), width=5) + _solid((-27, 24), (-16, 6), (-6, 23)),
    "storm": lambda: _solid((8, 32), (-19, -5), (-3, -5), (-9, -32), (19, 8), (3, 8)),
    "geyser": lambda: _arrow().moved(0, 3)
    + _arrow().scaled(0.7).turned(-28).moved(20, -6).with_twin(),
    "meteor": lambda: _arrow().turned(180).moved(0, 9)
    + _line((8, -24), (26, -8), width=5).with_twin() + _line((-16, -28), (16, -28), width=4),
    "grapple": lambda: _line((0, 22), (0, -24)) + stroke(arc(190, 350, 9) * 23 - (0, 2), 6, INK)
    + _solid((16, -6), (29, -8), (24, 10)).with_twin() + ellipse(0, 24, 7, 7, INK),
    "ghost": lambda: _blade().turned(-90).moved(2)
    + _line((-24, 21), (8, 21), width=4).with_twin("y"),
    "second_step": lambda: _chevron(-13) + _chevron(11),
    "riposte": lambda: _blade().turned(40).with_twin(),
    "slug": lambda: _solid((32, 0), (24, 9), (12, 13), (-14, 13), (-14, -13), (12, -13), (24, -9))
    + _line((-22, 14), (-22, -14), width=7),
    "ricochet": lambda: _line((-28, 14), (-12, -18), (4, 12), (16, -8), width=5)
    + star(4, 15, 5, INK).moved(21, -14),
    "brand": lambda: stroke(circle(16) * 25, 4, INK, closed=True) + star(4, 34, 7, INK),
    "siphon": lambda: ellipse(0, -9, 18, 18, INK) + _solid((0, 32), (-16, -1), (16, -1)),
    "volatile": lambda: star(8, 33, 15, INK),
    "phoenix": _wings,
}
# fmt: on


@lru_cache(maxsize=64)
def emblem(upgrade: str, size: float) -> Shape:
    """About the origin, and `size` tall."""
    color, corners = color_of(upgrade), arc(30, 330, 6) * BADGE
    badge = polygon(corners, color) + polygon(corners * 0.91, shade(color, "#070b18", 0.72))
    return (badge + SIGNS[upgrade]().scaled(0.92)).scaled(size / BADGE / 2)


class Emblems(Widget):
    """A row of them, as wide as it needs."""

    def __init__(self, size: float) -> None:
        super().__init__()
        self._size = size
        self.shown: list[str] = []

    def show(self, upgrades: Sequence[str]) -> None:
        if self.shown != list(upgrades):
            self.shown = list(upgrades)
            self.repaint()
            self.changed()

    def measure(self, width: float) -> tuple[float, float]:
        return max(1, len(self.shown)) * self._size, self._size

    def paint(self, width: float, height: float) -> Shape:
        badges = [emblem(upgrade, self._size) for upgrade in self.shown]
        row = (badge.moved((at + 0.5) * self._size, height / 2) for at, badge in enumerate(badges))
        return join([EMPTY, *row])
