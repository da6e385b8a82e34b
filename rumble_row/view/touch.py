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


def touch_controls(session: Session[World]) -> None:
    def button(action: str, caption: str) -> RoundButton:
        return RoundButton(action, Label(caption, 13, title=True, align="centre"), radius=31)

    controls = TouchControls(session)
    rows = (Row(*(button(*item) for item in row.items()), align="end") for row in ROWS)
    controls.add(Stick(), "bottom-left", ABOVE_THE_READ_OUT)
    controls.add(Column(*rows), "bottom-right", ABOVE_THE_READ_OUT)
