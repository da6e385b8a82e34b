"""Which cell of a sheet shows at a tick."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

ROUNDING = 1e-6


@dataclass(frozen=True)
class Animation:
    """Each cell shows for `ticks`, which may be a list. Unless it `loops`, the last stays."""

    cells: Sequence[int]
    ticks: float | Sequence[float] = 6
    loops: bool = True

    @property
    def length(self) -> float:
        """In ticks."""
        return float(self._ends[-1])

    def cell_at(self, tick: ArrayLike) -> NDArray[np.intp]:
        """For one tick, or an array of them."""
        ticks = np.asarray(tick) + ROUNDING
        passed = np.searchsorted(self._ends, ticks % self.length if self.loops else ticks, "right")
        return np.asarray(np.take(self.cells, passed, mode="clip"))

    @cached_property
    def _ends(self) -> NDArray[np.float64]:
        lengths = np.broadcast_to(np.asarray(self.ticks, np.float64), len(self.cells))
        if not len(lengths) or lengths.min() <= 0:
            raise ValueError("an animation needs a cell, and more than 0 ticks for each")
        return np.cumsum(lengths)
