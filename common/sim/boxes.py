"""Hit and hurt boxes. The inspector draws those that it finds in a world."""

import math
from dataclasses import dataclass

from common.sim.exact import atan2


@dataclass(frozen=True, slots=True)
class Area:
    """A box in a game seen from the side, by its centre and its half sizes."""

    x: float
    y: float
    half_width: float
    half_height: float

    def overlaps(self, other: "Area") -> bool:
        return (
            abs(self.x - other.x) < self.half_width + other.half_width
            and abs(self.y - other.y) < self.half_height + other.half_height
        )

    def placed(self, x: float, y: float, facing: int) -> "Area":
        """Where it is on a fighter at (x, y), if it was written for one facing right from 0, 0."""
        return Area(x + self.x * facing, y + self.y, self.half_width, self.half_height)


@dataclass(frozen=True, slots=True)
class Wedge:
    """An upright cylinder that stands on (x, y, z), or a slice of one, in a game with depth."""

    x: float
    y: float
    z: float
    radius: float
    height: float
    heading: float = 0.0  # Radians from +x toward +z.
    half_arc: float = math.pi

    def overlaps(self, body: "Wedge") -> bool:
        """`body` counts as a whole cylinder. A slice meets it if it points at its middle."""
        across = body.x - self.x
        deep = body.z - self.z
        gap = math.hypot(across, deep) - body.radius
        if gap > self.radius or not -body.height < body.y - self.y < self.height:
            return False
        astray = math.remainder(atan2(deep, across) - self.heading, math.tau)
        return gap < 0 or abs(astray) <= self.half_arc


@dataclass(frozen=True, slots=True)
class Block:
    """A box in a game with depth, by its centre and its half sizes."""

    x: float
    y: float
    z: float
    half_width: float
    half_height: float
    half_depth: float

    def overlaps(self, other: "Block") -> bool:
        return (
            abs(self.x - other.x) < self.half_width + other.half_width
            and abs(self.y - other.y) < self.half_height + other.half_height
            and abs(self.z - other.z) < self.half_depth + other.half_depth
        )
