"""Jointed, lit figures, and the afterimages that they leave."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from panda3d.core import LMatrix4f, LVecBase3f, PTA_LMatrix4f, PTA_LVecBase4f, compose_matrix

from common.engine import Entity, ursina
from common.gfx.comfort import comfort
from common.gfx.lit import see_through
from common.gfx.mesh import SHAPE_COLUMNS, make_geom, mesh_node
from common.gfx.motion import Pose
from common.gfx.paint import Point, rgba
from common.gfx.rig import Joint, parents_first
from common.gfx.shaders import MOST_JOINTS, shader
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

    def __init__(self, skeleton: SolidSkeleton, parent: Any) -> None:
        self.skeleton = skeleton
        self.node = mesh_node(skeleton.geom, parent)
        self.uniform = PTA_LMatrix4f.empty_array(MOST_JOINTS)
        self._places = [LMatrix4f() for _ in skeleton.chain]
        self._flash = PTA_LVecBase4f.empty_array(1)
        self.node.set_shader(shader("solid_rig"))
        self.node.set_shader_inputs(joints=self.uniform, flash=self._flash)
        self.flash("#ffffff", 0)
        self.pose({})

    def pose(self, pose: Pose) -> None:
        """`"arm"`, `"arm.rx"` and `"arm.ry"` turn a joint as `Shape.rotated` does about z, x and y.

        `.x`, `.y` and `.z` shift it, and `.grow` adds to its scale: -1 hides it.
        """
        value, places, no_shear = pose.get, self._places, LVecBase3f()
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
        self.tint(color, amount * comfort.flash)

    def tint(self, color: str, amount: float) -> None:
        """A steady wash of colour, which "reduced flashing" leaves alone."""
        self._flash[0] = (*rgba(color)[:3], amount)

    def locate(self, joint: str, point: Point = (0, 0, 0)) -> tuple[float, float, float]:
        """Where a point of a joint now is, in the scene."""
        placed = self._places[self.skeleton.index[joint]].xform_point(tuple(point))
        x, y, z = ursina.scene.get_relative_point(self.node, placed)
        return x, y, z


class Afterimages(Entity):
    """Glowing copies of a rig, which stay where they were left and fade."""

    def __init__(
        self, rig: SolidRig, color: str, seconds: float = 0.25, most: int = 4, strength: float = 0.4
    ) -> None:
        super().__init__(shader=None)
        self._rig, self._seconds, self._strength = rig, seconds, strength
        self._left = {SolidRig(rig.skeleton, self): 0.0 for _ in range(most)}
        for ghost in self._left:
            see_through(ghost.node)
            ghost.node.set_two_sided(False)
            ghost.node.hide()
            ghost.tint(color, 1)

    def leave(self) -> None:
        """Call it each frame of a dash: copies are spaced out so that `most` are enough."""
        if max(self._left.values()) <= self._seconds * (1 - 1 / len(self._left)):
            ghost = min(self._left, key=self._left.__getitem__)
            ghost.uniform.set_data(self._rig.uniform.get_data())
            ghost.node.set_mat(self._rig.node.get_mat(self))
            self._left[ghost] = self._seconds

    def update(self) -> None:
        for ghost, left in self._left.items():
            if left > 0:
                self._left[ghost] = left = max(0.0, left - ursina.time.dt)
                ghost.node.set_alpha_scale(self._strength * left / self._seconds)
                (ghost.node.show if left else ghost.node.hide)()
