"""The dusk: sky, sun, three ranges that drift at their own speeds, and the road."""

import random
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from ursina import time

from common.gfx import (
    Burst,
    FlatCamera,
    Layer,
    Particles,
    Shape,
    draw,
    ellipse,
    fade,
    glow,
    gradient,
    join,
    polygon,
    rect,
    redraw,
    shade,
    strip,
    stroke,
)
from hoja_del_alba.view import landmarks

ROAD_Y = 104  # Where feet stand.
HORIZON = 126
FAR = 20_000  # Sky and ground reach this far, to fill a window of any shape.
TILE = 1920  # The width after which the ranges repeat.
OVERHANG = 60
SLACK = 14  # Drawn beyond the view, for shake and for drift.
SUN = (742, 372, 66)
SKY = {
    190: "#ff9670", 205: "#fa8a6c", 265: "#cf5c72", 330: "#853a78", 405: "#452668",
    480: "#1f1a50", 560: "#111540", 1100: "#070920", FAR: "#070920",
}  # fmt: skip
GROUND = {-FAR: "#05040b", 0: "#07050f", 80: "#110b1e", HORIZON: "#22152f"}
PETAL = Burst(("#f59ab0", "#ffc9c9", "#d8688e"), 1, 46, 3, 7, 50, 5, 0.02, 220, 1.6, -0.3)
PETALS_A_SECOND = 4

type Range = tuple[Shape, Shape]  # Its opaque bulk, and what is painted over that.


def _bands(colors: dict[int, str]) -> Shape:
    return strip([[(-FAR, y), (FAR, y)] for y in colors], list(colors.values()))


@cache
def heavens() -> Shape:
    x, y, radius = SUN
    rng, stars = random.Random(2), []
    for low, high, count in ((380, 560, 70), (560, 1300, 170)):
        for _ in range(count):
            across, up, size = rng.uniform(-300, 1260), rng.uniform(low, high), rng.uniform(1, 2)
            alpha = min(0.9, (up - 350) / 260) * rng.uniform(0.4, 1)
            stars.append(landmarks.block(across, up, size, size, fade("#ffeedd", alpha)))
    disc = gradient((x, y + radius), (x, y - radius), "#fff6d6", "#ffd596")
    halo = glow(x, y, radius * 2.4, "#ffb04078", core=radius - 2)
    return join([*stars, halo, ellipse(x, y, radius, radius, disc)])


@cache
def clouds() -> Shape:
    rows = (
        (130, 352, 120), (420, 420, 90), (700, 338, 130), (850, 392, 84), (1200, 364, 150),
        (1560, 410, 110), (1760, 322, 100),
    )  # fmt: skip
    return join(
        landmarks.cloud(
            length,
            shade("#8f4180", "#4a2a70", (y - 320) / 110),
            shade("#ffa583", "#a85586", (y - 320) / 110),
        ).moved(x, y)
        for x, y, length in rows
    )


def _ridge(
    peaks: Sequence[tuple[float, float, float]], floor: float, rough: float, seed: int
) -> Any:
    """A skyline that tiles, from peaks given as x, height and half width."""
    x = np.linspace(0, TILE, 121)
    y = np.zeros_like(x)
    for centre, height, half in peaks:
        away = np.abs((x - centre + TILE / 2) % TILE - TILE / 2)
        y = np.maximum(y, height * np.clip(1 - np.maximum(away, 16) / half, 0, 1) ** 1.35)
    y += np.random.default_rng(seed).uniform(-rough, rough, len(x))
    y[-1] = y[0]
    return np.column_stack([x, y + floor])


def _range(ridge: Any, base: float, summit: str, foot: str, rim: str) -> Range:
    paint = gradient((0, ridge[:, 1].max()), (0, base), summit, foot)
    bulk = strip([ridge, ridge * (1, 0) + (0, base)], [paint, paint])
    return bulk, stroke(ridge, 1.2, gradient((0, ridge[:, 1].max()), (0, base), rim, foot))


def _sunny_side(ridge: Any, peak_x: float, span: int, color: str) -> Shape:
    """The face of a mountain from its summit down to the right, with a jagged spine."""
    top = round(peak_x / TILE * 120)
    slope = ridge[top : top + span]
    (x, y), low = slope[0], slope[:, 1].min() - 14
    spine = [
        (x + dx, low + (y - low) * up)
        for dx, up in ((44, 0), (14, 0.3), (24, 0.48), (2, 0.7), (7, 0.82))
    ]
    return polygon([*slope, *spine], gradient((0, y), (0, low), color, fade(color, 0)))


@cache
def far_range() -> Range:
    peaks = [
        (432, 178, 400), (96, 96, 260), (848, 84, 240), (1120, 128, 280), (1424, 100, 250),
        (1696, 140, 300),
    ]  # fmt: skip
    ridge = _ridge(peaks, 196, 1.6, 1)
    bulk, rim = _range(ridge, 164, "#4c2b72", "#b85a78", "#c8789a")
    faces = join(_sunny_side(ridge, x, 9, "#d9789050") for x, _, _ in peaks)
    summit = ridge[22:33]
    left, right, y = summit[0, 0], summit[-1, 0], summit[0, 1]
    tongues = (-4, -1, -15, -2, -8, 2, -22, -1, -11, 1, -16, -3, -6)
    hem = zip(np.linspace(right, left, len(tongues) + 2)[1:-1], np.add(tongues, y), strict=True)
    snow = polygon([*summit, *hem], gradient((left, 0), (right, 0), "#8a6aac", "#ffd2c4"))
    return bulk, faces + rim + snow


@cache
def middle_range() -> Range:
    peaks = [
        (176, 92, 260), (608, 66, 230), (912, 104, 270), (1264, 70, 220), (1552, 98, 260),
        (1808, 52, 170),
    ]  # fmt: skip
    ridge = _ridge(peaks, 168, 2.6, 2)
    bulk, rim = _range(ridge, 144, "#33205a", "#6a356b", "#9a5486")
    faces = join(_sunny_side(ridge, x, 8, "#a8508040") for x, _, _ in peaks)
    temples = join(
        landmarks.pagoda("#33205a").scaled(0.8).moved(*ridge[at] - (0, 3)) for at in (38, 79)
    )
    return bulk, faces + rim + temples


@cache
def near_range() -> Range:
    peaks = [(60, 44, 300), (480, 30, 260), (860, 48, 320), (1330, 36, 300), (1660, 30, 220)]
    ridge, rng = _ridge(peaks, 146, 1.0, 3), random.Random(3)
    bulk, rim = _range(ridge, HORIZON, "#251846", "#3b2254", "#251846")
    tree = landmarks.pine(1, "#271948")
    woods = [at for at in range(120) if at % 24 < 11 and rng.random() < 0.85]
    return bulk, rim + join(tree.scaled(rng.uniform(18, 40)).moved(*ridge[at]) for at in woods)


@cache
def roadside() -> Shape:
    rng = random.Random(4)
    tufts = [landmarks.grass(rng, 15, "#120b20") for _ in range(4)]
    parts = [
        rect(-FAR, HORIZON - 1.5, 2 * FAR, 1.5, "#6a3c62"),
        landmarks.cherry_tree().moved(-12, HORIZON),
        *(rng.choice(tufts).moved(rng.uniform(-300, 1260), HORIZON - 2) for _ in range(34)),
    ]
    lantern = glow(0, 0, 60, "#ff904830").scaled(1.3, 0.3).moved(0, -12) + landmarks.stone_lantern()
    parts += [lantern.moved(x, HORIZON - 4) for x in range(-190, 1400, 240) if abs(x - 50) > 99]
    parts += [
        landmarks.war_banner().scaled(size).moved(x, HORIZON - 3)
        for x, size in ((930, 1), (976, 0.9), (1018, 1.05))
    ]
    parts.append(landmarks.torii().moved(62, HORIZON - 5))
    for row, y in enumerate((116, 84, 62, 34, -4, -56, -124, -210, -320)):
        length = 14 + row * 7
        for x in range(-420 + row * 37, 1400, length * 4):
            color = fade("#8a6a9c", rng.uniform(0.16, 0.34))
            parts.append(
                landmarks.block(
                    x + rng.uniform(-9, 9),
                    y,
                    length * rng.uniform(0.7, 1.2),
                    1.4 + row * 0.35,
                    color,
                )
            )
    return join(parts)


class Band:
    """One depth of the landscape. Only the part in view is drawn; one that drifts repeats."""

    def __init__(
        self, parent: Layer, shape: Shape, speed: float = 0, *, opaque: bool = False
    ) -> None:
        self.shape = shape
        self.speed = speed
        self.node = draw(join([]), parent, opaque=opaque)
        self._drawn: tuple[float, ...] = ()

    def update(self, edges: tuple[float, ...], seconds: float) -> None:
        shift = seconds * self.speed
        base = shift - shift % SLACK
        self.node.set_x(base - shift)
        if self._drawn == (base, *edges):
            return
        self._drawn = (base, *edges)
        left, right, bottom, top = edges
        shape = self.shape
        if self.speed:
            tiles = range(
                int((left + base - OVERHANG) // TILE), int((right + base + OVERHANG) // TILE) + 1
            )
            shape = join(self.shape.moved(tile * TILE - base) for tile in tiles)
        redraw(
            self.node, shape.cropped(left - SLACK, right + 2 * SLACK, bottom - SLACK, top + SLACK)
        )


class Scenery(Layer):
    drifted = 0.0  # Seconds, shared so that the hills do not jump when a match begins.

    def __init__(self, camera: FlatCamera, parent: Layer) -> None:
        super().__init__(parent)
        self.camera = camera
        draw(_bands(SKY) + _bands(GROUND), self, opaque=True)
        self.bands = [Band(self, heavens()), Band(self, clouds(), 2)]
        for (bulk, detail), speed in ((far_range(), 3), (middle_range(), 7), (near_range(), 14)):
            self.bands += [Band(self, bulk, speed, opaque=True), Band(self, detail, speed)]
        self.bands.append(Band(self, roadside()))
        self.petals = Particles(self)

    def update(self) -> None:
        Scenery.drifted += time.dt
        for band in self.bands:
            band.update(self.camera.edges, Scenery.drifted)
        if random.random() < time.dt * PETALS_A_SECOND:
            at = random.uniform(-60, 150), HORIZON + random.uniform(200, 280)
            self.petals.emit(PETAL, at, toward=-10)
