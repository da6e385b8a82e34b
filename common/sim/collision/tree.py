"""Many still obstacles, sorted into nested boxes so that only those near a path are looked at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.sim.collision.shapes import Convex, Vector, triangle
from common.sim.collision.sweep import Sweep

LEAF_SIZE = 6
REMEMBERED_LEAVES = 4096


@dataclass(slots=True, eq=False)
class _Node:
    members: NDArray[np.intp]
    low: Vector
    high: Vector
    axis: int = 0
    halves: "tuple[_Node, _Node] | None" = None


class Tree:
    """A box is split when a path first enters it, so that making a tree costs next to nothing."""

    def __init__(
        self, lows: ArrayLike, highs: ArrayLike, obstacle: Callable[[int], tuple[Convex, object]]
    ) -> None:
        self._lows = np.asarray(lows, np.float64).reshape(-1, 3)
        self._highs = np.asarray(highs, np.float64).reshape(-1, 3)
        self._roots = [self._node(np.arange(len(self._lows)))] if len(self._lows) else []
        self._obstacles_in = lru_cache(REMEMBERED_LEAVES)(
            lambda leaf: [obstacle(index) for index in leaf.members.tolist()]
        )

    def offer_to(self, sweep: Sweep) -> None:
        waiting = self._roots[:]
        while waiting:
            node = waiting.pop()
            if sweep.span_in(node.low, node.high) is None:
                continue
            if len(node.members) <= LEAF_SIZE:
                for shape, thing in self._obstacles_in(node):
                    sweep.offer(shape, thing)
            else:
                halves = node.halves or self._split(node)
                waiting += halves[::-1] if sweep.travel[node.axis] > 0 else halves

    def _node(self, members: NDArray[np.intp]) -> _Node:
        low = self._lows[members].min(axis=0).tolist()
        high = self._highs[members].max(axis=0).tolist()
        return _Node(members, tuple(low), tuple(high))

    def _split(self, node: _Node) -> tuple[_Node, _Node]:
        centres = self._lows[node.members] + self._highs[node.members]
        node.axis = int(np.ptp(centres, axis=0).argmax())
        in_order = node.members[np.argsort(centres[:, node.axis], kind="stable")]
        middle = len(in_order) // 2
        node.halves = self._node(in_order[:middle]), self._node(in_order[middle:])
        return node.halves


def tree_of_shapes(shapes: Sequence[tuple[Convex, object]]) -> Tree:
    lows = [shape.low for shape, _ in shapes]
    highs = [shape.high for shape, _ in shapes]
    return Tree(lows, highs, shapes.__getitem__)


def tree_of_triangles(corners: NDArray[np.floating], name_of: Callable[[int], object]) -> Tree:
    """`corners` is n × 3 × 3."""

    def obstacle(index: int) -> tuple[Convex, object]:
        return triangle([tuple(corner) for corner in corners[index].tolist()]), name_of(index)

    return Tree(corners.min(axis=1), corners.max(axis=1), obstacle)
