"""Jointed figures as Entities, and poses that a crowd of them can share."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache

from common.engine import NodePath
from common.gfx.entities import Group, SolidGroup
from common.gfx.motion import Pose
from common.gfx.paint import Point
from common.gfx.rig import Rig, Skeleton
from common.gfx.solid_rig import SolidRig, SolidSkeleton


@dataclass(frozen=True, slots=True)
class SolvedPose:
    """A pose, with the places of its joints worked out."""

    pose: Pose
    joints: bytes


class PoseCache:
    """Call it with what `pose_of` takes. Each pose is worked out once, for `Figure.take`."""

    def __init__(
        self, skeleton: Skeleton | SolidSkeleton, pose_of: Callable[..., Pose], most: int = 1024
    ) -> None:
        unseen = NodePath("unseen")
        self._rig: Rig | SolidRig
        if isinstance(skeleton, Skeleton):
            self._rig = Rig(skeleton, unseen)
        else:
            self._rig = SolidRig(skeleton, unseen)
        self._pose_of = pose_of
        self._solve_once = lru_cache(maxsize=most)(self._solve)

    def __call__(self, *key: Hashable) -> SolvedPose:
        return self._solve_once(*key)

    def _solve(self, *key: Hashable) -> SolvedPose:
        pose = self._pose_of(*key)
        self._rig.pose(pose)
        return SolvedPose(pose, self._rig.uniform.get_data())


class Posable(Group):
    rig: Rig | SolidRig

    def pose(self, pose: Pose) -> None:
        """As its `rig` takes one."""
        self.rig.pose(pose)

    def take(self, solved: SolvedPose) -> None:
        """Strike a pose from a `PoseCache`."""
        self.rig.uniform.set_data(solved.joints)

    def move_with(self, other: "Posable") -> None:
        """From now on it has the pose of another figure with the same joints."""
        self.rig.node.set_shader_input("joints", other.rig.uniform)

    def flash(self, color: str, amount: float) -> None:
        self.rig.flash(color, amount)


class Figure(Posable):
    """A flat jointed figure, under a Layer."""

    rig: Rig

    def __init__(self, skeleton: Skeleton, parent: NodePath, **attributes: object) -> None:
        super().__init__(parent, **attributes)
        self.rig = Rig(skeleton, self)

    def locate(self, joint: str, x: float = 0.0, y: float = 0.0) -> tuple[float, float]:
        """Where a point of a joint now is, in the coordinates of the figure's parent."""
        placed = self.get_mat().xform_point((*self.rig.locate(joint, x, y), 0))
        return placed.x, placed.y


class SolidFigure(Posable, SolidGroup):
    """A lit jointed figure, under something that a `Lighting` shines on."""

    rig: SolidRig

    def __init__(
        self, skeleton: SolidSkeleton, parent: NodePath | None = None, **attributes: object
    ) -> None:
        super().__init__(parent)
        self.rig = SolidRig(skeleton, self)
        self.mesh = self.rig.node
        self._worn = skeleton
        for name, value in attributes.items():
            setattr(self, name, value)

    def wear(self, skeleton: SolidSkeleton) -> None:
        """Show the shapes of another skeleton with the same joints, such as a trimmed one."""
        if skeleton is not self._worn:
            self._worn = skeleton
            self.rig.node.node().set_geom(0, skeleton.geom)

    def tint(self, color: str, amount: float) -> None:
        """A steady wash of colour, which "reduced flashing" leaves alone."""
        self.rig.tint(color, amount)

    def locate(self, joint: str, point: Point = (0, 0, 0)) -> tuple[float, float, float]:
        """Where a point of a joint now is, in the scene."""
        return self.rig.locate(joint, point)
