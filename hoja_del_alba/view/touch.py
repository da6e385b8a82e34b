"""The buttons along the bottom, for fingers."""

from common import Session
from common.gfx import Shape, arc, ellipse, polygon, rect, stroke
from common.hud import RoundButton, TouchLayout
from hoja_del_alba.rules.world import Phase, World
from hoja_del_alba.view.emblems import rising_sun


def crossed_swords(steel: str, gold: str) -> Shape:
    blade = polygon([(-12, -2.6), (24, -2.6), (31, 0), (24, 2.6), (-12, 2.6)], steel)
    hilt = rect(-15, -8, 3.4, 16, gold) + rect(-25, -2, 10, 4, steel) + ellipse(-26, 0, 3, 3, gold)
    return (blade + hilt).turned(45).with_twin()


def raised_guard(steel: str, gold: str) -> Shape:
    blade = polygon([(-2.2, -8), (2.2, -8), (2.2, 16), (0, 22), (-2.2, 16)], steel)
    hilt = rect(-7, -11, 14, 3, gold) + rect(-1.8, -20, 3.6, 9, steel)
    return (blade + hilt).moved(-6) + stroke(arc(-58, 58, 9) * 22 - (4, 0), 3, gold)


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
        right = [[jump, cut]]
        if session.world.night:
            guard = RoundButton("parry", raised_guard(theme.text, theme.accent))
            right.insert(0, [RoundButton("special", rising_sun(theme.accent), radius=30), guard])
        self.session = session
        super().__init__(session, left=[run], right=right, gap=16, margin=(22, 20))

    @property
    def wanted(self) -> bool:
        """At a shrine its cards are the buttons."""
        night = self.session.world.night
        return super().wanted and not (night and night.phase is Phase.SHRINE)
