"""The alley's layers, which slide behind the fighters and are cut down to the view."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

from common import Session
from common.gfx import Burst, Flat, FlatCamera, Group, Job, Layer, Particles, Shape
from rumble_row.rules.world import Phase, World
from rumble_row.view.camera import FLOOR
from rumble_row.view.stages import road, skyline
from rumble_row.view.stages.props import ONLOOKERS, PROPS, shape_of
from rumble_row.view.stages.skyline import FARTHEST, LOW_ROOFS, MIDDLE, NEAREST, Depth
from rumble_row.view.stages.street import FENCE, FENCE_TOP, SHOP_ROOFS

CENTIMETRE = 0.01
CELL = 1.5  # Metres that the camera may pan before the wide layers are cut down to its view again.
SHAKE = 0.6  # Metres that are kept beyond the view, for the camera's shake.
THROUGH_THE_GAP = 850  # How much of a row of towers can slide past the gap between the shops.
HIGH_STARS = 620
VIADUCT_FOLLOWS = 0.58
TRAIN_SECONDS = 17
STEAM = Burst(
    ("#b9a8e02c",), count=1, speed=0.7, size=0.4, life=2.6, spread=30, drag=0.4, grow=1.5, soft=True
)
STEAM_SECONDS = 0.45


class Moon(NamedTuple):
    """As shares of the window."""

    across: float
    up: float
    radius: float


@lru_cache(maxsize=256)
def _seen_part(layer: Shape, follows: float, first: int, last: int) -> Shape:
    """All that can show while the camera's edges are in these two cells."""
    slid = (first + last) * CELL / 2 * follows
    left, right = first * CELL - slid - SHAKE, last * CELL - slid + SHAKE
    return layer.cropped(left / CENTIMETRE, right / CENTIMETRE, -math.inf, math.inf)


class WideLayer(Flat):
    """The farther it is, the larger the share of the camera's travel that it `follows`."""

    def __init__(self, whole: Shape, parent: Group, follows: float, opaque: bool) -> None:
        super().__init__(whole, parent, opaque=opaque, scale=CENTIMETRE)
        self.whole = whole
        self.follows = follows

    def reframe(self, left: float, right: float) -> None:
        self.x = (left + right) / 2 * self.follows
        cells = math.floor(left / CELL), math.ceil(right / CELL)
        self.shape = _seen_part(self.whole, self.follows, *cells)


class Sky(Group):
    """Sky, stars and moon from a height up. What is added lies in front of them."""

    def __init__(self, camera: FlatCamera, lowest: float, moon: Moon) -> None:
        super().__init__(Layer())
        self.send_to_back()
        self.camera = camera
        self.layers: list[WideLayer] = []
        self._moon_at = moon
        self._edges: tuple[float, ...] = ()
        self.add(skyline.sky(lowest), FARTHEST.follows)
        self.add(skyline.stars(330, HIGH_STARS, count=55), follows=0.95, opaque=False)
        high_stars = skyline.stars(HIGH_STARS, 1600, count=60)
        self.high_stars = self.add(high_stars, follows=0.95, opaque=False)
        self.moon = Flat(skyline.moon(), self)

    def add(self, shape: Shape, follows: float, *, opaque: bool = True) -> WideLayer:
        self.layers.append(WideLayer(shape, self, follows, opaque))
        return self.layers[-1]

    def update(self) -> None:
        if self._edges != self.camera.edges:
            self._edges = self.camera.edges
            self._reframe(*self._edges)

    def _reframe(self, left: float, right: float, bottom: float, top: float) -> None:
        for layer in self.layers:
            layer.reframe(left, right)
        self.high_stars.visible = top > HIGH_STARS * CENTIMETRE
        across, up, radius = self._moon_at
        self.moon.scale = min(top - bottom, (right - left) * 1.1) * radius * CENTIMETRE
        self.moon.position = left + (right - left) * across, bottom + (top - bottom) * up


class Scenery(Sky):
    """All that is flat behind the solid fighters."""

    def __init__(self, session: Session[World], camera: FlatCamera) -> None:
        super().__init__(camera, LOW_ROOFS, Moon(across=0.79, up=0.71, radius=0.14))
        self.session = session
        self._add_towers(FARTHEST, LOW_ROOFS)
        self._add_towers(MIDDLE, LOW_ROOFS)
        self.train = Flat(skyline.train(), self, scale=CENTIMETRE)
        self.add(skyline.viaduct(), VIADUCT_FOLLOWS)
        gap = self._add_towers(NEAREST, FENCE_TOP)
        self.fog_bank = Flat(skyline.fog_bank(), gap, scale=CENTIMETRE)
        self.add(road.ground(lit=True), follows=0)
        self.add(road.markings(), follows=0, opaque=False)
        self.street = Group(self)
        self.props: dict[int, Flat] = {}
        self.steam = Particles(self)
        self.on_jump()
        self.update()

    def jobs(self) -> list[Job]:
        """What the match can open without."""
        return [partial(shape_of, number) for number in range(len(PROPS))]

    def on_jump(self) -> None:
        self._next_steam = 0.0

    def _add_towers(self, depth: Depth, lowest: float) -> Group:
        """What is below the shops' roofs is drawn only in the gap, which this returns."""
        self.add(skyline.towers(depth, SHOP_ROOFS), depth.follows)
        gap = Group(self)
        left, right = (edge * CENTIMETRE for edge in FENCE)
        bottom, top = (FENCE_TOP - 4) * CENTIMETRE, (SHOP_ROOFS + 4) * CENTIMETRE
        gap.clip(left, right, bottom, top)
        feet = skyline.towers(depth, lowest, SHOP_ROOFS, THROUGH_THE_GAP)
        self.layers.append(WideLayer(feet, gap, depth.follows, opaque=True))
        return gap

    def _reframe(self, left: float, right: float, bottom: float, top: float) -> None:
        super()._reframe(left, right, bottom, top)
        begin, end, low = (edge / CENTIMETRE for edge in (left - 0.2, right + 0.2, bottom))
        for index, prop in enumerate(PROPS):
            in_view = prop.right > begin and prop.left < end and prop.top > low
            if index in self.props:
                self.props[index].visible = in_view
            elif in_view:
                self.props[index] = Flat(shape_of(index), self.street, scale=CENTIMETRE)
                self.props[index].order = index

    def update(self) -> None:
        super().update()
        now = self.session.time
        left, right, bottom, _ = self.camera.edges
        middle = (left + right) / 2
        self.fog_bank.x = middle * 0.25 + 1.5 * math.sin(now * 0.13)
        tail = middle * VIADUCT_FOLLOWS + (now + 6) % TRAIN_SECONDS * 2.4 - 22
        self.train.x = tail
        self.train.visible = left - skyline.TRAIN_LENGTH * CENTIMETRE < tail < right
        if bottom < -FLOOR - 0.05:
            pace = 3 if self.session.world.phase in (Phase.CALL, Phase.FIGHT) else 8
            for index in self.props.keys() & ONLOOKERS:
                self.props[index].y = 0.008 * pace * math.sin(now * pace + index * 2.1)
        if now >= self._next_steam:
            self._next_steam = now + STEAM_SECONDS
            self.steam.emit(STEAM, [length * CENTIMETRE for length in road.MANHOLE], toward=80)
