"""Three ranges of mountains. Each is drawn only down to where the next is sure to hide it."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from common.gfx import Shape, gradient, join, strip
from hoja_del_alba.view import landmarks
from hoja_del_alba.view.framing import HORIZON, MIDDLE, TILE
from hoja_del_alba.view.sketch import crest

FAR = (
    (150, 80), (480, 248), (810, 82), (920, 132), (1040, 92), (1230, 196), (1420, 86), (1640, 176),
    (1830, 90), (1950, 150), (150 + TILE, 80),
)  # fmt: skip
MID = (
    (-30, 52), (170, 128), (400, 48), (610, 100), (740, 56), (930, 140), (1130, 50), (1270, 106),
    (1400, 54), (1620, 134), (-30 + TILE, 52),
)  # fmt: skip
NEAR = (
    (0, 56), (120, 50), (290, 24), (400, 38), (480, 46), (640, 24), (760, 44), (870, 62),
    (1080, 24), (1330, 54), (1500, 26), (1660, 48), (1790, 30), (TILE, 56),
)  # fmt: skip
SLOPE = np.linspace(0, 1, 8)  # From a summit to a valley.
SPINE = np.array((0, 0.03, -0.02, 0.09, 0.03, 0.2, 0.12, 0.34, 0.3))  # Its zigzag down a mountain.
CRATER = 17
SNOW = np.array((0.21, 0.27, 0.2, 0.36, 0.22, 0.29, 0.19, 0.41, 0.23, 0.33, 0.2, 0.29, 0.21))


class Range(NamedTuple):
    bulk: Shape  # Opaque.
    detail: Shape  # Painted over it.
    floor: float  # Its lowest valley.
    tile: float


class Palette(NamedTuple):
    shadow: str
    sunlit: str
    haze: str
    rim: str


def _placed(points: Any, across: float, up: float) -> Any:
    return (np.array(points, float) - (MIDDLE, 0)) * (across, up) + (MIDDLE, HORIZON)


def _slope(summit: Any, valley: Any, rough: Any) -> Any:
    """It is steepest at the top."""
    x = summit[0] + (valley[0] - summit[0]) * SLOPE
    y = valley[1] + (summit[1] - valley[1]) * (1 - SLOPE) ** 1.4
    y[1:-1] += rough
    return np.column_stack([x, y])


def _mountains(
    peaks: Any, base: float, palette: Palette, rough: float, crater: float = 0
) -> tuple[Shape, Shape]:
    """Each has a dark face and a sunlit one, which meet at a spine. The first has the crater."""
    rng, faces, skyline = np.random.default_rng(1), [], []
    ends = (0, peaks[:, 1].max() * 0.9), (0, base)
    paints = [gradient(*ends, color, palette.haze) for color in (palette.shadow, palette.sunlit)]
    for (before, after), summit in zip(pairwise(peaks[::2]), peaks[1::2], strict=True):
        down = np.linspace(summit[1], base, len(SPINE))
        spine = np.column_stack([summit[0] + SPINE * (after[0] - summit[0]), down])
        slopes = []
        for valley, side, paint in zip((before, after), (-1, 1), paints, strict=True):
            bumps = rng.uniform(-rough, rough, len(SLOPE) - 2) * (not crater)
            slopes.append(_slope(np.add(summit, (side * crater, 0)), valley, bumps))
            faces.append(strip([np.vstack([slopes[-1], (valley[0], base)]), spine], [paint] * 2))
        skyline += [slopes[0][::-1][:-1] if not crater else slopes[0][::-1], slopes[1][:-1]]
        crater = 0
    rim = gradient(*ends, palette.rim, palette.haze)
    return join(faces), crest(np.vstack([*skyline, peaks[-1]]), rim)


def _snow(peaks: Any, crater: float) -> Shape:
    """Tongues that run down from the first summit."""
    summit, share = peaks[1], np.linspace(0, 1, len(SNOW))[:, None]
    left, right = (
        _slope(np.add(summit, (side * crater, 0)), valley, 0)
        for side, valley in ((-1, peaks[0]), (1, peaks[2]))
    )
    rows = [left[row] + (right[row] - left[row]) * share for row in (0, 1, 2)]
    reach = (SNOW / SNOW[0] - 0.45)[:, None] / 0.55 * 0.5
    hem = rows[1] + (rows[2] - rows[1]) * reach
    paint = gradient(
        left[2] * (1, 0), right[2] * (1, 0), "#7c62ac", "#b9a0d0", "#ffe4d4", "#ffc8b0"
    )
    return strip([rows[0], rows[1], hem], [paint] * 3) + crest(hem, paint)


def far_range(zoom: float, base: float) -> Range:
    across = zoom**0.7
    peaks = _placed(FAR, across, zoom)
    palette = Palette("#33205e", "#7e4282", "#c0607a", "#e8a0a8")
    bulk, rim = _mountains(peaks, base, palette, 4 * zoom, CRATER * across)
    return Range(
        bulk, _snow(peaks, CRATER * across) + rim, peaks[:, 1].min() - 2 * zoom, TILE * across
    )


def middle_range(zoom: float, base: float) -> Range:
    peaks = _placed(MID, zoom, zoom)
    palette = Palette("#2b1b52", "#4c2a66", "#74386e", "#a85c8a")
    bulk, rim = _mountains(peaks, base, palette, 3.5 * zoom)
    pagoda = landmarks.pagoda("#2b1b52").scaled(0.8 * zoom)
    temples = join(pagoda.moved(*peaks[at] - (0, 5 * zoom)) for at in (3, 7))
    return Range(bulk, rim + temples, peaks[:, 1].min() - 2 * zoom, TILE * zoom)


def near_range(zoom: float) -> Range:
    """It is too low to gain from being opaque, so it is all detail."""
    ridge, rng = _placed(NEAR, zoom, zoom), np.random.default_rng(3)
    paint = gradient((0, ridge[:, 1].max()), (0, HORIZON), "#21153f", "#3f2456")
    hills = strip([ridge, ridge * (1, 0) + (0, HORIZON)], [paint, paint]) + crest(ridge, paint)
    woods = np.array([x + 17 * n for x in (235, 385, 690, 1010, 1400, 1720) for n in range(4)])
    tree = landmarks.pine("#251747")
    pines = join(
        tree.scaled(rng.uniform(24, 46) * zoom).moved(x, float(np.interp(x, *ridge.T)))
        for x in MIDDLE + (woods - MIDDLE) * zoom
    )
    return Range(join([]), pines + hills, ridge[:, 1].min(), TILE * zoom)
