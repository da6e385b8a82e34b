"""Three ranges of mountains. Each is drawn only down to where the next is sure to hide it."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.gfx import EMPTY, Shape, gradient, join, strip
from hoja_del_alba.view.sketch import crest
from hoja_del_alba.view.stages import landmarks
from hoja_del_alba.view.stages.framing import HORIZON, MIDDLE, TILE

type Points = NDArray[np.float64]

# fmt: off
FAR = ((150, 80), (480, 248), (810, 82), (920, 132), (1040, 92), (1230, 196), (1420, 86),
       (1640, 176), (1830, 90), (1950, 150), (150 + TILE, 80))
MID = ((-30, 52), (170, 128), (400, 48), (610, 100), (740, 56), (930, 140), (1130, 50), (1270, 106),
       (1400, 54), (1620, 134), (-30 + TILE, 52))
NEAR = ((0, 56), (120, 50), (290, 24), (400, 38), (480, 46), (640, 24), (760, 44), (870, 62),
        (1080, 24), (1330, 54), (1500, 26), (1660, 48), (1790, 30), (TILE, 56))
# fmt: on
SLOPE = np.linspace(0, 1, 8)  # From a summit to a valley.
SPINE = np.array((0, 0.03, -0.02, 0.09, 0.03, 0.2, 0.12, 0.34, 0.3))  # Its zigzag down a mountain.
CRATER = 17
SNOW = np.array((0.21, 0.27, 0.2, 0.36, 0.22, 0.29, 0.19, 0.41, 0.23, 0.33, 0.2, 0.29, 0.21))


class Range(NamedTuple):
    bulk: Shape  # Opaque.
    detail: Shape  # Painted over it.
    floor: float  # Its lowest valley.
    tile: float


class Tones(NamedTuple):
    shadow: str
    sunlit: str
    haze: str
    rim: str


def _placed(points: ArrayLike, across: float, up: float) -> Points:
    return np.asarray(np.subtract(points, (MIDDLE, 0)) * (across, up) + (MIDDLE, HORIZON))


def _slope(summit: Points, valley: Points, setback: float) -> Points:
    """It is steepest at the top, which is set back from the summit toward the valley."""
    top_x = summit[0] + np.copysign(setback, valley[0] - summit[0])
    x = top_x + (valley[0] - top_x) * SLOPE
    y = valley[1] + (summit[1] - valley[1]) * (1 - SLOPE) ** 1.4
    return np.column_stack([x, y])


def _mountains(
    peaks: Points, base: float, tones: Tones, *, rough: float, crater: float = 0
) -> tuple[Shape, Shape]:
    """Each has a dark face and a sunlit one, which meet at a spine. The first has the crater."""
    rng = np.random.default_rng(1)
    faces, skyline = [], []
    ends = (0, peaks[:, 1].max() * 0.9), (0, base)
    paints = [gradient(*ends, color, tones.haze) for color in (tones.shadow, tones.sunlit)]
    for valleys, summit in zip(pairwise(peaks[::2]), peaks[1::2], strict=True):
        down = np.linspace(summit[1], base, len(SPINE))
        spine = np.column_stack([summit[0] + SPINE * (valleys[1][0] - summit[0]), down])
        left, right = (_slope(summit, valley, crater) for valley in valleys)
        for slope, paint in zip((left, right), paints, strict=True):
            bumps = rng.uniform(-rough, rough, len(SLOPE) - 2)
            if not crater:  # A volcano is smooth.
                slope[1:-1, 1] += bumps
            faces.append(strip([np.vstack([slope, (slope[-1, 0], base)]), spine], [paint] * 2))
        skyline += [np.flipud(left if crater else left[1:]), right[:-1]]
        crater = 0
    rim = gradient(*ends, tones.rim, tones.haze)
    return join(faces), crest(np.vstack([*skyline, peaks[-1]]), rim)


def _snow(peaks: Points, crater: float) -> Shape:
    """Tongues that run down from the first summit."""
    left, right = (_slope(peaks[1], valley, crater) for valley in (peaks[0], peaks[2]))
    top, middle, bottom = (np.linspace(left[row], right[row], len(SNOW)) for row in range(3))
    reach = (SNOW / SNOW[0] - 0.45)[:, None] / 0.55 * 0.5
    hem = middle + (bottom - middle) * reach
    paint = gradient((left[2, 0], 0), (right[2, 0], 0), "#7c62ac", "#b9a0d0", "#ffe4d4", "#ffc8b0")
    return strip([top, middle, hem], [paint] * 3) + crest(hem, paint)


def far_range(zoom: float, base: float) -> Range:
    across = zoom**0.7
    peaks = _placed(FAR, across, zoom)
    tones = Tones(shadow="#33205e", sunlit="#7e4282", haze="#c0607a", rim="#e8a0a8")
    bulk, rim = _mountains(peaks, base, tones, rough=4 * zoom, crater=CRATER * across)
    detail = _snow(peaks, CRATER * across) + rim
    return Range(bulk, detail, floor=peaks[:, 1].min() - 2 * zoom, tile=TILE * across)


def middle_range(zoom: float, base: float) -> Range:
    peaks = _placed(MID, zoom, zoom)
    tones = Tones(shadow="#2b1b52", sunlit="#4c2a66", haze="#74386e", rim="#a85c8a")
    bulk, rim = _mountains(peaks, base, tones, rough=3.5 * zoom)
    pagoda = landmarks.pagoda("#2b1b52").scaled(0.8 * zoom)
    temples = join(pagoda.moved(*peaks[at] - (0, 5 * zoom)) for at in (3, 7))
    return Range(bulk, rim + temples, floor=peaks[:, 1].min() - 2 * zoom, tile=TILE * zoom)


def near_range(zoom: float) -> Range:
    """It is too low to gain from being opaque, so it is all detail."""
    ridge = _placed(NEAR, zoom, zoom)
    rng = np.random.default_rng(3)
    paint = gradient((0, ridge[:, 1].max()), (0, HORIZON), "#21153f", "#3f2456")
    hills = strip([ridge, ridge * (1, 0) + (0, HORIZON)], [paint, paint]) + crest(ridge, paint)
    woods = np.add.outer((235, 385, 690, 1010, 1400, 1720), (0, 17, 34, 51)).ravel()
    xs = MIDDLE + (woods - MIDDLE) * zoom
    feet = np.column_stack([xs, np.interp(xs, ridge[:, 0], ridge[:, 1])])
    tree = landmarks.pine("#251747")
    pines = join(tree.scaled(rng.uniform(24, 46) * zoom).moved(x, y) for x, y in feet)
    return Range(EMPTY, pines + hills, floor=ridge[:, 1].min(), tile=TILE * zoom)
