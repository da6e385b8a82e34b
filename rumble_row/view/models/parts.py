"""The solids that fighters are made of, and the skeleton that they all hang on.

A fighter faces right. Its right side, with any weapon, is the near one: toward -z.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from common.gfx import Joint, Shape, arc, box, cylinder, join, lathe, sphere

type Point = Sequence[float]

NOTHING = join(())
INK = "#15101f"
WHITE = "#ffffff"


@dataclass(frozen=True)
class Build:
    """Lengths in metres."""

    leg: float  # Hip to ankle.
    torso: float  # Hip to shoulder.
    arm: float
    shoulders: float  # From the spine to each.
    hips: float
    neck: float  # Shoulders to the middle of the head.
    fist: float  # Its radius.
    weapon: float = 0.0  # Grip to tip.


@dataclass(frozen=True)
class Figure:
    """Limbs hang down from their joints. A weapon lies along x from its grip."""

    pelvis: Shape
    chest: Shape
    head: Shape
    eyes: Shape
    wince: Shape
    upper_arm: Shape
    forearm: Shape
    thigh: Shape
    shin: Shape
    foot: Shape
    weapon: Shape = NOTHING
    shoulder: Shape = NOTHING  # It stays nearly upright, whatever the arm does.
    extras: Sequence[Joint] = ()


@cache
def _unit_ball(sides: int) -> Shape:
    return sphere(1, WHITE, sides)


@cache
def _unit_block() -> Shape:
    return box(1, 1, 1, WHITE)


@cache
def _unit_cylinder(sides: int) -> Shape:
    return cylinder(1, 1, WHITE, sides=sides)


@cache
def _unit_cone() -> Shape:
    return lathe([(1, 0), (0.75, 0.45), (0, 1)], WHITE, 6)


def ball(at: Point, size: float | Point, color: str, sides: int = 8, tilt: float = 0) -> Shape:
    """`size` is a radius, or one for each axis."""
    radii = size if isinstance(size, Sequence) else (size,) * 3
    return _unit_ball(sides).scaled(*radii).turned(tilt).moved(*at).painted(color)


def block(at: Point, size: Point, color: str, tilt: float = 0) -> Shape:
    return _unit_block().scaled(*size).turned(tilt).moved(*at).painted(color)


def pillow(at: Point, size: Point, color: str, sides: int = 10) -> Shape:
    """A block with rounded corners, by its half sizes."""
    unit = _unit_ball(sides)
    bulging = np.sign(unit.points) * np.abs(unit.points) ** 0.45
    squared = replace(unit, points=bulging.astype(np.float32))
    return squared.scaled(*size).moved(*at).painted(color)


def bone(length: float, top: float, bottom: float, color: str, sides: int = 8) -> Shape:
    ends = arc(-90, 0, 3) * bottom - (0, length), arc(0, 90, 3) * top
    return lathe(np.vstack(ends), color, sides)


def band(y: float, radius: float, height: float, color: str, sides: int = 8) -> Shape:
    return (
        _unit_cylinder(sides).scaled(radius, height, radius).painted(color).moved(0, y - height / 2)
    )


def spike(at: Point, degrees: float, length: float, radius: float, color: str) -> Shape:
    """A cone that points `degrees` anticlockwise from forward."""
    cone = _unit_cone().scaled(radius, length, radius).painted(color)
    return cone.turned(degrees - 90).moved(*at)


def rod(start: float, end: float, radius: float, color: str) -> Shape:
    """Along x, as the parts of a weapon lie."""
    return band((start + end) / 2, radius, end - start, color, 6).turned(-90)


def pair(shape: Shape) -> Shape:
    """It and its mirror image on the other side of the body."""
    return shape + shape.scaled(1, 1, -1)


def fist(y: float, radius: float, color: str) -> Shape:
    thumb = ball(
        (radius * 0.55, y - radius * 0.1, -radius * 0.6),
        np.multiply(radius, (0.4, 0.6, 0.45)).tolist(),
        color,
        6,
    )
    return pillow((0, y, 0), (radius * 0.9, radius, radius * 0.85), color, 9) + thumb


def eye(at: Point, size: float, iris: str = INK) -> Shape:
    """The near one of a pair."""
    x, y, z = at
    white = ball(at, (size * 0.6, size, size * 0.95), WHITE).glowing(0.8)
    pupil = ball(
        (x + size * 0.42, y, z + size * 0.12), (size * 0.3, size * 0.6, size * 0.45), iris, 6
    )
    return white + pupil.glowing()


def shut_eye(at: Point, size: float, color: str = INK) -> Shape:
    """A cross, for the near one of a pair."""
    stroke = block((0, 0, 0), (size * 0.8, size * 0.5, size * 2.2), color).glowing()
    return (stroke.rotated(x=38) + stroke.rotated(x=-38)).rotated(y=-22).moved(*at)


def brow(at: Point, size: Point, color: str, anger: float = 20) -> Shape:
    return block((0, 0, 0), size, color).rotated(x=anger, y=-20).moved(*at)


def tail(
    parent: str, at: Point, links: Sequence[Shape], length: float, name: str = "tail"
) -> list[Joint]:
    """A chain that hangs down and streams out behind."""
    joints = [Joint(f"{name}0", parent, at, links[0])]
    for n, link in enumerate(links[1:], 1):
        joints.append(Joint(f"{name}{n}", f"{name}{n - 1}", (0, -length, 0), link))
    return joints


def humanoid(build: Build, figure: Figure) -> list[Joint]:
    joints = [
        Joint("root", None, (0, 1, 0)),  # It tumbles and spins about its middle.
        Joint("base", "root", (0, -1, 0)),
        Joint("hips", "base", (0, 0, 0), figure.pelvis),
        Joint("spine", "base"),
        Joint("chest", "spine", (0, 0, 0), figure.chest),
        Joint("neck", "spine", (0, build.torso, 0)),
        Joint("head", "neck", (0.06, build.neck, -0.04), figure.head),
        Joint("eyes", "head", (0, 0, 0), figure.eyes),
        Joint("wince", "head", (0, 0, 0), figure.wince),
        Joint("grip", "near_forearm", (0, -build.arm / 2, 0)),
        Joint("weapon", "grip", (0, 0, 0), figure.weapon),
    ]
    for side, arm_z, leg_z in (("near", -1.0, -1), ("far", 0.55, 1)):
        joints += [
            Joint(f"{side}_arm", "base", (0, 0, arm_z * build.shoulders), figure.upper_arm),
            Joint(f"{side}_shoulder", f"{side}_arm", (0, 0, 0), figure.shoulder),
            Joint(f"{side}_forearm", f"{side}_arm", (0, -build.arm / 2, 0), figure.forearm),
            Joint(f"{side}_thigh", "base", (0, 0, leg_z * build.hips), figure.thigh),
            Joint(f"{side}_shin", f"{side}_thigh", (0, -build.leg / 2, 0), figure.shin),
            Joint(f"{side}_foot", f"{side}_shin", (0, -build.leg / 2, 0), figure.foot),
        ]
    return [*joints, *figure.extras]


def coarse(shape: Shape, cell: float) -> Shape:
    """The same outline in a fraction of the triangles: vertices that share a cell merge."""
    if not len(shape.points):
        return shape
    keys = np.floor(shape.points / cell).astype(int) @ (1, 1000, 1_000_000)
    outermost = np.argsort(-np.linalg.norm(shape.points - shape.points.mean(axis=0), axis=1))
    cells, first = np.unique(keys[outermost], return_index=True)
    kept = outermost[first]
    corners = np.searchsorted(cells, keys)[shape.triangles]
    corners = corners[(corners != np.roll(corners, 1, axis=1)).all(axis=1)].astype(np.uint32)
    corners = corners[np.unique(np.sort(corners), axis=0, return_index=True)[1]]
    return Shape(shape.points[kept], shape.normals[kept], shape.colors[kept], corners)
