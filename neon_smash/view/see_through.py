"""Lets a fighter be seen through the HUD."""

from common import Session
from common.gfx import catch_up
from common.hud import Widget
from neon_smash.rules import tuning
from neon_smash.rules.world import Fighter, World
from neon_smash.view.camera import MatchCamera

FAINTEST = 0.3
MARGIN = 24  # Round a fighter's box, for its arms and its head.


class SeeThrough(Widget):
    """What it holds fades while a fighter is behind it."""

    def __init__(self, content: Widget, session: Session[World], camera: MatchCamera) -> None:
        super().__init__(content)
        self.session = session
        self.camera = camera
        self.alpha = 1.0
        self._is_new = True

    def on_jump(self) -> None:
        self._is_new = True

    def animate(self, dt: float) -> None:
        goal = FAINTEST if any(map(self._covers, self.session.world.fighters)) else 1.0
        if self.alpha != goal:
            eased = self.alpha + (goal - self.alpha) * catch_up(14, dt)
            self.alpha = goal if self._is_new or abs(goal - eased) < 0.02 else eased
            self.fade(self.alpha)
        self._is_new = False

    def _covers(self, fighter: Fighter) -> bool:
        left, right, _, top = self.camera.edges
        zoom = self.hud.area.width / (right - left)
        around = self.box.inset(
            -(tuning.HALF_WIDTH + MARGIN) * zoom, -(tuning.CHEST + MARGIN) * zoom
        )
        x, y = (fighter.x - left) * zoom, (top - fighter.y - tuning.CHEST) * zoom
        return fighter.alive and self.box.height > 0 and around.holds(x, y)
