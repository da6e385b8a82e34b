"""The buttons along the bottom, for fingers."""

from common import Session, Theme
from common.gfx import Shape, arc, ellipse, polygon, rect, stroke
from common.hud import RoundButton, TouchLayout
from hoja_del_alba.rules.world import Phase, World
from hoja_del_alba.view.emblems import rising_sun

ONE_ROW_FITS = 620  # HUD units.


def crossed_swords(steel: str, gold: str) -> Shape:
    blade = polygon([(-12, -2.6), (24, -2.6), (31, 0), (24, 2.6), (-12, 2.6)], steel)
    hilt = rect(-15, -8, 3.4, 16, gold) + rect(-25, -2, 10, 4, steel) + ellipse(-26, 0, 3, 3, gold)
    return (blade + hilt).turned(45).with_twin()


def raised_guard(steel: str, gold: str) -> Shape:
    blade = polygon([(-2.2, -8), (2.2, -8), (2.2, 16), (0, 22), (-2.2, 16)], steel)
    hilt = rect(-7, -11, 14, 3, gold) + rect(-1.8, -20, 3.6, 9, steel)
    return (blade + hilt).moved(-6) + stroke(arc(-58, 58, 9) * 22 - (4, 0), 3, gold)


def _arts(theme: Theme, radius: float) -> list[RoundButton]:
    return [
        RoundButton("special", rising_sun(theme.accent), radius),
        RoundButton("parry", raised_guard(theme.text, theme.accent), radius),
    ]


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
        self.session = session
        self.arts_beside: list[RoundButton] = []
        self.arts_above: list[RoundButton] = []
        if session.world.night:
            self.arts_beside = _arts(theme, radius=36)
            self.arts_above = _arts(theme, radius=28)
            right = [self.arts_above, [*self.arts_beside, jump, cut]]
        super().__init__(session, left=[run], right=right, gap=16, margin=(22, 20))

    def settle(self) -> None:
        """Above the others they would hide the road's end, so they go there only if they must."""
        super().settle()
        is_narrow = self.area.width < ONE_ROW_FITS
        for beside, above in zip(self.arts_beside, self.arts_above, strict=True):
            beside.visible = not is_narrow
            above.visible = is_narrow
        super().settle()

    @property
    def wanted(self) -> bool:
        """At a shrine its cards are the buttons."""
        night = self.session.world.night
        return super().wanted and not (night and night.phase is Phase.SHRINE)
