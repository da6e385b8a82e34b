"""Behind the cards: the colours of the chosen game's cover, out of focus, and drifting motes."""

import random

import numpy as np

from common.engine import ursina
from common.gfx import Burst, Flat, FlatCamera, Layer, Particles, catch_up, strip
from common.gfx.paint import Floats
from common.gfx.shape import Shape
from common.hud import Hud
from common.launcher.cards import Card

NIGHT = np.array((0.025, 0.03, 0.07), np.float32)
STRENGTH = 0.34
EASING = 7.0  # A second.
MOTE = Burst(
    ("#ffffff38", "#ffd9a838"),
    count=1,
    speed=22,
    size=9,
    life=7,
    spread=60,
    drag=0,
    soft=True,
    light=True,
)
MOTES_A_SECOND = 6


class Backdrop(Layer):
    def __init__(self, hud: Hud) -> None:
        super().__init__()
        self._hud = hud
        self._camera = FlatCamera(1280, 720)
        self._colors: Floats = np.zeros((9, 16, 3), np.float32)
        self._wash = Flat(self._shape(), self, position=(640, 360), opaque=True)
        self._motes = Particles(self)

    def update(self) -> None:
        dt = ursina.time.dt
        focus = self._hud.focus
        if isinstance(focus, Card):
            gap = np.asarray(focus.cover.wash, np.float32) / 255 - self._colors
            if np.abs(gap).max() > 0.004:
                self._colors += gap * catch_up(EASING, dt)
                self._wash.shape = self._shape()
        width, height = self._camera.seen_width, self._camera.seen_height
        self._wash.scale = width, height
        if random.random() < MOTES_A_SECOND * dt:
            x, y = random.uniform(-0.5, 0.5) * width, random.uniform(-0.5, 0.2) * height
            self._motes.emit(MOTE, (640 + x, 360 + y))

    def _shape(self) -> Shape:
        rows, columns, _ = self._colors.shape
        paths = [
            [(x, y) for x in np.linspace(-0.5, 0.5, columns)] for y in np.linspace(0.5, -0.5, rows)
        ]
        grid = strip(paths, ["#000000"] * rows)
        grid.colors[:, :3] = NIGHT + self._colors.reshape(-1, 3) * STRENGTH
        return grid
