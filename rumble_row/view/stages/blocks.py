"""Rectangles, cut round each other, to paint no pixel twice. In software each coat costs."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from common.gfx import Falloff, Shape, blocks, shade

WORTH_A_HOLE = 1200  # Square centimetres. Round less, the new triangles cost more than the paint.
HALO: Falloff = ((0, 1), (0.22, 0.55), (0.5, 0.2), (0.8, 0))  # With no fringe too faint to see.


class Block(NamedTuple):
    """Two triangles, for upright edges that need no smoothing. `top` is its colour up there."""

    x: float
    y: float
    width: float
    height: float
    color: str
    top: str = ""

    def between(self, low: float, high: float) -> list["Block"]:
        """The part of it between two heights, if there is any."""
        x, y, width, height, color, top = self
        low, high = max(low, y), min(high, y + height)
        if low >= high:
            return []
        if top and high - low < height:
            color, top = (shade(self.color, self.top, (at - y) / height) for at in (low, high))
        return [Block(x, low, width, high - low, color, top)]

    def around(self, hole: "Block") -> list["Block"]:
        left, right = max(self.x, hole.x), min(self.x + self.width, hole.x + hole.width)
        low, high = hole.y, hole.y + hole.height
        if left >= right or low >= self.y + self.height or high <= self.y:
            return [self]
        middle = self._replace(x=left, width=right - left)
        before = self._replace(width=left - self.x)
        after = self._replace(x=right, width=self.x + self.width - right)
        ends = middle.between(-math.inf, low) + middle.between(high, math.inf)
        return [side for side in (before, after) if side.width > 0] + ends


def joined(parts: Iterable[Block]) -> Shape:
    rows = list(parts)
    boxes = [(row.x, row.y, row.width, row.height) for row in rows]
    return blocks(boxes, [row.color for row in rows], [row.top or row.color for row in rows])


def between(parts: Iterable[Block], low: float, high: float) -> Iterator[Block]:
    return (piece for part in parts for piece in part.between(low, high))


def carved(parts: Iterable[Block]) -> Shape:
    """Opaque blocks from back to front, without what the large ones cover."""
    shown: list[Block] = []
    for part in parts:
        if part.width * part.height > WORTH_A_HOLE:
            shown = [piece for behind in shown for piece in behind.around(part)]
        shown.append(part)
    return joined(shown)
