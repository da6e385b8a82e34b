"""The buttons on screen, for a player with only a pointer."""

from common import Session
from common.hud import Box, Hint, RoundButton, TouchLayout, Widget
from neon_smash.move_list import key_template
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.world import World
from neon_smash.view.ink import flat, line
from neon_smash.view.marks import dome
from neon_smash.view.palette import CYAN, WHITE

RADIUS = 31
CHEVRON = line(WHITE, 4, -4, 11, 6, 0, -4, -11)


class KeyCap(Widget):
    """The name of an attack's key, as it is bound now, to fit inside a round button."""

    def __init__(self, session: Session[World], slot: int) -> None:
        template = key_template(session.own_seat, slot)
        cap = Hint(session, template, 20, on_touch=None, title=True, align="centre", shrink=True)
        super().__init__(cap)

    def arrange(self, box: Box) -> None:
        super().arrange(box.inset(5, 0))


class Touch(TouchLayout):
    def __init__(self, session: Session[World]) -> None:
        arrow = flat(WHITE, 12, 0, -8, 12, -8, -12)
        left = RoundButton("left", arrow.turned(180), RADIUS)
        right = RoundButton("right", arrow, RADIUS)
        jump = RoundButton("jump", arrow.turned(90), RADIUS)
        shield = RoundButton("shield", dome(CYAN).scaled(0.19).moved(0, -8), RADIUS)
        attacks = [
            RoundButton(name, KeyCap(session, slot), RADIUS) for slot, name in enumerate(SLOTS)
        ]
        drop = RoundButton("drop", arrow.turned(270), RADIUS)
        dodge = RoundButton("dodge", CHEVRON.moved(-7) + CHEVRON.moved(5), RADIUS)
        left_thumb = [[shield, drop], [left, right]]
        if session.world.contest.training:
            left_thumb.insert(0, [RoundButton("next_dummy", "Dummy", RADIUS, size=12)])
        right_thumb = [[*attacks[2:], dodge], [*attacks[:2], jump]]
        super().__init__(session, left_thumb, right_thumb, margin=(16, 124))
