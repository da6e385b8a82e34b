"""What shows of a figure through whoever stands in front of it."""

from typing import Any

from panda3d.core import ColorBlendAttrib, DepthTestAttrib

from common.gfx import Lighting, SolidRig, SolidSkeleton, see_through

ADDED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one
)


class XRay:
    def __init__(
        self, skeleton: SolidSkeleton, parent: Any, order: int, body: str, edge: str
    ) -> None:
        """It shows through the solids that are drawn before its `order`, as light."""
        self.node = SolidRig(skeleton, parent).node
        Lighting(sun="#000000", sky=body, ground=body, rim=edge).shine_on(self.node)
        self.rig: SolidRig | None = None
        see_through(self.node, order)
        self.node.set_two_sided(False)
        self.node.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_greater))
        self.node.set_attrib(ADDED)
        self.node.detach_node()

    def reveal(self, rig: SolidRig | None) -> None:
        """The rig must have the same joints as the skeleton."""
        if rig is not self.rig:
            self.rig = rig
            self.node.detach_node()
            if rig is not None:
                self.node.reparent_to(rig.node)
                self.node.set_shader_input("joints", rig.uniform)
