"""Builds shapes from hundreds of boxes and pixels at once, and the halos that make them neon."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Self

import fontpkg
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from common.gfx import Point, Shape, box, fade, halo, join, premultiplied, strip

type Pixels = Sequence[str]  # Rows of pixels from the top. A letter is a colour, and "." is clear.
type Palette = Mapping[str, str] | str
type ShapeMaker = Callable[[], Shape]

_CUBE = box(1, 1, 1, "#ffffff")


def _faces(*normals: tuple[int, int, int]) -> Shape:
    facing = _CUBE.normals[_CUBE.triangles[:, 0]]
    return _CUBE.only((facing @ np.array(normals).T > 0.5).any(axis=1))


UNITS = {
    "box": _CUBE,
    "prop": _faces((0, 0, -1), (0, 1, 0), (1, 0, 0), (-1, 0, 0)),  # No back and no underside.
    "flat": _faces((0, 0, -1)),
    "tile": _faces((0, 1, 0)),
    "hull": Shape(_CUBE.points, _CUBE.normals, _CUBE.colors, _CUBE.triangles[:, ::-1]),
}
OUTLINE = 0.04
NEON_FALLOFF = ((0, 1), (0.35, 0.35), (0.88, 0))
RUN = re.compile(r"([^.])\1*")


class Blocks:
    """Every piece is placed by its centre. `low` is its colour at the bottom, if that differs."""

    def __init__(self, *, turns: bool = False) -> None:
        """One that `turns` keeps its boxes' backs."""
        self._solid = "box" if turns else "prop"
        self._rows: dict[str, list[tuple[float, ...]]] = {unit: [] for unit in UNITS}

    def box(
        self, at: Point, size: Point, color: str, low: str = "", *, glow: float = 0, edge: str = ""
    ) -> Self:
        """`edge` outlines it in neon: a slightly larger box, of which only the inside shows."""
        if edge:
            self._add("hull", at, [side + 2 * OUTLINE for side in size], edge)
        return self._add(self._solid, at, size, color, low, glow)

    def flat(self, at: Point, width: float, height: float, color: str, low: str = "") -> Self:
        return self._add("flat", _in_space(at), (width, height, 0), color, low)

    def tile(self, at: Point, width: float, depth: float, color: str, near: str = "") -> Self:
        return self._add("tile", at, (width, 0, depth), color, near)

    def frame(self, at: Point, width: float, height: float, line: float, color: str) -> Self:
        x, y, z = _in_space(at)
        for side in (-1, 1):
            self.flat((x, y + side * (height - line) / 2, z), width, line, color)
            self.flat((x + side * (width - line) / 2, y, z), line, height - 2 * line, color)
        return self

    def sprite(self, art: Pixels, palette: Palette, at: Point, pixel: float) -> Self:
        x, y, z = _in_space(at)
        for (across, up, width, height), letter in _rectangles(tuple(art)):
            place = x + across * pixel, y + up * pixel, z
            self._add("flat", place, (width * pixel, height * pixel, 0), _ink(palette, letter))
        return self

    def voxels(
        self, art: Pixels, palette: Palette, at: Point, pixel: float, *, depth: float,
        glow: float = 0.4,
    ) -> Self:  # fmt: skip
        x, y, z = at
        for (across, up, width, height), letter in _rectangles(tuple(art)):
            size = width * pixel, height * pixel, depth
            place = x + across * pixel, y + up * pixel, z
            self.box(place, size, _ink(palette, letter), glow=glow)
        return self

    def shape(self) -> Shape:
        return join(_stamp(UNITS[unit], rows) for unit, rows in self._rows.items() if rows)

    def _add(
        self, unit: str, at: Point, size: Point, color: str, low: str = "", glow: float = 1.0
    ) -> Self:
        self._rows[unit].append((*at, *size, *_ends(color, low), 1 - glow))
        return self


def _in_space(at: Point) -> Point:
    return at if len(at) == 3 else (*at, 0)


@cache
def _ends(color: str, low: str) -> tuple[float, ...]:
    return *premultiplied(color), *premultiplied(low or color)


def _stamp(unit: Shape, rows: list[tuple[float, ...]]) -> Shape:
    """A row is a place, a size, the colours at the top and the bottom, and how much it is lit."""
    table = np.array(rows, np.float32)[:, None, :]
    upper = unit.points[:, 2:] if unit is UNITS["tile"] else unit.points[:, 1:2]
    colors = np.where(upper > 0, table[..., 6:10], table[..., 10:14])
    starts = np.arange(len(rows), dtype=np.uint32)[:, None, None] * len(unit.points)
    return Shape(
        (unit.points * table[..., 3:6] + table[..., :3]).reshape(-1, 3),
        (unit.normals * table[..., 14:]).reshape(-1, 3),
        colors.reshape(-1, 4),
        (unit.triangles + starts).reshape(-1, 3),
    )


def _ink(palette: Palette, letter: str) -> str:
    return palette if isinstance(palette, str) else palette[letter]


@cache
def _rectangles(art: tuple[str, ...]) -> list[tuple[tuple[float, float, int, int], str]]:
    """Of one letter each, in pixels about the middle. A run takes in its like below it."""
    tops: dict[tuple[int, int, str], int] = {}
    middle_x, middle_y = max(map(len, art)) / 2, len(art) / 2
    found = []
    for row, line in enumerate([*art, ""]):
        runs = [(*run.span(), run[1]) for run in RUN.finditer(line)]
        for (left, right, letter), top in tops.items():
            if (left, right, letter) not in runs:
                x, y = (left + right) / 2 - middle_x, middle_y - (top + row) / 2
                found.append(((x, y, right - left, row - top), letter))
        tops = {run: tops.get(run, row) for run in runs}
    return found


def pixels(text: str) -> Pixels:
    return text.split()


def mirrored(left_half: str) -> Pixels:
    """Pixels from its left half and middle column."""
    return [row + row[-2::-1] for row in left_half.split()]


def sprite(art: Pixels, palette: Palette, pixel: float) -> Shape:
    return Blocks().sprite(art, palette, (0, 0), pixel).shape()


def disc(radius: int, rings: str) -> Pixels:
    """A pixel circle. `rings` has a letter for each equal band from the middle out."""
    steps = np.arange(-radius, radius) + 0.5
    bands = np.hypot(steps[:, None], steps) / radius * len(rings)
    letters = np.array([*rings, "."])[np.minimum(bands.astype(int), len(rings))]
    return ["".join(row) for row in letters]


@cache
def lettering(text: str) -> Pixels:
    """Text as art, 8 pixels a letter, for signs that are part of the scenery."""
    picture = Image.new("1", (8 * len(text), 8))
    ImageDraw.Draw(picture).text((0, 0), text, 1, _pixel_font())
    return ["".join(row) for row in np.where(np.array(picture), "#", ".")]


@cache
def _pixel_font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(fontpkg.path("Press Start 2P", 400)), 8)


def neon(at: Point, color: str, *, spread: float, around: tuple[float, float] = (0, 0)) -> Shape:
    """Light about a point, or `around` a box of this size."""
    return halo(spread, spread, color, falloff=NEON_FALLOFF, around=around).moved(*at)


def shaft(top: Point, bottom: Point, color: str) -> Shape:
    """Light that fades from one level line to another. Each is its middle's x and y, and width."""
    rows = [[(x - width / 2, y), (x + width / 2, y)] for x, y, width in (top, bottom)]
    return strip(rows, [color, fade(color, 0)]).as_light()
