"""A place in the HUD for a real model."""

from collections.abc import Callable

from common.engine import ursina
from common.gfx.figures import Figure, SolidFigure
from common.gfx.lit import Lighting
from common.gfx.motion import Pose
from common.gfx.rig import Skeleton
from common.gfx.solid_rig import SolidSkeleton
from common.hud.widget import Box, Size, Widget
from common.sim import clamp

CHEER_RATE = 7  # Into a cheer, or out of it, in a seventh of a second.

type Sitting = Callable[[float, float], Pose]  # From the seconds shown, and a cheer from 0 to 1.


class Portrait(Widget):
    """Put a figure on its `stage`. It shows the model's heights from `low` to `high`.

    A solid model needs a `lighting`.
    """

    def __init__(
        self, width: float, height: float, low: float, high: float, lighting: Lighting | None = None
    ) -> None:
        super().__init__()
        self.size = width, height
        self._span = low, high
        self.stage = self.node.attach_new_node("stage")
        if lighting is not None:
            lighting.shine_on(self.stage)
            self.stage.set_depth_test(True)
            self.stage.set_depth_write(True)
            self.stage.set_two_sided(False)
            ursina.camera.ui_display_region.set_clear_depth_active(True)

    def measure(self, width: float) -> Size:
        return min(width, self.size[0]), self.size[1]

    def arrange(self, box: Box) -> None:
        low, high = self._span
        scale = box.height / (high - low)
        self.stage.set_pos(box.width / 2, -low * scale, 0)
        # Ursina stretches the UI's x and y but not its z, which would skew the light.
        self.stage.set_scale(scale, scale, scale * ursina.camera.ui.get_sx())
        self.node.set_scissor((0, 0, 0), (box.width, box.height, 0))


class FigurePortrait(Portrait):
    """A Portrait that poses its `figure` each frame, and eases into a cheer while `cheering`."""

    figure: Figure | SolidFigure | None = None
    cheering = False
    seconds = 0.0  # For which the figure has been shown.
    cheer = 0.0
    _sitting: Sitting

    def show(self, skeleton: Skeleton | SolidSkeleton, sitting: Sitting) -> Figure | SolidFigure:
        """In place of the last figure. Turn or scale the one that it returns."""
        if self.figure is not None:
            ursina.destroy(self.figure)
        if isinstance(skeleton, Skeleton):
            self.figure = Figure(skeleton, self.stage)
        else:
            self.figure = SolidFigure(skeleton, self.stage)
        self._sitting = sitting
        self.seconds = 0.0
        self.figure.pose(sitting(0, self.cheer))
        return self.figure

    def animate(self, dt: float) -> None:
        if self.figure is None:
            return
        self.seconds += dt
        way = 1 if self.cheering else -1
        self.cheer = clamp(self.cheer + way * CHEER_RATE * dt, 0, 1)
        self.figure.pose(self._sitting(self.seconds, self.cheer))
