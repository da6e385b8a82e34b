"""Leaves out the triangles that a figure never shows. A software renderer pays for each one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from common.gfx import Joint, Pose, Shape, SolidRig, SolidSkeleton

EDGE_ON = 0.08  # A face turned away by less than this sine is kept, for poses in between.

type Placings = NDArray[np.float32]  # Joints × poses × 4 × 4.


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
    return np.concatenate(
        [j.shape.points @ m[:, :3, :3] + m[:, 3:, :3] for j, m in zip(joints, placed, strict=True)],
        axis=1,
    )


def seen_only(joints: Sequence[Joint], placed: Placings, above: float | None = None) -> list[Joint]:
    """What faces an orthographic camera in at least one pose, and rises `above` a height."""
    return [
        replace(joint, shape=_seen(joint.shape, matrices, above))
        for joint, matrices in zip(joints, placed, strict=True)
    ]


def _seen(shape: Shape, matrices: Placings, above: float | None) -> Shape:
    matrices = matrices[matrices[:, :3, :3].any(axis=(1, 2))]  # A hidden joint has no size.
    a, b, c = shape.points[shape.triangles.T]
    outward = np.cross(c - a, b - a)
    away = outward @ matrices[:, :3, 2].T
    seen = (away < EDGE_ON * np.linalg.norm(outward, axis=1, keepdims=True)).any(axis=1)
    if above is not None:
        heights = shape.points @ matrices[:, :3, 1].T + matrices[:, 3, 1]
        seen &= (heights > above).any(axis=1)[shape.triangles].any(axis=1)
    used, triangles = np.unique(shape.triangles[seen], return_inverse=True)
    kept = shape.points[used], shape.normals[used], shape.colors[used]
    return Shape(*kept, triangles.reshape(-1, 3).astype(np.uint32))
