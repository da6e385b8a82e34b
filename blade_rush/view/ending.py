"""The summary of a run, beside the hero where he fell or won."""

import re

from blade_rush.rules.ascent import WAVES
from blade_rush.rules.grade import grade_of, mean_style
from blade_rush.rules.progress import Ascent
from blade_rush.rules.style import rank_of
from blade_rush.rules.tuning import RANKS
from blade_rush.rules.world import World
from blade_rush.view.emblems import Emblems
from blade_rush.view.palette import EMBER, GOLD, PINK, RANK_COLORS
from blade_rush.view.widgets import BesideTheHero, DarkPanel, Prompt, underline
from common import Session
from common.gfx import Shape, ease, fade, gradient, polygon, shade
from common.hud import Batch, Column, Grid, Hud, Label, Widget
from common.input import InputEvent, Press
from common.sim import DT, ticks

DEAF_SECONDS = 0.5
APPEARS, FADE = ticks(seconds=0.4), ticks(seconds=0.3)
# Start is a pad's only way to the menu, and a thumb may still be on the stick.
NO_RESTART = re.compile(r"pad_(start|left|right|up|down)")
FILL, BORDER = "#0b0713e6", "#8c2f44f0"
RECORD_ROOM = 44  # Under the card, for the notice of a record.
SLANT = 9
TRIUMPH_APPEARS, TRIUMPH_DEAF = ticks(seconds=1.2), ticks(seconds=3)
EPILOGUE = "The Sovereign kept the sun for itself. This morning it rises on the Undercity too."


def show_ending(session: Session[World]) -> None:
    if session.world.ascent and session.world.triumph:
        Ascended(session, session.world.ascent)
    else:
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


def _figure(caption: str, figure: object, color: str, muted: str) -> Widget:
    heading = Label(caption, 13, muted, title=True)
    lines = Column(heading, Label(str(figure), 36, color, title=True, shrink=True), gap=-4)
    return DarkPanel(lines, (14, 8), fill="#ffffff0c", border="#ffffff24")


def _ladder(best: int) -> Widget:
    return Grid(*(Rung(rank, best) for rank in range(len(RANKS))), narrowest=30, gap=5)


def _mark(caption: str, figure: object, rank: int, muted: str) -> Widget:
    letter = Label(RANKS[rank].letter, 26, RANK_COLORS[rank], title=True, align="end")
    reading = Widget(Label(str(figure), 26, title=True), letter)
    lines = Column(Label(caption, 13, muted, title=True, shrink=True), reading, gap=-2)
    return DarkPanel(lines, (10, 6), fill="#ffffff0c", border="#ffffff24")


def _asks_to_go_on(prompt: Prompt, event: InputEvent) -> bool:
    is_ignored = isinstance(event, Press) and NO_RESTART.fullmatch(event.name)
    return not is_ignored and prompt.is_answered_by(event)


class Fallen(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self._deaf_until = session.time + DEAF_SECONDS
        world, theme = session.world, session.theme
        best = rank_of(world.style.best)
        result = f"You reached wave {world.wave} with a score of {world.score}."
        style = f"Best style this run: {RANKS[best].letter} — {RANKS[best].label}."
        reached = f"{world.wave} / {WAVES}" if world.ascent else world.wave
        wave = _figure("WAVE", reached, theme.text, theme.muted)
        score = _figure("SCORE", world.score, GOLD, theme.muted)
        self._prompt = Prompt(session, "Tap anywhere or press any key to dive back in.", size=17)
        content = Column(
            Column(Label("Fallen", 82, "#ff5560", title=True), underline(EMBER, PINK), gap=-10),
            Column(Label(result, 19, shrink=True), Grid(wave, score, narrowest=120)),
            Column(Label(style, 19, RANK_COLORS[best], shrink=True), _ladder(best)),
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
        if begins := self.session.time >= self._deaf_until and _asks_to_go_on(self._prompt, event):
            self.session.start()
        return begins


class Ascended(Hud):
    def __init__(self, session: Session[World], run: Ascent) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        muted, grade = session.theme.muted, grade_of(run)
        minutes, seconds = divmod(round(run.fought * DT), 60)
        marks = Grid(
            _mark("MEAN STYLE", mean_style(run), grade.style, muted),
            _mark("FIGHT TIME", f"{minutes}:{seconds:02}", grade.time, muted),
            _mark("HP LOST", run.damage_taken, grade.damage, muted),
            narrowest=110,
        )
        verdict = f"Grade {RANKS[grade.overall].letter}"
        result = Widget(
            Label(verdict, 26, RANK_COLORS[grade.overall], title=True),
            Label(f"Score {session.world.score}", 20, GOLD, title=True, align="end"),
        )
        upgrades = Emblems(size=38)
        upgrades.show(run.upgrades)
        self._prompt = Prompt(session, "Tap anywhere or press any key for the title.", size=17)
        title = Label("Ascended", 68, GOLD, title=True, shrink=True)
        content = Column(
            Column(title, underline(GOLD, PINK), gap=-8),
            Label(EPILOGUE, 16),
            marks,
            Column(result, _ladder(grade.overall), gap=4),
            upgrades,
            self._prompt,
            gap=12,
        )
        self.card = DarkPanel(
            content, (26, 16), radius=22, width=490, fill=FILL, border="#c89a3cf0"
        )
        self.add(Batch(BesideTheHero(self.card, RECORD_ROOM)), "wide-tall")
        self.update()

    def update(self) -> None:
        triumph = self.session.world.triumph
        self.visible = not self.session.paused
        self.fade(ease((triumph - TRIUMPH_APPEARS) / FADE))
        super().update()

    def handle(self, event: InputEvent) -> bool:
        is_listening = self.session.world.triumph >= TRIUMPH_DEAF
        if leaves := is_listening and _asks_to_go_on(self._prompt, event):
            self.session.show_menu()
        return leaves
