"""The title, the match and the defeat."""

from common import Session
from common.gfx import FlatCamera, Layer
from common.hud import Button, Column, FloatingText, Hud, Label, Modal
from hoja_del_alba.rules.tuning import ARENA_HEIGHT, ARENA_WIDTH
from hoja_del_alba.rules.world import World
from hoja_del_alba.view.actors import Crowd, HeroView
from hoja_del_alba.view.effects import Effects
from hoja_del_alba.view.hud import TITLE, MatchHud, flourish, touch_controls
from hoja_del_alba.view.scenery import Scenery

SUBTITLE = "Un samurái contra una oleada interminable. Aguanta, corta y encadena golpes."
SMALL_PRINT = "Funciona con teclado y controles táctiles."
FALL_SECONDS = 0.6  # He is seen to fall before the card covers him.


def show_title(session: Session[World]) -> None:
    _arena(session)
    _card(session, TITLE, SUBTITLE, "COMENZAR")
    session.audio.music("dusk", 0.7)


def show_match(session: Session[World]) -> None:
    camera, stage = _arena(session)
    Effects(session, stage, camera, Hud(session.theme).add(FloatingText()))
    MatchHud(session)
    touch_controls(session)
    session.audio.music("battle", 0.8)


def show_defeat(session: Session[World]) -> None:
    world = session.world
    tally = (
        f"Puntuación {world.score} · Enemigos derrotados {world.kills}"
        f" · Mejor racha {world.best_racha}"
    )
    _card(session, "CAÍSTE EN EL CREPÚSCULO", tally, "VOLVER A INTENTAR", FALL_SECONDS)
    session.audio.music("dusk", 0.4)


def _arena(session: Session[World]) -> tuple[FlatCamera, Layer]:
    camera, stage = FlatCamera(ARENA_WIDTH, ARENA_HEIGHT, below=0.36), Layer()
    Scenery(camera, stage)
    Crowd(session, stage)
    HeroView(session, stage)
    return camera, stage


def _card(session: Session[World], title: str, text: str, action: str, delay: float = 0) -> None:
    theme = session.theme
    heading = Label(
        title,
        54 if title == TITLE else 36,
        theme.accent,
        title=True,
        align="centre",
        shrink=title == TITLE,
    )
    content = Column(
        Column(heading, flourish(theme.accent), gap=2, align="centre"),
        Label(text, 18, align="centre", shrink=text != SUBTITLE),
        Button(action, session.start, primary=True, size=23),
        Label(SMALL_PRINT, 14, theme.muted, align="centre"),
        gap=22,
        align="centre",
    )
    Modal(content, theme, session.audio, width=600, dim="#07051470", delay=delay)
