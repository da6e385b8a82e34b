"""The alley's layers, and the camera that keeps both fighters in view."""

import math
from typing import Any

from ursina import Entity, scene, time

from common import Session
from common.gfx import Burst, FlatCamera, Layer, Particles, Shape, draw
from rumble_row.rules.tuning import WALL
from rumble_row.rules.world import FLOORED, Phase, World
from rumble_row.view import skyline, street
from rumble_row.view.models import MOONLIGHT

CENTIMETRE = 0.01
FLOOR = 0.85  # Metres of street below the feet.
CLOSEST = (6.0, 5.7)  # The least that is shown, across and up.
KO_CLOSE_UP = 5.0
MARGIN = 2.0  # Beside each fighter.
SPRAWL = 0.9  # More of it, for one who is flung or lying down.
HEADROOM = 3.3  # Above the feet of one who is in the air.
EASING = 7.0
TRAIN_SECONDS = 17
STEAM = Burst(("#b9a8e022",), 1, 0.7, 0.5, 2.6, spread=30, drag=0.4, grow=1.8, soft=True)
STEAM_SECONDS = 0.3


class Framing(Entity):
    """Follows the midpoint, and pulls back as the fighters part or jump."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session = session
        self.middle, self.width, self.height = self._goal()
        self.camera = FlatCamera(self.width, self.height, below=0.3)
        self.update()

    def _goal(self) -> tuple[float, float, float]:
        first, second = self.session.world.fighters
        sides = [(f.x, MARGIN + SPRAWL * (f.state in FLOORED)) for f in (first, second)]
        left, right = min(x - room for x, room in sides), max(x + room for x, room in sides)
        least = KO_CLOSE_UP if self.session.world.phase == Phase.KO else CLOSEST[1]
        height = max(least, FLOOR + max(first.y, second.y) + HEADROOM)
        return (left + right) / 2, max(CLOSEST[0], right - left), height

    def update(self) -> None:
        share = 1 - math.exp(-EASING * time.dt)
        middle, width, height = self._goal()
        self.middle += (middle - self.middle) * share
        self.width += (width - self.width) * share
        self.height += (height - self.height) * share
        room = max(0.0, WALL + MARGIN + 0.4 - self.camera.seen_width / 2)
        self.camera.arena = self.width, self.height
        self.camera.corner = max(-room, min(room, self.middle)) - self.width / 2, -FLOOR


class Skyline(Layer):
    """Sky, moon, towers and bare ground. A farther layer goes along with the camera more."""

    def __init__(self, camera: FlatCamera) -> None:
        super().__init__()
        self.set_bin("background", 0)
        MOONLIGHT.shine_on(scene)
        self.camera = camera
        self.layers: list[tuple[Any, float]] = []
        self._layer(skyline.bands(skyline.SKY), 1, opaque=True)
        self._layer(skyline.stars(), 0.95)
        self.moon = draw(skyline.moon(), self)
        self._layer(skyline.towers(3, 290, 410, 62, "#2c2468", 0), 0.85, opaque=True)
        self._layer(skyline.towers(8, 240, 375, 80, "#1d184c", 0.2), 0.7, opaque=True)
        self._build_nearer()
        self.update()

    def _build_nearer(self) -> None:
        self._layer(street.ground(), 0, opaque=True)

    def _layer(self, shape: Shape, follows: float, *, opaque: bool = False) -> Any:
        node = draw(shape, self, opaque=opaque)
        node.set_scale(CENTIMETRE)
        if follows:
            self.layers.append((node, follows))
        return node

    def update(self) -> None:
        left, right, bottom, top = self.camera.edges
        for node, follows in self.layers:
            node.set_x((left + right) / 2 * follows)
        size = min(top - bottom, (right - left) * 1.1)
        self.moon.set_scale(size * 0.14 * CENTIMETRE)
        self.moon.set_pos(right - (right - left) * 0.21, bottom + (top - bottom) * 0.71, 0)


class Alley(Skyline):
    """All the flat scenery behind the solid fighters."""

    def _build_nearer(self) -> None:
        self._seconds = 0.0
        self.train = self._layer(skyline.train(), 0.58)
        self._layer(skyline.viaduct(), 0.58, opaque=True)
        self._layer(skyline.towers(21, 190, 300, 105, "#130f32", 0.16), 0.42, opaque=True)
        self.fog = self._layer(skyline.fog_bank(), 0.25)
        super()._build_nearer()
        self._layer(street.street(), 0)
        self.props = [
            (self._layer(prop, 0), prop.points[:, 0].min(), prop.points[:, 0].max())
            for prop in street.props()
        ]
        self.steam = Particles(self)

    def update(self) -> None:
        super().update()
        before, self._seconds = self._seconds, self._seconds + time.dt
        left, right, _, _ = self.camera.edges
        for node, begins, ends in self.props:
            in_view = ends * CENTIMETRE > left - 0.3 and begins * CENTIMETRE < right + 0.3
            (node.show if in_view else node.hide)()
        self.fog.set_x(self.fog.get_x() + 1.5 * math.sin(self._seconds * 0.13))
        self.train.set_x(self.train.get_x() + (self._seconds + 6) % TRAIN_SECONDS * 2.4 - 22)
        if before // STEAM_SECONDS != self._seconds // STEAM_SECONDS:
            self.steam.emit(STEAM, [length * CENTIMETRE for length in street.MANHOLE], 80)
