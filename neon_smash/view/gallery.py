"""What is painted once and kept: the screen's ground, and pictures of fighters and stages."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from common.engine import NodePath
from common.gfx import Joint, Painting, Shape, canvas, draw, join
from common.hud import Box
from neon_smash.rules import tuning
from neon_smash.rules.stages import GYRO_CENTRE, STAGES
from neon_smash.view import poses
from neon_smash.view.furniture import platform_art
from neon_smash.view.look import Look
from neon_smash.view.models import dressed
from neon_smash.view.stages import STAGE_LOOKS, backdrop_of

BUST_VIEW = Box(x=-38, y=44, width=88, height=78)  # Off centre, since heads lean forward.
BELOW_A_BUST = "shin", "foot"
STAGE_VIEW = Box(-tuning.ARENA_WIDTH / 2 + 12, 70, tuning.ARENA_WIDTH - 24, 540)


class Ground(Painting):
    subject: object = None  # For its user, to tell what it holds.


@cache
def ground() -> Ground:
    """The select screen and a stage take turns at it, to save memory."""
    return Ground(repaints=True, order=-20)


def paint_shape(painting: Painting, shape: Shape, view: Box, density: float) -> NodePath:
    """At `density` texels a unit. More may be put in the scene that it returns."""
    pixels = round(view.width * density), round(view.height * density)
    scene = canvas(*pixels)
    draw(shape, scene)
    painting.paint(scene, view, pixels)
    return scene


@dataclass
class Photo:
    """It is painted when it is first wanted, and then kept."""

    art: Callable[[], Shape]
    view: Box
    density: float
    painting: Painting | None = None

    def develop(self) -> Painting:
        if self.painting is None:
            self.painting = Painting(order=-30)  # Before the ground, which may show it.
            paint_shape(self.painting, self.art(), self.view, self.density)
        return self.painting


@cache
def bust(look: Look) -> Photo:
    return Photo(partial(_bust_art, look), BUST_VIEW, density=1.9)


@cache
def thumbnail(key: str) -> Photo:
    return Photo(partial(_thumbnail_art, key), STAGE_VIEW, density=0.25)


def _bust_art(look: Look) -> Shape:
    pose = poses.posed(look.build, poses.idle(look, 0))
    joints = {joint.name: joint for joint in dressed(look)}

    def placed(shape: Shape, joint: Joint) -> Shape:
        x, y = (pose.get(f"{joint.name}.{axis}", 0) for axis in "xy")
        shape = shape.turned(pose.get(joint.name, 0)).moved(joint.at[0] + x, joint.at[1] + y)
        return shape if joint.parent is None else placed(shape, joints[joint.parent])

    seen = (joint for joint in dressed(look) if not any(low in joint.name for low in BELOW_A_BUST))
    return join(placed(joint.shape, joint) for joint in seen)


def _thumbnail_art(key: str) -> Shape:
    scenery = backdrop_of(key)
    stage = STAGES[key]
    whole = scenery.stilled.moved(0, GYRO_CENTRE if stage.turns else 0)
    whole += join(sheet.shape.moved(*sheet.at) for sheet in scenery.sheets)
    for index, ledge in enumerate(stage.ledges):
        solid = index == 0 and not stage.turns
        whole += platform_art(STAGE_LOOKS[key], ledge.half_width, solid).moved(ledge.x, ledge.y)
    # At this size the soft rims, which are a pixel wide, would swamp every thin line.
    return replace(whole, normals=whole.normals * np.float32(0.5))
