"""On-screen controls for P1, which the pause menu switches on."""

from common import Session
from common.hud import Column, Label, RoundButton, Row, Stick, TouchControls
from rumble_row.rules.world import World

ROWS = (
    {"dash": "Dash", "special": "Special"},
    {"light_punch": "LP", "heavy_punch": "HP"},
    {"block": "Block", "light_kick": "LK", "heavy_kick": "HK"},
)
ABOVE_THE_READ_OUT = (16, 112)


def _button(action: str, caption: str) -> RoundButton:
    return RoundButton(action, Label(caption, 13, title=True, align="centre"), radius=31)


class OnScreenPad(TouchControls):
    """Most players never switch it on, so it is built when they do."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session)
        self._built = False

    def update(self) -> None:
        if self.wanted and not self._built:
            self._built = True
            rows = (Row(*(_button(*item) for item in row.items()), align="end") for row in ROWS)
            self.add(Stick(), "bottom-left", ABOVE_THE_READ_OUT)
            self.add(Column(*rows), "bottom-right", ABOVE_THE_READ_OUT)
        super().update()
