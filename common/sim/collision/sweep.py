"""A box, or a point, moved along a line until it meets something."""

import math
from collections.abc import Iterable
from typing import Protocol

from common.sim.collision.shapes import ORIGIN, Convex, Vector, along, scaled

GRAZE = 1e-6  # A box overlaps nothing by less, so that it slides over seams and fits its own gap.
LEAST_FLOOR = 0.7  # The y of the normal of the steepest floor, just over 45 degrees.

type Face = tuple[
    float, float, Vector
]  # How fast a box nears it, how far past it is, and its normal.


class Sweep:
    """Obstacles are offered to it, and it keeps the first that it would meet."""

    def __init__(self, start: Vector, half: Vector, travel: Vector, *, drop: bool = False) -> None:
        self.start = start
        self.half = half
        self.travel = travel
        self.share = 1.0  # Of the travel, before it meets anything.
        self.normal: Vector | None = None
        self.thing: object = None
        self.way_out: Vector | None = None  # Of the obstacle that it starts deepest in.
        self.inside: object = None
        self._depth = 0.0
        self._drop = drop
        self._graze = GRAZE if any(half) else -GRAZE  # A ray must not slip along a seam.
        self._left, self._right = self._extent(0)
        self._bottom, self._top = self._extent(1)

    @property
    def end(self) -> Vector:
        return along(self.start, self.travel, self.share)

    def span_in(self, low: Vector, high: Vector) -> tuple[float, float] | None:
        """The shares of its travel between which it is near a box."""
        first = 0.0
        last = self.share
        for axis in range(3):
            reach = self.half[axis] + 2 * GRAZE
            under = low[axis] - reach - self.start[axis]
            over = high[axis] + reach - self.start[axis]
            if speed := self.travel[axis]:
                first = max(first, (under if speed > 0 else over) / speed)
                last = min(last, (over if speed > 0 else under) / speed)
            elif under > 0 or over < 0:
                return None
        return (first, last) if first <= last else None

    def offer(self, shape: Convex, thing: object, at: Vector = ORIGIN) -> None:
        if not (shape.one_way and self._drop) and self._is_near(shape, at):
            self._test(shape, thing, along(self.start, at, -1))

    def _extent(self, axis: int) -> tuple[float, float]:
        start = self.start[axis]
        end = start + self.travel[axis]
        reach = self.half[axis] - self._graze + GRAZE / 2
        return min(start, end) - reach, max(start, end) + reach

    def _is_near(self, shape: Convex, at: Vector) -> bool:
        """Most are not, such as the floor under a walker, and this is much the quicker test."""
        return (
            shape.high[1] + at[1] > self._bottom
            and shape.low[1] + at[1] < self._top
            and shape.high[0] + at[0] > self._left
            and shape.low[0] + at[0] < self._right
        )

    def _test(self, shape: Convex, thing: object, start: Vector) -> None:
        x, y, z = start
        across, up, deep = self.half
        travel = self.travel
        graze = self._graze
        enters = -math.inf
        leaves = depth = math.inf
        outward = ORIGIN
        faces: list[Face] = []
        for nx, ny, nz, low, high in shape.slabs:
            place = nx * x + ny * y + nz * z
            reach = abs(nx) * across + abs(ny) * up + abs(nz) * deep
            past_low = place - low + reach
            short_of_high = high + reach - place
            speed = nx * travel[0] + ny * travel[1] + nz * travel[2]
            if speed:
                behind, ahead = (
                    (past_low, short_of_high) if speed > 0 else (short_of_high, past_low)
                )
                enters = max(enters, (graze - behind) / abs(speed))
                leaves = min(leaves, (ahead - graze) / abs(speed))
                if behind <= GRAZE:
                    faces.append(
                        (abs(speed), behind, (-nx, -ny, -nz) if speed > 0 else (nx, ny, nz))
                    )
            elif past_low <= graze or short_of_high <= graze:
                return
            if (nearer := min(past_low, short_of_high)) < depth:
                depth = nearer
                outward = (-nx, -ny, -nz) if past_low < short_of_high else (nx, ny, nz)
        if depth > GRAZE:
            self._note_overlap(shape, thing, outward, depth)
        elif faces and enters < leaves and enters <= 1 and leaves > 0:
            self._note_meeting(shape, thing, *_first_touch(faces))

    def _note_overlap(self, shape: Convex, thing: object, outward: Vector, depth: float) -> None:
        if not shape.one_way and depth > self._depth:
            self._depth = depth
            self.way_out = scaled(outward, depth)
            self.inside = thing

    def _note_meeting(self, shape: Convex, thing: object, share: float, normal: Vector) -> None:
        if shape.one_way and normal[1] < LEAST_FLOOR:
            return
        if share < self.share or (share <= self.share and self.normal is None):
            self.share = share
            self.normal = normal[0] + 0.0, normal[1] + 0.0, normal[2] + 0.0  # With no -0.0.
            self.thing = thing


def _first_touch(faces: list[Face]) -> tuple[float, Vector]:
    """At a corner, such as a slope's foot, it takes the face that turns it least."""
    share, _, normal = max(
        (max(0.0, -past / speed), -speed, normal) for speed, past, normal in faces
    )
    touching = [face for face in faces if face[1] + face[0] * share <= GRAZE]
    return share, min(touching)[2] if touching else normal


class Nearby(Sweep):
    """What lies within reach of a box, found once for all the sweeps of a short move."""

    def __init__(self, sources: Iterable["Obstacles"], centre: Vector, reach: Vector) -> None:
        super().__init__(centre, reach, ORIGIN)
        self._found: list[tuple[Convex, object, Vector]] = []
        for source in sources:
            source.offer_to(self)

    def offer(self, shape: Convex, thing: object, at: Vector = ORIGIN) -> None:
        if self._is_near(shape, at):
            self._found.append((shape, thing, at))

    def offer_to(self, sweep: Sweep) -> None:
        for shape, thing, at in self._found:
            sweep.offer(shape, thing, at)


class Obstacles(Protocol):
    def offer_to(self, sweep: Sweep) -> None:
        """Those near its path."""


class Listed:
    """A few obstacles, each with the thing that it stands for."""

    def __init__(self, shapes: Iterable[tuple[Convex, object]]) -> None:
        self._shapes = list(shapes)

    def offer_to(self, sweep: Sweep) -> None:
        for shape, thing in self._shapes:
            sweep.offer(shape, thing)
