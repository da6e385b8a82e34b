"""A model as both formats are read into, and where its parts are at a moment of an animation."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from common.sim.files import FileError

MOST_TRIANGLES = 2_000_000
MIRROR = np.array((1.0, 1.0, -1.0))  # The files have z toward the viewer.

type Array = NDArray[np.float64]


@dataclass(eq=False)
class Material:
    color: Sequence[float] = (1.0, 1.0, 1.0, 1.0)
    picture: Image | None = None
    glow: float = 0.0
    is_crisp: bool = False
    is_see_through: bool = False
    cutoff: float = 0.0  # The alpha under which a pixel is left out.
    has_two_sides: bool = False
    wraps: tuple[str, str] = ("repeat", "repeat")  # Or "clamp" or "mirror".


@dataclass(eq=False)
class Surface:
    """Triangles of one material."""

    points: Array
    triangles: NDArray[np.uint32]
    material: Material
    normals: Array | None = None  # With none, it is faceted.
    texels: Array | None = None  # With v down.
    colors: Array | None = None
    joints: NDArray[np.intp] | None = None
    weights: Array | None = None
    morphs: list[tuple[Array, Array]] = field(default_factory=list)  # Of points and normals.


@dataclass(eq=False)
class Node:
    name: str = ""
    parent: int | None = None  # It comes before its children.
    channels: dict[str, Array] = field(default_factory=dict)  # Translation, rotation and so on.
    matrix: Array | None = None  # In place of those.
    surfaces: Sequence[Surface] = ()
    skin: tuple[list[int], Array] | None = None  # Its joints' nodes, and their inverse binds.


@dataclass
class Track:
    node: int
    channel: str
    times: Array
    values: Array  # For a spline, each has its in-tangent, itself and its out-tangent.
    interpolation: str

    def at(self, seconds: float) -> Array:
        last = len(self.times) - 1
        before = min(last, max(0, int(np.searchsorted(self.times, seconds, "right")) - 1))
        after = min(last, before + 1)
        span = self.times[after] - self.times[before]
        share = max(0.0, seconds - self.times[before]) / span if span > 0 else 0.0
        start, end = self.values[before], self.values[after]
        if self.interpolation == "CUBICSPLINE":
            rest = 1 - share
            ends = start[1] * rest * rest * (1 + 2 * share) + end[1] * share * share * (
                1 + 2 * rest
            )
            return np.asarray(ends + (start[2] * rest - end[0] * share) * share * rest * span)
        if self.interpolation == "STEP":
            return np.asarray(start)
        if self.channel == "rotation":
            return _turned_between(start, end, share)
        return np.asarray(start + (end - start) * share)


@dataclass
class ModelData:
    path: Path
    nodes: list[Node] = field(default_factory=list)
    animations: dict[str, list[Track]] = field(default_factory=dict)
    derived: dict[Any, Any] = field(default_factory=dict)  # Walls and meshes, made once.

    def check_size(self) -> None:
        count = sum(len(surface.triangles) for node in self.nodes for surface in node.surfaces)
        if not count:
            raise FileError(self.path, "it has no triangles")
        check_count(count, self.path)

    def seconds_of(self, animation: str) -> float:
        return max((float(track.times[-1]) for track in self.animations[animation]), default=0.0)

    def posed(self, animation: str | None = None, seconds: float = 0.0) -> "Posed":
        channels = [dict(node.channels) for node in self.nodes]
        for track in self.animations[animation] if animation is not None else ():
            channels[track.node][track.channel] = track.at(seconds)
        matrices: list[Array] = []
        for node, own in zip(self.nodes, channels, strict=True):
            local = _matrix(own) if node.matrix is None else node.matrix
            matrices.append(local if node.parent is None else product(matrices[node.parent], local))
        return Posed(matrices, [own.get("weights", ()) for own in channels])


@dataclass
class Posed:
    """In the file's own space."""

    matrices: list[Array]
    morph_weights: list[Any]

    def shaped(self, index: int, node: Node, surface: Surface) -> tuple[Array, Array | None]:
        """A surface's points and normals in the whole model, with z away."""
        points = surface.points
        normals = surface.normals
        for weight, (shift, tilt) in zip(self.morph_weights[index], surface.morphs, strict=False):
            points = points + weight * shift
            normals = None if normals is None else normals + weight * tilt
        matrix = self.matrices[index]
        if node.skin and surface.joints is not None and surface.weights is not None:
            joints, binds = node.skin
            bones = product(np.array([self.matrices[joint] for joint in joints]), binds)
            matrix = (bones[surface.joints] * surface.weights[..., None, None]).sum(axis=1)
        points = (_applied(matrix[..., :3, :3], points) + matrix[..., :3, 3]) * MIRROR
        if normals is not None:
            normals = _applied(_for_normals(matrix[..., :3, :3]), normals) * MIRROR
        return points, normals

    def is_mirrored(self, index: int) -> bool:
        return bool(np.linalg.det(self.matrices[index]) < 0)


def check_count(triangles: int, path: Path) -> None:
    if triangles > MOST_TRIANGLES:
        raise FileError(path, f"it has over {MOST_TRIANGLES:,} triangles, the limit")


def product(first: Array, second: Array) -> Array:
    """Not by `@`, whose rounding differs from one processor to another."""
    return np.asarray(sum(first[..., :, k, None] * second[..., None, k, :] for k in range(4)))


def _applied(matrix: Array, vectors: Array) -> Array:
    return np.asarray(sum(matrix[..., :, k] * vectors[:, k, None] for k in range(3)))


def _for_normals(matrix: Array) -> Array:
    """One matrix may stretch. A skin's many are taken not to."""
    if matrix.ndim > 2:
        return matrix
    return np.asarray(np.linalg.pinv(matrix).T)


def _matrix(channels: dict[str, Array]) -> Array:
    x, y, z, w = channels.get("rotation", np.array((0.0, 0, 0, 1))).tolist()
    twice = 2 / ((x * x + y * y + z * z + w * w) or 1)
    turn = (
        (-y * y - z * z, x * y - z * w, x * z + y * w),
        (x * y + z * w, -x * x - z * z, y * z - x * w),
        (x * z - y * w, y * z + x * w, -x * x - y * y),
    )
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) + twice * np.array(turn)) * channels.get("scale", 1.0)
    matrix[:3, 3] = channels.get("translation", 0.0)
    return matrix


def _turned_between(start: Array, end: Array, share: float) -> Array:
    """At an even speed, the shorter way. The result need not be of unit length."""
    if (closeness := float(start @ end)) < 0:
        end = -end
    if (angle := float(np.arccos(min(1.0, abs(closeness))))) < 1e-4:
        return start
    return np.asarray(start * np.sin((1 - share) * angle) + end * np.sin(share * angle))
