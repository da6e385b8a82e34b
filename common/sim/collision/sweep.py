"""A box, or a point, moved along a line until it meets something."""

import math
from collections.abc import Iterable
from typing import Protocol

from common.sim.collision.shapes import ORIGIN, Convex, Vector, along, scaled

GRAZE = 1e-6  # A box overlaps nothing by less, so that it slides over seams and fits its own gap.
LEAST_FLOOR = 0.7  # The y of the normal of the steepest floor, just over 45 degrees.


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
        if shape.one_way and self._drop:
            return
        x, y, z = along(self.start, at, -1)
        across, up, deep = self.half
        travel = self.travel
        graze = self._graze
        enters = touches = -math.inf
        leaves = depth = math.inf
        normal = outward = ORIGIN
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
                if behind <= GRAZE and -behind / abs(speed) > touches:
                    touches = -behind / abs(speed)
                    normal = (-nx, -ny, -nz) if speed > 0 else (nx, ny, nz)
            elif past_low <= graze or short_of_high <= graze:
                return
            if (nearer := min(past_low, short_of_high)) < depth:
                depth = nearer
                outward = (-nx, -ny, -nz) if past_low < short_of_high else (nx, ny, nz)
        if depth > GRAZE:
            self._note_overlap(shape, thing, outward, depth)
        elif enters < leaves and enters <= 1 and leaves > 0 and normal is not ORIGIN:
            self._note_meeting(shape, thing, max(0.0, touches), normal)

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
