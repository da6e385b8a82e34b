"""The game's name in neon."""

from common.gfx import Shape, join
from common.hud import Label
from neon_smash.view.backing import Backed, Size
from neon_smash.view.ink import CYAN, GOLD, PINK, halo, neon

TITLE = "NEON SMASH"


class Title(Backed):
    """The phrase is a live label, as every phrase is. Its glow and its wings are drawn."""

    def __init__(self) -> None:
        self.label = Label(" ".join(TITLE), 46, "#ffffff", title=True, align="centre", shrink=True)
        super().__init__(self.label)

    def measure(self, width: float) -> Size:
        return width, self.label.measure(width)[1]

    def art(self, width: float, height: float) -> Shape:
        half = self.label.measure(width)[0] / 2
        glows = (
            halo(1, color).scaled(half * 0.8, height * 0.75).moved(half * share)
            for color, share in (("#3ee6ff90", -0.55), ("#ff4fb890", 0.45))
        )
        wings = (
            neon((side * (half + 26), y, side * min(width / 2, half + length), y), 2, color)
            for side, main in ((-1, CYAN), (1, PINK))
            for y, length, color in ((10, 250, main), (0, 170, GOLD), (-10, 100, main))
            if width / 2 > half + 100
        )
        return join([*glows, *wings]).moved(width / 2, height / 2)
