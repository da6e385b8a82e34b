"""The whole road in small, for when the camera is too close to show it all."""

from functools import cache

from common import Session
from common.engine import Entity
from common.gfx import EMPTY, Flat, Group, Shape, ellipse, join, polygon, rect, rounded_rect
from hoja_del_alba.rules.roster import ROSTER
from hoja_del_alba.rules.tuning import SPAWN_X
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.camera import MatchCamera
from hoja_del_alba.view.cast import CAST
from hoja_del_alba.view.palette import GOLD, NIGHT, SKIN
from hoja_del_alba.view.stages import landmarks, moods
from hoja_del_alba.view.stages.framing import MIDDLE, WATERLINE

WIDTH = 448  # In a view that is VIEW_WIDTH wide.
VIEW_WIDTH = 480
BELOW_THE_BANK = 36
SCALE = (WIDTH - 28) / SPAWN_X
PAWN_HEIGHT = 0.24  # Of a figure's own.


def on_the_map(x: float) -> float:
    return (x - SPAWN_X / 2) * SCALE


def pawn(color: str, width: float, height: float) -> Shape:
    half, neck = width * 0.14, height * PAWN_HEIGHT - 5
    robe = polygon([(-half, 0), (half, 0), (half * 0.6, neck), (-half * 0.6, neck)], color)
    return robe + ellipse(0, neck + 2, 3.2, 3.2, SKIN)


@cache
def enemy_pawn(key: str) -> Shape:
    return pawn(CAST[key].spray.colors[0], ROSTER[key].width, ROSTER[key].height)


class RoadMap(Group):
    def __init__(self, session: Session[World], camera: MatchCamera, parent: Entity) -> None:
        super().__init__(parent, visible=False)
        self.session = session
        self.camera = camera
        panel = rounded_rect(-WIDTH / 2, -6, WIDTH, 35, 10, NIGHT)
        road = rect(on_the_map(0), -1.5, SPAWN_X * SCALE, 1.5, "#8a6a9c")
        gate = landmarks.torii().scaled(0.15).moved(on_the_map(moods.MATCH.gate_x))
        Flat(panel + road + gate, self)
        self.in_view = Flat(rect(-0.5, 0, 1, 26, "#ffe9c824"), self)
        self.enemies = Flat(EMPTY, self)
        self.samurai = Flat(pawn(GOLD, width=40, height=84), self)

    def follow_world(self) -> None:
        camera, world = self.camera, self.session.world
        self.visible = camera.is_close
        if not camera.is_close:
            return
        size = camera.seen_width / VIEW_WIDTH
        self.position = MIDDLE + camera.pan, WATERLINE - BELOW_THE_BANK * size
        self.scale = size
        self.in_view.position = on_the_map(MIDDLE + camera.pan), 0
        self.in_view.scale_x = camera.seen_width * SCALE
        self.samurai.position = on_the_map(world.hero.x), 0
        coming = [enemy for enemy in world.enemies if enemy.x < SPAWN_X]
        self.enemies.shape = join(enemy_pawn(e.kind).moved(on_the_map(e.x)) for e in coming)
