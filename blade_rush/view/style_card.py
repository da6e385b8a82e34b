"""The rank, its label, the hit flow and what the last move earned, on a card that flares."""

from functools import lru_cache
from string import ascii_letters, digits

import numpy as np

from blade_rush.rules.events import Styled, Wasted
from blade_rush.rules.style import needs_a_dodge, rank_of
from blade_rush.rules.tuning import CEILINGS, RANKS, WASTE
from blade_rush.rules.world import Style
from blade_rush.view.palette import GOLD, MINT, RANK_COLORS
from blade_rush.view.widgets import DarkPanel
from common.gfx import CLEAR, EMPTY, Flat, Shape, join, polygon, premultiplied, shade, slab
from common.hud import Box, Column, Readout, Widget, batched

SEGMENTS = 12
UNLIT = "#ffffff24"
FLARE_SECONDS = 0.45
GENTLE_FLARE = 0.3
NEWS_SECONDS = 1.2
STALE = 0.55  # The share of its worth that a move has lost when the card says so.
DULL, SCOLDING = "#a9bad6", "#ff9c9c"
GAINS = dict(slash="Slash", launcher="Launcher", aerial="Aerial", gun="Pistol", chase="Air chase",
             dodge="Dodge", kill="Defeat", boss="Boss", wave="Wave clear")  # fmt: skip
WASTES = dict(swing="Miss", dash="Wasted dash")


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
        self.news = Readout(size=14, align="centre", letters=ascii_letters + digits)
        rank = Column(self.letter, self.label, gap=-12)
        content = Column(rank, self._meter, Column(self.flow, self.news, gap=1), gap=2)
        super().__init__(content, (14, 8), radius=16, width=164)
        self.flare = self._punch = self._news_left = 0.0
        self._needs_a_dodge = False
        self._rank = -1
        self._glow = Flat(EMPTY, self.node, visible=False)

    def show(self, style: Style) -> None:
        index = rank_of(style.points)
        rank, color = RANKS[index], RANK_COLORS[index]
        following = CEILINGS[-1] if rank is RANKS[-1] else RANKS[index + 1].style
        self._meter.fill((style.points - rank.style) / (following - rank.style), color)
        self.flow.text = f"{style.flow}-hit flow"
        self._needs_a_dodge = needs_a_dodge(style)
        if index != self._rank:
            self._rank = index
            self.letter.text, self.label.text = rank.letter, rank.label.upper()
            self.letter.color = self.label.color = self._glow.color = color
            self.border = shade("#070b18e0", color, 0.25 + 0.13 * index)
            self.repaint()

    def react(self, gain: Styled, *, gently: bool) -> None:
        is_stale = gain.staleness > STALE
        self.flare = max(self.flare, GENTLE_FLARE if gently or is_stale else 1.0)
        self._punch = max(self._punch, 1.0 if gain.promoted else 0.25)
        if gain.points and is_stale:
            self._tell(f"{GAINS[gain.reason]} is stale", DULL)
        elif gain.points:
            self._tell(f"{GAINS[gain.reason]} +{gain.points:.0f}", MINT)
        elif gain.rank < len(RANKS) - 1:
            self._tell("SS needs a dodge" if self._needs_a_dodge else "Mix your moves", GOLD)

    def scold(self, waste: Wasted) -> None:
        self._tell(f"{WASTES[waste.action]} -{WASTE[waste.action]}", SCOLDING)

    def _tell(self, news: str, color: str) -> None:
        self.news.text, self.news.color = news, color
        self._news_left = NEWS_SECONDS

    def on_jump(self) -> None:
        self.flare = self._punch = self._news_left = 0.0
        self.news.text = ""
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
        if self._news_left:
            self._news_left = max(0.0, self._news_left - dt)
            if not self._news_left:
                self.news.text = ""
        if self._punch:
            self._punch = max(0.0, self._punch - dt * 4)
            self.letter.displace(scale=1 + 0.5 * self._punch**2)
