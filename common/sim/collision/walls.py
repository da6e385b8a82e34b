"""All that stands still in a level, for bodies to move among and rays to meet."""

import math
from collections.abc import Iterable, Sequence
from typing import Self

from common.sim.boxes import Area, Block
from common.sim.collision.bodies import Body, Body3D, RayHit
from common.sim.collision.shapes import (
    ORIGIN,
    Convex,
    Corner,
    Vector,
    convex_parts,
    dot,
    flat_box,
    flat_polygon,
    length,
    scaled,
    solid_box,
)
from common.sim.collision.sliding import Motion
from common.sim.collision.sweep import Listed, Obstacles, Sweep
from common.sim.files import FileName

FARTHEST = 1e6  # That a ray goes.
DIGITS = 9  # Of what a ray finds, so that a distance of 7 is not 7.000000000000001.
RIDING = 1e-4  # A body this near a moving box's top stands on it.

type FlatBox = Area | Body
type SolidBox = Block | Body3D


class Walls:
    """Of a flat game, from `Level.walls` or from shapes. Keep them out of the world."""

    def __init__(
        self,
        boxes: Iterable[Area] = (),
        *,
        one_way: Iterable[Area] = (),
        polygons: Iterable[Sequence[Corner]] = (),
    ) -> None:
        """A polygon may be a slope, or any other outline."""
        from common.sim.collision.tree import tree_of_shapes  # It loads numpy.

        shapes: list[tuple[Convex, object]] = [(_flat(box), box) for box in boxes]
        shapes += [(_flat(box, one_way=True), box) for box in one_way]
        shapes += [(flat_polygon(part), each) for each in polygons for part in convex_parts(each)]
        self.obstacles: list[Obstacles] = [tree_of_shapes(shapes)]

    def move(
        self,
        body: Body,
        boxes: Iterable[FlatBox] = (),
        *,
        one_way: Iterable[FlatBox] = (),
        drop: bool = False,
    ) -> list[object]:
        """By its speed, in a game with gravity, which you add. Returns what it met.

        `boxes` and `one_way` are this tick's other obstacles. It rides a `Body` among them that
        has already moved. With `drop` it falls through what is one-way.
        """
        others = [(_flat(box), box) for box in boxes if box is not body]
        others += [(_flat(box, one_way=True), box) for box in one_way if box is not body]
        motion = _begin(self.obstacles, body, others, drop=drop)
        motion.walk(was_on_ground=body.on_ground, step_height=body.step_height)
        return _finish(body, motion)

    def slide(self, body: Body, boxes: Iterable[FlatBox] = ()) -> list[object]:
        """By its speed, in a game seen from above, where nothing is a floor."""
        others = [(_flat(box), box) for box in boxes if box is not body]
        motion = _begin(self.obstacles, body, others, rides=False)
        motion.slide(motion.velocity, has_floors=False)
        return _finish(body, motion)

    def cast(
        self,
        start: Sequence[float],
        direction: Sequence[float],
        reach: float = FARTHEST,
        boxes: Iterable[FlatBox] = (),
    ) -> RayHit | None:
        """The first thing on a ray. One that starts inside something meets it at once."""
        others = Listed((_flat(box), box) for box in boxes)
        return _cast([others, *self.obstacles], start[:2], direction[:2], reach)

    def overlaps(self, box: FlatBox) -> bool:
        half = box.half_width, box.half_height, 0.0
        return Motion(self.obstacles, (box.x, box.y, 0.0), half, ORIGIN).is_inside()


class Walls3D:
    """Of a game with depth. Its methods are those of `Walls`."""

    def __init__(self, boxes: Iterable[Block] = (), *, one_way: Iterable[Block] = ()) -> None:
        from common.sim.collision.tree import tree_of_shapes

        shapes: list[tuple[Convex, object]] = [(_solid(box), box) for box in boxes]
        shapes += [(_solid(box, one_way=True), box) for box in one_way]
        self.obstacles: list[Obstacles] = [tree_of_shapes(shapes)]

    @classmethod
    def load(cls, path: FileName, scale: float = 1.0, boxes: Iterable[Block] = ()) -> Self:
        """The triangles of a glTF or OBJ file, just where a `Model` of it shows them."""
        from common.sim.collision.meshes import mesh_obstacles

        walls = cls(boxes)
        walls.obstacles.append(mesh_obstacles(path, scale))
        return walls

    def move(
        self, body: Body3D, boxes: Iterable[SolidBox] = (), *, drop: bool = False
    ) -> list[object]:
        others = [(_solid(box), box) for box in boxes if box is not body]
        motion = _begin(self.obstacles, body, others, drop=drop)
        motion.walk(was_on_ground=body.on_ground, step_height=body.step_height)
        return _finish(body, motion)

    def slide(self, body: Body3D, boxes: Iterable[SolidBox] = ()) -> list[object]:
        others = [(_solid(box), box) for box in boxes if box is not body]
        motion = _begin(self.obstacles, body, others, rides=False)
        motion.slide(motion.velocity, has_floors=False)
        return _finish(body, motion)

    def cast(
        self,
        start: Sequence[float],
        direction: Sequence[float],
        reach: float = FARTHEST,
        boxes: Iterable[SolidBox] = (),
    ) -> RayHit | None:
        others = Listed((_solid(box), box) for box in boxes)
        return _cast([others, *self.obstacles], start, direction, reach)

    def overlaps(self, box: SolidBox) -> bool:
        return Motion(self.obstacles, (box.x, box.y, box.z), _half(box), ORIGIN).is_inside()


def _flat(box: FlatBox, *, one_way: bool = False) -> Convex:
    across, up = box.half_width, box.half_height
    return flat_box(box.x - across, box.y - up, box.x + across, box.y + up, one_way)


def _half(box: SolidBox) -> Vector:
    return box.half_width, box.half_height, getattr(box, "half_depth", box.half_width)


def _solid(box: SolidBox, *, one_way: bool = False) -> Convex:
    across, up, deep = _half(box)
    low = box.x - across, box.y - up, box.z - deep
    return solid_box(low, (box.x + across, box.y + up, box.z + deep), one_way)


def _velocity(box: object) -> Vector:
    x, y, z = (getattr(box, f"speed_{axis}", 0.0) for axis in "xyz")
    return x, y, z


def _begin(
    still: list[Obstacles],
    body: Body | Body3D,
    others: Sequence[tuple[Convex, object]],
    *,
    drop: bool = False,
    rides: bool = True,
) -> Motion:
    if isinstance(body, Body3D):
        motion = Motion(still, (body.x, body.y, body.z), _half(body), _velocity(body), drop)
    else:
        half = body.half_width, body.half_height, 0.0
        motion = Motion(still, (body.x, body.y, 0.0), half, _velocity(body), drop)
    if not math.isfinite(length(motion.velocity) + length(motion.place)):
        raise ValueError(f"a body's place and speed must be finite: {body}")
    ridden = _ride(motion, others) if rides and body.on_ground else None
    for shape, box in others:
        if box is not ridden:
            _get_pushed(motion, shape, box)
    start = motion.place
    motion.obstacles = [Listed(others), *still] if others else still
    motion.begin(body.step_height)
    # Only out of walls: one that is crushed by a box must not be let through them.
    if motion.is_stuck and (in_walls := Motion(still, start, motion.half, ORIGIN)).is_inside():
        motion.place = in_walls.nearest_clear_place()
    return motion


def _ride(motion: Motion, others: Sequence[tuple[Convex, object]]) -> object:
    """Along with the box that it stood on before that one moved. Returns that box."""
    for shape, box in others:
        if any(moved := _velocity(box)):
            under = Sweep(motion.place, motion.half, (0.0, -RIDING, 0.0), drop=motion.drop)
            under.offer(shape, box, at=scaled(moved, -1))
            if under.normal is not None:
                motion.place = motion.sweep(moved).end
                return box
    return None


def _get_pushed(motion: Motion, shape: Convex, box: object) -> None:
    """By a box that has run into it on this tick, or right over it."""
    if not any(moved := _velocity(box)):
        return
    back = scaled(moved, -1)
    toward = Sweep(motion.place, motion.half, back, drop=motion.drop)
    toward.offer(shape, box, at=back)
    if toward.normal is not None:
        push = scaled(toward.normal, dot(moved, toward.normal) * (1 - toward.share))
        motion.place = motion.sweep(push).end


def _finish(body: Body | Body3D, motion: Motion) -> list[object]:
    if isinstance(body, Body3D):
        body.x, body.y, body.z = motion.place
        body.speed_x, body.speed_y, body.speed_z = motion.velocity
        body.on_wall = motion.wall is not None
    else:
        body.x, body.y, _ = motion.place
        body.speed_x, body.speed_y, _ = motion.velocity
        body.on_wall = 0 if motion.wall is None else -int(math.copysign(1, motion.wall[0]))
    body.on_ground = motion.on_ground
    body.on_ceiling = motion.on_ceiling
    return motion.met


def _cast(
    obstacles: list[Obstacles], start: Sequence[float], direction: Sequence[float], reach: float
) -> RayHit | None:
    x, y, z = (*start, 0.0)[:3]
    across, up, deep = (*direction, 0.0)[:3]
    if not (size := length((across, up, deep))):
        return None
    reach = min(reach, FARTHEST)
    heading = across / size, up / size, deep / size
    sweep = Motion(obstacles, (x, y, z), ORIGIN, ORIGIN).sweep(scaled(heading, reach))
    axes = len(start)
    if sweep.way_out is not None:
        return RayHit(tuple(start), scaled(heading, -1)[:axes], 0.0, sweep.inside)
    if sweep.normal is None:
        return None
    point = tuple(round(at, DIGITS) + 0.0 for at in sweep.end[:axes])
    return RayHit(point, sweep.normal[:axes], round(sweep.share * reach, DIGITS), sweep.thing)
