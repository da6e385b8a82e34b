"""How the landscape fills a window. The road that feet stand on is y = 0, as in the rules."""

from dataclasses import dataclass, replace

from hoja_del_alba.rules.tuning import ARENA_HEIGHT, ARENA_WIDTH
from hoja_del_alba.view.stages.moods import Mood

BELOW_ROAD = 116  # Of the arena's height.
HORIZON = 22  # The road's far edge.
KERB = -30  # Its near edge.
WATERLINE = -43
MIDDLE = ARENA_WIDTH / 2
USUAL_SKY = ARENA_HEIGHT - BELOW_ROAD - HORIZON
SLACK = 14  # Drawn beyond the view, for shake and for drift.
TILE = 1920  # The width after which whatever drifts repeats.


@dataclass(frozen=True)
class Framing:
    """The arena keeps its size in any window, but what is behind and before it grows to fit."""

    mood: Mood
    left: float
    right: float
    bottom: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def travel(self) -> float:
        """How far a camera that sees less than the arena may pan, each way."""
        return max(0, ARENA_WIDTH - self.width) / 2

    @property
    def panned_over(self) -> "Framing":
        return replace(self, left=self.left - self.travel, right=self.right + self.travel)

    @property
    def tall(self) -> bool:
        return self.top - self.bottom > 1.05 * self.width

    @property
    def sky(self) -> float:
        return self.top - HORIZON

    @property
    def zoom(self) -> float:
        """Of the farthest range. On a poster its summit stands clear above the card."""
        taller = self.sky / USUAL_SKY
        return 1.42 * taller**0.92 if self.mood.is_poster else float(taller**0.78)

    @property
    def river(self) -> float:
        return WATERLINE - self.bottom

    @property
    def sun(self) -> tuple[float, float, float]:
        """Its centre and radius."""
        sun = self.mood.tall_sun if self.tall else self.mood.sun
        radius = 66 * (self.sky / USUAL_SKY) ** 0.6 * sun.size
        x = MIDDLE + (sun.x - MIDDLE) * min(1, self.width / ARENA_WIDTH)
        return x, HORIZON + sun.height * self.sky, radius
