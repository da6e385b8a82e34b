"""The camera that follows a battle."""

import math

from ursina import time, window

from common import Session
from common.gfx import FlatCamera
from neon_smash.rules import tuning
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World

MIDDLE = tuning.ARENA_HEIGHT / 2
CLOSEST = 420, 620  # The least that it shows, across and up.
ROOM = 250, 190  # Kept in view beside the fighters, and above and below them.
NARROW_ROOM = 135  # Beside them in an upright window, where more would leave them tiny.


def widest(aspect: float) -> float:
    return max(tuning.ARENA_WIDTH, tuning.ARENA_HEIGHT * aspect)


def narrowest(aspect: float, stage: str) -> float:
    """A stage that turns is seen from top to bottom, so that it is seen to turn."""
    return max(CLOSEST[0], (tuning.ARENA_HEIGHT if STAGES[stage].turns else CLOSEST[1]) * aspect)


class ArenaCamera(FlatCamera):
    """It leans in when the fighters are close, and backs out to the whole arena."""

    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self.view = self._goal(window.aspect_ratio)  # Its middle, and its width.
        super().__init__(tuning.ARENA_WIDTH, tuning.ARENA_HEIGHT)

    def _goal(self, aspect: float) -> tuple[float, float, float]:
        world = self.session.world
        one, two = world.fighters
        up = one.y + tuning.CHEST, two.y + tuning.CHEST, world.platforms[0].y
        low, high = min(up), max(up)
        wide = abs(one.x - two.x) + 2 * (ROOM[0] if aspect > 1 else NARROW_ROOM)
        width = max(wide, (high - low + 2 * ROOM[1]) * aspect, narrowest(aspect, world.stage))
        return (one.x + two.x) / 2, (high + low) / 2 + 50, min(widest(aspect), width)

    def update(self) -> None:
        aspect = window.aspect_ratio
        (x, y, width), goal, most = self.view, self._goal(aspect), widest(aspect)
        fast, slow = 1 - math.exp(-7 * time.dt), 1 - math.exp(-2 * time.dt)
        backing_out = goal[2] > width
        width += (goal[2] - width) * (fast if backing_out else slow)
        share = fast if backing_out or aspect < 1 else slow  # Upright, there is no room to lag.
        width = min(max(width, CLOSEST[1] * aspect), most)  # The window may be new.
        x, y = x + (goal[0] - x) * share, y + (goal[1] - y) * share
        self.view, height = (x, y, width), width / aspect
        spare_x = max(0, tuning.ARENA_WIDTH - width) / 2
        spare_y = (most / aspect - height) / 2
        self.pan = max(-spare_x, min(spare_x, x)), max(-spare_y, min(spare_y, y - MIDDLE))
        self.arena = width, height
        self.corner = self.pan[0] - width / 2, MIDDLE + self.pan[1] - height / 2
        super().update()
