"""The shadow that the moon casts of a fighter. The street is flat, and cannot take a real one."""

from panda3d.core import CullFaceAttrib

from common.gfx import Group, SolidFigure, SolidSkeleton, see_through

LENGTH = 0.3  # Down the screen, for each metre of height.
SLANT = -0.55  # To the left, for each metre of height.
# Copies that part toward the head, as a real shadow blurs with distance.
SPREAD = ((0, 0), (0.035, 0), (-0.035, 0), (0.015, 0.014), (-0.015, -0.014))
DARKNESS = 0.17  # Of each.
NO_DEPTH = 1e-7
Z = 4.9


class MoonShadow(Group):
    def __init__(self, figure: SolidFigure, outline: SolidSkeleton, parent: Group) -> None:
        super().__init__(parent, color=(0, 0, 0, DARKNESS))
        self._figure = figure
        self._copies = []
        for number, (slant, length) in enumerate(SPREAD):
            laid = Group(self, z=Z - 0.1 * number, scale=(1, -LENGTH - length, NO_DEPTH))
            see_through(laid)
            laid.send_to_back(order=2 + number)
            laid.set_depth_write(True)  # So that its limbs do not darken each other.
            laid.set_attrib(CullFaceAttrib.make(CullFaceAttrib.M_cull_none), 1)
            slanted = Group(laid)
            slanted.lean(by_y=SLANT + slant)
            copy = SolidFigure(outline, slanted)
            copy.move_with(figure)
            self._copies.append(copy)

    def follow(self) -> None:
        self.x = self._figure.x
        for copy in self._copies:
            copy.y = self._figure.y
            copy.scale = self._figure.scale
