"""A fighter as the kit's own cards show it."""

from collections.abc import Callable
from dataclasses import dataclass

from common.gfx.cheap import halo
from common.gfx.figures import Figure, SolidFigure
from common.gfx.flat import rounded_rect
from common.gfx.lit import Lighting
from common.gfx.paint import fade, gradient, shade
from common.gfx.rig import Skeleton
from common.gfx.shape import EMPTY, Shape
from common.gfx.solid_rig import SolidSkeleton
from common.hud.portrait import FigurePortrait, Sitting
from common.hud.widget import Box, Size

RADIUS = 14
FULL_ASPECT = 0.8  # In a narrower frame the figure shrinks, so that its arms stay in.


@dataclass(frozen=True, kw_only=True)
class Likeness:
    """What `Game.likeness` returns. Even seats should face right, and odd ones left."""

    name: str
    color: str
    skeleton: Skeleton | SolidSkeleton
    sitting: Sitting  # Its pose, from the seconds shown and a cheer from 0 to 1.
    span: tuple[float, float]  # The heights of the model that a portrait shows.
    lighting: Lighting | None = None  # For a solid model.
    turn: Callable[[Figure | SolidFigure], object] | None = None  # Called once, on the figure.
    line: str = ""  # On a ladder: what it says as a rival,
    beaten: str = ""  # and once it is beaten,
    ending: str = ""  # and what becomes of it as the champion.


class LikenessView(FigurePortrait):
    """It is `framed` in the fighter's colour, or stands in a glow of it."""

    def __init__(self, likeness: Likeness, height: float, *, framed: bool = True) -> None:
        super().__init__(0, height, *likeness.span, likeness.lighting)
        self.stage.reparent_to(self.node, 1)  # Over what it paints.
        self._framed = framed
        self.become(likeness)

    def become(self, likeness: Likeness) -> None:
        self.likeness = likeness
        figure = self.show(likeness.skeleton, likeness.sitting)
        if likeness.turn is not None:
            likeness.turn(figure)
        self.repaint()
        self.changed()

    def measure(self, width: float) -> Size:
        return width, self.size[1]

    def arrange(self, box: Box) -> None:
        low, high = self.likeness.span
        tallness = max(1.0, FULL_ASPECT * box.height / max(1.0, box.width))
        self._span = low, low + (high - low) * tallness
        super().arrange(box)
        if not self._framed:
            self.node.clear_scissor()

    def paint(self, width: float, height: float) -> Shape:
        color = self.likeness.color
        radius = min(width, height) * 0.48
        light = halo(radius, radius, fade(color, 0.6), sides=20).moved(width / 2, height / 2)
        if not self._framed:
            return light
        night = self.hud.theme.panel[:7]
        sky = gradient((0, 0), (0, height), shade(night, color, 0.5), shade(night, color, 0.1))
        return rounded_rect(0, 0, width, height, RADIUS, sky) + light if height else EMPTY
