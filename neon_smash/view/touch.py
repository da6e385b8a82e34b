"""The buttons on screen, for a player with only a pointer."""

from common import Session
from common.hud import (
    Box,
    Column,
    Hint,
    RoundButton,
    Row,
    TouchControls,
    Widget,
)
from neon_smash.move_list import key_template
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.world import World
from neon_smash.view.ink import CYAN, WHITE, flat
from neon_smash.view.strike_art import dome


class KeyCap(Widget):
    """The name of an attack's key, as it is bound now, to fit inside a round button."""

    def __init__(self, session: Session[World], slot: int) -> None:
        template = key_template(0, slot)
        super().__init__(Hint(session, template, 20, title=True, align="centre", shrink=True))

    def arrange(self, box: Box) -> None:
        super().arrange(box.inset(5, 0))


def touch_controls(session: Session[World]) -> TouchControls:
    arrow = flat(WHITE, 12, 0, -8, 12, -8, -12)
    left, right = RoundButton("left", arrow.turned(180), 31), RoundButton("right", arrow, 31)
    jump = RoundButton("jump", arrow.turned(90), 31)
    shield = RoundButton("shield", dome(CYAN, False).scaled(0.19).moved(0, -8), 31)
    attacks = [RoundButton(action, KeyCap(session, slot), 31) for slot, action in enumerate(SLOTS)]
    controls = TouchControls(session)
    controls.add(Column(shield, Row(left, right), align="centre"), "bottom-left", (16, 124))
    buttons = Column(Row(*attacks[2:]), Row(*attacks[:2], jump), align="end")
    controls.add(buttons, "bottom-right", (16, 124))
    return controls
