"""The copies that a fast figure leaves behind."""

from panda3d.core import ColorBlendAttrib, CullFaceAttrib, LMatrix4f

from common.engine import Entity, ursina
from common.gfx.figures import SolidFigure
from common.gfx.lit import see_through
from common.gfx.solid_rig import SolidRig, SolidSkeleton

ADDED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one
)
NO_DEPTH = LMatrix4f.scale_mat(1, 1, 1e-7)


class Afterimages(Entity):
    """Glowing copies of a rig or a SolidFigure, which stay where they were left and fade.

    An `outline` is a simpler skeleton, with the same joints, to draw them with. Pressed `flat_at`
    a z, a copy's limbs do not add up through each other.
    """

    def __init__(
        self,
        rig: SolidRig | SolidFigure,
        color: str,
        seconds: float = 0.25,
        most: int = 4,
        strength: float = 0.4,
        outline: SolidSkeleton | None = None,
        flat_at: float | None = None,
    ) -> None:
        super().__init__(shader=None)
        self._rig = rig.rig if isinstance(rig, SolidFigure) else rig
        self._seconds = seconds
        self._strength = strength
        self._pressing = LMatrix4f.ident_mat()
        if flat_at is not None:
            self._pressing = NO_DEPTH * LMatrix4f.translate_mat(0, 0, flat_at)
            self.set_depth_write(True, 1)
            self.set_attrib(ADDED, 1)
            self.set_attrib(CullFaceAttrib.make(CullFaceAttrib.M_cull_none), 1)
        skeleton = outline or self._rig.skeleton
        self._left = {SolidRig(skeleton, self): 0.0 for _ in range(most)}  # Seconds, for each.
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
            ghost.node.set_mat(self._rig.node.get_mat(self) * self._pressing)
            self._left[ghost] = self._seconds

    def on_jump(self) -> None:
        for ghost in self._left:
            self._fade(ghost, 0)

    def update(self) -> None:
        for ghost, left in self._left.items():
            if left > 0:
                self._fade(ghost, max(0.0, left - ursina.time.dt))

    def _fade(self, ghost: SolidRig, left: float) -> None:
        self._left[ghost] = left
        ghost.node.set_alpha_scale(self._strength * left / self._seconds)
        if left:
            ghost.node.show()
        else:
            ghost.node.hide()
