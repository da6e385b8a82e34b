"""The touch stick and its six buttons, and aiming with the pointer."""

from blade_rush.rules.world import World
from blade_rush.view.palette import CYAN, GOLD, ICE, MINT, ORANGE, PINK
from common import Session
from common.gfx import FollowCamera, fade, shade
from common.hud import RoundButton, Stick, TouchLayout
from common.input import InputEvent, Pointer

RADIUS, GAP = 40, 8
BUTTONS_WIDTH = 6 * RADIUS + 4 * GAP
BUTTONS_HEIGHT = 4 * RADIUS + 2 * GAP
ROWS = dict(lock=ICE, gun=GOLD, launch=CYAN), dict(dash=ORANGE, jump=MINT, slash=PINK)
AIM_SECONDS = 1.0


def _button(action: str, color: str) -> RoundButton:
    return RoundButton(action, action.upper(), RADIUS, fade(shade(color, "#070b18", 0.66), 0.62))


class Touch(TouchLayout):
    def __init__(self, session: Session[World], camera: FollowCamera) -> None:
        buttons = [[_button(action, color) for action, color in row.items()] for row in ROWS]
        super().__init__(session, [[Stick(68)]], buttons, gap=GAP, left_margin=(22, 30))
        self.session = session
        self._camera = camera
        self._aimed_pixel = 0.0, 0.0
        self._aim_until = 0.0
        self._on_arena = False

    @property
    def wanted(self) -> bool:
        run = self.session.world.ascent
        return super().wanted and not (run and run.offer)  # The cards are touched instead.

    def on_jump(self) -> None:
        self._aim_until = 0.0

    def handle(self, event: InputEvent) -> bool:
        used = super().handle(event)
        if isinstance(event, Pointer) and event.phase != "wheel":
            if event.phase != "move":
                self._on_arena = event.phase == "down" and not used
            # A finger aims only while it is on the arena, never from the stick or a button.
            if self._on_arena or (event.phase == "move" and not self.wanted):
                self._aimed_pixel = event.x, event.y
                self._aim_until = self.session.time + AIM_SECONDS
        return used

    def update(self) -> None:
        aiming = self.session.time < self._aim_until
        point = self._camera.ground_under(*self._aimed_pixel) if aiming else None
        self.session.aim_at((round(point[0], 2), round(point[1], 2)) if point else None)
        super().update()
