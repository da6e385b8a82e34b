"""The buttons along the bottom, for fingers."""

from common import Session
from common.gfx import Shape, ellipse, polygon, rect
from common.hud import RoundButton, TouchLayout
from hoja_del_alba.rules.world import World


def crossed_swords(steel: str, gold: str) -> Shape:
    blade = polygon([(-12, -2.6), (24, -2.6), (31, 0), (24, 2.6), (-12, 2.6)], steel)
    hilt = rect(-15, -8, 3.4, 16, gold) + rect(-25, -2, 10, 4, steel) + ellipse(-26, 0, 3, 3, gold)
    return (blade + hilt).turned(45).with_twin()


class Touch(TouchLayout):
    def __init__(self, session: Session[World]) -> None:
        theme = session.theme
        arrow = polygon(
            [(15, 0), (0, 14), (0, 5), (-13, 5), (-13, -5), (0, -5), (0, -14)], theme.text
        )
        run = [RoundButton("left", arrow.turned(180)), RoundButton("right", arrow)]
        jump = RoundButton("jump", arrow.turned(90))
        swords = crossed_swords(theme.text, theme.accent)
        cut = RoundButton("attack", swords, radius=47, fill="#c0343cd0")
        super().__init__(session, left=[run], right=[[jump, cut]], gap=16, margin=(22, 20))
