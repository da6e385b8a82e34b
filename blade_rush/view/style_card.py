"""The rank, its label and the hit flow, on a card that flares when style is gained."""

from dataclasses import replace

import numpy as np

from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import CEILINGS, RANKS
from blade_rush.rules.world import Style, Styled
from blade_rush.view.palette import RANK_COLORS
from blade_rush.view.stamps import tint
from common.gfx import Shape, draw, fade, join, polygon, redraw, rounded_rect
from common.hud import Column, Label, Panel, Widget

SEGMENTS = 12
FLARE_SECONDS = 0.45
GENTLE_FLARE = 0.3


class Meter(Widget):
    """Slanted cells that fill on the way to the next rank."""

    def __init__(self) -> None:
        super().__init__()
        self._shown = 0, RANK_COLORS[0]

    def fill(self, share: float, color: str) -> None:
        if self._shown != (shown := (round(share * SEGMENTS), color)):
            self._shown = shown
            self.repaint()

    def measure(self, width: float) -> tuple[float, float]:
        return width, 13

    def paint(self, width: float, height: float) -> Shape:
        (lit, color), pitch = self._shown, (width - 1) / SEGMENTS
        cell = polygon([(0, 3), (pitch - 3, 3), (pitch + 1, 10), (4, 10)], "#ffffff")
        cells = join(cell.moved(pitch * index) for index in range(SEGMENTS))
        inks = [(*tint(color), 1.0) if index < lit else (0.14,) * 4 for index in range(SEGMENTS)]
        colors = cells.colors * np.repeat(np.array(inks, np.float32), len(cell.points), axis=0)
        return replace(cells, colors=colors)


class StyleCard(Panel):
    def __init__(self) -> None:
        self.letter = Label("D", 68, title=True, align="centre")
        self.label = Label("", 19, title=True, align="centre")
        self.flow = Label("", 15, align="centre")
        self._meter = Meter()
        heading = Column(self.letter, self.label, gap=-12)
        super().__init__(
            Column(heading, self._meter, self.flow, gap=2), (14, 6), radius=16, width=164
        )
        self.flare = 0.0
        self._punch = 0.0
        self._glow = draw(join(()), self.node)

    def show(self, style: Style) -> None:
        index = rank_of(style.points)
        rank, color = RANKS[index], RANK_COLORS[index]
        following = RANKS[index + 1].style if index + 1 < len(RANKS) else CEILINGS[-1]
        self._meter.fill((style.points - rank.style) / (following - rank.style), color)
        self.flow.text = f"{style.flow}-hit flow"
        if self.label.text != rank.label.upper():
            self.letter.text, self.label.text = rank.letter, rank.label.upper()
            self.letter.color = self.label.color = color
            self.border = fade(color, 0.25 + 0.13 * index)
            self._glow.set_color_scale(*tint(color), 1)
            self.repaint()

    def react(self, gain: Styled, *, gently: bool) -> None:
        self.flare = GENTLE_FLARE if gently else 1.0
        self._punch = max(self._punch, 1.0 if gain.promoted else 0.25)

    def repaint(self) -> None:
        super().repaint()
        _, _, width, height = self.box
        if width:
            layers = (
                rounded_rect(-out, -out, width + 2 * out, height + 2 * out, 16 + out, "#ffffff1c")
                for out in (2, 6)
            )
            redraw(self._glow, join(layers).as_light())

    def animate(self, dt: float) -> None:
        self.flare = max(0.0, self.flare - dt / FLARE_SECONDS)
        self._punch = max(0.0, self._punch - dt * 4)
        (self._glow.show if self.flare else self._glow.hide)()
        self._glow.set_alpha_scale(self.flare)

    def pop(self) -> None:
        """Swell the letter about its middle. Call it after the layout, which would undo it."""
        box, grown = self.letter.box, 0.5 * self._punch**2
        self.letter.place(box)
        node = self.letter.node
        node.set_scale(1 + grown)
        node.set_pos(node.get_x() - box.width * grown / 2, node.get_y() - box.height * grown / 2, 0)
