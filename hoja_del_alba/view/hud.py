"""The score, the health bar, the hint, the wave's banner and the touch buttons."""

from common import Session
from common.gfx import Shape, ease, ellipse, gradient, polygon, rect
from common.hud import (
    Bar,
    Column,
    Drawing,
    Hint,
    Hud,
    Label,
    Panel,
    PauseButton,
    RoundButton,
    Row,
    TouchControls,
)
from common.sim import ticks
from hoja_del_alba.rules import tuning
from hoja_del_alba.rules.world import World

TITLE = "HOJA DEL ALBA"
HINT = "Mover: {A/D o ◀▶|left right} · Saltar: {Espacio|jump} · Cortar: {J / Z|attack}"
BANNER = ticks(seconds=2.2)
BANNER_FADE = ticks(seconds=0.35)
FADE_OUT = ticks(seconds=0.9)  # Once he has fallen, the card has the score.


def flourish(color: str) -> Drawing:
    """A rule that fades at both ends, with a diamond in the middle."""

    def art(width: float, height: float) -> Shape:
        middle, y = width / 2, height / 2
        left = rect(0, y - 0.5, middle - 10, 1, gradient((0, 0), (middle, 0), color + "00", color))
        diamond = polygon([(-5, 0), (0, -4), (5, 0), (0, 4)], color).moved(middle, y)
        return left + left.scaled(-1, 1).moved(width) + diamond

    return Drawing(260, 8, art)


class MatchHud(Hud):
    def __init__(self, session: Session[World]) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        theme = session.theme
        self.score = Label("", 18, title=True, shrink=True, lead=TITLE)
        self.health = Bar(
            ("#ff3f6c", "#ffa23e"), session.world.hero.health / tuning.HEALTH, height=9
        )
        self.life = Label("", 13, theme.muted)
        self.wave = Label("", 13, theme.muted)
        status = Column(self.score, self.health, Row(self.life, self.wave, align="fill"), gap=5)
        hint = Panel(Hint(session, HINT, 15, shrink=True), (14, 9))
        corner = Row(hint, PauseButton(session))
        top = Row(Panel(status, (16, 9), width=448), corner, align="fill", vertical="start")
        self.banner = Label("", 44, theme.accent, title=True, align="centre", shrink=True)
        self.heading = Column(self.banner, flourish(theme.accent), gap=0, align="centre")
        self.add(Column(top, self.heading, gap=14), "top-wide")

    def update(self) -> None:
        world = self.session.world
        if world.hero.since_falling:
            self.set_alpha_scale(1 - ease(world.hero.since_falling / FADE_OUT))
            if world.hero.since_falling >= FADE_OUT:
                self.enabled = False
        self.score.text = f"{TITLE} · Puntos {world.score} · Racha {world.racha}"
        self.health.value = world.hero.health / tuning.HEALTH
        self.life.text = f"Vida {world.hero.health}"
        self.wave.text = f"Oleada {world.wave}"
        age = world.elapsed % tuning.WAVE
        self.heading.visible = age < BANNER and not self.session.match.outcome.over
        if self.heading.visible:
            self.banner.text = f"OLEADA {world.wave}"
            self.heading.node.set_alpha_scale(ease(min(age, BANNER - age) / BANNER_FADE))
        super().update()


def arrow(degrees: float, color: str) -> Shape:
    outline = [(15, 0), (0, 14), (0, 5), (-13, 5), (-13, -5), (0, -5), (0, -14)]
    return polygon(outline, color).turned(degrees)


def crossed_swords(color: str) -> Shape:
    blade = polygon([(-12, -2.6), (24, -2.6), (31, 0), (24, 2.6), (-12, 2.6)], color)
    hilt = rect(-15, -8, 3.4, 16, "#ffd479") + rect(-25, -2, 10, 4, color)
    sword = blade + hilt + ellipse(-26, 0, 3, 3, "#ffd479")
    return sword.turned(45) + sword.turned(135)


def touch_controls(session: Session[World]) -> None:
    ink, controls = session.theme.text, TouchControls(session)
    left, right = RoundButton("left", arrow(180, ink)), RoundButton("right", arrow(0, ink))
    jump = RoundButton("jump", arrow(90, ink))
    attack = RoundButton("attack", crossed_swords(ink), radius=47, fill="#c0343cd0")
    controls.add(Row(left, right, gap=16), "bottom-left", (22, 20))
    controls.add(Row(jump, attack, gap=16, vertical="end"), "bottom-right", (22, 20))
