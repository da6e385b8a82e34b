"""The rank, its label and the hit flow, on a card that flares when style is gained."""

from functools import lru_cache

import numpy as np

from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import CEILINGS, RANKS
from blade_rush.rules.world import Style, Styled
from blade_rush.view.palette import RANK_COLORS, tint
from blade_rush.view.plates import CLEAR, Face, Plate, Readout
from common.gfx import Shape, draw, join, polygon, premultiplied, redraw, shade, slab
from common.hud import Box, Column

SEGMENTS = 12
UNLIT = "#ffffff24"
FLARE_SECONDS = 0.45
GENTLE_FLARE = 0.3


@lru_cache(maxsize=4)
def _cells(width: float) -> Shape:
    pitch = (width - 1) / SEGMENTS
    cell = polygon([(0, 3), (pitch - 3, 3), (pitch + 1, 10), (4, 10)], "#ffffff")
    return join(cell.moved(pitch * index) for index in range(SEGMENTS))


class Meter(Face):
    """Slanted cells that fill on the way to the next rank."""

    def __init__(self) -> None:
        super().__init__()
        self._shown = 0, RANK_COLORS[0]

    def fill(self, share: float, color: str) -> None:
        if self._shown != (shown := (min(SEGMENTS, round(share * SEGMENTS)), color)):
            self._shown = shown
            self.repaint()

    def measure(self, width: float) -> tuple[float, float]:
        return width, 13

    def paint(self, width: float, height: float) -> Shape:
        (lit, color), cells = self._shown, _cells(width)
        inks = np.array(
            [premultiplied(color)] * lit + [premultiplied(UNLIT)] * (SEGMENTS - lit), np.float32
        )
        colors = cells.colors * inks.repeat(len(cells.colors) // SEGMENTS, axis=0)
        return Shape(cells.points, cells.normals, colors, cells.triangles)


class StyleCard(Plate):
    def __init__(self) -> None:
        letters, labels = "".join(r.letter for r in RANKS), "".join(r.label for r in RANKS).upper()
        self.letter = Readout("", 68, title=True, align="centre", letters=letters)
        self.label = Readout("", 19, title=True, align="centre", letters=labels)
        self.flow = Readout("", 15, align="centre")
        self._meter = Meter()
        heading = Column(self.letter, self.label, gap=-12)
        super().__init__(
            Column(heading, self._meter, self.flow, gap=2), (14, 6), radius=16, width=164
        )
        self.flare = self._punch = 0.0
        self._rank = -1
        self._letter_at = 0.0, 0.0
        self._glow = draw(join(()), self.node)
        self._glow.hide()

    def show(self, style: Style) -> None:
        index = rank_of(style.points)
        rank, color = RANKS[index], RANK_COLORS[index]
        following = CEILINGS[-1] if rank is RANKS[-1] else RANKS[index + 1].style
        self._meter.fill((style.points - rank.style) / (following - rank.style), color)
        self.flow.text = f"{style.flow}-hit flow"
        if index != self._rank:
            self._rank = index
            self.letter.text, self.label.text = rank.letter, rank.label.upper()
            self.letter.color = self.label.color = color
            self.border = shade("#070b18e0", color, 0.25 + 0.13 * index)
            self._glow.set_color_scale(*tint(color), self.flare)
            self.repaint()

    def react(self, gain: Styled, *, gently: bool) -> None:
        self.flare = GENTLE_FLARE if gently else 1.0
        self._punch = max(self._punch, 1.0 if gain.promoted else 0.25)

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._letter_at = self.letter.node.get_x(), self.letter.node.get_y()
        light = slab(box.width, box.height, self.radius, (0, 0, "#ffffff3c"), (9, 0, CLEAR))
        redraw(self._glow, light.as_light())

    def animate(self, dt: float) -> None:
        if self.flare:
            self.flare = max(0.0, self.flare - dt / FLARE_SECONDS)
            (self._glow.show if self.flare else self._glow.hide)()
            self._glow.set_alpha_scale(self.flare)
        if self._punch:  # The letter swells about its middle.
            self._punch = max(0.0, self._punch - dt * 4)
            (x, y), box, grown = self._letter_at, self.letter.box, 0.5 * self._punch**2
            self.letter.node.set_scale(1 + grown)
            self.letter.node.set_pos(x - box.width * grown / 2, y - box.height * grown / 2, 0)
