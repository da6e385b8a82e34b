"""A widget that shows a real fighter."""

import math

from common.gfx import Rig
from common.hud import Portrait
from neon_smash.view import poses
from neon_smash.view.body import Frame
from neon_smash.view.models import model


class FighterPortrait(Portrait):
    """It is empty until it is told whom to `show`. Its figure breathes, or `cheers`."""

    def __init__(
        self, width: float, height: float, low: float, high: float, *, cheers: bool = False
    ) -> None:
        super().__init__(width, height, low, high)
        self.kind = ""
        self._stance = poses.cheering if cheers else poses.idle
        self._rig: Rig | None = None
        self._frame = Frame()
        self._seconds = 0.0

    def show(self, kind: str, facing: int = 1) -> None:
        if kind == self.kind:
            return
        if self._rig:
            self._rig.node.remove_node()
        self.kind, self._seconds = kind, 0.0
        figure = model(kind, facing)
        self._frame = figure.frame
        self._rig = Rig(figure.skeleton, self.stage)
        self._rig.node.set_sx(facing)
        self.animate(0)

    def animate(self, dt: float) -> None:
        if self._rig:
            self._seconds += dt
            stance = self._stance(self.kind, self._seconds)
            self._rig.pose(poses.joint_angles(stance, self._frame, self._seconds * 4))
            self._rig.node.set_y(14 * math.exp(-14 * self._seconds))
