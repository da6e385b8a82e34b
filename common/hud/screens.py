"""The screens that every game has, in its own palette and language."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from common.hud.buttons import Button
from common.hud.label import Label
from common.hud.layout import Column
from common.hud.root import Modal
from common.session import Session
from common.theme import Theme

if TYPE_CHECKING:
    from common.app import App

SPANISH = {
    "PAUSED": "PAUSA",
    "Resume": "Continuar",
    "Restart": "Reiniciar",
    "Menu": "Menú",
    "Quit": "Salir",
    "Touch controls: on": "Controles táctiles: sí",
    "Touch controls: off": "Controles táctiles: no",
    "GAME OVER": "FIN DE LA PARTIDA",
    "PLAYER {} WINS": "GANA EL JUGADOR {}",
    "Score {}": "Puntuación {}",
    "Play again": "Jugar otra vez",
}


def translate(phrase: str, theme: Theme) -> str:
    return SPANISH[phrase] if theme.language == "es" else phrase


def _heading(text: str, theme: Theme) -> Label:
    return Label(text, 36, theme.accent, title=True, align="centre", shrink=True)


class PauseScreen(Modal):
    def __init__(self, app: App[Any]) -> None:
        theme = app.theme

        def touch_caption() -> str:
            return translate(f"Touch controls: {'on' if app.touch else 'off'}", theme)

        def switch_touch() -> None:
            app.touch = not app.touch
            touch.label.text = touch_caption()

        touch = Button(touch_caption(), switch_touch)
        restart = Button(translate("Restart", theme), app.start)
        menu = Button(translate("Menu", theme), app.show_menu)
        restart.visible = not app.in_menu
        menu.visible = not app.in_menu and app.has_menu
        content = Column(
            _heading(translate("PAUSED", theme), theme),
            Button(translate("Resume", theme), app.resume, primary=True),
            restart,
            touch,
            menu,
            Button(translate("Quit", theme), app.quit),
            gap=14,
        )
        fill = theme.panel[:7]  # Solid, since another card may be beneath it.
        super().__init__(content, theme, app.audio, width=400, on_back=app.resume)
        self.card.fill = fill


def default_ending(session: Session[Any]) -> None:
    theme, outcome = session.theme, session.match.outcome
    heading = translate("PLAYER {} WINS" if outcome.winner else "GAME OVER", theme)
    content = Column(
        _heading(heading.format(outcome.winner), theme),
        Label(translate("Score {}", theme).format(outcome.score), 20, align="centre"),
        Button(translate("Play again", theme), session.start, primary=True),
        gap=18,
    )
    Modal(content, theme, session.audio, width=400, delay=0.5)
