"""Many copies of a few see-through shapes in one batch: shadows, rings, shots and markers."""

from collections.abc import Mapping
from math import cos, sin
from typing import Any

import numpy as np

from blade_rush.view.facets import cross
from blade_rush.view.palette import Tint
from common.gfx import Shape, draw_glow, join, redraw

WHITE = (1.0, 1.0, 1.0)


def _with_area(shape: Shape) -> Any:
    """Its triangles, but for those that a disc has pinched to nothing at its middle."""
    a, b, c = (shape.points + shape.normals)[shape.triangles.T]
    return shape.triangles[cross(b - a, c - a).any(axis=1)]


class Stamps:
    """Each frame, `add` the copies that are wanted and then `show` them, in the order of `art`."""

    def __init__(
        self, art: Mapping[str, Shape], parent: Any, order: int, *, on_top: bool = False
    ) -> None:
        self.shown: list[str] = []
        self._rows: dict[str, list[tuple[float, ...]]] = {name: [] for name in art}
        self._vertices = {n: np.hstack([s.points, s.normals, s.colors]) for n, s in art.items()}
        self._triangles = {name: _with_area(shape) for name, shape in art.items()}
        self._layout: tuple[Any, ...] = ()
        self._node = draw_glow(join(()), parent, order)
        self._node.set_depth_test(not on_top)
        self._node.hide()

    def add(
        self,
        name: str,
        at: tuple[float, float, float],
        size: float = 1.0,
        alpha: float = 1.0,
        *,
        heading: float = 0.0,
        stretch: float = 1.0,
        color: Tint = WHITE,
    ) -> None:
        """`stretch` is along its own x, which `heading` then turns toward +z."""
        x, z = (size * cos(heading), size * sin(heading)) if heading else (size, 0.0)
        axes = x * stretch, 0, z * stretch, 0, size, 0, -z, 0, x
        red, green, blue = color
        self._rows[name] += [(*axes, *at, red * alpha, green * alpha, blue * alpha, alpha)]

    def show(self) -> None:
        names = [name for name in self._rows for _ in self._rows[name]]
        if names != self.shown:
            self.shown = names
            (self._node.show if names else self._node.hide)()
            self._layout = self._lay_out(names) if names else ()
        if names:
            vertices, owners, triangles = self._layout
            copies = [row for name in self._rows for row in self._rows[name]]
            self._rows = {name: [] for name in self._rows}
            rows = np.array(copies, np.float32)[owners]
            x, y, z = vertices[:, 0:1], vertices[:, 1:2], vertices[:, 2:3]
            points = x * rows[:, 0:3] + y * rows[:, 3:6] + z * rows[:, 6:9] + rows[:, 9:12]
            colors = vertices[:, 6:] * rows[:, 12:]
            redraw(self._node, Shape(points, vertices[:, 3:6], colors, triangles))

    def _lay_out(self, names: list[str]) -> tuple[Any, ...]:
        """The copies' vertices, the copy that each belongs to, and their triangles."""
        vertices = [self._vertices[name] for name in names]
        sizes = np.array([part.shape[0] for part in vertices])
        starts = (sizes.cumsum() - sizes).tolist()
        triangles = [self._triangles[n] + start for n, start in zip(names, starts, strict=True)]
        owners = np.arange(len(names)).repeat(sizes)
        return np.concatenate(vertices), owners, np.concatenate(triangles)
