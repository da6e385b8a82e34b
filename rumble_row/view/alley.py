"""The alley's layers, and the camera that keeps both fighters in view."""

import math
from functools import lru_cache, partial
from typing import Any

from ursina import Entity, scene, time, window

from common import Session
from common.gfx import Burst, Chore, FlatCamera, Layer, Particles, Shape, draw, redraw
from rumble_row.rules.tuning import WALL
from rumble_row.rules.world import FLOORED, Phase, World
from rumble_row.view.models import MOONLIGHT
from rumble_row.view.scenery import road, skyline
from rumble_row.view.scenery.props import ONLOOKERS, PROPS, shape_of
from rumble_row.view.scenery.skyline import FARTHEST, HORIZON, LOW_ROOFS, MIDDLE, NEAREST
from rumble_row.view.scenery.street import FENCE, FENCE_TOP, SHOP_ROOFS

CENTIMETRE = 0.01
FLOOR = 0.85  # Metres of street below the feet.
CLOSEST = (6.0, 6.1)  # The least that is shown, across and up.
KO_CLOSE_UP = 5.0
PODIUM = 2.0, 6.5  # The floor and the height at the end, when a banner is under the winner.
MARGIN = 2.0  # Beside each fighter.
SPRAWL = 0.9  # More of it, for one who is flung or lying down.
HEADROOM = 3.7  # Above the feet of one who is in the air.
EASING = 7.0
CELL = 1.5  # Metres that the camera may pan before the wide layers are cut down to its view again.
SHAKE = 0.6  # With the tick by which the scenery trails the camera.
THROUGH_THE_GAP = 850  # How much of a row of towers can slide past the gap between the shops.
VIADUCT_FOLLOWS = 0.58
TRAIN_SECONDS = 17
STEAM = Burst(("#b9a8e02c",), 1, 0.7, 0.4, 2.6, spread=30, drag=0.4, grow=1.5, soft=True)
STEAM_SECONDS = 0.45

type Moon = tuple[float, float, float]  # Across, up and its radius, as shares of the window.
MOON = 0.79, 0.71, 0.14


class Framing(Entity):
    """Follows the midpoint, and pulls back as the fighters part or jump."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(shader=None)
        self.session = session
        self.shot = self._goal()
        self.camera = FlatCamera(*CLOSEST, below=0.3)
        self.update()
        self.camera.update()

    def _goal(self) -> tuple[float, ...]:
        """The middle, the width and the height of what must be seen, and the street under it."""
        world = self.session.world
        if world.phase == Phase.OVER:
            return world.fighters[world.round_winners[-1]].x, 2 * MARGIN + 1, PODIUM[1], PODIUM[0]
        first, second = world.fighters
        sides = [(f.x, MARGIN + SPRAWL * (f.state in FLOORED)) for f in (first, second)]
        left, right = min(x - room for x, room in sides), max(x + room for x, room in sides)
        least = KO_CLOSE_UP if world.phase == Phase.KO else CLOSEST[1]
        height = max(least, FLOOR + max(first.y, second.y) + HEADROOM)
        return (left + right) / 2, max(CLOSEST[0], right - left), height, FLOOR

    def update(self) -> None:
        share = 1 - math.exp(-EASING * time.dt)
        pairs = zip(self.shot, self._goal(), strict=True)
        self.shot = middle, width, height, floor = tuple(a + (b - a) * share for a, b in pairs)
        seen = max(width, height * window.aspect_ratio)
        room = max(0.0, WALL + MARGIN + 0.4 - seen / 2)
        self.camera.arena = width, height
        self.camera.corner = max(-room, min(room, middle)) - width / 2, -floor


@lru_cache(maxsize=256)
def _seen_part(layer: Shape, follows: float, first: int, last: int) -> Shape:
    """All that can show while the camera's edges are in these two cells."""
    slid = (first + last) * CELL / 2 * follows
    left, right = first * CELL - slid - SHAKE, last * CELL - slid + SHAKE
    return layer.cropped(left / CENTIMETRE, right / CENTIMETRE, -math.inf, math.inf)


class Skyline(Layer):
    """Sky, moon, the farthest towers and bare ground. A farther layer follows the camera more."""

    def __init__(self, camera: FlatCamera, lowest: float = HORIZON, moon: Moon = MOON) -> None:
        super().__init__()
        self.set_bin("background", 0)
        MOONLIGHT.shine_on(scene)
        self.camera, self._moon_at = camera, moon
        self.layers: list[tuple[Any, float]] = []
        self._whole: list[Shape] = []
        self._edges: tuple[float, ...] = ()
        self._cells = 0, 0
        self._layer(skyline.sky(lowest), FARTHEST.follows, opaque=True)
        self._layer(skyline.stars(330, 620, 55), 0.95)
        self.high_stars = self._layer(skyline.stars(620, 1600, 60), 0.95)
        self.moon = draw(skyline.moon(), self)
        self._build_nearer()
        self.update()

    def _build_nearer(self) -> None:
        self._layer(skyline.towers(FARTHEST, HORIZON), FARTHEST.follows, opaque=True)
        self._layer(road.ground(lit=False), 0, opaque=True)

    def _layer(
        self, shape: Shape, follows: float | None, *, opaque: bool = False, parent: Any = None
    ) -> Any:
        node = draw(shape, self if parent is None else parent, opaque=opaque)
        node.set_scale(CENTIMETRE)
        if follows is not None:  # It is wide, and is kept in its place and cut down to the view.
            self.layers.append((node, follows))
            self._whole.append(shape)
        return node

    def update(self) -> None:
        if self._edges != self.camera.edges:
            self._edges = self.camera.edges
            self._reframe(*self._edges)

    def _reframe(self, left: float, right: float, bottom: float, top: float) -> None:
        for node, follows in self.layers:
            node.set_x((left + right) / 2 * follows)
        if (cells := (math.floor(left / CELL), math.ceil(right / CELL))) != self._cells:
            self._cells = cells
            for (node, follows), whole in zip(self.layers, self._whole, strict=True):
                redraw(node, _seen_part(whole, follows, *cells))
        _show_if(self.high_stars, top > 6.2)
        across, up, radius = self._moon_at
        size = min(top - bottom, (right - left) * 1.1)
        self.moon.set_scale(size * radius * CENTIMETRE)
        self.moon.set_pos(left + (right - left) * across, bottom + (top - bottom) * up, 0)


class Alley(Skyline):
    """All the flat scenery behind the solid fighters."""

    def __init__(self, session: Session[World], camera: FlatCamera) -> None:
        self.session, self._next_steam = session, 0.0
        super().__init__(camera, LOW_ROOFS)

    def _build_nearer(self) -> None:
        self._towers(FARTHEST, LOW_ROOFS)
        self._towers(MIDDLE, LOW_ROOFS)
        self.train = self._layer(skyline.train(), None)
        self._layer(skyline.viaduct(), VIADUCT_FOLLOWS, opaque=True)
        self.fog = self._layer(skyline.fog_bank(), None, parent=self._towers(NEAREST, FENCE_TOP))
        self._layer(road.ground(lit=True), 0, opaque=True)
        self._layer(road.markings(), 0)
        self.street = self.attach_new_node("street")
        self.props: dict[int, Any] = {}
        self.steam = Particles(self)

    def chores(self) -> list[Chore]:
        return [partial(shape_of, number) for number in range(len(PROPS))]

    def _towers(self, depth: skyline.Depth, lowest: float) -> Any:
        """What is below the shops' roofs is drawn only in the gap, whose node this returns."""
        self._layer(skyline.towers(depth, SHOP_ROOFS), depth.follows, opaque=True)
        gap = self.attach_new_node("gap")
        corners = zip(FENCE, (FENCE_TOP - 4, SHOP_ROOFS + 4), (0, 0), strict=True)
        gap.set_scissor(*(tuple(length * CENTIMETRE for length in corner) for corner in corners))
        feet = skyline.towers(depth, lowest, SHOP_ROOFS, THROUGH_THE_GAP)
        self._layer(feet, depth.follows, opaque=True, parent=gap)
        return gap

    def _reframe(self, left: float, right: float, bottom: float, top: float) -> None:
        super()._reframe(left, right, bottom, top)
        begin, end, low = (edge / CENTIMETRE for edge in (left - 0.2, right + 0.2, bottom))
        for number, prop in enumerate(PROPS):
            in_view = prop.right > begin and prop.left < end and prop.top > low
            if in_view and number not in self.props:
                self.props[number] = self._layer(shape_of(number), None)
                self.props[number].reparent_to(self.street, number)
            if number in self.props:
                _show_if(self.props[number], in_view)

    def update(self) -> None:
        super().update()
        now, (left, right, bottom, _) = self.session.time, self.camera.edges
        middle = (left + right) / 2
        self.fog.set_x(middle * 0.25 + 1.5 * math.sin(now * 0.13))
        tail = middle * VIADUCT_FOLLOWS + (now + 6) % TRAIN_SECONDS * 2.4 - 22
        self.train.set_x(tail)
        _show_if(self.train, left - skyline.TRAIN_LENGTH * CENTIMETRE < tail < right)
        if bottom < -FLOOR - 0.05:
            pace = 3 if self.session.world.phase in (Phase.CALL, Phase.FIGHT) else 8
            for n in self.props.keys() & ONLOOKERS:
                self.props[n].set_y(0.008 * pace * math.sin(now * pace + n * 2.1))
        if now >= self._next_steam:
            self._next_steam = now + STEAM_SECONDS
            self.steam.emit(STEAM, [length * CENTIMETRE for length in road.MANHOLE], 80)


def _show_if(node: Any, shown: bool) -> None:
    (node.show if shown else node.hide)()
