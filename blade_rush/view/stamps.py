"""Many copies of one see-through shape in one batch: shadows, rings, shots and markers."""

from typing import Any

import numpy as np

from common.gfx import Shape, draw_glow, redraw

type Tint = tuple[float, float, float]

WHITE = (1.0, 1.0, 1.0)


def tint(color: str) -> Tint:
    red, green, blue = bytes.fromhex(color[1:7])
    return red / 255, green / 255, blue / 255


class Stamps:
    """Each frame, `add` the copies that are wanted and then `show` them."""

    def __init__(self, shape: Shape, parent: Any, order: int, *, on_top: bool = False) -> None:
        self._shape = shape
        self._rows: list[tuple[float, ...]] = []
        self.count = 0
        self._node = draw_glow(shape.scaled(1e-6), parent, order)
        self._node.set_depth_test(not on_top)

    def add(
        self,
        at: tuple[float, float, float],
        size: float = 1.0,
        alpha: float = 1.0,
        *,
        heading: float = 0.0,
        stretch: float = 1.0,
        color: Tint = WHITE,
    ) -> None:
        """`stretch` is along its own x, which `heading` then turns toward +z."""
        self._rows.append((*at, size, stretch, heading, alpha, *color, 1.0))

    def show(self) -> None:
        self.count = len(self._rows)
        if not self._rows:
            self._node.hide()
            return
        shape, rows = self._shape, np.array(self._rows, np.float32)[:, None, :]
        self._rows = []
        points = shape.points * rows[..., 3:4]
        cos, sin = np.cos(rows[..., 5]), np.sin(rows[..., 5])
        x, z = points[..., 0] * rows[..., 4], points[..., 2]
        points[..., 0], points[..., 2] = x * cos - z * sin, x * sin + z * cos
        starts = np.arange(self.count, dtype=np.uint32)[:, None, None] * len(shape.points)
        copies = Shape(
            (points + rows[..., :3]).reshape(-1, 3),
            np.tile(shape.normals, (self.count, 1)),
            (shape.colors * rows[..., 7:] * rows[..., 6:7]).reshape(-1, 4),
            (shape.triangles + starts).reshape(-1, 3),
        )
        redraw(self._node, copies)
        self._node.show()
