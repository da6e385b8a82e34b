"""The samurai, large on a crag: on guard for the title, and on one knee for the defeat."""

import math
from typing import Any

from common.gfx import Rig, draw
from hoja_del_alba.view import poses
from hoja_del_alba.view.framing import Framing
from hoja_del_alba.view.landmarks import crag
from hoja_del_alba.view.models import large_hero

CARD_HALF_HEIGHT = 150 / 480  # Of the width of a tall window.


class Poster:
    def __init__(self, parent: Any, *, spent: bool) -> None:
        self.node = parent.attach_new_node("poster")
        self.figure = large_hero(spent=spent)
        self.rig = Rig(self.figure.skeleton, self.node)
        draw(crag(), self.node)  # Last, so that a sword can be driven into it.

    def show(self, framing: Framing, seconds: float) -> None:
        width, height = framing.right - framing.left, framing.top - framing.bottom
        standing = framing.shot == "title"
        if framing.tall:
            size = min(6.4, (height / 2 - CARD_HALF_HEIGHT * width) / (104 if standing else 88))
            x, y = 0.4 * width, framing.bottom + 9 * size
        else:
            size = (3.7 if standing else 3.8) * (height / 540) ** 0.3
            x, y = 134 if standing else 142, framing.bottom + 13 * size
        self.node.set_pos(x, y, 0)
        self.node.set_scale(size)
        breath = math.sin(seconds * (2.2 if standing else 1.3))
        stance = dict(poses.DEFIANT if standing else poses.SPENT)
        stance["hip_y"] += 0.008 * breath
        stance["lean"] -= breath
        wind = 1 if standing else 0.6
        self.rig.pose(poses.joint_angles(stance, self.figure.build, seconds * 5, wind))
