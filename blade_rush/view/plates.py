"""Widgets for a HUD that changes with every hit: they cost one batch, and no new layout."""

from functools import cache, lru_cache
from typing import Any

import numpy as np

from blade_rush.view.palette import ink
from common.gfx import Shape, arc, draw, join, redraw, strip
from common.hud import Bar, Box, Label, Panel, Widget

CLEAR = "#00000000"
type Ring = tuple[float, float, str]  # Units and pixels beyond the outline, and a colour.


@cache
def _pattern(steps: int, rings: int) -> tuple[Any, Any, Any]:
    """Round a box: the way out at each point, the corner that it is at, and the triangles."""
    ways = np.vstack([arc(90 * n, 90 * n + 90, steps) for n in range(4)])
    corners = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], steps, axis=0)
    fan = np.array([(0, n, n + 1) for n in range(1, len(ways) - 1)], np.uint32)
    bands = strip([ways] * rings, [CLEAR] * rings, closed=True).triangles
    in_space = (np.pad(flat, ((0, 0), (0, 1))).astype(np.float32) for flat in (ways, corners))
    return next(in_space), next(in_space), np.concatenate([fan, bands])


def slab(width: float, height: float, radius: float, *rings: Ring) -> Shape:
    """A rounded box, filled with its first ring's colour, which blends outward into the others."""
    ways, corners, triangles = _pattern(4 if radius < 10 else 5, len(rings))
    radius = min(radius, width * 0.47, height * 0.47)
    half = np.array((width / 2, height / 2, 0), np.float32)
    table = np.array([(radius + out, push, *ink(color)) for out, push, color in rings], np.float32)
    points = half + corners * (half - radius) + ways * table[:, None, :1]
    pushes = ways * table[:, None, 1:2]
    colors = table[:, 2:].repeat(len(ways), axis=0)
    return Shape(points.reshape(-1, 3), pushes.reshape(-1, 3), colors, triangles)


def pill(width: float, height: float, color: str) -> Shape:
    return slab(width, height, height / 2, (0, -0.4, color), (0, 0.7, CLEAR))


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
    def paint(self, width: float, height: float) -> Shape:
        value, loss_edge = self.shown
        parts = [_trough(width, height)]
        if loss_edge > value:
            parts.append(pill(max(2, width * loss_edge), height, "#fff4e0d0"))
        if value:
            fill = pill(max(2, width * value), height, "#ffffff")
            start, end = np.array([ink(color) for color in self.colors], np.float32)
            fill.colors[:] *= start + (end - start) * fill.points[:, :1] / width
            parts.append(fill)
        return join(parts)


@lru_cache(maxsize=8)
def _trough(width: float, height: float) -> Shape:
    return pill(width, height, "#ffffff22")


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
