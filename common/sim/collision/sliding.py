"""Moves a box as far as it can go, and on along whatever it meets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from common.sim.collision.shapes import ORIGIN, Vector, along, cross, dot, length, scaled
from common.sim.collision.sweep import GRAZE, LEAST_FLOOR, Nearby, Obstacles, Sweep

MOST_TURNS = 12
MOST_PUSHES = 4
MOST_ESCAPE_STEPS = 16
ESCAPES: tuple[Vector, ...] = ((0, 1, 0), (1, 0, 0), (-1, 0, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))
SHORT_MOVE = 2  # Times a box's larger half.
STEEPEST = math.sqrt(1 - LEAST_FLOOR * LEAST_FLOOR) / LEAST_FLOOR  # A floor's rise over its run.
TOUCHING = 10 * GRAZE


@dataclass
class Motion:
    """One box's move in one tick."""

    obstacles: Sequence[Obstacles]
    place: Vector
    half: Vector
    velocity: Vector
    drop: bool = False
    on_ground: bool = False
    on_ceiling: bool = False
    is_stuck: bool = False  # It began in something, and no short push frees it.
    wall: Vector | None = None  # The normal of the last that it met.
    met: list[object] = field(default_factory=list)

    def sweep(self, travel: Vector) -> Sweep:
        sweep = Sweep(self.place, self.half, travel, drop=self.drop)
        for obstacles in self.obstacles:
            obstacles.offer_to(sweep)
        return sweep

    def begin(self, step_height: float) -> None:
        """A short move looks for obstacles just once."""
        everything = self.obstacles
        run = length(self.velocity) + TOUCHING
        if run <= SHORT_MOVE * max(self.half):
            rise = 3 * run * STEEPEST + 2 * step_height
            self.obstacles = [Nearby(everything, self.place, along(self.half, (run, rise, run)))]
        if self.is_inside():
            self.obstacles = everything
            self._get_clear()

    def is_inside(self) -> bool:
        return self.sweep(ORIGIN).way_out is not None

    def _get_clear(self) -> None:
        """Of what it was put in, or what has moved into it, but never through anything else."""
        for _ in range(MOST_PUSHES):
            if (way_out := self.sweep(ORIGIN).way_out) is None:
                return
            self.place = self.sweep(way_out).end
        self.is_stuck = self.is_inside()

    def nearest_clear_place(self) -> Vector:
        """Straight up, down or aside, through whatever is there; or where it is, if too deep."""
        for steps in range(1, MOST_ESCAPE_STEPS + 1):
            for way in ESCAPES if self.half[2] else ESCAPES[:4]:
                leap = scaled(way, steps * max(self.half) / 2)
                there = Motion(self.obstacles, along(self.place, leap), self.half, ORIGIN)
                if not there.is_inside():
                    return there.sweep(scaled(leap, -1)).end
        return self.place

    def slide(self, travel: Vector, *, has_floors: bool) -> None:
        last_normal: Vector | None = None
        for _ in range(MOST_TURNS):
            if length(travel) < GRAZE * GRAZE:
                return
            sweep = self.sweep(travel)
            self.place = sweep.end
            if (normal := sweep.normal) is None:
                return
            self._note(normal, sweep.thing)
            travel = scaled(travel, 1 - sweep.share)
            if has_floors and normal[1] >= LEAST_FLOOR:
                travel = _over_the_floor(travel, normal)
                self.velocity = self.velocity[0], max(0.0, self.velocity[1]), self.velocity[2]
            else:
                if has_floors and normal[1] > 0 and self.velocity[1] >= 0:
                    normal = _upright(normal)  # Or walking into it would climb it.
                travel = _beside(travel, normal)
                self.velocity = _beside(self.velocity, normal)
            if last_normal is not None and dot(travel, last_normal) < -GRAZE * GRAZE:
                travel = _along_the_crease(travel, normal, last_normal)
            last_normal = normal

    def walk(self, *, was_on_ground: bool, step_height: float) -> None:
        """With gravity: it stands still on a slope, keeps to the ground, and climbs steps."""
        start = self.place
        velocity = self.velocity
        is_walking = was_on_ground and velocity[1] <= 0
        if is_walking:
            self.velocity = velocity[0], 0.0, velocity[2]
        stride = self.velocity
        self.slide(stride, has_floors=True)
        if is_walking and self.wall is not None and step_height:
            self._try_a_step(start, stride, step_height)
        if velocity[1] > 0:
            return
        # It follows the ground down, but not into a pit that it has leapt in one stride.
        slope = min(_run(start, self.place), 2 * max(self.half)) * STEEPEST
        climbed = max(0.0, self.place[1] - start[1])
        within = max(slope, step_height) + climbed if is_walking else 0.0
        self.on_ground = self._land(within + TOUCHING)
        if is_walking and not self.on_ground:
            self.velocity = self.velocity[0], velocity[1], self.velocity[2]
            self.slide((0.0, velocity[1], 0.0), has_floors=True)

    def _land(self, within: float) -> bool:
        sweep = self.sweep((0.0, -within, 0.0))
        if sweep.normal is None or sweep.normal[1] < LEAST_FLOOR:
            return False
        self.place = sweep.end
        self.velocity = self.velocity[0], 0.0, self.velocity[2]
        self._note(sweep.normal, sweep.thing)
        return True

    def _try_a_step(self, start: Vector, stride: Vector, height: float) -> None:
        other = Motion(self.obstacles, start, self.half, stride, self.drop)
        other.place = other.sweep((0.0, height, 0.0)).end
        other.slide(stride, has_floors=True)
        gains = _run(start, other.place) > _run(start, self.place) + GRAZE
        if gains and other._land(height + TOUCHING):
            self.place = other.place
            self.velocity = other.velocity
            self.wall = other.wall

    def _note(self, normal: Vector, thing: object) -> None:
        if normal[1] >= LEAST_FLOOR:
            self.on_ground = True
        elif normal[1] <= -LEAST_FLOOR:
            self.on_ceiling = True
        else:
            self.wall = normal
        if not any(thing is other for other in self.met):
            self.met.append(thing)


def _run(start: Vector, end: Vector) -> float:
    return length((end[0] - start[0], 0.0, end[2] - start[2]))


def _over_the_floor(travel: Vector, normal: Vector) -> Vector:
    """At the same speed across the ground, whatever its slope."""
    return travel[0], -(normal[0] * travel[0] + normal[2] * travel[2]) / normal[1], travel[2]


def _upright(normal: Vector) -> Vector:
    level = normal[0], 0.0, normal[2]
    return scaled(level, 1 / length(level))


def _beside(vector: Vector, normal: Vector) -> Vector:
    return along(vector, normal, -min(0.0, dot(vector, normal)))


def _along_the_crease(travel: Vector, first: Vector, second: Vector) -> Vector:
    crease = cross(first, second)
    size = dot(crease, crease)
    return scaled(crease, dot(travel, crease) / size) if size > GRAZE * GRAZE else ORIGIN
