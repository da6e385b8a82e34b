"""What shows of a figure through whoever stands in front of it."""

from typing import Any

from panda3d.core import DepthTestAttrib

from common.gfx import SolidRig, SolidSkeleton, see_through


class XRay:
    def __init__(
        self, skeleton: SolidSkeleton, parent: Any, order: int, color: str, alpha: float
    ) -> None:
        """It shows through the solids that are drawn before its `order`."""
        twin = SolidRig(skeleton, parent)
        twin.tint(color, 0.5)
        self.node = twin.node
        self.rig: SolidRig | None = None
        see_through(self.node, order)
        self.node.set_two_sided(False)
        self.node.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_greater))
        self.node.set_alpha_scale(alpha)
        self.node.detach_node()

    def reveal(self, rig: SolidRig | None) -> None:
        """The rig must have the same joints as the skeleton."""
        if rig is not self.rig:
            self.rig = rig
            self.node.detach_node()
            if rig is not None:
                self.node.reparent_to(rig.node)
                self.node.set_shader_input("joints", rig.uniform)
