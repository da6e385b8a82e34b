"""The camera that keeps both fighters in view."""

from common import Session
from common.engine import ursina
from common.gfx import FlatCamera, Pose, blend, catch_up
from common.sim import clamp
from rumble_row.rules.tuning import WALL
from rumble_row.rules.world import FLOORED, Fighter, Phase, World

FLOOR = 0.85  # Metres of street below the feet.
NARROWEST, LOWEST = 6.0, 6.1  # The least that is shown, across and up.
BELOW = 0.3  # The share of a tall window's spare room that goes to the street.
KO_CLOSE_UP = 5.0
MARGIN = 2.0  # Beside each fighter.
FLOORED_MARGIN = 3.2
HEADROOM = 3.7  # Above the feet of one who is in the air.
PODIUM = dict(width=5.0, height=6.7, floor=2.3)  # At the end, when a banner is under the winner.
EASING = 7.0


def _margin(fighter: Fighter) -> float:
    return FLOORED_MARGIN if fighter.state in FLOORED else MARGIN


def _shot(world: World) -> Pose:
    """The middle, the width and the height of what must be seen, and the street under it."""
    fighters = world.fighters
    if world.phase == Phase.OVER:
        return PODIUM | dict(middle=world.winner.x)
    left = min(fighter.x - _margin(fighter) for fighter in fighters)
    right = max(fighter.x + _margin(fighter) for fighter in fighters)
    width = max(NARROWEST, right - left)
    least = KO_CLOSE_UP if world.phase == Phase.KO else LOWEST
    height = max(least, FLOOR + max(fighter.y for fighter in fighters) + HEADROOM)
    return dict(middle=(left + right) / 2, width=width, height=height, floor=FLOOR)


class MatchCamera(FlatCamera):
    """Follows the midpoint, and pulls back as the fighters part or jump."""

    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self._shot = _shot(session.world)
        super().__init__(NARROWEST, LOWEST, BELOW)
        self.update()

    def on_jump(self) -> None:
        super().on_jump()
        self._shot = _shot(self.session.world)
        self.update()

    def update(self) -> None:
        super().update()  # It shows the last frame's shot, and so trails the fighters a little.
        shot = blend(self._shot, _shot(self.session.world), catch_up(EASING, ursina.time.dt))
        self._shot = shot
        seen = max(shot["width"], shot["height"] * ursina.window.aspect_ratio)
        room = max(0.0, WALL + MARGIN + 0.4 - seen / 2)
        self.arena = shot["width"], shot["height"]
        self.corner = clamp(shot["middle"], -room, room) - shot["width"] / 2, -shot["floor"]
