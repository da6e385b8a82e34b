"""What every widget does: say how large it would be, take the box it is given, and paint it.

Lengths are HUD units, which are pixels in a 1280 × 720 window. Boxes count from the top left of
the window. Shapes are drawn from the bottom left of their box, with y up, like any other shape.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from panda3d.core import NodePath

from common.gfx.mesh import draw, redraw
from common.gfx.shape import Shape

if TYPE_CHECKING:
    from common.hud.root import Hud

type Size = tuple[float, float]


class Box(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    width: float = 0.0
    height: float = 0.0

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x <= self.width and 0 <= y - self.y <= self.height

    def inset(self, across: float, down: float) -> Box:
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Widget:
    hud: Hud

    def __init__(self, *children: Widget) -> None:
        self.node: Any = NodePath(type(self).__name__)
        self.box = Box()
        self.parent: Widget | None = None
        self.children = children
        self._visible = True
        self._face: Any = None
        self._painted: Size | None = None
        for child in children:
            child.parent = self
            child.node.reparent_to(self.node, 1)

    @property
    def visible(self) -> bool:
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            (self.node.show if visible else self.node.hide)()
            self.changed()

    @property
    def shown_children(self) -> list[Widget]:
        return [child for child in self.children if child.visible]

    def walk(self) -> Iterator[Widget]:
        """It and all that is in it, leaving out what is hidden."""
        if self.visible:
            yield self
            for child in self.children:
                yield from child.walk()

    def attach(self, hud: Hud) -> None:
        self.hud = hud
        for child in self.children:
            child.attach(hud)

    def changed(self) -> None:
        """Ask for a new layout before the next frame is drawn."""
        if hasattr(self, "hud"):
            self.hud.needs_layout = True

    def measure(self, width: float) -> Size:
        """The size it would like, given at most this width."""
        sizes = [child.measure(width) for child in self.shown_children] or [(0.0, 0.0)]
        return max(size[0] for size in sizes), max(size[1] for size in sizes)

    def place(self, box: Box) -> None:
        self.box = box
        snap, origin = self.hud.snap, self.parent.box if self.parent else Box()
        across = snap(box.x) - snap(origin.x)
        up = snap(origin.y + origin.height) - snap(box.y + box.height)
        self.node.set_pos(across, up, 0)
        if self._painted != (snap(box.width), snap(box.height)):
            self.repaint()
        self.arrange(box)

    def arrange(self, box: Box) -> None:
        for child in self.shown_children:
            child.place(box)

    def paint(self, width: float, height: float) -> Shape | None:
        """What it draws behind its children."""
        return None

    def repaint(self) -> None:
        if not self.box.width:
            return
        self._painted = self.hud.snap(self.box.width), self.hud.snap(self.box.height)
        if (shape := self.paint(*self._painted)) is None:
            return
        if self._face is None:
            self._face = draw(shape, self.node)
        else:
            redraw(self._face, shape)
        (self._face.show if len(shape.triangles) else self._face.hide)()

    def animate(self, dt: float) -> None:
        """Called each frame."""

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is on a part of it that is not scrolled out of sight."""
        return self.box.holds(x, y) and (self.parent is None or self.parent.contains(x, y))
