"""Shapes as Entities: move, turn, scale, tint and hide them as you would any other."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import CullFaceAttrib, LMatrix4f

from common.engine import Entity, NodePath, ursina
from common.engine.access import open_app
from common.gfx.lit import draw_solid, see_through
from common.gfx.mesh import draw, paint_in_order, redraw
from common.gfx.paint import shares_of
from common.gfx.shaders import SUNS_MASK
from common.gfx.shape import Shape

SMALLEST_SCALE = 0.001  # Panda cannot invert a scale of 0.
INSIDE_OUT = CullFaceAttrib.make_reverse()
WIDGET_TAG = "widget"  # On a widget's node, which is loose until it is added to a Hud.

type Amounts = float | Sequence[float]


class Layer(Entity):
    """A flat scene: whatever is under it is painted in the order that it was added."""

    def __init__(self, parent: NodePath | None = None) -> None:
        super().__init__(parent=ursina.scene if parent is None else parent, shader=None)
        paint_in_order(self)


class Group(Entity):
    """An Entity that holds others. It takes any Entity's keywords, such as `position`.

    Its `color` and `alpha` tint all that is under it, and destroying it destroys that too.
    """

    def __init__(self, parent: NodePath | None = None, **attributes: object) -> None:
        parent = ursina.scene if parent is None else parent
        open_app()
        # What is in a loose scene must outlast the match or menu until it has been painted.
        in_a_window = parent.get_top() in (ursina.scene.get_top(), ursina.camera.ui.get_top())
        in_the_scene = in_a_window or parent.has_net_tag(WIDGET_TAG)
        super().__init__(parent=parent, shader=None, add_to_scene_entities=in_the_scene)
        for name, value in attributes.items():
            setattr(self, name, value)

    def on_destroy(self) -> None:
        for child in self.children:
            ursina.destroy(child)

    def has_disabled_ancestor(self) -> bool:
        # Ursina asks each frame, and would walk up the parents in Python.
        return not self.get_stashed_ancestor().is_empty()

    @property
    def order(self) -> int:
        """Under a Layer, it is painted over what shares its parent and has a lower order."""
        return int(self.get_sort())

    @order.setter
    def order(self, order: int) -> None:
        if order != self.get_sort():
            NodePath.reparent_to(self, self.get_parent(), order)

    @property
    def draw_order(self) -> int:
        """Once it is set in a lit scene, it is drawn after the solids and any lower order."""
        return int(self.get_bin_draw_order())

    @draw_order.setter
    def draw_order(self, order: int) -> None:
        self.set_bin("fixed", order)

    def send_to_back(self, order: int = 0) -> None:
        """In a lit scene: draw it before the solids, and after any such with a lower order."""
        self.set_bin("background", order)

    def clip(self, left: float, right: float, bottom: float, top: float) -> None:
        """Show only what falls inside a box, in its own units. It must face the camera."""
        self.set_scissor((left, bottom, 0), (right, top, 0))

    def lean(self, *, by_y: float = 0, by_z: float = 0) -> None:
        """In place of a rotation and scale: each point moves along x by shares of its y and z."""
        matrix = LMatrix4f.translate_mat(self.get_pos())
        matrix.set_cell(1, 0, by_y)
        matrix.set_cell(2, 0, by_z)
        self.set_mat(matrix)

    def keep_own_color(self) -> None:
        """From now on the colours of the Groups above it do not tint it."""
        self.set_color_scale_off()

    def cast_no_shadow(self) -> None:
        """From now on the sun shines through it. Shadows still fall on it."""
        NodePath.hide(self, SUNS_MASK)

    def ignore_depth(self) -> None:
        """From now on no solid hides it."""
        self.set_depth_test(False)

    @property
    def color(self) -> ursina.Color:
        """Set it to "#rrggbb", "#rrggbbaa", an Ursina colour, or three or four shares."""
        return ursina.Color(*self.get_color_scale())

    @color.setter
    def color(self, color: str | Sequence[float]) -> None:
        self.set_color_scale(*shares_of(color))

    @property
    def alpha(self) -> float:
        return float(self.get_sa())

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        self.set_alpha_scale(alpha)

    # The rest are Ursina's own, without the vectors that it builds on the way.

    @property
    def position(self) -> ursina.Vec3:
        return ursina.Vec3(*self.get_pos())

    @position.setter
    def position(self, point: Sequence[float]) -> None:
        z = point[2] if len(point) > 2 else self.get_z()
        self.set_pos(point[0], point[1], z)

    @property
    def rotation_x(self) -> float:
        """Degrees by which its top tips away."""
        return -float(self.get_p())

    @rotation_x.setter
    def rotation_x(self, degrees: float) -> None:
        self.set_p(-degrees)

    @property
    def rotation_y(self) -> float:
        """Degrees clockwise, seen from above."""
        return -float(self.get_h())

    @rotation_y.setter
    def rotation_y(self, degrees: float) -> None:
        self.set_h(-degrees)

    @property
    def rotation_z(self) -> float:
        """Degrees clockwise on screen."""
        return float(self.get_r())

    @rotation_z.setter
    def rotation_z(self, degrees: float) -> None:
        self.set_r(degrees)

    @property
    def scale(self) -> ursina.Vec3:
        """One number, or one for each axis. A negative one mirrors it."""
        return ursina.Vec3(*self.get_scale())

    @scale.setter
    def scale(self, scale: Amounts) -> None:
        if isinstance(scale, float | int | np.number):
            self._rescale(float(scale), float(scale), float(scale))
        else:
            z = scale[2] if len(scale) > 2 else self.get_sz()
            self._rescale(scale[0], scale[1], z)

    @property
    def scale_x(self) -> float:
        return float(self.get_sx())

    @scale_x.setter
    def scale_x(self, scale: float) -> None:
        self._rescale(scale, self.get_sy(), self.get_sz())

    def _rescale(self, x: float, y: float, z: float) -> None:
        self.set_scale(x or SMALLEST_SCALE, y or SMALLEST_SCALE, z or SMALLEST_SCALE)


class SolidGroup(Group):
    """A mirrored solid would be seen from inside, so its `mesh` is turned inside out with it."""

    mesh: NodePath | None = None
    _mirrored = False

    def _rescale(self, x: float, y: float, z: float) -> None:
        super()._rescale(x, y, z)
        if self.mesh is not None and self._mirrored != (x * y * z < 0):
            self._mirrored = not self._mirrored
            if self._mirrored:
                self.mesh.set_attrib(INSIDE_OUT)
            else:
                self.mesh.clear_attrib(CullFaceAttrib)


class Drawn(Group):
    mesh: NodePath
    _shape: Shape

    @property
    def shape(self) -> Shape:
        """Set it to show another."""
        return self._shape

    @shape.setter
    def shape(self, shape: Shape) -> None:
        if shape is not self._shape:
            self._shape = shape
            redraw(self.mesh, shape)

    def _start(self, shape: Shape, mesh: NodePath, attributes: dict[str, object]) -> None:
        self._shape = shape
        self.mesh = mesh
        for name, value in attributes.items():
            setattr(self, name, value)


class Flat(Drawn):
    """A flat shape under a Layer or a widget's `node`. `opaque` is faster, for a backdrop."""

    def __init__(
        self, shape: Shape, parent: NodePath, *, opaque: bool = False, **attributes: object
    ) -> None:
        super().__init__(parent)
        self._start(shape, draw(shape, self, opaque=opaque), attributes)


class Solid(Drawn, SolidGroup):
    """Opaque solids, under something that a `Lighting` shines on."""

    def __init__(self, shape: Shape, parent: NodePath | None = None, **attributes: object) -> None:
        super().__init__(parent)
        self._start(shape, draw_solid(shape, self), attributes)


class Glow(Drawn):
    """A flat shape, unlit and see-through, among solids: a halo, a ring, an arc, a shadow."""

    def __init__(self, shape: Shape, parent: NodePath | None = None, **attributes: object) -> None:
        super().__init__(parent)
        see_through(self)
        self._start(shape, draw(shape, self), attributes)
