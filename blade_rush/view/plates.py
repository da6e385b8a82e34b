"""Widgets for a HUD that changes with every hit: they cost one batch, and no new layout."""

from functools import lru_cache
from typing import Any

from common.gfx import Shape, draw, join, redraw, slab
from common.hud import Bar, Box, Label, Panel, Widget

CLEAR = "#00000000"


@lru_cache(maxsize=32)
def _plate(width: float, height: float, radius: float, fill: str, border: str) -> Shape:
    return slab(width, height, radius, (-1, -0.5, fill), (-0.5, 0, border), (0, 0.7, CLEAR))


class Face(Widget):
    """What it paints is drawn by the Mural that it is in."""

    shape: Shape | None = None

    def repaint(self) -> None:
        self.shape = None


class Mural(Widget):
    """Draws all the Faces in it as one batch. Call `refresh` each frame."""

    def __init__(self, *children: Widget) -> None:
        super().__init__(*children)
        self._batch = draw(join(()), self.node)
        self._faces: list[Face] = []

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._faces = [widget for widget in self.walk() if isinstance(widget, Face)]
        self.refresh()

    def refresh(self) -> None:
        if stale := [face for face in self._faces if face.shape is None]:
            snap, whole = self.hud.snap, self.box
            for face in stale:
                x, y, width, height = face.box
                art = face.paint(snap(width), snap(height)) or join(())
                up = snap(whole.y + whole.height) - snap(y + height)
                face.shape = art.moved(snap(x) - snap(whole.x), up)
            redraw(self._batch, join([face.shape for face in self._faces if face.shape]))


class Plate(Face, Panel):
    """A dark panel. Its `border` is the whole colour of its edge, and is not laid over the fill."""

    def paint(self, width: float, height: float) -> Shape:
        fill, border = self.fill or self.hud.theme.panel, self.border or "#2c3f5ee0"
        return _plate(width, height, self.radius, fill, border)


class Gauge(Face, Bar):
    pass


class Readout(Label):
    """One line, in a box that is wide enough for whatever it will say.

    The `letters` that it may need later are rasterized with the first layout, and not in a fight.
    """

    def __init__(self, *style: Any, letters: str = "0123456789", **options: Any) -> None:
        super().__init__(*style, **options)
        self._letters = letters

    def changed(self) -> None:
        """Its box stays as it is."""

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.text_node.calc_width(self._letters)
