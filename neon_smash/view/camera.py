"""The camera that follows a match."""

from common import Session
from common.engine import ursina
from common.gfx import FlatCamera, Glide, catch_up, ease
from common.sim import clamp
from neon_smash.rules import tuning
from neon_smash.rules.stages import STAGES, Stage
from neon_smash.rules.verdict import last_to_fall
from neon_smash.rules.world import World
from neon_smash.view.finish import suspense

MIDDLE = tuning.ARENA_HEIGHT / 2
LEAST_WIDTH, LEAST_HEIGHT = 420, 620
ROOM_BESIDE, ROOM_ABOVE = 250, 190  # Kept in view round the fighters.
NARROW_ROOM = 135  # Beside them in an upright window, where more would leave them tiny.
CLOSING_TICKS = 4
CLOSE_UP = 0.3  # The share of the view that is given up for the last knockout.


def widest(aspect: float) -> float:
    return max(tuning.ARENA_WIDTH, tuning.ARENA_HEIGHT * aspect)


def narrowest(aspect: float, stage: Stage) -> float:
    """A stage that turns is seen from top to bottom, so that it is seen to turn."""
    return max(LEAST_WIDTH, (tuning.ARENA_HEIGHT if stage.turns else LEAST_HEIGHT) * aspect)


class MatchCamera(FlatCamera):
    """It leans in when the fighters are close, and backs out to the whole arena."""

    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self._glide: Glide | None = None
        self._view = self._goal()
        super().__init__(tuning.ARENA_WIDTH, tuning.ARENA_HEIGHT)

    def on_jump(self) -> None:
        super().on_jump()
        self._view = self._goal()

    def in_sight(self, x: float, y: float, inset: float = 0) -> tuple[float, float]:
        """The nearest place that is this far inside the view."""
        left, right, bottom, top = self.edges
        return clamp(x, left + inset, right - inset), clamp(y, bottom + inset, top - inset)

    def _goal(self) -> tuple[float, float, float]:
        """The middle and the width of what it would show."""
        aspect = ursina.window.aspect_ratio
        world = self.session.world
        playing = [each for each in world.fighters if each.stocks or each.dying]
        heights = [world.platforms[0].y, *(each.y + tuning.CHEST for each in playing)]
        low, high = min(heights), max(heights)
        left, right = min(each.x for each in playing), max(each.x for each in playing)
        across = right - left + 2 * (ROOM_BESIDE if aspect > 1 else NARROW_ROOM)
        up = high - low + 2 * ROOM_ABOVE
        width = max(across, up * aspect, narrowest(aspect, STAGES[world.stage]))
        return (left + right) / 2, (high + low) / 2 + 50, min(widest(aspect), width)

    def _closed_in(self, x: float, y: float, width: float) -> tuple[float, float, float]:
        """On the last to fall, for as long as the slow motion lasts."""
        world = self.session.world
        if (fallen := last_to_fall(world)) is None:
            self._glide = None
            return x, y, width
        self._glide = self._glide or Glide(self.session)
        age, at_x, at_y = self._glide(tuning.DYING - fallen.dying, fallen.x, fallen.y)
        share = min(ease(age / CLOSING_TICKS), suspense(age))
        x, y = x + (at_x - x) * share, y + (at_y + tuning.CHEST - y) * share
        return x, y, width * (1 - CLOSE_UP * share)

    def update(self) -> None:
        aspect = ursina.window.aspect_ratio
        x, y, width = self._view
        goal_x, goal_y, goal_width = self._goal()
        fast, slow = catch_up(7, ursina.time.dt), catch_up(2, ursina.time.dt)
        backing_out = goal_width > width
        width += (goal_width - width) * (fast if backing_out else slow)
        width = clamp(width, LEAST_HEIGHT * aspect, widest(aspect))  # The window may be new.
        share = fast if backing_out or aspect < 1 else slow  # Upright, there is no room to lag.
        x, y = x + (goal_x - x) * share, y + (goal_y - y) * share
        self._view = x, y, width
        x, y, width = self._closed_in(x, y, width)
        height = width / aspect
        spare_x = max(0, tuning.ARENA_WIDTH - width) / 2
        spare_y = (widest(aspect) / aspect - height) / 2
        self.pan = clamp(x, -spare_x, spare_x), clamp(y - MIDDLE, -spare_y, spare_y)
        self.arena = width, height
        self.corner = self.pan[0] - width / 2, MIDDLE + self.pan[1] - height / 2
        super().update()
