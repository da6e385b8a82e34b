"""Flat shapes that come and go among the fighters, shown by a pool of Entities."""

import math
from abc import abstractmethod
from collections import Counter, defaultdict
from dataclasses import dataclass

from common import Session
from common.engine import ursina
from common.gfx import Glow, Group, Point, Shape
from retro_rumble.rules.world import World
from retro_rumble.view.depth import BACK_PIECES_ORDER, FRONT, FRONT_PIECES_ORDER, at_depth


class Pieces(Group):
    """Each frame, `put` all that should be seen, from the back. What was not put is hidden."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(order=-1)  # So that what is at the back lies under lights and shadows.
        self.session = session
        self._pools = defaultdict[tuple[Shape, float], list[Glow]](list)  # By shape and z.
        self._in_use = Counter[tuple[Shape, float]]()

    def update(self) -> None:
        last_frame, self._in_use = self._in_use, Counter()
        self.arrange(self.session.world)
        for key, count in last_frame.items():
            for glow in self._pools[key][self._in_use[key] : count]:
                glow.visible = False

    @abstractmethod
    def arrange(self, world: World) -> None: ...

    def put(
        self, shape: Shape, x: float, y: float, *, across: float = 1.0, up: float | None = None,
        turn: float = 0.0, alpha: float = 1.0, z: float = FRONT,
    ) -> None:  # fmt: skip
        """`across` and `up` scale it, alike unless both are given. `turn` is anticlockwise."""
        up = abs(across) if up is None else up
        if not (across and up):
            return
        glow = self._take(shape, z)
        glow.visible = True
        glow.order = self._in_use.total()
        glow.position = at_depth(x, y, z)
        glow.rotation_z = -turn
        glow.scale = across, up
        glow.alpha = alpha

    def stretch(self, shape: Shape, start: Point, end: Point, *, up: float) -> None:
        turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        self.put(shape, start[0], start[1], across=math.dist(start, end), up=up, turn=turn)

    def _take(self, shape: Shape, z: float) -> Glow:
        pool, index = self._pools[shape, z], self._in_use[shape, z]
        self._in_use[shape, z] += 1
        if index == len(pool):
            glow = Glow(shape, self, draw_order=BACK_PIECES_ORDER if z > 0 else FRONT_PIECES_ORDER)
            if z < 0:
                glow.ignore_depth()  # Or the floor would cut it off.
            pool.append(glow)
        return pool[index]


@dataclass
class Flourish:
    shape: Shape
    x: float
    y: float
    size: float = 1.0  # Negative faces left.
    seconds: float = 0.2
    opens_at: float = 0.6  # A share of its size.
    age: float = 0.0


class Flourishes(Pieces):
    """Pictures that pop into the air and fade."""

    def __init__(self, session: Session[World]) -> None:
        super().__init__(session)
        self._live: list[Flourish] = []

    def add(self, flourish: Flourish) -> None:
        self._live.append(flourish)

    def on_jump(self) -> None:
        self._live.clear()

    def arrange(self, world: World) -> None:
        self._live = [flourish for flourish in self._live if flourish.age < flourish.seconds]
        for flourish in self._live:
            left = 1 - flourish.age / flourish.seconds
            size = flourish.size * (1 - (1 - flourish.opens_at) * left**3)
            self.put(flourish.shape, flourish.x, flourish.y, across=size, alpha=min(1, 2.5 * left))
            flourish.age += ursina.time.dt
