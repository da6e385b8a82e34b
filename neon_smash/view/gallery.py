"""The select screen's small pictures of the fighters and the stages."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from common.gfx import Joint, Shape, draw, join
from common.hud import Box, Widget
from neon_smash.rules import tuning
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import GYRO_CENTRE, STAGES
from neon_smash.view import poses
from neon_smash.view.backdrops import backdrop
from neon_smash.view.furniture import platform_art
from neon_smash.view.models import dressed
from neon_smash.view.plate import Plate

BUST_VIEW = Box(-38, 44, 88, 78)  # Off centre, since heads lean forward.
BELOW_A_BUST = "shin", "foot"
STAGE_VIEW = Box(-tuning.ARENA_WIDTH / 2 + 12, 70, tuning.ARENA_WIDTH - 24, 540)


def bust(kind: str) -> Shape:
    frame, parts = dressed(kind)
    pose = poses.joint_angles(poses.idle(kind, 0), frame, 0)
    joints = {joint.name: joint for joint in parts}

    def placed(shape: Shape, joint: Joint) -> Shape:
        x, y = (pose.get(f"{joint.name}.{axis}", 0) for axis in "xy")
        shape = shape.turned(pose.get(joint.name, 0)).moved(joint.at[0] + x, joint.at[1] + y)
        return shape if joint.parent is None else placed(shape, joints[joint.parent])

    seen = (joint for joint in parts if not any(low in joint.name for low in BELOW_A_BUST))
    return join(placed(joint.shape, joint) for joint in seen)


def thumbnail(name: str) -> Shape:
    scenery, stage = backdrop(name), STAGES[name]
    ledges = (
        platform_art(name, ledge.half, not index and not stage.turns).moved(ledge.x, ledge.y)
        for index, ledge in enumerate(stage.ledges)
    )
    sheets = (sheet.shape.moved(*sheet.at) for sheet in scenery.sheets)
    whole = join([scenery.vista.moved(0, GYRO_CENTRE * stage.turns), *sheets, *ledges])
    # At this size the soft rims, which are a pixel wide, would swamp every thin line.
    return replace(whole, normals=whole.normals * np.float32(0.5))


@dataclass
class Photo:
    """It is painted when it is first wanted, and then kept."""

    name: str
    art: Callable[[str], Shape]
    view: Box
    density: float
    plate: Plate | None = None

    def develop(self) -> Plate:
        if self.plate is None:
            view, self.plate = self.view, Plate(order=-30)
            self.plate.frame(view, *(round(side * self.density) for side in view[2:]))
            draw(self.art(self.name), self.plate.scene)
            self.plate.expose()
        return self.plate


BUSTS = {kind: Photo(kind, bust, BUST_VIEW, 1.9) for kind in ROSTER}
THUMBNAILS = {stage: Photo(stage, thumbnail, STAGE_VIEW, 0.25) for stage in STAGES}


class PhotoFrame(Widget):
    """The Page that holds it fills it."""

    def __init__(self, photo: Photo) -> None:
        super().__init__()
        self.photo = photo
