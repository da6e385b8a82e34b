"""On-screen controls for P1, which the pause menu switches on."""

from common import Session
from common.hud import Column, Label, RoundButton, Row, Stick, TouchControls
from rumble_row.rules.world import World

ROWS = (
    {"dash": "Dash", "special": "Special", "light_punch": "LP", "heavy_punch": "HP"},
    {"block": "Block", "light_kick": "LK", "heavy_kick": "HK"},
)
ABOVE_THE_READ_OUT, ABOVE_THE_PAUSE = 112, 58


def _button(action: str, caption: str) -> RoundButton:
    return RoundButton(action, Label(caption, 13, title=True, align="centre"), radius=31)


class OnScreenPad(TouchControls):
    """Most players never switch it on, so it is built when they do."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session)
        self._built, self._training = False, session.world.training is not None

    def update(self) -> None:
        if self.wanted and not self._built:
            self._built = True
            rows = (Row(*(_button(*item) for item in row.items()), align="end") for row in ROWS)
            margin = 16, ABOVE_THE_READ_OUT if self._training else ABOVE_THE_PAUSE
            self.add(Stick(), "bottom-left", margin)
            self.add(Column(*rows), "bottom-right", margin)
        super().update()
