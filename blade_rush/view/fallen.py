"""The summary of a run, beside the hero where he fell."""

import re
from math import sin

from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import RANKS
from blade_rush.rules.world import World
from blade_rush.view.cards import BesideTheHero, begins_a_run, slash
from blade_rush.view.palette import EMBER, GOLD, PINK, RANK_COLORS
from blade_rush.view.plates import Face, Mural, Plate
from common import Session
from common.gfx import Shape, ease, fade, gradient, polygon, shade
from common.hud import Column, Grid, Hud, Label, Widget
from common.input import InputEvent, Press
from common.sim import ticks

DEAF_SECONDS = 0.5
APPEARS, FADE = ticks(seconds=0.4), ticks(seconds=0.3)
# Start is a pad's only way to the menu, and a thumb may still be on the stick.
NO_RESTART = re.compile(r"pad_(start|left|right|up|down)")
PROMPT = "Tap anywhere or press any key to dive back in."
RECORD_ROOM = 44  # Under the card, for the notice of a record.
SLANT = 9


class Rung(Face):
    """A rank on the ladder: dark if it was not reached, and filled if it was the best."""

    def __init__(self, rank: int, best: int) -> None:
        color = RANK_COLORS[rank]
        letter = "#070b18" if rank == best else color if rank < best else "#7c88a2"
        super().__init__(Label(RANKS[rank].letter, 26, letter, title=True, align="centre"))
        self._color = color if rank == best else fade(color, 0.2) if rank < best else "#ffffff0e"

    def measure(self, width: float) -> tuple[float, float]:
        return width, 44

    def paint(self, width: float, height: float) -> Shape:
        lean = SLANT / 2
        corners = (-lean, 0), (width - lean, 0), (width + lean, height), (lean, height)
        foot = shade(self._color, "#000000" + (self._color[7:] or "ff"), 0.22)
        return polygon(corners, gradient((0, 0), (0, height), foot, self._color))


def _figure(caption: str, number: int, color: str, muted: str) -> Widget:
    lines = (
        Label(caption, 13, muted, title=True),
        Label(str(number), 36, color, title=True, shrink=True),
    )
    return Plate(Column(*lines, gap=-4), (14, 8), fill="#ffffff0c", border="#ffffff24")


class Fallen(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self._deaf_until = session.time + DEAF_SECONDS
        world, theme = session.world, session.theme
        best = rank_of(world.style.best)
        result = f"You reached wave {world.wave} with a score of {world.score}."
        style = f"Best style this run: {RANKS[best].letter} — {RANKS[best].label}."
        figures = Grid(
            _figure("WAVE", world.wave, theme.text, theme.muted),
            _figure("SCORE", world.score, GOLD, theme.muted),
            narrowest=120,
        )
        ladder = Grid(*(Rung(rank, best) for rank in range(len(RANKS))), narrowest=30, gap=5)
        self._prompt = Label(PROMPT, 17, title=True, shrink=True)
        content = Column(
            Column(Label("Fallen", 82, "#ff5560", title=True), slash(EMBER, PINK), gap=-10),
            Column(Label(result, 19, shrink=True), figures),
            Column(Label(style, 19, RANK_COLORS[best], shrink=True), ladder),
            self._prompt,
            gap=16,
        )
        self.card = Plate(
            content, (26, 18), radius=22, width=490, fill="#0b0713e6", border="#8c2f44f0"
        )
        self.add(Mural(BesideTheHero(self.card, RECORD_ROOM)), "wide-tall")
        self.update()

    def update(self) -> None:
        (self.hide if self.session.paused else self.show)()
        self.set_alpha_scale(ease((self.session.world.hero.frame - APPEARS) / FADE))
        self._prompt.node.set_alpha_scale(0.82 + 0.18 * sin(self.session.time * 4))
        self.settle()

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and NO_RESTART.fullmatch(event.name):
            return False
        if begins := self.session.time >= self._deaf_until and begins_a_run(self.session, event):
            self.session.start()
        return begins
