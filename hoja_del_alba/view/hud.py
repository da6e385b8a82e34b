"""The score, the health bar, the hint and the wave's banner."""

from collections.abc import Sequence
from typing import NamedTuple

from common import Session
from common.gfx import EMPTY, ease
from common.hud import Bar, Column, Drawing, Hint, Hud, Label, Panel, PauseButton, Row, Widget
from common.sim import ticks
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.palette import NIGHT
from hoja_del_alba.view.widgets import TITLE, flourish

HINT = "Mover: {A/D o ◀▶|left right} · Saltar: {Espacio|jump} · Cortar: {J / Z|attack}"
BANNER = ticks(seconds=2.2)
TIPS = {  # By wave.
    1: "Espera quieto y tu hoja se dora. Corta cuando destelle su espada: pararás el golpe.",
    2: "Salta cuando destelle su espada: fallará y quedará aturdido.",
}
BANNER_WITH_A_TIP = ticks(seconds=7)
SUN_HEIGHT = 116  # In a tall window the banner would be gold on gold, so it goes this much lower.
BANNER_FADE = ticks(seconds=0.35)
FADE_OUT = ticks(seconds=0.9)  # Once it is over, the card has the score.


class Heading(NamedTuple):
    title: str
    tip: str
    age: int  # Ticks.
    lasts: int
    keys: str = ""  # A Hint's template, under the tip.


class MatchHud(Hud):
    clears_the_sun = True

    def __init__(
        self,
        session: Session[World],
        hint: str = HINT,
        in_the_status: Sequence[Widget] = (),
        below: Sequence[Widget] = (),
    ) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        theme = session.theme
        self.score = Label("", 18, title=True, shrink=True, lead=TITLE)
        health = session.world.hero.health / tuning.HEALTH
        self.health = Bar(("#ff3f6c", "#ffa23e"), health, height=9)
        self.life = Label("", 13, theme.muted)
        self.wave = Label("", 13, theme.muted)
        figures = Row(self.life, self.wave, align="fill")
        status = Column(self.score, self.health, figures, *in_the_status, gap=5)
        self.hint = Panel(Hint(session, hint, 15, shrink=True), (14, 9))
        corner = Row(self.hint, PauseButton(session), align="end")
        top = Row(Panel(status, (16, 9), width=448), corner, align="fill", vertical="start")
        self.banner = Label("", 44, theme.accent, title=True, align="centre", shrink=True)
        self.banner.cast_shadow(NIGHT, offset=(0.04, 0.05))
        self.tip = Hint(session, "", 17, align="centre")
        self.tip_panel = Panel(self.tip, (16, 9), width=440)
        self.title = Column(self.banner, flourish(theme.accent), gap=0, align="centre")
        self.heading = Column(self.title, self.tip_panel, gap=10, align="centre")
        self.under_the_sun = Drawing(1, SUN_HEIGHT, lambda width, height: EMPTY)
        self.add(Column(top, *below, self.under_the_sun, self.heading, gap=14), "top-wide")

    @property
    def stage_name(self) -> str:
        return f"Oleada {self.session.world.wave}"

    @property
    def heading_now(self) -> Heading | None:
        world = self.session.world
        tip = TIPS.get(world.wave, "")
        lasts = BANNER_WITH_A_TIP if tip else BANNER
        return Heading(self.stage_name.upper(), tip, world.elapsed % tuning.WAVE, lasts)

    def update(self) -> None:
        world = self.session.world
        if world.since_the_end:
            self.fade(1 - ease(world.since_the_end / FADE_OUT))
            self.enabled = world.since_the_end < FADE_OUT
        self.score.text = f"{TITLE} · Puntos {world.score} · Racha {world.racha}"
        self.health.value = world.hero.health / tuning.HEALTH
        self.life.text = f"Vida {world.hero.health}"
        self.wave.text = self.stage_name
        self.under_the_sun.visible = self.clears_the_sun and self.area.height > self.area.width
        self._show(None if self.session.match.outcome.over else self.heading_now)
        super().update()

    def _show(self, heading: Heading | None) -> None:
        self.heading.visible = heading is not None and 0 <= heading.age < heading.lasts
        if heading and self.heading.visible:
            self.banner.text = heading.title
            self.title.visible = bool(heading.title)
            self.tip.template = f"{heading.tip}\n{heading.keys}".strip()
            self.tip.on_touch = heading.tip
            self.tip.animate(0)
            self.tip_panel.visible = bool(heading.tip)
            self.heading.fade(ease(min(heading.age, heading.lasts - heading.age) / BANNER_FADE))
