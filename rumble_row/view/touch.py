"""On-screen controls for P1, which the pause menu switches on."""

from common import Session
from common.hud import RoundButton, Stick, TouchLayout
from rumble_row.rules.world import World

ROWS = (
    {"dash": "Dash", "special": "Special", "light_punch": "LP", "heavy_punch": "HP"},
    {"block": "Block", "light_kick": "LK", "heavy_kick": "HK"},
)
ABOVE_THE_READ_OUT, ABOVE_THE_PAUSE = 112, 58


class Touch(TouchLayout):
    def __init__(self, session: Session[World]) -> None:
        buttons = [
            [RoundButton(action, caption, radius=31, size=13) for action, caption in row.items()]
            for row in ROWS
        ]
        margin = 16, ABOVE_THE_READ_OUT if session.world.training else ABOVE_THE_PAUSE
        super().__init__(session, left=[[Stick()]], right=buttons, margin=margin)
