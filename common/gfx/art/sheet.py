"""A picture cut into cells, with names for its animations."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import Geom

from common.engine import Texture
from common.gfx.art.animation import Animation
from common.gfx.art.aseprite import Cut, read_aseprite
from common.gfx.art.quads import CORNERS, quads_geom, texture_of
from common.sim.files import LIBRARY, FileError, FileName, Reader, find
from common.sim.pictures import decode_picture

MOST_CELLS = 2**18


class SpriteSheet:
    """Make one with `load`. Its cells count from 0, along each row from the top left."""

    def __init__(self, path: Path, cut: Cut, pivot: tuple[float, float], crisp: bool) -> None:
        self.path = path
        self.animations = cut.animations
        self.sources = np.array(cut.sources, np.float32)
        extents = self.sources[:, 2:]
        sizes = np.array(cut.sizes, np.float32)
        bottom_left = np.array(cut.insets) * (1, -1) + (sizes - extents) * (0, 1) - sizes * pivot
        self.corners = (bottom_left[:, None] + CORNERS * extents[:, None]).astype(np.float32)
        self._picture = cut.picture
        self._crisp = crisp
        self._geoms: dict[int, Geom] = {}

    @classmethod
    def load(
        cls,
        path: FileName,
        cell: int | tuple[int, int] | None = None,
        animations: Mapping[str, Animation | Sequence[int]] | None = None,
        *,
        pivot: tuple[float, float] = (0.5, 0.5),
        margin: int = 0,
        spacing: int = 0,
        crisp: bool = True,
    ) -> "SpriteSheet":
        """Aseprite's JSON, or a picture that is one sprite or a grid of `cell` pixels.

        An animation may be just its cells. `pivot` is the point of a cell that stands at a sprite's
        position, in shares from its bottom left.
        """
        file = find(path)
        size = (cell, cell) if isinstance(cell, int) else cell
        named = {
            name: each if isinstance(each, Animation) else Animation(each)
            for name, each in (animations or {}).items()
        }

        def read(reader: Reader) -> SpriteSheet:
            if file.suffix.lower() == ".json":
                cut = read_aseprite(reader, file)
            else:
                cut = _by_a_grid(reader, file, size, margin, spacing)
            cut.animations |= named
            for name, animation in cut.animations.items():
                if not all(0 <= each < len(cut.sources) for each in animation.cells):
                    last = len(cut.sources) - 1
                    raise FileError(file, f"its cells are 0 to {last}, and {name!r} has others")
            return cls(file, cut, pivot, crisp)

        return LIBRARY.load(
            (SpriteSheet, file, repr((size, named, pivot, margin, spacing, crisp))), read
        )

    def __len__(self) -> int:
        return len(self.sources)

    @cached_property
    def texture(self) -> Texture:
        return texture_of(self._picture, crisp=self._crisp)

    def cell_at(self, animation: str, tick: ArrayLike) -> NDArray[np.intp]:
        """For one tick, or an array of them."""
        if animation not in self.animations:
            names = ", ".join(self.animations) or "none"
            raise FileError(self.path, f"it has no animation {animation!r}; it has {names}")
        return self.animations[animation].cell_at(tick)

    def geom_of(self, cell: int) -> Geom:
        if cell not in self._geoms:
            self.check(cell)
            self._geoms[cell] = quads_geom(self.corners[[cell]], self.sources[[cell]], self.texture)
        return self._geoms[cell]

    def check(self, cells: ArrayLike) -> None:
        numbers = np.ravel(cells)
        if len(wrong := numbers[(numbers < 0) | (numbers >= len(self))]):
            raise FileError(self.path, f"its cells are 0 to {len(self) - 1}, not {wrong[0]}")


def _by_a_grid(
    reader: Reader, path: Path, cell: tuple[int, int] | None, margin: int, spacing: int
) -> Cut:
    if path.suffix.lower() in (".ase", ".aseprite"):
        raise FileError(
            path, "export it from Aseprite as a sheet with JSON data, and load the JSON"
        )
    picture = decode_picture(reader.read(path), path)
    width, height = cell or picture.size
    whole = f"it is {picture.width} × {picture.height}"
    if not (0 < width <= picture.width - margin and 0 < height <= picture.height - margin):
        raise FileError(path, f"{whole}, and holds no cell of {width} × {height}")
    lefts = range(margin, picture.width - width + 1, width + spacing)
    tops = range(margin, picture.height - height + 1, height + spacing)
    if (count := len(lefts) * len(tops)) > MOST_CELLS:
        raise FileError(path, f"{whole}, which makes over {MOST_CELLS:,} cells, the limit")
    sources = [(left, top, width, height) for top in tops for left in lefts]
    return Cut(picture, sources, [(0, 0)] * count, [(width, height)] * count, {})
