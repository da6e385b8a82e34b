"""One sprite as an Entity, and thousands as one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from common.engine import NodePath
from common.gfx.art.quads import dress_quads, quads_geom, turned
from common.gfx.art.sheet import SpriteSheet
from common.gfx.entities import Group
from common.gfx.mesh import mesh_node
from common.gfx.paint import premultiplied


class Sprite(Group):
    """A cell of a sheet, a unit to a pixel. `color` tints it."""

    def __init__(
        self, sheet: SpriteSheet, parent: NodePath | None = None, **attributes: object
    ) -> None:
        super().__init__(parent)
        self.sheet = sheet
        self._cell = 0
        self._mesh = mesh_node(sheet.geom_of(0), self)
        dress_quads(self._mesh, sheet.texture)
        for name, value in attributes.items():
            setattr(self, name, value)

    def play(self, animation: str, tick: float) -> None:
        """Show it as it is so many ticks after it began. Call it each frame."""
        self.cell = int(self.sheet.cell_at(animation, tick))

    @property
    def cell(self) -> int:
        return self._cell

    @cell.setter
    def cell(self, cell: int) -> None:
        if cell != self._cell:
            self._mesh.node().set_geom(0, self.sheet.geom_of(cell))
            self._cell = cell

    @property
    def flip_x(self) -> bool:
        """Whether it is mirrored about its pivot, left for right."""
        return bool(self._mesh.get_sx() < 0)

    @flip_x.setter
    def flip_x(self, flipped: bool) -> None:
        self._mesh.set_sx(-1 if flipped else 1)

    @property
    def flip_y(self) -> bool:
        return bool(self._mesh.get_sy() < 0)

    @flip_y.setter
    def flip_y(self, flipped: bool) -> None:
        self._mesh.set_sy(-1 if flipped else 1)


class SpriteBatch(Group):
    """Any number of one sheet's sprites, in one batch. Later ones are drawn over earlier."""

    def __init__(
        self, sheet: SpriteSheet, parent: NodePath | None = None, **attributes: object
    ) -> None:
        super().__init__(parent, **attributes)
        self.sheet = sheet
        self._mesh = mesh_node(sheet.geom_of(0), self)
        dress_quads(self._mesh, sheet.texture)
        self.place([])

    def place(
        self,
        positions: ArrayLike,
        cells: ArrayLike | str = 0,
        ticks: ArrayLike = 0,
        *,
        flip_x: ArrayLike = False,
        rotation: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        colors: str | Sequence[str] = "#ffffff",
    ) -> None:
        """One sprite at each (x, y). The rest are each one value, or one for each sprite.

        `cells` may be an animation's name, which `ticks` then plays.
        """
        places = np.asarray(positions, np.float32).reshape(-1, 2)
        count = len(places)
        chosen = self.sheet.cell_at(cells, ticks) if isinstance(cells, str) else cells
        self.sheet.check(chosen)
        each = np.broadcast_to(np.asarray(chosen, np.intp), count)
        sizes = np.ones((count, 1, 2), np.float32) * np.reshape(scale, (-1, 1, 1)).astype(
            np.float32
        )
        sizes[:, 0, 0] *= np.where(flip_x, -1, 1)
        degrees = np.broadcast_to(np.asarray(rotation, np.float32), count)
        corners = turned(self.sheet.corners[each] * sizes, degrees) + places[:, None]
        tints = [
            premultiplied(color) for color in ([colors] if isinstance(colors, str) else colors)
        ]
        paints = np.reshape(tints, (-1, 1, 4))
        geom = quads_geom(corners, self.sheet.sources[each], self.sheet.texture, paints)
        self._mesh.node().set_geom(0, geom)
