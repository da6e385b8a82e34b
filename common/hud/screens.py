"""The screens that every game has, in its own palette and language."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from common.engine import ursina
from common.hud.buttons import Button
from common.hud.controls_screen import ControlsScreen
from common.hud.hint import Hint
from common.hud.label import Label
from common.hud.layout import Column, Row
from common.hud.root import Modal
from common.hud.settings_screen import SettingsScreen
from common.hud.sheet import Sheet, heading
from common.hud.toast import Toast
from common.hud.widget import Widget
from common.hud.words import translate
from common.session import Session
from common.storage.records import Best
from common.theme import Theme

if TYPE_CHECKING:
    from common.app import App

ENDING_DELAY = 0.5


class PauseScreen(Sheet):
    def __init__(self, app: App[Any]) -> None:
        self.app = app
        playing = not app.in_menu
        entries: list[tuple[str, Callable[[], object], bool]] = [
            ("Resume", app.resume, True),
            ("Restart", app.start, playing),
            ("Moves", self.show_moves, playing and app.game.moves is not None),
            ("Controls", self.show_controls, True),
            ("Settings", self.show_settings, True),
            ("Menu", app.show_menu, playing and app.has_menu),
            ("Quit", app.quit, True),
        ]
        rows: list[Widget] = [
            Button(translate(caption, app.theme), action, primary=caption == "Resume", size=17)
            for caption, action, offered in entries
            if offered
        ]
        super().__init__("PAUSED", rows, app.theme, app.audio, app.resume, width=380, gap=13)
        self._covered = [e for e in ursina.scene.entities if e and isinstance(e, Modal)]
        for card in self._covered:
            card.hide()

    def on_destroy(self) -> None:
        for card in filter(None, self._covered):
            card.show()
        super().on_destroy()

    def show_settings(self) -> None:
        self.open(SettingsScreen(self.app.preferences, self.theme, self.app.audio, self.close_page))

    def show_controls(self) -> None:
        self.open(ControlsScreen(self.app, self.close_page))

    def show_moves(self) -> None:
        app, theme = self.app, self.theme
        assert app.game.moves is not None
        rows: list[Widget] = []
        for owner, moves in app.game.moves(app.match.setup).items():
            rows.append(Label(owner, 18, theme.accent, title=True))
            for move in moves:
                top = Row(
                    Label(move.name, 15), Hint(app, move.keys, 15, theme.accent), align="fill"
                )
                rows.append(Column(top, Label(move.detail, 13, theme.muted), gap=0))
        back = Button(translate("Back", theme), self.close_page, primary=True, size=15)
        rows += [Widget(), back]  # The empty row leaves room for the button's ring.
        self.open(Sheet("Moves", rows, theme, app.audio, self.close_page, width=680, gap=9))


def announce_records(broken: Mapping[str, Best], theme: Theme) -> None:
    title = translate("NEW RECORD", theme)
    records = (f"{translate(name, theme)} {best}" for name, best in broken.items())
    Toast(" · ".join([title, *records]), theme, lead=title, seconds=math.inf, delay=ENDING_DELAY)


def default_ending(session: Session[Any]) -> None:
    theme, outcome = session.theme, session.match.outcome
    title = translate("PLAYER {} WINS" if outcome.winner else "GAME OVER", theme)
    content = Column(
        heading(title.format(outcome.winner), theme),
        Label(f"{translate('Score', theme)} {outcome.score}", 20, align="centre"),
        Button(translate("Play again", theme), session.start, primary=True),
        gap=18,
    )
    Modal(content, theme, session.audio, width=400, delay=ENDING_DELAY)
