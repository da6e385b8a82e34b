"""The touch stick and its six buttons, and aiming with the pointer."""

from blade_rush.rules.world import World
from blade_rush.view.palette import CYAN, GOLD, ICE, MINT, ORANGE, PINK
from common import Session
from common.gfx import FollowCamera, fade, shade
from common.hud import Column, Hud, Label, RoundButton, Row, Stick, TouchControls
from common.input import InputEvent, Pointer

RADIUS, GAP = 40, 8
BUTTONS_WIDTH = 6 * RADIUS + 4 * GAP
BUTTONS_HEIGHT = 4 * RADIUS + 2 * GAP
ROWS = (
    (("lock", ICE), ("gun", GOLD), ("launch", CYAN)),
    (("dash", ORANGE), ("jump", MINT), ("slash", PINK)),
)
AIM_SECONDS = 1.0


def touch_controls(session: Session[World]) -> None:
    def button(action: str, color: str) -> RoundButton:
        caption = Label(action.upper(), 15, title=True, align="centre")
        return RoundButton(action, caption, RADIUS, fade(shade(color, "#070b18", 0.66), 0.62))

    controls = TouchControls(session)
    controls.add(Stick(68), "bottom-left", (22, 30))
    rows = (Row(*(button(*entry) for entry in row), gap=GAP) for row in ROWS)
    controls.add(Column(*rows, gap=GAP), "bottom-right", (16, 16))


class PointerAim(Hud):
    """Make it before the other Huds, so that it is offered only the presses that they leave."""

    def __init__(self, session: Session[World], camera: FollowCamera) -> None:
        super().__init__(session.theme)
        self.session = session
        self._camera = camera
        self._pixel = 0.0, 0.0
        self._until = 0.0
        self._touching = False

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Pointer) and event.phase != "wheel":
            if event.phase != "move":
                self._touching = event.phase == "down"
            # A finger aims only while it is on the arena, never from the stick or a button.
            if self._touching or (event.phase == "move" and not self.session.touch):
                self._pixel, self._until = (event.x, event.y), self.session.time + AIM_SECONDS
        return False

    def update(self) -> None:
        aiming = self.session.time < self._until
        point = self._camera.ground_under(*self._pixel) if aiming else None
        self.session.aim_at(point and (round(point[0], 2), round(point[1], 2)))
