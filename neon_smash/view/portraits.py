"""A widget that shows a real fighter."""

import math

from common.gfx import Rig
from common.hud import Portrait
from neon_smash.view import poses
from neon_smash.view.body import Frame
from neon_smash.view.models import model

BUST, WHOLE = (44, 122), (-8, 132)  # The heights of a figure that a portrait shows.


class FighterPortrait(Portrait):
    """It is empty until it is told whom to `show`. A `lively` one breathes or cheers."""

    def __init__(
        self, width: float, height: float, span: tuple[float, float], *, lively: bool = False
    ) -> None:
        super().__init__(width, height, *span)
        self.kind = ""
        self.cheers = False
        self._lively = lively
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
        self._rig.node.set_x(0 if self._lively else -6 * facing)  # Heads lean forward.
        self._pose()

    def animate(self, dt: float) -> None:
        if self._lively:
            self._seconds += dt
            self._pose()

    def _pose(self) -> None:
        if self._rig:
            stance = (poses.cheering if self.cheers else poses.idle)(self.kind, self._seconds)
            self._rig.pose(poses.joint_angles(stance, self._frame, self._seconds * 4))
            if self._lively:
                self._rig.node.set_y(14 * math.exp(-14 * self._seconds))
