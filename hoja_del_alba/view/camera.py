"""The camera, which holds the whole arena and never moves but to shake."""

from common.gfx import FlatCamera
from hoja_del_alba.rules.tuning import ARENA_HEIGHT, ARENA_WIDTH
from hoja_del_alba.view.stages.framing import BELOW_ROAD


class MatchCamera(FlatCamera):
    def __init__(self) -> None:
        super().__init__(ARENA_WIDTH, ARENA_HEIGHT, below=0.3)
        self.corner = 0, -BELOW_ROAD
        self.update()
