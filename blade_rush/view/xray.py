"""What shows of a figure through whoever stands in front of it."""

from panda3d.core import ColorBlendAttrib as Blend
from panda3d.core import DepthTestAttrib as DepthTest

from common.gfx import Lighting, SolidFigure, SolidSkeleton, see_through


class XRay(SolidFigure):
    """It shows through the solids that are drawn before its `order`: as light, unless `opaque`."""

    def __init__(
        self, skeleton: SolidSkeleton, order: int, *, body: str, edge: str, opaque: bool = False
    ) -> None:
        super().__init__(skeleton, visible=False)
        self.figure: SolidFigure | None = None
        Lighting(sun="#000000", sky=body, ground=body, rim=edge).shine_on(self)
        see_through(self, order)
        self.double_sided = False
        self.set_attrib(DepthTest.make(DepthTest.M_greater))
        if not opaque:
            self.set_attrib(Blend.make(Blend.M_add, Blend.O_one, Blend.O_one))

    def reveal(self, figure: SolidFigure | None, outline: SolidSkeleton | None = None) -> None:
        """An `outline` is a simpler skeleton with the figure's joints."""
        if figure is not self.figure:
            self.figure = figure
            self.visible = figure is not None
            if figure is not None:
                self.parent = figure
                self.wear(outline or figure.rig.skeleton)
                self.move_with(figure)
