"""Draws the faces of many widgets as one batch."""

from abc import abstractmethod

from common.gfx import Shape, join
from common.hud import Box, Panel, Widget

type Size = tuple[float, float]


def corner_in(outer: Widget, inner: Widget) -> tuple[float, float]:
    """Where the inner widget's bottom left is drawn, from the outer one's."""
    snap, a, b = outer.hud.snap, outer.box, inner.box
    return round(snap(b.x) - snap(a.x), 3), round(snap(a.y + a.height) - snap(b.y + b.height), 3)


class Backed(Widget):
    """Its `art` is drawn by the Backing that holds it."""

    face: Shape = join([])

    @abstractmethod
    def art(self, width: float, height: float) -> Shape: ...

    def paint(self, width: float, height: float) -> None:
        self.face = self.art(width, height)
        self.changed()


class BackedPanel(Backed, Panel):  # type: ignore[misc]  # Backed takes over the painting.
    def art(self, width: float, height: float) -> Shape:
        return Panel.paint(self, width, height)


class Backing(Widget):
    def __init__(self, content: Widget) -> None:
        super().__init__(content)
        self._faces: list[tuple[Shape, tuple[float, float]]] = []

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        faces = [(w.face, corner_in(self, w)) for w in self.walk() if isinstance(w, Backed)]
        if faces != self._faces:
            self._faces = faces
            self.repaint()

    def paint(self, width: float, height: float) -> Shape:
        return join(face.moved(*corner) for face, corner in self._faces)
