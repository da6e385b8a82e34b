"""A fighter's portrait: the real model, which moves while a cursor is on it."""

from functools import lru_cache
from typing import Any

from panda3d.core import NodePath

from common.gfx import (
    Pose,
    Shape,
    SolidRig,
    blend,
    draw,
    ease,
    ellipse,
    fade,
    gradient,
    join,
    rounded_rect,
    see_through,
    shade,
    snapshot,
)
from common.hud import Box, Picture, Portrait, Widget
from rumble_row.view import posing
from rumble_row.view.figures import PORTRAIT_HEADING, bust, extent
from rumble_row.view.models import LOOKS, MOONLIGHT, skeleton

MARGIN = 0.08  # Metres.
RADIUS = 14


def _span(name: str) -> tuple[float, float]:
    return LOOKS[name].bust_from, LOOKS[name].top + 0.25


def _backing(name: str, width: float, height: float, radius: float) -> Shape:
    color, deep = LOOKS[name].color, LOOKS[name].deep
    sky = gradient((0, 0), (0, height), shade(deep, color, 0.6), shade(deep, color, 0.06))
    size, light = min(width, height) * 0.42, fade(shade(color, "#ffffff", 0.3), 0.2)
    disc = ellipse(width / 2, height * 0.52, size, size, light)
    return rounded_rect(0, 0, width, height, radius, sky) + disc


def _model(name: str, stage: Any) -> SolidRig:
    rig = SolidRig(skeleton(name, False), stage)
    rig.node.set_h(PORTRAIT_HEADING)
    return rig


def _strike_pose(rig: SolidRig, name: str, aspect: float, seconds: float, cheer: float) -> None:
    """It steps back as far as it must to keep fists and weapon in the frame."""
    pose: Pose = posing.idle(name, seconds)
    if cheer:
        pose = blend(pose, posing.cheer(name, seconds), cheer)
    rig.pose(posing.joint_angles(pose, LOOKS[name].build, seconds))
    bottom, ceiling = _span(name)
    ends = zip(extent(name, cheering=False), extent(name, cheering=True), strict=True)
    left, right, top = (idle + (cheering - idle) * cheer for idle, cheering in ends)
    across = ((ceiling - bottom) * aspect - 2 * MARGIN) / (right - left)
    size = min(1.0, across, (ceiling - bottom - MARGIN) / (top - bottom))
    rig.node.set_scale(size)
    rig.node.set_pos(-size * (left + right) / 2, bottom * (1 - size), 0)


@lru_cache(maxsize=len(LOOKS))
def _still(name: str, width: int, height: int) -> Any:
    """The portrait at rest, as a texture. The sizes are pixels."""
    scene, (low, high) = NodePath("portrait"), _span(name)
    backing = draw(_backing(name, width, height, 0).moved(-width / 2, -height / 2), scene)
    see_through(backing)
    backing.set_bin("background", 0)
    stage, scale = scene.attach_new_node("stage"), height / (high - low)
    stage.set_scale(scale)
    stage.set_y(-scale * (low + high) / 2)
    stage.set_depth_test(True)
    stage.set_depth_write(True)
    MOONLIGHT.shine_on(stage)
    _strike_pose(_model(name, stage), name, width / height, 0, 0)
    return snapshot(scene, width, height, (width, height))


class FighterPortrait(Widget):
    """It is only a block of its colours until `develop` has built the model, which is slow."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.portrait = Portrait(0, 0, *_span(name), MOONLIGHT)
        self.still = Picture(None, radius=RADIUS)
        super().__init__(self.portrait, self.still)
        self.still.visible = False
        self.rig: SolidRig | None = None
        self.awake = self.cheering = False
        self._seconds = self._cheer = 0.0

    def develop(self) -> None:
        self.rig = _model(self.name, self.portrait.stage)
        self.changed()

    def trim(self) -> None:
        """Leave out of the developed model what the portrait never shows."""
        assert self.rig is not None
        self.rig.node.node().set_geom(0, bust(self.name).geom)

    def arrange(self, box: Box) -> None:
        self.portrait.place(box)
        if self.rig and self.still.visible:
            pixels = (round(side * self.hud.unit) for side in (box.width, box.height))
            self.still.texture = _still(self.name, *pixels)
            self.still.place(box)

    def animate(self, dt: float) -> None:
        if self.rig is None or not self.box.height:
            return
        self._cheer = max(0.0, min(1.0, self._cheer + dt * (7 if self.cheering else -7)))
        moving = self.awake or self._cheer > 0
        if self.still.visible == moving:
            self.portrait.visible, self.still.visible = moving, not moving
            self.repaint()
        self._seconds = self._seconds + dt if moving else 0.0
        if moving:
            aspect = self.box.width / self.box.height
            _strike_pose(self.rig, self.name, aspect, self._seconds, ease(self._cheer))

    def paint(self, width: float, height: float) -> Shape:
        return join(()) if self.still.visible else _backing(self.name, width, height, RADIUS)
