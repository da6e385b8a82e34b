"""Jointed figures. A whole figure is one batch, which its shader bends at the joints."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from panda3d.core import NodePath, PTA_LVecBase4f

from common.gfx.atlas import bake
from common.gfx.mesh import Columns, make_geom, mesh_node, quads
from common.gfx.motion import Pose
from common.gfx.paint import Point, rgba
from common.gfx.shaders import MOST_JOINTS, heed_flash_limit, shader
from common.gfx.shape import EMPTY, Shape

COLUMNS: Columns = (("vertex", 3), ("texel", 2), ("joint", 1))


@dataclass(frozen=True)
class Joint:
    """It sits `at` a point of its parent, and its shape is drawn about its own origin."""

    name: str
    parent: str | None = None
    at: Point = (0, 0)
    shape: Shape = EMPTY


def parents_first(joints: Sequence[Joint]) -> list[tuple[int, int | None, Joint]]:
    """Each joint with its index and its parent's, in an order in which they can be posed."""
    if len(joints) > MOST_JOINTS:
        raise ValueError(f"a skeleton has at most {MOST_JOINTS} joints, not {len(joints)}")
    index = {joint.name: number for number, joint in enumerate(joints)}

    def depth(joint: Joint) -> int:
        return 0 if joint.parent is None else 1 + depth(joints[index[joint.parent]])

    return [
        (index[joint.name], None if joint.parent is None else index[joint.parent], joint)
        for joint in sorted(joints, key=depth)
    ]


class Skeleton:
    """A figure's joints, listed from the back of the picture to the front. Rigs may share one."""

    def __init__(self, joints: Sequence[Joint], density: float = 3.0) -> None:
        """Shapes are painted once, at `density` texels a unit: 3 suits an arena 540 units tall."""
        self.index = {joint.name: index for index, joint in enumerate(joints)}
        self.chain = [
            (index, parent, (joint.name, f"{joint.name}.x", f"{joint.name}.y"), joint.at)
            for index, parent, joint in parents_first(joints)
        ]
        drawn = [index for index, joint in enumerate(joints) if len(joint.shape.points)]
        self.texture, corners = bake([joints[index].shape for index in drawn], density)
        x, y, u, v = corners.reshape(-1, 4).T
        vertices = np.column_stack([x, y, x * 0, u, v, np.repeat(drawn, 4)])
        self.geom = make_geom(COLUMNS, vertices, quads(len(drawn)))


class Rig:
    """One figure on screen. Move, mirror and fade it through its `node`."""

    def __init__(self, skeleton: Skeleton, parent: NodePath) -> None:
        self.skeleton = skeleton
        self.node = mesh_node(skeleton.geom, parent)
        self._places = [(0j, 1 + 0j)] * len(skeleton.chain)
        self.uniform = PTA_LVecBase4f.empty_array(MOST_JOINTS)
        self._place_view = np.frombuffer(self.uniform, np.complex64).reshape(-1, 2)
        self._flash = PTA_LVecBase4f.empty_array(1)
        self.node.set_shader(shader("flat_rig"))
        self.node.set_texture(skeleton.texture)
        self.node.set_shader_inputs(joints=self.uniform, flash=self._flash)
        heed_flash_limit(self.node)
        self.flash("#ffffff", 0)
        self.pose({})

    def pose(self, pose: Pose) -> None:
        """`pose["arm"]` turns that joint, in degrees anticlockwise; `"arm.x"` and `.y` shift it."""
        # Points and turns are complex numbers: one product turns a point, far faster than a matrix.
        value = pose.get
        places = self._places
        for index, parent, (angle, x, y), at in self.skeleton.chain:
            origin, turn = (0j, 1 + 0j) if parent is None else places[parent]
            places[index] = (
                origin + turn * complex(at[0] + value(x, 0), at[1] + value(y, 0)),
                turn * cmath.rect(1, math.radians(value(angle, 0))),
            )
        self._place_view[: len(places)] = places

    def flash(self, color: str, amount: float) -> None:
        self._flash[0] = (*rgba(color)[:3], amount)

    def locate(self, joint: str, x: float = 0.0, y: float = 0.0) -> tuple[float, float]:
        """Where a point of a joint now is, in the coordinates of the rig's parent."""
        origin, turn = self._place_view[self.skeleton.index[joint]]
        point = complex(origin + turn * complex(x, y))
        placed = self.node.get_mat().xform_point((point.real, point.imag, 0))
        return placed.x, placed.y
