"""The summary of a run, beside the hero where he fell."""

import re

from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import RANKS
from blade_rush.rules.world import World
from blade_rush.view.palette import EMBER, GOLD, PINK, RANK_COLORS
from blade_rush.view.widgets import BesideTheHero, DarkPanel, Prompt, underline
from common import Session
from common.gfx import Shape, ease, fade, gradient, polygon, shade
from common.hud import Batch, Column, Grid, Hud, Label, Widget
from common.input import InputEvent, Press
from common.sim import ticks

DEAF_SECONDS = 0.5
APPEARS, FADE = ticks(seconds=0.4), ticks(seconds=0.3)
# Start is a pad's only way to the menu, and a thumb may still be on the stick.
NO_RESTART = re.compile(r"pad_(start|left|right|up|down)")
FILL, BORDER = "#0b0713e6", "#8c2f44f0"
RECORD_ROOM = 44  # Under the card, for the notice of a record.
SLANT = 9


def show_ending(session: Session[World]) -> None:
    Fallen(session)


class Rung(Widget):
    """A rank on the ladder: dark if it was not reached, and filled if it was the best."""

    batched = True

    def __init__(self, rank: int, best: int) -> None:
        if rank == best:
            ink, self._color = "#070b18", RANK_COLORS[rank]
        elif rank < best:
            ink, self._color = RANK_COLORS[rank], fade(RANK_COLORS[rank], 0.2)
        else:
            ink, self._color = "#7c88a2", "#ffffff0e"
        super().__init__(Label(RANKS[rank].letter, 26, ink, title=True, align="centre"))

    def measure(self, width: float) -> tuple[float, float]:
        return width, 44

    def paint(self, width: float, height: float) -> Shape:
        lean = SLANT / 2
        corners = (-lean, 0), (width - lean, 0), (width + lean, height), (lean, height)
        foot = shade(self._color, "#000000" + (self._color[7:] or "ff"), 0.22)
        return polygon(corners, gradient((0, 0), (0, height), foot, self._color))


def _figure(caption: str, number: int, color: str, muted: str) -> Widget:
    heading = Label(caption, 13, muted, title=True)
    lines = Column(heading, Label(str(number), 36, color, title=True, shrink=True), gap=-4)
    return DarkPanel(lines, (14, 8), fill="#ffffff0c", border="#ffffff24")


class Fallen(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self._deaf_until = session.time + DEAF_SECONDS
        world, theme = session.world, session.theme
        best = rank_of(world.style.best)
        result = f"You reached wave {world.wave} with a score of {world.score}."
        style = f"Best style this run: {RANKS[best].letter} — {RANKS[best].label}."
        wave = _figure("WAVE", world.wave, theme.text, theme.muted)
        score = _figure("SCORE", world.score, GOLD, theme.muted)
        ladder = Grid(*(Rung(rank, best) for rank in range(len(RANKS))), narrowest=30, gap=5)
        self._prompt = Prompt(session, "Tap anywhere or press any key to dive back in.", size=17)
        content = Column(
            Column(Label("Fallen", 82, "#ff5560", title=True), underline(EMBER, PINK), gap=-10),
            Column(Label(result, 19, shrink=True), Grid(wave, score, narrowest=120)),
            Column(Label(style, 19, RANK_COLORS[best], shrink=True), ladder),
            self._prompt,
            gap=16,
        )
        self.card = DarkPanel(content, (26, 18), radius=22, width=490, fill=FILL, border=BORDER)
        self.add(Batch(BesideTheHero(self.card, RECORD_ROOM)), "wide-tall")
        self.update()

    def update(self) -> None:
        self.visible = not self.session.paused
        self.fade(ease((self.session.world.hero.frame - APPEARS) / FADE))
        super().update()

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and NO_RESTART.fullmatch(event.name):
            return False
        if begins := self.session.time >= self._deaf_until and self._prompt.is_answered_by(event):
            self.session.start()
        return begins
