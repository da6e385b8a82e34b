"""The landscape, in bands that drift at their own speeds."""

import math
import random
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ursina import time

from common.gfx import Burst, Particles, Shape, draw, join, redraw
from hoja_del_alba.view import ground, ranges
from hoja_del_alba.view.framing import HORIZON, SLACK, TILE, WATERLINE, Framing
from hoja_del_alba.view.sky import clouds, sky

OVERHANG = 330  # How far a tile's shapes may reach past its ends.
PETAL = Burst(("#f59ab0", "#ffc9c9", "#d8688e"), 1, 46, 3, 7, 50, 5, 0.02, 220, 1.6, -0.3)
FIREFLY = Burst(("#e8ff9a", "#ffe08a"), 1, 14, 6, 3.5, gravity=-3, drag=0.1, soft=True)
MOTES_A_SECOND = 6
DIMMED = {"title": (0.78, 0.74, 0.82), "match": (1, 1, 1), "defeat": (0.8, 0.56, 0.64)}


class Band(NamedTuple):
    """One depth of the landscape. If it has a speed it repeats every `tile`."""

    shape: Shape
    speed: float = 0
    tile: float = TILE
    opaque: bool = False

    def seen(self, framing: Framing, shift: float) -> Shape:
        left, right, shape = framing.left, framing.right, self.shape
        if self.speed:
            reach = OVERHANG * self.tile / TILE + 200 * framing.zoom
            first, last = (int((x + shift) // self.tile) for x in (left - reach, right + reach))
            shape = join(shape.moved(n * self.tile - shift) for n in range(first, last + 1))
        return shape.cropped(
            left - SLACK, right + 2 * SLACK, framing.bottom - SLACK, framing.top + SLACK
        )


@lru_cache(maxsize=3)
def landscape(framing: Framing) -> tuple[list[Band], Shape]:
    """The bands from back to front, and the reeds."""
    near = ranges.near_range(framing.zoom**0.45)
    middle = ranges.middle_range(framing.zoom**0.7, near.floor)
    far = ranges.far_range(framing.zoom, middle.floor)
    bands = [
        Band(sky(framing, far.floor) + ground.ground(framing), opaque=True),
        Band(far.bulk, 3, far.tile, opaque=True),
        Band(far.detail + clouds(framing), 3, far.tile),
        Band(middle.bulk, 7, middle.tile, opaque=True),
        Band(middle.detail, 7, middle.tile),
        Band(near.detail, 14, near.tile),
        Band(ground.roadside(framing)),
        Band(ground.current(framing), 18),
    ]
    return bands, ground.reeds(framing)


class Scenery:
    """Only the part in view is drawn."""

    def __init__(self, parent: Any) -> None:
        self.node = parent.attach_new_node("scenery")
        self.nodes: list[Any] = []
        self._framing: Framing | None = None

    def _frame(self, framing: Framing) -> None:
        self._framing = framing
        self._bands, reeds = landscape(framing)
        self.node.node().remove_all_children()
        self.nodes = [draw(join([]), self.node, opaque=band.opaque) for band in self._bands]
        self.node.set_color_scale(*DIMMED[framing.shot], 1)
        self.nodes[0].set_color_scale_off()  # The sky has colours of its own for each shot.
        self._drawn = [-1.0] * len(self._bands)
        self._reeds = draw(reeds, self.node)
        self._reeds.set_y(framing.bottom - 4)

    def show(self, framing: Framing, seconds: float) -> None:
        if framing is not self._framing:
            self._frame(framing)
        for index, band in enumerate(self._bands):
            shift = seconds * band.speed
            whole = shift - shift % SLACK
            if self._drawn[index] != whole:
                self._drawn[index] = whole
                redraw(self.nodes[index], band.seen(framing, whole))
            if shift:
                self.nodes[index].set_x(whole - shift)
        self._reeds.set_shxy(0.07 * math.sin(seconds * 1.3))


def scatter_motes(particles: Particles, framing: Framing) -> None:
    """Now and then, a petal from the cherry tree or a firefly over the river."""
    if random.random() >= time.dt * MOTES_A_SECOND:
        return
    size, uniform = framing.zoom, random.uniform
    if random.random() < 0.6:
        at = uniform(-60, 150) * size, HORIZON + uniform(200, 280) * size
        particles.emit(replace(PETAL, size=3 * size, speed=46 * size), at, toward=-10)
    else:
        at = uniform(framing.left, framing.right), uniform(framing.bottom, WATERLINE)
        particles.emit(replace(FIREFLY, size=6 * size), at)
