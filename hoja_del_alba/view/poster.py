"""The samurai, large on a crag: on guard for the title, and on one knee for the defeat."""

import math
from typing import Any, NamedTuple

from common.gfx import Pose, Rig, draw
from hoja_del_alba.view import poses
from hoja_del_alba.view.framing import MIDDLE, Framing
from hoja_del_alba.view.landmarks import crag
from hoja_del_alba.view.models import large_hero

CARD_WIDTH, CARD_HEIGHT = 500, 315  # In HUD units.
FOOTING = 11  # How much of the crag shows under him, in his own units.


class Sitting(NamedTuple):
    stance: Pose
    breath: float  # Radians a second.
    wind: float
    behind: float  # How far he reaches from his feet, each way.
    ahead: float
    height: float


SITTINGS = {
    "title": Sitting(poses.DEFIANT, breath=2.2, wind=1, behind=35, ahead=44, height=94),
    "defeat": Sitting(poses.SPENT, breath=1.3, wind=0.6, behind=35, ahead=38, height=76),
}


class Poster:
    def __init__(self, parent: Any, shot: str) -> None:
        self.node = parent.attach_new_node("poster")
        self.sitting = SITTINGS[shot]
        self.figure = large_hero(spent=shot == "defeat")
        self.rig = Rig(self.figure.skeleton, self.node)
        draw(crag(), self.node)  # Last, so that a sword can be driven into it.

    def fit(self, framing: Framing, hud_width: float) -> None:
        """Beside the card or beneath it, wherever he can be larger."""
        width, height = framing.right - framing.left, framing.top - framing.bottom
        unit, sitting = width / hud_width, self.sitting
        room = (width - CARD_WIDTH * unit) / 2
        beside = min(room / (sitting.behind + sitting.ahead), height / 132)
        beneath = (height - CARD_HEIGHT * unit) / 2 / (sitting.height + FOOTING)
        if beside > beneath:
            size, x = beside, framing.left + (room + (sitting.behind - sitting.ahead) * beside) / 2
        else:
            size, x = min(beneath, 6.4), MIDDLE - 0.1 * width
        self.node.set_pos(x, framing.bottom + FOOTING * size, 0)
        self.node.set_scale(size)

    def show(self, seconds: float) -> None:
        breath, stance = math.sin(seconds * self.sitting.breath), dict(self.sitting.stance)
        stance["hip_y"] += 0.008 * breath
        stance["lean"] -= breath
        self.rig.pose(poses.joint_angles(stance, self.figure.build, seconds * 5, self.sitting.wind))
