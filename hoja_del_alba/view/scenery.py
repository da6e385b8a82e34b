"""The landscape, in bands that drift at their own speeds."""

import math
import random
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from common.engine import Entity, ursina
from common.gfx import EMPTY, Burst, Flat, Group, Particles, Shape, join
from hoja_del_alba.view.stages import ground, ranges
from hoja_del_alba.view.stages.framing import HORIZON, SLACK, TILE, WATERLINE, Framing
from hoja_del_alba.view.stages.moods import Mood
from hoja_del_alba.view.stages.sky import clouds, sky

OVERHANG = 330  # How far a tile's shapes may reach past its ends.
PETAL = Burst(("#f59ab0", "#ffc9c9", "#d8688e"), count=1, speed=46, size=3, life=7, spread=50,
              gravity=5, drag=0.02, spin=220, stretch=1.6, grow=-0.3)  # fmt: skip
FIREFLY = Burst(("#e8ff9a", "#ffe08a"), count=1, speed=14, size=6, life=3.5, gravity=-3, drag=0.1,
                soft=True)  # fmt: skip
PETAL_SHARE = 0.6
BACKDROP, REFLECTION = 0, 6  # Their places among the bands.
MOTES_A_SECOND = 6


class Band(NamedTuple):
    """One depth of the landscape. If it has a speed it repeats every `tile`."""

    shape: Shape
    speed: float = 0
    tile: float = TILE
    opaque: bool = False
    nearness: float = 1  # The share of a pan by which it slides across the window.
    has_lamps: bool = False

    def seen(self, framing: Framing, shift: float) -> Shape:
        travel = framing.travel * self.nearness
        left, right = framing.left - travel, framing.right + travel
        shape = self.shape
        if self.speed:
            reach = OVERHANG * self.tile / TILE + 200 * framing.zoom
            first, last = (int((x + shift) // self.tile) for x in (left - reach, right + reach))
            shape = join(shape.moved(copy * self.tile - shift) for copy in range(first, last + 1))
        bottom, top = framing.bottom - SLACK, framing.top + SLACK
        return shape.cropped(left - SLACK, right + 2 * SLACK, bottom, top)


def backdrop(framing: Framing, floor: float) -> Band:
    return Band(sky(framing, floor) + ground.ground(framing), opaque=True, nearness=0)


def reflection(framing: Framing) -> Band:
    return Band(ground.sun_on_the_water(framing), nearness=0, has_lamps=True)


@lru_cache(maxsize=3)
def landscape(framing: Framing) -> tuple[list[Band], Shape, float]:
    """The bands from back to front, the reeds, and the height below which no sky shows."""
    near = ranges.near_range(framing.zoom**0.45)
    middle = ranges.middle_range(framing.zoom**0.7, near.floor)
    far = ranges.far_range(framing.zoom, middle.floor)
    bands = [
        backdrop(framing, far.floor),
        Band(far.bulk, speed=3, tile=far.tile, opaque=True, nearness=0.1),
        Band(far.detail + clouds(framing), speed=3, tile=far.tile, nearness=0.1),
        Band(middle.bulk, speed=7, tile=middle.tile, opaque=True, nearness=0.3),
        Band(middle.detail, speed=7, tile=middle.tile, nearness=0.3),
        Band(near.detail, speed=14, tile=near.tile, nearness=0.6),
        reflection(framing),
        Band(ground.roadside(framing.panned_over), has_lamps=True),
        Band(ground.current(framing), speed=18, has_lamps=True),
    ]
    return bands, ground.reeds(framing.panned_over), far.floor


class BandView(Flat):
    """It holds only the part in view, and is cut afresh each time that it has slid by SLACK."""

    def __init__(self, band: Band, parent: Entity) -> None:
        super().__init__(EMPTY, parent, opaque=band.opaque)
        self.show_band(band)

    def show_band(self, band: Band) -> None:
        self.band = band
        self._cut_at: float | None = None

    def drift(self, framing: Framing, seconds: float, pan: float) -> None:
        shift = seconds * self.band.speed
        whole = shift - shift % SLACK
        if whole != self._cut_at:
            self._cut_at = whole
            self.shape = self.band.seen(framing, whole)
        self.position = whole - shift + pan * (1 - self.band.nearness), 0


class Scenery(Group):
    _framing: Framing | None = None

    def drift(self, framing: Framing, seconds: float, pan: float, light: Mood) -> None:
        """The `light` may differ from the framing's mood, and change at little cost."""
        if framing != self._framing:
            self._build(framing)
        if light != self._light:
            self._relight(replace(framing, mood=light))
        for band in self.bands:
            band.drift(framing, seconds, pan)
        self.reeds.lean(by_y=0.07 * math.sin(seconds * 1.3))

    def _build(self, framing: Framing) -> None:
        for child in self.children:
            ursina.destroy(child)
        self._framing = framing
        bands, reeds, self._floor = landscape(framing)
        self.bands = [BandView(band, self) for band in bands]
        self.reeds = Flat(reeds, self, position=(0, framing.bottom - 4))
        self._tint(framing.mood)

    def _relight(self, framing: Framing) -> None:
        self.bands[BACKDROP].show_band(backdrop(framing, self._floor))
        self.bands[REFLECTION].show_band(reflection(framing))
        self._tint(framing.mood)

    def _tint(self, light: Mood) -> None:
        self._light = light
        self.reeds.color = light.tint
        for view in self.bands[BACKDROP + 1 :]:  # The sky has colours of its own for each mood.
            view.color = light.lamp_tint if view.band.has_lamps else light.tint


def scatter_motes(particles: Particles, framing: Framing) -> None:
    """Now and then, a petal from the cherry tree or a firefly over the river."""
    if random.random() >= ursina.time.dt * MOTES_A_SECOND:
        return
    zoom = framing.zoom
    if random.random() < PETAL_SHARE:
        at = random.uniform(-60, 150) * zoom, HORIZON + random.uniform(200, 280) * zoom
        petal = replace(PETAL, size=PETAL.size * zoom, speed=PETAL.speed * zoom)
        particles.emit(petal, at, toward=-10)
    else:
        banks = framing.panned_over
        at = random.uniform(banks.left, banks.right), random.uniform(framing.bottom, WATERLINE)
        particles.emit(replace(FIREFLY, size=FIREFLY.size * zoom), at)
