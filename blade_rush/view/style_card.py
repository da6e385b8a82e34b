"""The rank, its label and the hit flow, on a card that flares when style is gained."""

from functools import lru_cache

import numpy as np

from blade_rush.rules.events import Styled
from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import CEILINGS, RANKS
from blade_rush.rules.world import Style
from blade_rush.view.palette import RANK_COLORS
from blade_rush.view.widgets import DarkPanel
from common.gfx import CLEAR, EMPTY, Flat, Shape, join, polygon, premultiplied, shade, slab
from common.hud import Box, Column, Readout, Widget, batched

SEGMENTS = 12
UNLIT = "#ffffff24"
FLARE_SECONDS = 0.45
GENTLE_FLARE = 0.3


@lru_cache(maxsize=4)
def _cells(width: float) -> Shape:
    pitch = (width - 1) / SEGMENTS
    cell = polygon([(0, 3), (pitch - 3, 3), (pitch + 1, 10), (4, 10)], "#ffffff")
    return join(cell.moved(pitch * index) for index in range(SEGMENTS))


class Meter(Widget):
    """Slanted cells that fill on the way to the next rank."""

    def __init__(self) -> None:
        super().__init__()
        self._shown = 0, RANK_COLORS[0]

    def fill(self, share: float, color: str) -> None:
        lit = min(SEGMENTS, round(share * SEGMENTS))
        if self._shown != (lit, color):
            self._shown = lit, color
            self.repaint()

    def measure(self, width: float) -> tuple[float, float]:
        return width, 13

    def paint(self, width: float, height: float) -> Shape:
        lit, color = self._shown
        inks = [premultiplied(color if index < lit else UNLIT) for index in range(SEGMENTS)]
        cells = _cells(width)
        paint = np.array(inks, np.float32).repeat(len(cells.colors) // SEGMENTS, axis=0)
        return Shape(cells.points, cells.normals, cells.colors * paint, cells.triangles)


class StyleCard(DarkPanel):
    def __init__(self) -> None:
        letters = "".join(rank.letter for rank in RANKS)
        labels = "".join(rank.label for rank in RANKS).upper()
        self.letter = Readout(size=68, title=True, align="centre", letters=letters)
        self.label = Readout(size=19, title=True, align="centre", letters=labels)
        self.flow = Readout(size=15, align="centre")
        self._meter = batched(Meter())
        content = Column(Column(self.letter, self.label, gap=-12), self._meter, self.flow, gap=2)
        super().__init__(content, (14, 6), radius=16, width=164)
        self.flare = self._punch = 0.0
        self._rank = -1
        self._glow = Flat(EMPTY, self.node, visible=False)

    def show(self, style: Style) -> None:
        index = rank_of(style.points)
        rank, color = RANKS[index], RANK_COLORS[index]
        following = CEILINGS[-1] if rank is RANKS[-1] else RANKS[index + 1].style
        self._meter.fill((style.points - rank.style) / (following - rank.style), color)
        self.flow.text = f"{style.flow}-hit flow"
        if index != self._rank:
            self._rank = index
            self.letter.text, self.label.text = rank.letter, rank.label.upper()
            self.letter.color = self.label.color = self._glow.color = color
            self.border = shade("#070b18e0", color, 0.25 + 0.13 * index)
            self.repaint()

    def react(self, gain: Styled, *, gently: bool) -> None:
        self.flare = GENTLE_FLARE if gently else 1.0
        self._punch = max(self._punch, 1.0 if gain.promoted else 0.25)

    def on_jump(self) -> None:
        self.flare = self._punch = 0.0
        self._glow.visible = False
        self.letter.displace()

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        light = slab(box.width, box.height, self.radius, (0, 0, "#ffffff3c"), (9, 0, CLEAR))
        self._glow.shape = light.as_light()

    def animate(self, dt: float) -> None:
        if self.flare:
            self.flare = self._glow.alpha = max(0.0, self.flare - dt / FLARE_SECONDS)
            self._glow.visible = self.flare > 0
        if self._punch:
            self._punch = max(0.0, self._punch - dt * 4)
            self.letter.displace(scale=1 + 0.5 * self._punch**2)
