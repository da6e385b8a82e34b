"""The torn cloak: strips of cloth that hang from the shoulders and lag behind them."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from blade_rush.view.cast.hero import CLOAK, HOOD
from blade_rush.view.solids import Points, cross, unit
from common.gfx import EMPTY, Floats, Group, Point, Shape, Solid, SolidFigure, gradient

ROWS = 7
LENGTHS = np.array((1.0, 1.36, 1.1, 1.5, 1.22, 1.56, 1.14, 1.42, 0.96, 1.2, 0.8))
ROUND_THE_NECK = np.radians(np.linspace(258, 128, len(LENGTHS)))  # It leaves the left arm bare.
COLLAR = np.column_stack(
    [np.cos(ROUND_THE_NECK) * 0.2, np.full(len(LENGTHS), 0.53), np.sin(ROUND_THE_NECK) * 0.27]
)
PLEATS = np.where(np.arange(len(LENGTHS)) % 2, 0.07, -0.05)[:, None]
FLARE = COLLAR * (1.7, 0, 1.25) + PLEATS * (-1, 0, 0) + (-0.1, -0.2, 0)  # In the torso's frame.
HOLES = {(5, 2), (6, 2), (6, 7), (4, 6), (6, 4)}  # The row and strip of each rip.
STIFFNESS = np.linspace(30, 7, ROWS)[:, None, None]
WEIGHT = np.linspace(0.5, 1.5, ROWS)[:, None, None] * (0, -1, 0)
RIPPLE = np.arange(ROWS)[:, None] * -1.0 + np.arange(len(LENGTHS)) * 0.55
LOOSENESS = np.linspace(0.05, 1, ROWS)[:, None]
AXES_AND_ORIGIN = np.eye(4, 3).tolist()
BREEZE = np.array((-0.16, 0.0, 0.08))


def _weave() -> tuple[NDArray[np.int_], Floats]:
    """The triangles, as indices into the grid, and each corner's colour."""
    width = len(LENGTHS)
    corners = []
    for row in range(ROWS):
        for strip in range(width - 1):
            top, foot = row * width + strip, (row + 1) * width + strip
            corners.append((top, top + 1, foot + strip % 2))
            if (row, strip) not in HOLES:
                corners.append((top + 1 - strip % 2, foot + 1, foot))
    order = np.array(corners).ravel()
    down = (order // width)[:, None].astype(np.float32)
    dye = gradient((0,), (ROWS,), HOOD, CLOAK, CLOAK, "#ee3a34", "#8c1428")
    return order, replace(EMPTY, points=down).painted(dye).colors


ORDER, COLORS = _weave()
TRIANGLES = np.arange(len(ORDER), dtype=np.uint32).reshape(-1, 3)


class Cloak(Solid):
    def __init__(self, wearer: SolidFigure, parent: Group) -> None:
        super().__init__(EMPTY, parent)
        self.double_sided = True
        self._wearer = wearer
        self.on_jump()

    def on_jump(self) -> None:
        self._hang: Points | None = None  # The direction of each piece of each strip.
        self._phase = 0.0

    def flutter(self, velocity: Point, dt: float) -> None:
        """Call it after posing its wearer."""
        frame = np.array([self._wearer.locate("torso", point) for point in AXES_AND_ORIGIN])
        origin, axes = frame[3], frame[:3] - frame[3]
        wind = BREEZE - np.array(velocity) * (0.26, 0.16, 0.26)
        wind -= axes[0] * max(0.0, wind @ axes[0]) * 0.6  # His back shelters it from behind.
        gust = min(2.0, float(wind @ wind) ** 0.5)
        self._phase += dt * (3 + 8 * gust)
        wave = (np.sin(RIPPLE + self._phase) * LOOSENESS * (0.12 + 0.42 * gust))[..., None]
        wanted = FLARE @ axes + WEIGHT + wind + wave * (axes[0] * 0.6 + (0, 0.9, 0))
        into_back = np.maximum(0, wanted @ axes[0] + 0.2)[..., None] * (1 - LOOSENESS[..., None])
        wanted = unit(wanted - into_back * axes[0])
        if self._hang is None:
            self._hang = wanted
        self._hang = unit(self._hang + (wanted - self._hang) * (1 - np.exp(-STIFFNESS * dt)))
        pieces = self._hang * (LENGTHS * (axes[0] @ axes[0]) ** 0.5 / ROWS)[:, None]
        grid = np.concatenate([(COLLAR @ axes + origin)[None], pieces]).cumsum(axis=0)
        grid[..., 1] = np.maximum(grid[..., 1], 0.04)
        corners = grid.reshape(-1, 3)[ORDER].reshape(-1, 3, 3).astype(np.float32)
        normals = unit(cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
        normals[normals @ (0, 0.5, -0.85) < 0] *= -1  # Light the side that the camera sees.
        facing = np.asarray(normals.repeat(3, axis=0), np.float32)
        self.shape = Shape(corners.reshape(-1, 3), facing, COLORS, TRIANGLES)
