"""Builds shapes from hundreds of boxes and pixels at once, and the halos that make them neon."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Self

import fontpkg
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from common.gfx import Shape, arc, box, fade, join, premultiplied, strip

type Art = Sequence[str]  # Rows of pixels from the top. A letter is a colour, and "." is clear.
type Palette = Mapping[str, str] | str

_CUBE = box(1, 1, 1, "#ffffff")


def _faces(*normals: tuple[int, int, int]) -> Shape:
    facing = _CUBE.normals[_CUBE.triangles[:, 0]]
    wanted = (facing @ np.array(normals).T > 0.5).any(axis=1)
    used, triangles = np.unique(_CUBE.triangles[wanted], return_inverse=True)
    corners = triangles.reshape(-1, 3).astype(np.uint32)
    return Shape(_CUBE.points[used], _CUBE.normals[used], _CUBE.colors[used], corners)


UNITS = {
    "box": _CUBE,
    "prop": _faces(
        (0, 0, -1), (0, 1, 0), (1, 0, 0), (-1, 0, 0)
    ),  # Never seen from behind or below.
    "flat": _faces((0, 0, -1)),
    "tile": _faces((0, 1, 0)),
    "hull": Shape(_CUBE.points, _CUBE.normals, _CUBE.colors, _CUBE.triangles[:, ::-1]),
}
OUTLINE = 0.04
RUN = re.compile(r"([^.])\1*")


class Blocks:
    """Every piece is placed by its centre. `low` is its colour at the bottom, if that differs."""

    def __init__(self, *, turns: bool = False) -> None:
        """One that `turns` keeps its boxes' backs."""
        self._solid = "box" if turns else "prop"
        self._rows: dict[str, list[tuple[float, ...]]] = {unit: [] for unit in UNITS}

    def box(
        self,
        at: Sequence[float],
        size: Sequence[float],
        color: str,
        low: str = "",
        *,
        glow: float = 0.0,
        edge: str = "",
    ) -> Self:
        """`edge` outlines it in neon: a slightly larger box, of which only the inside shows."""
        if edge:
            self._add("hull", at, [side + 2 * OUTLINE for side in size], edge)
        return self._add(self._solid, at, size, color, low, glow)

    def flat(
        self, at: Sequence[float], width: float, height: float, color: str, low: str = ""
    ) -> Self:
        return self._add("flat", (*at, 0)[:3], (width, height, 0), color, low)

    def tile(
        self, at: Sequence[float], width: float, depth: float, color: str, near: str = ""
    ) -> Self:
        return self._add("tile", at, (width, 0, depth), color, near)

    def frame(
        self, at: Sequence[float], width: float, height: float, line: float, color: str
    ) -> Self:
        x, y, z = (*at, 0)[:3]
        for side in (-1, 1):
            self.flat((x, y + side * (height - line) / 2, z), width, line, color)
            self.flat((x + side * (width - line) / 2, y, z), line, height - 2 * line, color)
        return self

    def sprite(self, art: Art, palette: Palette, at: Sequence[float], pixel: float) -> Self:
        x, y, z = (*at, 0)[:3]
        self._rows["flat"] += [
            (
                x + across * pixel,
                y + up * pixel,
                z,
                width * pixel,
                height * pixel,
                0,
                *_ends(ink, ""),
                0,
            )
            for across, up, width, height, ink in _runs(art, palette)
        ]
        return self

    def voxels(
        self, art: Art, palette: Palette, at: Sequence[float], pixel: float, depth: float,
        glow: float = 0.4,
    ) -> Self:  # fmt: skip
        x, y, z = at
        for across, up, width, height, color in _runs(art, palette):
            size = width * pixel, height * pixel, depth
            self.box((x + across * pixel, y + up * pixel, z), size, color, glow=glow)
        return self

    def shape(self) -> Shape:
        return join(_stamp(UNITS[unit], rows) for unit, rows in self._rows.items() if rows)

    def _add(
        self, unit: str, at: Sequence[float], size: Sequence[float], color: str, low: str = "",
        glow: float = 1.0,
    ) -> Self:  # fmt: skip
        self._rows[unit].append((*at, *size, *_ends(color, low), 1 - glow))
        return self


@cache
def _ends(color: str, low: str) -> tuple[float, ...]:
    return *premultiplied(color), *premultiplied(low or color)


def _stamp(unit: Shape, rows: list[tuple[float, ...]]) -> Shape:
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


def _runs(art: Art, palette: Palette) -> list[tuple[float, float, int, int, str]]:
    if isinstance(palette, str):
        return [(*box, palette) for box, _ in _rectangles(tuple(art))]
    return [(*box, palette[letter]) for box, letter in _rectangles(tuple(art))]


@cache
def _rectangles(art: tuple[str, ...]) -> list[tuple[tuple[float, float, int, int], str]]:
    """Of one letter each, in pixels about the middle. A run takes in its like below it."""
    tops: dict[tuple[int, int, str], int] = {}
    middle_x, middle_y, found = max(map(len, art)) / 2, len(art) / 2, []
    for row, line in enumerate([*art, ""]):
        runs = [(*run.span(), run[1]) for run in RUN.finditer(line)]
        found += [
            (
                (
                    (left + right) / 2 - middle_x,
                    middle_y - (top + row) / 2,
                    right - left,
                    row - top,
                ),
                letter,
            )
            for (left, right, letter), top in tops.items()
            if (left, right, letter) not in runs
        ]
        tops = {run: tops.get(run, row) for run in runs}
    return found


def art(text: str) -> Art:
    return text.split()


def mirrored(left_half: str) -> Art:
    """Art from its left half and middle column."""
    return [row + row[-2::-1] for row in left_half.split()]


def sprite(pixels: Art, palette: Palette, pixel: float) -> Shape:
    return Blocks().sprite(pixels, palette, (0, 0), pixel).shape()


def disc(radius: int, rings: str) -> Art:
    """A pixel circle. `rings` has a letter for each equal band from the middle out."""
    steps = np.arange(-radius, radius) + 0.5
    bands = np.hypot(steps[:, None], steps) / radius * len(rings)
    letters = np.array([*rings, "."])[np.minimum(bands.astype(int), len(rings))]
    return ["".join(row) for row in letters]


@cache
def lettering(text: str) -> Art:
    """Text as art, 8 pixels a letter, for signs that are part of the scenery."""
    picture = Image.new("1", (8 * len(text), 8))
    ImageDraw.Draw(picture).text((0, 0), text, 1, _pixel_font())
    return ["".join(row) for row in np.where(np.array(picture), "#", ".")]


@cache
def _pixel_font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(fontpkg.path("Press Start 2P", 400)), 8)


def halo(at: Sequence[float], width: float, height: float, spread: float, color: str) -> Shape:
    """Light about a box. It leaves the box itself alone, to save fill."""
    x, y = width / 2, height / 2
    corners = np.repeat([(x, y), (-x, y), (-x, -y), (x, -y)], 3, axis=0)
    outward = np.vstack([arc(90 * n, 90 * n + 90, 3) for n in range(4)]) * spread
    rings = [corners, corners + outward * 0.35, corners + outward * 0.88]
    light = strip(rings, [color, fade(color, 0.35), fade(color, 0)], closed=True)
    return light.as_light().moved(*at)


def shaft(top: Sequence[float], bottom: Sequence[float], color: str) -> Shape:
    """Light that fades from one level line to another. Each is its middle's x and y, and width."""
    rows = [[(x - width / 2, y), (x + width / 2, y)] for x, y, width in (top, bottom)]
    return strip(rows, [color, fade(color, 0)]).as_light()
