"""Jointed figures. A whole figure is one batch, which its shader bends at the joints."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from panda3d.core import LMatrix4f, PTA_LMatrix4f, PTA_LVecBase4f, compose_matrix

from common.gfx.mesh import SHAPE_COLUMNS, make_geom, mesh_node
from common.gfx.motion import Pose
from common.gfx.paint import Point, rgba
from common.gfx.shaders import MOST_JOINTS, shader
from common.gfx.shape import EMPTY, Shape, join

_ONE, _ZERO = (1, 1, 1), (0, 0, 0)


@dataclass(frozen=True)
class Joint:
    """It sits `at` a point of its parent, and its shape is drawn about its own origin."""

    name: str
    parent: str | None = None
    at: Point = (0, 0)
    shape: Shape = EMPTY


class Skeleton:
    """A figure's joints, listed from the back of the picture to the front. Rigs may share one."""

    def __init__(self, joints: Sequence[Joint]) -> None:
        if len(joints) > MOST_JOINTS:
            raise ValueError(f"a skeleton has at most {MOST_JOINTS} joints, not {len(joints)}")
        self.index = {joint.name: index for index, joint in enumerate(joints)}
        parents = {joint.name: joint.parent for joint in joints}

        def depth(name: str | None) -> int:
            return 0 if name is None else 1 + depth(parents[name])

        self.chain = [
            (
                self.index[joint.name],
                None if joint.parent is None else self.index[joint.parent],
                (joint.name, f"{joint.name}.x", f"{joint.name}.y"),
                joint.at,
            )
            for joint in sorted(joints, key=lambda joint: depth(joint.name))
        ]
        whole = join(joint.shape for joint in joints)
        owners = np.repeat(np.arange(len(joints)), [len(joint.shape.points) for joint in joints])
        vertices = np.column_stack([whole.points, whole.normals, whole.colors, owners])
        self.geom = make_geom((*SHAPE_COLUMNS, ("joint", 1)), vertices, whole.triangles)


class Rig:
    """One figure on screen. Move, mirror and fade it through its `node`."""

    def __init__(self, skeleton: Skeleton, parent: Any) -> None:
        self.skeleton = skeleton
        self.node = mesh_node(skeleton.geom, parent)
        self._places = [LMatrix4f() for _ in skeleton.chain]
        self._uniform = PTA_LMatrix4f.empty_array(MOST_JOINTS)
        self._flash = PTA_LVecBase4f.empty_array(1)
        self.node.set_shader(shader("flat_rig"))
        self.node.set_shader_inputs(joints=self._uniform, flash=self._flash)
        self.flash("#ffffff", 0)
        self.pose({})

    def pose(self, pose: Pose) -> None:
        """`pose["arm"]` turns that joint, in degrees anticlockwise; `"arm.x"` and `.y` shift it."""
        value, places = pose.get, self._places
        for index, parent, (turn, x, y), at in self.skeleton.chain:
            place = places[index]
            position = (at[0] + value(x, 0), at[1] + value(y, 0), 0)
            compose_matrix(place, _ONE, _ZERO, (0, 0, -value(turn, 0)), position)
            if parent is not None:
                place *= places[parent]
            self._uniform[index] = place

    def flash(self, color: str, amount: float) -> None:
        self._flash[0] = (*rgba(color)[:3], amount)

    def locate(self, joint: str, x: float = 0.0, y: float = 0.0) -> tuple[float, float]:
        """Where a point of a joint now is, in the coordinates of the rig's parent."""
        point = self._places[self.skeleton.index[joint]].xform_point((x, y, 0))
        placed = self.node.get_mat().xform_point(point)
        return placed.x, placed.y
