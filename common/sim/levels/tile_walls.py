"""A map's tiles and things as obstacles."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise
from string import digits

import numpy as np

from common.sim.boxes import Area
from common.sim.collision.shapes import ORIGIN, Convex, convex_parts, flat_box, flat_polygon
from common.sim.collision.sweep import GRAZE, Obstacles, Sweep
from common.sim.collision.tree import tree_of_shapes
from common.sim.files import FileError
from common.sim.levels.model import (
    FLIPPED_ACROSS,
    FLIPPED_DIAGONALLY,
    FLIPPED_UP,
    NUMBER,
    Map,
    MapLayer,
    Outline,
    Tile,
)
from common.sim.levels.things import Thing

CELLS_A_STRIDE = 2
ALIKE = 0.8  # Two names that match this well are one, misspelt.
ONE_WAY = "one_way"


@dataclass(frozen=True)
class Choice:
    """The names, in lower case, of what is to collide in each way."""

    solid: frozenset[str]
    one_way: frozenset[str]
    rising: frozenset[str]
    falling: frozenset[str]

    @property
    def names(self) -> frozenset[str]:
        return self.solid | self.one_way | self.rising | self.falling


def names_of(layer: MapLayer, tile: Tile) -> set[str]:
    return {layer.name, *layer.groups, tile.kind} - {""}


def obstacles_of(level: Map, choice: Choice) -> list[Obstacles]:
    known = {name for thing in level.things for name in (thing.name, thing.kind)}
    known |= {name for layer in level.layers for name in (layer.name, *layer.groups)}
    known |= {tile.kind for tile in level.tiles.values()}
    known |= {thing.layer for thing in level.things}
    if wrong := _mistaken(choice, _folded(known)):
        names = ", ".join(sorted(known - {""}))
        raise FileError(level.path, f"nothing in it is named {min(wrong)!r}; it has {names:.400}")
    grids = [_Grid(level, layer, choice) for layer in level.layers if layer.cells is not None]
    shapes = [(shape, thing) for thing in level.things for shape in _thing_shapes(thing, choice)]
    trees = [tree_of_shapes(shapes)] if shapes else []
    return [*(grid for grid in grids if grid.shapes), *trees]


def _mistaken(choice: Choice, known: set[str]) -> set[str]:
    """A level may lack what others have, but not all that is solid, nor a name by a slip."""
    if not choice.solid & known and choice.solid:
        return set(choice.solid)
    unasked = {name.rstrip(digits) for name in known - choice.names}
    lacking = (name for name in choice.names - known if name.rstrip(digits) not in unasked)
    return {name for name in lacking if get_close_matches(name, unasked, cutoff=ALIKE)}


def cells_named(level: Map, name: str) -> Iterator[Area]:
    for layer in level.layers:
        if layer.cells is not None:
            numbers = layer.cells & NUMBER
            used = (number for number in np.unique(numbers).tolist() if number)
            wanted = [n for n in used if name in _folded(names_of(layer, level.tiles[n]))]
            (x, y), (width, height) = layer.offset, layer.cell_size
            for row, column in np.argwhere(np.isin(numbers, wanted)).tolist():
                yield Area(
                    x + (column + 0.5) * width, y + (row + 0.5) * height, width / 2, height / 2
                )


def cells_under(
    layer: MapLayer, low: Sequence[float], high: Sequence[float]
) -> tuple[range, range]:
    """The columns and the rows."""
    assert layer.cells is not None
    rows, columns = layer.cells.shape
    (x, y), (width, height) = layer.offset, layer.cell_size
    return _cells(low[0] - x, high[0] - x, width, columns), _cells(
        low[1] - y, high[1] - y, height, rows
    )


def _cells(start: float, end: float, size: float, count: int) -> range:
    first = math.floor(start / size)
    last = math.floor(end / size)
    return range(first if first > 0 else 0, last + 1 if last < count else count)


class _Grid:
    def __init__(self, level: Map, layer: MapLayer, choice: Choice) -> None:
        assert layer.cells is not None
        self._layer = layer
        self._cells = layer.cells.data
        self.shapes: dict[int, tuple[list[Convex], str]] = {}
        for cell in np.unique(layer.cells).tolist():
            if (tile := level.tiles.get(cell & NUMBER)) is not None:
                self._learn(cell, tile, choice)
        reaches = [shape for shapes, _ in self.shapes.values() for shape in shapes]
        # How far a tile's shape may reach from its cell's corner, back and on.
        self._back = [min([0, *(shape.low[axis] for shape in reaches)]) for axis in (0, 1)]
        self._on = [max([0, *(shape.high[axis] for shape in reaches)]) for axis in (0, 1)]
        rows, columns = layer.cells.shape
        self._counts = columns, rows
        (x, y), (width, height) = layer.offset, layer.cell_size
        self._low = x + self._back[0], y + self._back[1], 0.0
        self._high = x + columns * width + self._on[0], y + rows * height + self._on[1], 0.0

    def offer_to(self, sweep: Sweep) -> None:
        """A stride at a time, so that a long path costs only as far as it gets."""
        if sweep.travel is ORIGIN:
            self._offer_between(sweep, 0, 0)
            return
        if (span := sweep.span_in(self._low, self._high)) is None:
            return
        first, last = span
        width, height = self._layer.cell_size
        crossed = max(abs(sweep.travel[0]) / width, abs(sweep.travel[1]) / height) * (last - first)
        strides = 1 + int(crossed / CELLS_A_STRIDE)
        if strides == 1:
            self._offer_between(sweep, first, last)
            return
        shares = (first + (last - first) * stride / strides for stride in range(strides + 1))
        for start, end in pairwise(shares):
            if start > sweep.share:
                return
            self._offer_between(sweep, start, end)

    def _offer_between(self, sweep: Sweep, start: float, end: float) -> None:
        x, y = self._layer.offset
        width, height = self._layer.cell_size
        columns = self._crossed(sweep, start, end, axis=0)
        for row in self._crossed(sweep, start, end, axis=1):
            for column in columns:
                if solid := self.shapes.get(self._cells[row, column]):
                    shapes, name = solid
                    for shape in shapes:
                        sweep.offer(shape, name, (x + column * width, y + row * height, 0.0))

    def _crossed(self, sweep: Sweep, start: float, end: float, axis: int) -> range:
        """The columns or rows whose tiles may reach that part of its path."""
        travel = sweep.travel[axis]
        if travel < 0:
            start, end = end, start
        place = sweep.start[axis] - self._layer.offset[axis]
        reach = sweep.half[axis] + 2 * GRAZE
        size = self._layer.cell_size[axis]
        low = place + travel * start - reach - self._on[axis] + size
        high = place + travel * end + reach - self._back[axis]
        return _cells(low, high, size, self._counts[axis])

    def _learn(self, cell: int, tile: Tile, choice: Choice) -> None:
        layer = self._layer
        names = _folded(names_of(layer, tile))
        if not names & choice.names:
            return
        width, height = layer.cell_size
        one_way = _is_one_way(names, choice, tile.properties.get, layer.properties.get)
        outlines: Sequence[Outline] = [_flipped(each, cell, tile) for each in tile.outlines]
        if names & choice.rising:
            outlines = [[(0, 0), (width, 0), (width, height)]]
        elif names & choice.falling:
            outlines = [[(0, 0), (width, 0), (0, height)]]
        parts = [flat_polygon(part, one_way) for each in outlines for part in convex_parts(each)]
        self.shapes[cell] = (
            parts or [flat_box(0, 0, width, height, one_way)],
            tile.kind or layer.name,
        )


def _is_one_way(names: set[str], choice: Choice, *lookups: Callable[[str], object]) -> bool:
    return bool(names & (choice.one_way | {ONE_WAY})) or any(get(ONE_WAY) for get in lookups)


def _flipped(outline: Outline, cell: int, tile: Tile) -> Outline:
    width, height = tile.source[2:]
    if cell & FLIPPED_DIAGONALLY:
        outline = [(height - y, width - x) for x, y in outline]
        width, height = height, width
    if cell & FLIPPED_ACROSS:
        outline = [(width - x, y) for x, y in outline]
    if cell & FLIPPED_UP:
        outline = [(x, height - y) for x, y in outline]
    return [(x + tile.offset[0], y + tile.offset[1]) for x, y in outline]


def _thing_shapes(thing: Thing, choice: Choice) -> Iterator[Convex]:
    names = _folded({thing.name, thing.kind, thing.layer})
    if names & choice.names and (thing.width or thing.height):
        one_way = _is_one_way(names, choice, thing.properties.get)
        parts = pairwise(thing.points) if thing.is_a_line else convex_parts(thing.points)
        yield from (flat_polygon(part, one_way) for part in parts)


def _folded(names: set[str]) -> set[str]:
    return {name.casefold() for name in names}
