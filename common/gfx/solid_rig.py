"""Jointed, lit figures."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import (
    LMatrix4f,
    LVecBase3f,
    PTA_float,
    PTA_LMatrix4f,
    PTA_LVecBase4f,
    compose_matrix,
)

from common.engine import NodePath, ursina
from common.gfx.lit import use_lit_shader
from common.gfx.mesh import SHAPE_COLUMNS, make_geom, mesh_node
from common.gfx.motion import Pose
from common.gfx.paint import Point, rgba
from common.gfx.rig import Joint, parents_first
from common.gfx.shaders import MOST_JOINTS, heed_flash_limit
from common.gfx.shape import join

CHANNELS = ("", ".rx", ".ry", ".x", ".y", ".z", ".grow")


class SolidSkeleton:
    """A figure's joints, whose shapes are solids. Rigs may share one."""

    def __init__(self, joints: Sequence[Joint]) -> None:
        self.index = {joint.name: index for index, joint in enumerate(joints)}
        self.chain = [
            (index, parent, [joint.name + end for end in CHANNELS], (*joint.at, 0)[:3])
            for index, parent, joint in parents_first(joints)
        ]
        whole = join(joint.shape for joint in joints)
        owners = np.repeat(np.arange(len(joints)), [len(joint.shape.points) for joint in joints])
        vertices = np.column_stack([whole.points, whole.normals, whole.colors, owners])
        self.geom = make_geom((*SHAPE_COLUMNS, ("joint", 1)), vertices, whole.triangles)


class SolidRig:
    """One figure, in one batch. Place and turn it through its `node`."""

    def __init__(self, skeleton: SolidSkeleton, parent: NodePath) -> None:
        self.skeleton = skeleton
        self.node = mesh_node(skeleton.geom, parent)
        self.uniform = PTA_LMatrix4f.empty_array(MOST_JOINTS)
        self._places = [LMatrix4f() for _ in skeleton.chain]
        self._flash = PTA_LVecBase4f.empty_array(1)
        self._steady = PTA_float.empty_array(1)
        use_lit_shader(self.node, "solid_rig")
        self.node.set_shader_inputs(joints=self.uniform, flash=self._flash, steady=self._steady)
        heed_flash_limit(self.node)
        self.flash("#ffffff", 0)
        self.pose({})

    def pose(self, pose: Pose) -> None:
        """`"arm"`, `"arm.rx"` and `"arm.ry"` turn a joint as `Shape.rotated` does about z, x and y.

        `.x`, `.y` and `.z` shift it, and `.grow` adds to its scale: -1 hides it.
        """
        value = pose.get
        places = self._places
        no_shear = LVecBase3f()
        for index, parent, (rz, rx, ry, x, y, z, grow), at in self.skeleton.chain:
            place = places[index]
            compose_matrix(
                place,
                LVecBase3f(1 + value(grow, 0)),
                no_shear,
                LVecBase3f(value(ry, 0), -value(rx, 0), -value(rz, 0)),
                LVecBase3f(at[0] + value(x, 0), at[1] + value(y, 0), at[2] + value(z, 0)),
            )
            if parent is not None:
                place *= places[parent]
            self.uniform[index] = place

    def flash(self, color: str, amount: float) -> None:
        self._flash[0] = (*rgba(color)[:3], amount)
        self._steady[0] = 0

    def tint(self, color: str, amount: float) -> None:
        """A steady wash of colour, which "reduced flashing" leaves alone."""
        self.flash(color, amount)
        self._steady[0] = 1

    def locate(self, joint: str, point: Point = (0, 0, 0)) -> tuple[float, float, float]:
        """Where a point of a joint now is, in the scene."""
        place = LMatrix4f(self.uniform[self.skeleton.index[joint]])
        placed = place.xform_point(tuple(point))
        x, y, z = ursina.scene.get_relative_point(self.node, placed)
        return x, y, z
