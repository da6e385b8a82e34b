"""A map as both editors' files are read into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from common.sim.files import FileError, Reader
from common.sim.levels.things import Thing
from common.sim.pictures import decode_picture

# A cell holds a tile's number, and these. The diagonal flip is made first.
FLIPPED_ACROSS = 1 << 31
FLIPPED_UP = 1 << 30
FLIPPED_DIAGONALLY = 1 << 29
NUMBER = (1 << 28) - 1
MOST_CELLS_A_LAYER = 4096 * 4096
MOST_CELLS = 4 * MOST_CELLS_A_LAYER
MOST_PIXELS = 2 * 8192 * 8192  # Of all its pictures.

type Outline = Sequence[tuple[float, float]]
type Color = tuple[float, float, float, float]

WHITE: Color = (1.0, 1.0, 1.0, 1.0)


@dataclass(frozen=True)
class Tile:
    picture: int | None = None  # Among the map's. With none, it is a patch of its colour.
    source: tuple[int, int, int, int] = (0, 0, 1, 1)  # Left, top, width and height there.
    offset: tuple[float, float] = (0, 0)
    color: Color = WHITE
    kind: str = ""
    properties: Mapping[str, Any] = field(default_factory=dict)
    outlines: Sequence[Outline] = ()  # What collides, from its bottom left. With none, its cell.
    frames: Sequence[tuple[int, float]] = ()  # Tiles' numbers, and for how many ticks.


@dataclass
class Stamps:
    """Tiles that lie anywhere, in the order that they are drawn."""

    cells: NDArray[np.uint32]
    boxes: NDArray[np.float32]  # Left, bottom, width and height.
    alphas: NDArray[np.float32]
    turns: NDArray[np.float32]  # Degrees clockwise, about the bottom left.

    @classmethod
    def of(cls, rows: Sequence[Sequence[float]]) -> "Stamps":
        """Each row is a cell, a box, an alpha and a turn."""
        table = np.array(rows, np.float64).reshape(-1, 7)
        rest = table.astype(np.float32)
        return cls(table[:, 0].astype(np.uint32), rest[:, 1:5], rest[:, 5], rest[:, 6])

    def __getitem__(self, chosen: Any) -> "Stamps":
        return Stamps(
            self.cells[chosen], self.boxes[chosen], self.alphas[chosen], self.turns[chosen]
        )


@dataclass
class MapLayer:
    """It shows its `stamps` if it has any, and else its `cells`, which are what collides."""

    name: str
    cells: NDArray[np.uint32] | None = None  # By row from the bottom, and column.
    cell_size: tuple[float, float] = (1, 1)
    stamps: Stamps | None = None
    offset: tuple[float, float] = (0, 0)
    visible: bool = True
    color: Color = WHITE
    parallax: tuple[float, float] = (1, 1)  # The share of the camera's move at which it scrolls.
    parallax_origin: tuple[float, float] = (0, 0)  # With the view's centre here, it is unshifted.
    scale: float = 1.0  # About that origin.
    repeats: tuple[bool, bool] = (False, False)
    groups: tuple[str, ...] = ()  # The names of those that it is in.
    properties: Mapping[str, Any] = field(default_factory=dict)


@dataclass
class Map:
    path: Path
    name: str = ""
    names: Sequence[str] = ()  # Of all the levels in its file.
    width: int = 0
    height: int = 0
    origin: tuple[float, float] = (0, 0)
    neighbours: Sequence[tuple[str, str]] = ()  # A side, and a level's name.
    holders: dict[str, str] = field(default_factory=dict)  # The level of each thing referred to.
    background: Color | None = None
    properties: Mapping[str, Any] = field(default_factory=dict)
    layers: list[MapLayer] = field(default_factory=list)  # From the back.
    things: list[Thing] = field(default_factory=list)
    tiles: dict[int, Tile] = field(default_factory=dict)
    pictures: list[Image] = field(default_factory=list)
    derived: dict[Any, Any] = field(default_factory=dict)  # Walls and textures, made once.
    _picture_numbers: dict[tuple[Path, str], int] = field(default_factory=dict)
    _cells: int = 0

    def new_cells(self, columns: int, rows: int) -> NDArray[np.uint32]:
        self._cells += columns * rows
        if columns * rows > MOST_CELLS_A_LAYER or self._cells > MOST_CELLS:
            limits = "4096 × 4096 tiles in a layer, or four times that in all"
            raise FileError(self.path, f"it has more than {limits}, the limits")
        return np.zeros((rows, columns), np.uint32)

    def add_picture(self, reader: Reader, path: Path, see_through: str = "") -> int:
        """`see_through` is a colour that stands for nothing."""
        if (key := (path, see_through)) not in self._picture_numbers:
            picture = decode_picture(reader.read(path), path)
            if see_through:
                keyed = (np.asarray(picture)[..., :3] == [*bytes.fromhex(see_through)]).all(axis=2)
                picture.frombytes((np.asarray(picture) * ~keyed[..., None]).tobytes())
            self._picture_numbers[key] = len(self.pictures)
            self.pictures.append(picture)
            if sum(each.width * each.height for each in self.pictures) > MOST_PIXELS:
                raise FileError(self.path, "its pictures have over 134 million pixels, the limit")
        return self._picture_numbers[key]

    def add_tile(self, tile: Tile) -> int:
        """Under a number from the top of the range, where no editor's are."""
        number = NUMBER - len(self.tiles)
        self.tiles[number] = tile
        return number


def color_of(text: str) -> Color:
    """From an editor's "#rrggbb" or "#aarrggbb"."""
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#").rjust(8, "f"))
    return red / 255, green / 255, blue / 255, alpha / 255
