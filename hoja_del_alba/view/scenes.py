"""The title, the match and the defeat."""

from common import Session
from common.hud import Button, Column, Label, Modal
from common.sim import DT
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.hud import TITLE, MatchHud, flourish, touch_controls
from hoja_del_alba.view.poster import CARD_WIDTH
from hoja_del_alba.view.stage import FALL, MatchStage, TitleStage

SUBTITLE = "Un samurái contra una oleada interminable. Aguanta, corta y encadena golpes."
SMALL_PRINT = "Funciona con teclado y controles táctiles."


def show_title(session: Session[World]) -> None:
    TitleStage(session)
    _card(session, TITLE, SUBTITLE, "COMENZAR")
    session.audio.music("dusk", 0.7)


def show_match(session: Session[World]) -> None:
    MatchStage(session)
    MatchHud(session)
    touch_controls(session)
    if session.world.hero.health:
        session.audio.music("battle", 0.8)


def show_defeat(session: Session[World]) -> None:
    world = session.world
    tally = (
        f"Puntuación {world.score} · Enemigos derrotados {world.kills}"
        f" · Mejor racha {world.best_racha}"
    )
    delay = max(0, FALL - world.hero.since_falling) * DT
    _card(session, "CAÍSTE EN EL CREPÚSCULO", tally, "VOLVER A INTENTAR", delay)
    session.audio.music("dusk", 0.4)


def _card(session: Session[World], title: str, text: str, action: str, delay: float = 0) -> None:
    theme = session.theme
    heading = Label(
        title,
        50 if title == TITLE else 36,
        theme.accent,
        title=True,
        align="centre",
        shrink=title == TITLE,
    )
    content = Column(
        Column(heading, flourish(theme.accent), gap=2, align="centre"),
        Label(text, 19, align="centre", shrink=text != SUBTITLE),
        Button(action, session.start, primary=True, size=23),
        Label(SMALL_PRINT, 14, theme.muted, align="centre"),
        gap=20,
        align="centre",
    )
    back = None if title == TITLE else session.show_menu
    modal = Modal(content, theme, session.audio, width=CARD_WIDTH, delay=delay, on_back=back)
    veil = modal.widgets()[0]
    veil.visible = False  # The stage dims its own scenery, for nothing, and leaves him bright.
