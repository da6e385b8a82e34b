"""The score, the health bar, the hint and the wave's banner."""

from common import Session
from common.gfx import EMPTY, ease
from common.hud import Bar, Column, Drawing, Hint, Hud, Label, Panel, PauseButton, Row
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
FADE_OUT = ticks(seconds=0.9)  # Once he has fallen, the card has the score.


class MatchHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        theme = session.theme
        self.score = Label("", 18, title=True, shrink=True, lead=TITLE)
        health = session.world.hero.health / tuning.HEALTH
        self.health = Bar(("#ff3f6c", "#ffa23e"), health, height=9)
        self.life = Label("", 13, theme.muted)
        self.wave = Label("", 13, theme.muted)
        status = Column(self.score, self.health, Row(self.life, self.wave, align="fill"), gap=5)
        hint = Panel(Hint(session, HINT, 15, shrink=True), (14, 9))
        corner = Row(hint, PauseButton(session))
        top = Row(Panel(status, (16, 9), width=448), corner, align="fill", vertical="start")
        self.banner = Label("", 44, theme.accent, title=True, align="centre", shrink=True)
        self.banner.cast_shadow(NIGHT, offset=(0.04, 0.05))
        self.tip = Label("", 17, align="centre")
        self.tip_panel = Panel(self.tip, (16, 9), width=440)
        title = Column(self.banner, flourish(theme.accent), gap=0, align="centre")
        self.heading = Column(title, self.tip_panel, gap=10, align="centre")
        self.under_the_sun = Drawing(1, SUN_HEIGHT, lambda width, height: EMPTY)
        self.add(Column(top, self.under_the_sun, self.heading, gap=14), "top-wide")

    def update(self) -> None:
        world = self.session.world
        if world.hero.since_falling:
            self.fade(1 - ease(world.hero.since_falling / FADE_OUT))
            self.enabled = world.hero.since_falling < FADE_OUT
        self.score.text = f"{TITLE} · Puntos {world.score} · Racha {world.racha}"
        self.health.value = world.hero.health / tuning.HEALTH
        self.life.text = f"Vida {world.hero.health}"
        self.wave.text = f"Oleada {world.wave}"
        self.under_the_sun.visible = self.area.height > self.area.width
        age = world.elapsed % tuning.WAVE
        lasts = BANNER_WITH_A_TIP if world.wave in TIPS else BANNER
        self.heading.visible = age < lasts and not self.session.match.outcome.over
        if self.heading.visible:
            self.banner.text = f"OLEADA {world.wave}"
            self.tip.text = TIPS.get(world.wave, "")
            self.tip_panel.visible = world.wave in TIPS
            self.heading.fade(ease(min(age, lasts - age) / BANNER_FADE))
        super().update()
