"""The samurai, large on a crag: on guard for the title, and on one knee for the defeat."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from common.engine import Entity
from common.gfx import Figure, Group, Pose, Skeleton, added, draw
from hoja_del_alba.view.cast import hero as samurai
from hoja_del_alba.view.poses import swordsman_pose
from hoja_del_alba.view.stages import landmarks, moods, nightfall
from hoja_del_alba.view.stages.framing import MIDDLE, Framing
from hoja_del_alba.view.widgets import CARD_WIDTH

FOOTING = 11  # How much of the crag shows under him, in his own units.


@dataclass(frozen=True, kw_only=True)
class PosterLook:
    mood: moods.Mood
    stance: Pose
    breath: float  # Radians a second.
    wind: float
    behind: float  # How far he reaches from his feet, each way.
    ahead: float
    height: float
    eyes_shut: bool
    card_height: float  # In HUD units.

    @cached_property
    def skeleton(self) -> Skeleton:
        """Painted more finely than in a match."""
        _shadow, *joints = samurai.joints(eyes_shut=self.eyes_shut)
        return Skeleton(joints, density=7.5)


ON_GUARD = PosterLook(mood=moods.MENU, stance=samurai.DEFIANT, breath=2.2, wind=1,
                      behind=35, ahead=44, height=94, eyes_shut=False, card_height=410)  # fmt: skip
ON_ONE_KNEE = PosterLook(mood=moods.ENDING, stance=samurai.SPENT, breath=1.3, wind=0.6,
                         behind=35, ahead=38, height=76, eyes_shut=True,
                         card_height=315)  # fmt: skip
UNDER_THE_MOON = replace(ON_ONE_KNEE, mood=nightfall.DEFEAT, card_height=410)
AT_SUNRISE = replace(
    ON_GUARD, mood=nightfall.VICTORY, stance=samurai.SALUTING, ahead=48, height=112
)


class Poster(Group):
    def __init__(self, look: PosterLook, parent: Entity) -> None:
        super().__init__(parent)
        self.look = look
        self.figure = Figure(look.skeleton, self)
        draw(landmarks.crag(), self)  # Last, so that a sword can be driven into it.

    def fit(self, framing: Framing, hud_width: float) -> None:
        """Beside the card or beneath it, wherever he can be larger."""
        look = self.look
        height = framing.top - framing.bottom
        unit = framing.width / hud_width
        room = (framing.width - CARD_WIDTH * unit) / 2
        beside = min(room / (look.behind + look.ahead), height / 132)
        beneath = (height - look.card_height * unit) / 2 / (look.height + FOOTING)
        if beside > beneath:
            size = beside
            x = framing.left + (room + (look.behind - look.ahead) * size) / 2
        else:
            size = min(beneath, 6.4)
            x = MIDDLE - 0.1 * framing.width
        self.position = x, framing.bottom + FOOTING * size
        self.scale = size

    def breathe(self, seconds: float) -> None:
        breath = math.sin(seconds * self.look.breath)
        stance = added(self.look.stance, dict(hip_y=0.008 * breath, lean=-breath))
        pose = swordsman_pose(stance, samurai.BUILD, flutter=seconds * 5, wind=self.look.wind)
        self.figure.pose(pose)
