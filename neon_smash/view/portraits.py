"""Widgets that show the real fighters and stages."""

import math
from functools import cache

import numpy as np

from common.gfx import Joint, Rig, Shape, Skeleton, join
from common.hud import Portrait, Widget
from common.hud.widget import Box, Size
from neon_smash.rules import tuning
from neon_smash.rules.stages import STAGES
from neon_smash.view import poses
from neon_smash.view.backdrop import sky
from neon_smash.view.backdrops import backdrop
from neon_smash.view.body import Frame
from neon_smash.view.furniture import platform_art
from neon_smash.view.models import model

THUMBNAIL_DENSITY = 0.19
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

    def show(self, kind: str, facing: int = 1, *, small: bool = False) -> None:
        if kind == self.kind:
            return
        if self._rig:
            self._rig.node.remove_node()
        self.kind, self._seconds = kind, 0.0
        figure = model(kind, facing, small=small)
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


@cache
def thumbnail(stage: str) -> Skeleton:
    """The whole stage, painted once into a small texture."""
    scenery = backdrop(stage)
    ledges = (
        platform_art(stage, ledge.half, not index and not STAGES[stage].turns).moved(
            ledge.x, ledge.y
        )
        for index, ledge in enumerate(STAGES[stage].ledges)
    )
    sheets = (sheet.shape.moved(*sheet.at) for sheet in scenery.sheets)
    half = tuning.ARENA_WIDTH / 2
    whole = join([sky(scenery.sky), *sheets, *ledges]).cropped(-half, half, 0, tuning.ARENA_HEIGHT)
    inside = np.clip(whole.points, (-half, 0, 0), (half, tuning.ARENA_HEIGHT, 0), dtype=np.float32)
    # At this size the soft rims, which are a pixel wide, would swamp every thin line.
    picture = Shape(inside, whole.normals * np.float32(0.5), whole.colors, whole.triangles)
    return Skeleton([Joint("stage", shape=picture)], THUMBNAIL_DENSITY)


class StagePicture(Widget):
    """As wide as there is room, and cropped to its height. It is empty until `show`."""

    def __init__(self, stage: str, height: float) -> None:
        super().__init__()
        self._stage, self._height = stage, height
        self._holder = self.node.attach_new_node("picture")

    def show(self) -> None:
        Rig(thumbnail(self._stage), self._holder)

    def measure(self, width: float) -> Size:
        return width, self._height

    def arrange(self, box: Box) -> None:
        scale = max(box.width / tuning.ARENA_WIDTH, box.height / tuning.ARENA_HEIGHT) * 1.02
        self._holder.set_scale(scale)
        self._holder.set_pos(box.width / 2, box.height / 2 - 340 * scale, 0)
        self.node.set_scissor((0, 0, 0), (box.width, box.height, 0))
