"""What every widget does: say how large it would be, take the box it is given, and paint it.

Lengths are HUD units, which are pixels in a 1280 × 720 window. Boxes count from the top left of
the window. Shapes are drawn from the bottom left of their box, with y up, like any other shape.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from common.core.session import Audio
from common.core.theme import Theme
from common.engine import NodePath
from common.gfx.entities import WIDGET_TAG
from common.gfx.mesh import draw, redraw
from common.gfx.paint import shares_of
from common.gfx.rectangle import Box
from common.gfx.shape import EMPTY, Shape

__all__ = ["Box", "Size", "Surface", "Widget", "set_shown"]

type Size = tuple[float, float]


class Surface(Protocol):
    """What a widget sees of its Hud."""

    theme: Theme
    audio: Audio | None
    unit: float
    area: Box
    needs_layout: bool

    @property
    def focus(self) -> Widget | None: ...
    def snap(self, length: float) -> float: ...
    def before_drawing(self, job: Callable[[], None]) -> None: ...


def set_shown(node: NodePath, shown: bool) -> None:
    if shown:
        node.show()
    else:
        node.hide()


class Widget:
    hud: Surface
    batched = False  # If True, the `Batch` that it is in draws what it paints.

    def __init__(self, *children: Widget) -> None:
        self.node = NodePath(type(self).__name__)
        self.node.set_tag(WIDGET_TAG, "")
        self.box = Box()
        self.parent: Widget | None = None
        self.children = children
        self._visible = True
        self._face: NodePath | None = None
        self._hand_to_batch: Callable[[Widget], None] | None = None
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
            set_shown(self.node, visible)
            self.changed()

    @property
    def is_blank(self) -> bool:
        """Whether it has nothing to show for now, so that a Panel around it should go too."""
        return bool(self.children) and all(child.is_blank for child in self.children)

    @property
    def shown_children(self) -> list[Widget]:
        return [child for child in self.children if child.visible]

    def walk(self) -> Iterator[Widget]:
        """It and all that is in it, leaving out what is hidden."""
        if self.visible:
            yield self
            for child in self.children:
                yield from child.walk()

    def attach(self, hud: Surface) -> None:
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
        """Give it its box. A widget that holds others does so in its `arrange`."""
        self.box = box
        snap = self.hud.snap
        self.node.set_pos(*self.corner_in(self.parent.box if self.parent else Box()), 0)
        if self._painted != (snap(box.width), snap(box.height)):
            self.repaint()
        self.arrange(box)

    def corner_in(self, outer: Box) -> tuple[float, float]:
        """Where its bottom left is drawn, from another box's."""
        snap = self.hud.snap
        box = self.box
        return snap(box.x) - snap(outer.x), snap(outer.y + outer.height) - snap(box.y + box.height)

    def arrange(self, box: Box) -> None:
        for child in self.shown_children:
            child.place(box)

    def paint(self, width: float, height: float) -> Shape | None:
        """What it draws behind its children."""
        return None

    def repaint(self) -> None:
        if not self.box.width and self._painted is None:  # It has not been laid out.
            return
        self._painted = self.hud.snap(self.box.width), self.hud.snap(self.box.height)
        if self._hand_to_batch is not None:
            self._hand_to_batch(self)
            return
        shape = self.paint(*self._painted) if self.box.width else EMPTY
        if shape is None or (self._face is None and not self.box.width):
            return
        if self._face is None:
            self._face = draw(shape, self.node)
        else:
            redraw(self._face, shape)
        set_shown(self._face, len(shape.triangles) > 0)

    def animate(self, dt: float) -> None:
        """Called each frame."""

    def fade(self, alpha: float) -> None:
        """Make it, and all that is in it, see-through."""
        self.node.set_alpha_scale(alpha)

    def tint(self, color: str | Sequence[float]) -> None:
        """Multiply it, and all that is in it, by a colour."""
        self.node.set_color_scale(*shares_of(color))

    def displace(self, x: float = 0.0, y: float = 0.0, scale: float = 1.0) -> None:
        """Draw it this far right and up, and scaled about its middle. Call it after a layout."""
        left, bottom = self.corner_in(self.parent.box if self.parent else Box())
        shrunk = (1 - scale) / 2
        self.node.set_pos(
            left + x + self.box.width * shrunk, bottom + y + self.box.height * shrunk, 0
        )
        self.node.set_scale(scale)

    def on_jump(self) -> None:
        """Called when the world has jumped, as in a rewind."""

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is on a part of it that is not scrolled out of sight."""
        return self.box.holds(x, y) and (self.parent is None or self.parent.contains(x, y))
