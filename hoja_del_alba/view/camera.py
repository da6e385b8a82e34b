"""The camera. It is fixed on the whole arena, unless a tall window would make the fighters tiny."""

from common.engine import ursina
from common.gfx import FlatCamera, catch_up
from common.sim import clamp
from hoja_del_alba.rules.tuning import ARENA_HEIGHT, ARENA_WIDTH
from hoja_del_alba.view.stages.framing import BELOW_ROAD, MIDDLE

NARROWEST = 480  # Of the road that is seen, in a window of PHONE_ASPECT or taller.
PHONE_ASPECT = 0.6
THUMB_ROOM = 70  # More river, at the narrowest, for the touch controls.
LOOKS_AHEAD = 0.14  # The share of the view by which the samurai stands left of its middle.
DUEL_LEAN = 0.34  # The most by which he stands off it in a duel.
EASING = 8


class MatchCamera(FlatCamera):
    def __init__(self) -> None:
        super().__init__(ARENA_WIDTH, ARENA_HEIGHT, below=0.3)
        self.pull_back()

    @property
    def is_close(self) -> bool:
        return self.arena[0] < ARENA_WIDTH

    @property
    def centred_edges(self) -> tuple[float, float, float, float]:
        """What it would see with no `pan`."""
        _, _, bottom, top = self.edges
        return MIDDLE - self.seen_width / 2, MIDDLE + self.seen_width / 2, bottom, top

    def pull_back(self) -> None:
        self.pan = 0.0  # From the middle of the arena.
        self._cuts = True
        self._frame(closeness=0)

    def follow(self, x: float, rival_x: float | None = None) -> None:
        """In a duel it keeps both in sight, as far as it can."""
        closeness = clamp((1 - ursina.window.aspect_ratio) / (1 - PHONE_ASPECT), 0, 1)
        width = _width_at(closeness)
        most = (ARENA_WIDTH - width) / 2
        ahead = LOOKS_AHEAD * width
        if rival_x is not None:
            ahead = clamp((rival_x - x) / 2, -DUEL_LEAN * width, DUEL_LEAN * width)
        goal = clamp(x + ahead - MIDDLE, -most, most)
        share = 1 if self._cuts else catch_up(EASING, ursina.time.dt)
        self.pan = clamp(self.pan + (goal - self.pan) * share, -most, most)
        self._cuts = False
        self._frame(closeness)

    def on_jump(self) -> None:
        super().on_jump()
        self._cuts = True

    def _frame(self, closeness: float) -> None:
        width = _width_at(closeness)
        corner = MIDDLE + self.pan - width / 2, -BELOW_ROAD - THUMB_ROOM * closeness
        zooms = width != self.arena[0] or corner[1] != self.corner[1]
        self.arena, self.corner = (width, ARENA_HEIGHT), corner
        if zooms:  # The scenery is built for the new edges in this same frame.
            self.update()


def _width_at(closeness: float) -> float:
    return ARENA_WIDTH - (ARENA_WIDTH - NARROWEST) * closeness
