"""Leaves out of a model, once, the triangles and vertices that will never be seen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from common.gfx.motion import Pose
from common.gfx.paint import Point
from common.gfx.rig import Joint
from common.gfx.shape import Shape
from common.gfx.solid_rig import SolidRig, SolidSkeleton

EDGE_ON = 0.08  # A face turned away by less than this sine is kept, for poses in between.
BURIED = 0.004  # Metres under another solid's surface.
WORTH_DIGGING = 80  # Triangles.
SAMPLES = [  # Points on a triangle, by its corners' weights: a few, then more for those that pass.
    np.array([w for w in product(range(n), repeat=3) if sum(w) == n], np.float32) / n
    for n in (2, 4)
]

type Points = NDArray[np.floating]
type Placings = NDArray[np.float32]  # Joints × poses × 4 × 4.


def without_faces(shape: Shape, *ways: Point) -> Shape:
    """Without the faces that look these ways, as for a part that is sunk into another."""
    outward = _outward(shape)
    outward /= np.linalg.norm(outward, axis=1, keepdims=True) + 1e-12
    return shape.only(~(outward @ np.array(ways).T > 0.99).any(axis=1))


def welded(shape: Shape) -> Shape:
    """With each vertex that is in use once, so that the renderer shades it once."""
    corners = shape.triangles.ravel()
    rows = np.hstack([shape.points, shape.normals, shape.colors])[corners]
    keys = (rows * 1000).round().astype(np.int32).view(f"V{4 * rows.shape[1]}").ravel()
    _, firsts, alike = np.unique(keys, return_index=True, return_inverse=True)
    in_order, order = np.unique(firsts[alike], return_inverse=True)
    used = corners[in_order]
    kept = shape.points[used], shape.normals[used], shape.colors[used]
    return Shape(*kept, order.reshape(-1, 3).astype(np.uint32))


def nearest_first(shape: Shape) -> Shape:
    """So that the depth test, which is paid for anyway, spares painting what is covered."""
    depths = shape.points[shape.triangles, 2].max(axis=1)
    return replace(shape, triangles=shape.triangles[np.argsort(depths, kind="stable")])


def placings(skeleton: SolidSkeleton, poses: Iterable[Pose], turn: Sequence[float]) -> Placings:
    """Each joint's matrix in each pose, with the whole figure at this heading, pitch and roll."""
    rig = SolidRig(skeleton, NodePath("fitting"))
    rig.node.set_hpr(*turn)
    found = []
    for pose in poses:
        rig.pose(pose)
        found.append(np.frombuffer(rig.uniform.get_data(), np.float32).reshape(-1, 4, 4))
    whole = np.array(rig.node.get_mat(), np.float32)
    return np.stack(found, axis=1)[: len(skeleton.index)] @ whole


def posed_points(joints: Sequence[Joint], placed: Placings) -> NDArray[np.float32]:
    """Poses × points × 3."""
    posed = [
        joint.shape.points @ matrices[:, :3, :3] + matrices[:, 3:, :3]
        for joint, matrices in zip(joints, placed, strict=True)
    ]
    return np.concatenate(posed, axis=1)


def seen_only(
    joints: Sequence[Joint], placed: Placings, above: float | None = None, *, solid: bool = True
) -> list[Joint]:
    """What faces an orthographic camera in at least one pose, and rises `above` a height.

    If its parts are `solid`, with no holes, what lies inside them is left out too.
    """
    return [
        replace(joint, shape=_seen(joint.shape, matrices, above, solid))
        for joint, matrices in zip(joints, placed, strict=True)
    ]


def _outward(shape: Shape) -> Points:
    """Each triangle's normal, as long as twice its area."""
    first, second, third = shape.points[shape.triangles.T]
    return np.cross(third - first, second - first)


def _seen(shape: Shape, matrices: Placings, above: float | None, solid: bool) -> Shape:
    matrices = matrices[matrices[:, :3, :3].any(axis=(1, 2))]  # A hidden joint has no size.
    outward = _outward(shape)
    away = outward @ matrices[:, :3, 2].T
    seen = (away < EDGE_ON * np.linalg.norm(outward, axis=1, keepdims=True)).any(axis=1)
    if solid:
        seen &= ~_buried(shape)
    if above is not None:
        heights = shape.points @ matrices[:, :3, 1].T + matrices[:, 3, 1]
        seen &= (heights > above).any(axis=1)[shape.triangles].any(axis=1)
    return shape.only(seen)


@cache
def _buried(shape: Shape) -> NDArray[np.bool_]:
    """For each triangle, whether it is wholly inside the shape's solids."""
    if len(shape.triangles) < WORTH_DIGGING:
        return np.zeros(len(shape.triangles), np.bool_)
    corners = shape.points[shape.triangles]
    outward = _outward(shape)
    outward *= BURIED / np.linalg.norm(outward, axis=1, keepdims=True)
    lifted = np.zeros_like(shape.points)
    lifted[shape.triangles] = outward[:, None]
    inside = _solid(corners)
    buried = inside(shape.points + lifted)[shape.triangles].all(axis=1)
    for weights in SAMPLES:  # It may bridge a gap between two solids.
        points = np.einsum("sc,tcx->tsx", weights, corners[buried]) + outward[buried, None]
        buried[buried] = inside(points.reshape(-1, 3)).reshape(points.shape[:2]).all(axis=1)
    return np.asarray(buried)


def _solid(corners: Points) -> Callable[[Points], NDArray[np.bool_]]:
    """A ray along z from inside a solid leaves more surfaces than it enters, both ways."""
    flat = np.concatenate([corners[..., :2], np.ones_like(corners[..., :1])], axis=2)
    winding = np.linalg.det(flat)
    crossable = np.abs(winding) > 1e-7
    corners, facing = corners[crossable], np.sign(winding[crossable])
    weigh = np.linalg.inv(flat[crossable])
    low = corners.min(axis=1)
    high = corners.max(axis=1)

    def inside(points: Points) -> NDArray[np.bool_]:
        x, y = points[:, :2].T + np.float32(3e-4)  # Off the edges that faces share.
        within = (x > low[:, :1]) & (x < high[:, :1]) & (y > low[:, 1:2]) & (y < high[:, 1:2])
        face, ray = np.divmod(np.flatnonzero(within), len(points))
        shares = x[ray, None] * weigh[face, 0] + y[ray, None] * weigh[face, 1] + weigh[face, 2]
        beyond = np.einsum("nc,nc->n", shares, corners[face, :, 2]) > points[ray, 2]
        crossed = facing[face] * (np.minimum.reduce(list(shares.T)) > 0)
        ahead = np.bincount(ray, -crossed * beyond, len(points))
        return np.asarray((ahead > 0) & (np.bincount(ray, crossed * ~beyond, len(points)) > 0))

    return inside
