"""Many copies of a few see-through shapes in one batch: shadows, rings, shots and markers."""

from collections.abc import Mapping
from math import cos, sin

import numpy as np
from numpy.typing import NDArray

from blade_rush.view.palette import Rgb
from blade_rush.view.solids import cross
from common.gfx import EMPTY, Glow, Group, Point, Shape, rings

WHITE = (1.0, 1.0, 1.0)
FLOOR = 0.03  # The height of what lies on it.


def floor_rings(*stops: tuple[float, str], sides: int) -> Shape:
    return rings(stops, sides).rotated(x=90)


def _with_area(shape: Shape) -> NDArray[np.uint32]:
    """Its triangles, but for those that a disc has pinched to nothing at its middle."""
    first, second, third = (shape.points + shape.normals)[shape.triangles.T]
    return shape.triangles[np.asarray(cross(second - first, third - first).any(axis=1))]


class Stamps(Glow):
    """Each frame, `add` the copies that are wanted and then `flush` them, in the order of `art`."""

    def __init__(self, art: Mapping[str, Shape], parent: Group, order: int) -> None:
        super().__init__(EMPTY, parent, draw_order=order, visible=False)
        self.shown: list[str] = []
        self._copies: dict[str, list[tuple[float, ...]]] = {name: [] for name in art}
        self._art = {
            name: (np.hstack([shape.points, shape.normals, shape.colors]), _with_area(shape))
            for name, shape in art.items()
        }

    def add(
        self, name: str, at: Point, size: float = 1.0, alpha: float = 1.0, *,
        heading: float = 0.0, stretch: float = 1.0, color: Rgb = WHITE,
    ) -> None:  # fmt: skip
        """`stretch` is along its own x, which `heading` then turns toward +z."""
        x, z = (size * cos(heading), size * sin(heading)) if heading else (size, 0.0)
        axes = x * stretch, 0, z * stretch, 0, size, 0, -z, 0, x
        red, green, blue = color
        self._copies[name].append((*axes, *at, red * alpha, green * alpha, blue * alpha, alpha))

    def flush(self) -> None:
        names = [name for name, copies in self._copies.items() for _ in copies]
        if names != self.shown:
            self.shown = names
            self.visible = bool(names)
            if names:
                self._lay_out(names)
        if names:
            copies = [copy for copies in self._copies.values() for copy in copies]
            self._copies = {name: [] for name in self._copies}
            rows = np.array(copies, np.float32)[self._owners]
            x, y, z = self._vertices[:, 0:1], self._vertices[:, 1:2], self._vertices[:, 2:3]
            points = x * rows[:, 0:3] + y * rows[:, 3:6] + z * rows[:, 6:9] + rows[:, 9:12]
            colors = self._vertices[:, 6:] * rows[:, 12:]
            self.shape = Shape(points, self._vertices[:, 3:6], colors, self._triangles)

    def _lay_out(self, names: list[str]) -> None:
        """The copies' vertices, the copy that each belongs to, and their triangles."""
        vertices, triangles = zip(*(self._art[name] for name in names), strict=True)
        sizes = np.array([len(part) for part in vertices])
        starts = (sizes.cumsum() - sizes).tolist()
        self._vertices = np.concatenate(vertices)
        self._owners = np.arange(len(names)).repeat(sizes)
        self._triangles = np.concatenate(list(map(np.add, triangles, starts)))
