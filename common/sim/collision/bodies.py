"""What moves among walls, and what a ray meets."""

from dataclasses import dataclass

from common.sim.boxes import Area, Block


@dataclass
class Body:
    """A box that `Walls` move, by its centre and its half sizes. Speeds are a tick's."""

    x: float
    y: float
    half_width: float
    half_height: float
    speed_x: float = 0.0
    speed_y: float = 0.0
    on_ground: bool = False
    on_ceiling: bool = False
    on_wall: int = 0  # -1 against one on its left, and 1 on its right.
    step_height: float = 0.0  # It walks up what is no higher.

    @property
    def area(self) -> Area:
        return Area(self.x, self.y, self.half_width, self.half_height)


@dataclass
class Body3D:
    """The same in a game with depth. It is as deep as it is wide."""

    x: float
    y: float
    z: float
    half_width: float
    half_height: float
    speed_x: float = 0.0
    speed_y: float = 0.0
    speed_z: float = 0.0
    on_ground: bool = False
    on_ceiling: bool = False
    on_wall: bool = False
    step_height: float = 0.0

    @property
    def block(self) -> Block:
        return Block(self.x, self.y, self.z, self.half_width, self.half_height, self.half_width)


@dataclass(frozen=True)
class RayHit:
    """`thing` is the box or the `Thing` that was met, or the name of its tiles or its mesh."""

    point: tuple[float, ...]
    normal: tuple[float, ...]
    distance: float
    thing: object
