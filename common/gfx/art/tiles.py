"""A map's layer in pieces, each of which becomes a mesh when it comes into sight."""

import math
from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Geom
from PIL import Image

from common.engine import Texture
from common.gfx.art.animation import Animation
from common.gfx.art.quads import CORNERS, quads_geom, texture_of, turned
from common.sim.levels.model import (
    FLIPPED_ACROSS,
    FLIPPED_DIAGONALLY,
    FLIPPED_UP,
    NUMBER,
    Map,
    MapLayer,
    Stamps,
)

PIECE_CELLS = 32
FEW_STAMPS = 1024  # So few are one piece, which keeps their order exact.
NO_PICTURE = -1
MIRRORS = np.array((FLIPPED_ACROSS, FLIPPED_UP), np.uint32)

type Key = tuple[int, int]  # A piece's row and column.
type Edges = tuple[float, float, float, float]  # Left, right, bottom and top.


class TileTable:
    """A map's tiles as arrays, in the order of their numbers."""

    def __init__(self, level: Map) -> None:
        self._level = level
        self._textures: dict[int, Texture] = {}
        self.numbers = np.array(sorted(level.tiles), np.uint32)
        tiles = [level.tiles[number] for number in self.numbers.tolist()]
        self.sources = np.array([tile.source for tile in tiles], np.float32).reshape(-1, 4)
        self.offsets = np.array([tile.offset for tile in tiles], np.float32).reshape(-1, 2)
        self.colors = np.array([tile.color for tile in tiles], np.float32).reshape(-1, 4)
        self.pictures = np.array([NO_PICTURE if t.picture is None else t.picture for t in tiles])
        self.animations = {
            number: Animation(
                [shown for shown, _ in tile.frames], [ticks for _, ticks in tile.frames]
            )
            for number, tile in level.tiles.items()
            if tile.frames
        }

    def rows_of(self, cells: NDArray[np.integer]) -> NDArray[np.intp]:
        return np.searchsorted(self.numbers, cells & NUMBER)

    def texture(self, picture: int) -> Texture:
        if picture not in self._textures:
            white = Image.new("RGBA", (1, 1), "white")
            image = white if picture == NO_PICTURE else self._level.pictures[picture]
            self._textures[picture] = texture_of(image)
        return self._textures[picture]

    def geoms(
        self, stamps: Stamps, frames: dict[int, int], *, may_overlap: bool
    ) -> Iterator[tuple[Geom, Texture]]:
        """`frames` has the tile that each animated one now shows."""
        numbers = stamps.cells & NUMBER
        shown = numbers.copy()
        for number, frame in frames.items():
            shown[numbers == number] = frame
        rows = self.rows_of(shown)
        pictures = self.pictures[rows]
        order = np.arange(len(rows)) if may_overlap else np.argsort(pictures, kind="stable")
        for run in np.split(order, np.flatnonzero(np.diff(pictures[order])) + 1):
            texture = self.texture(int(pictures[run[0]]))
            yield self._geom(stamps[run], rows[run], texture), texture

    def _geom(self, stamps: Stamps, rows: NDArray[np.intp], texture: Texture) -> Geom:
        boxes = stamps.boxes[:, None]
        corners = turned(CORNERS * boxes[..., 2:], stamps.turns) + boxes[..., :2]
        flags = stamps.cells[:, None, None]
        shares = np.where(flags & MIRRORS, 1 - CORNERS, CORNERS)
        shares = np.where(flags & FLIPPED_DIAGONALLY, 1 - shares[..., ::-1], shares)
        paints = self.colors[rows] * stamps.alphas[:, None]
        offsets = self.offsets[rows][:, None]
        return quads_geom(corners + offsets, self.sources[rows], texture, paints[:, None], shares)


class Pieces:
    def __init__(self, layer: MapLayer, table: TileTable) -> None:
        self._layer = layer
        self._table = table
        self._stamps: dict[Key, Stamps] | None = None
        self._size = layer.cell_size[0] * PIECE_CELLS, layer.cell_size[1] * PIECE_CELLS
        self._counts: tuple[int, int] = 1, 1  # Of its pieces, in rows and columns.
        self._overhang = 0.0  # How far a tile may reach from its cell.
        self.may_overlap = layer.stamps is not None
        if layer.stamps is not None:
            self._sort_stamps(layer.stamps)
        elif layer.cells is not None:
            self._measure_cells(layer.cells)

    def within(self, edges: Edges) -> list[Key]:
        left, right, bottom, top = edges
        if self._stamps is not None and len(self._stamps) <= 1:
            return list(self._stamps)
        rows = _spanning(
            bottom - self._overhang, top + self._overhang, self._size[1], self._counts[0]
        )
        columns = _spanning(
            left - self._overhang, right + self._overhang, self._size[0], self._counts[1]
        )
        return list(product(rows, columns))

    def order_of(self, key: Key) -> int:
        """From the top left, as the editors paint."""
        return (self._counts[0] - key[0]) * self._counts[1] + key[1]

    def stamps(self, key: Key) -> Stamps | None:
        if self._stamps is not None:
            return self._stamps.get(key)
        layer = self._layer
        assert layer.cells is not None
        across, up = (round(a / b) for a, b in zip(self._size, layer.cell_size, strict=True))
        bottom, left = key[0] * up, key[1] * across
        block = layer.cells[bottom : bottom + up, left : left + across]
        from_the_top, columns = np.nonzero(block[::-1] & NUMBER)
        rows = len(block) - 1 - from_the_top
        cells = block[rows, columns]
        sizes = self._table.sources[self._table.rows_of(cells), 2:]
        sizes = np.where(cells[:, None] & FLIPPED_DIAGONALLY, sizes[:, ::-1], sizes)
        places = np.column_stack([columns + left, rows + bottom]) * layer.cell_size
        ones = np.ones(len(cells), np.float32)
        boxes = np.hstack([places, sizes]).astype(np.float32)
        return Stamps(cells, boxes, ones, ones * 0) if len(cells) else None

    def _measure_cells(self, cells: NDArray[np.uint32]) -> None:
        width, height = self._layer.cell_size
        used = self._table.rows_of(np.setdiff1d(cells & NUMBER, [0]).astype(np.uint32))
        sizes = self._table.sources[used, 2:]
        shifts = np.abs(self._table.offsets[used])
        self.may_overlap = bool((sizes > (width, height)).any() or shifts.any())
        if self.may_overlap:  # Whole rows keep the order exact.
            self._overhang = float(sizes.max() + shifts.max())
            self._size = width * cells.shape[1], height * max(1, PIECE_CELLS**2 // cells.shape[1])
        across, up = self._size
        self._counts = (
            math.ceil(len(cells) * height / up),
            math.ceil(cells.shape[1] * width / across),
        )

    def _sort_stamps(self, stamps: Stamps) -> None:
        self._stamps = {(0, 0): stamps} if len(stamps.cells) else {}
        if len(stamps.cells) <= FEW_STAMPS:
            return
        self._overhang = float(np.abs(stamps.boxes[:, 2:]).max()) * math.sqrt(2)
        self._size = (self._overhang * PIECE_CELLS or 1,) * 2
        columns, rows = np.maximum(0, stamps.boxes[:, :2] // self._size).astype(np.intp).T
        self._counts = int(rows.max()) + 1, int(columns.max()) + 1
        numbers = rows * self._counts[1] + columns
        order = np.argsort(numbers, kind="stable")
        runs = np.split(order, np.flatnonzero(np.diff(numbers[order])) + 1)
        self._stamps = {(int(rows[run[0]]), int(columns[run[0]])): stamps[run] for run in runs}


def _spanning(start: float, end: float, size: float, count: int) -> range:
    first, last = (math.floor(min(max(at / size, 0), count)) for at in (start, end))
    return range(first, min(count, last + 1))
