"""The pause menu, and its list of moves."""

from collections.abc import Callable

from common.app.screens.controls import ControlsScreen
from common.app.screens.host import PauseHost
from common.app.screens.settings import SettingsScreen
from common.app.screens.sheet import Sheet
from common.core.words import translate
from common.engine.access import entities_of
from common.hud import Button, Column, Hint, Label, Modal, Row, Widget


class PauseScreen[W](Sheet):
    def __init__(self, app: PauseHost[W]) -> None:
        self.app = app
        playing = not app.in_menu
        on_a_ladder = app.game.climb_of(app.match.setup) is not None and not app.match.outcome.over
        restart = "Give up this fight" if on_a_ladder else "Restart"
        is_away = playing or (app.is_on_a_page and app.online is None)
        entries: list[tuple[str, Callable[[], object], bool]] = [
            (restart, app.start, playing and app.online is None),
            ("Moves", self.show_moves, playing and app.game.moves is not None),
            ("Controls", self.show_controls, True),
            ("Settings", self.show_settings, True),
            ("Menu", app.show_menu, is_away and app.has_menu),
            ("Play online", app.go_online, app.can_go_online and not (is_away and app.has_menu)),
            ("Quit", app.quit, True),
        ]
        resume = Button(translate("Resume", app.theme), app.resume, primary=True, size=17)
        others = [
            Button(translate(caption, app.theme), action, size=17)
            for caption, action, offered in entries
            if offered
        ]
        rows: list[Widget] = [resume, *others]
        title = "PAUSED" if app.online is None or not playing else "STILL PLAYING"
        super().__init__(title, rows, app.theme, app.audio, app.resume, width=380, gap=13)
        self._covered = entities_of(Modal)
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
        app = self.app
        theme = self.theme
        assert app.game.moves is not None
        rows: list[Widget] = []
        for owner, moves in app.game.moves(app.match.setup).items():
            rows.append(Label(owner, 18, theme.accent, title=True))
            for move in moves:
                top = Row(
                    Label(move.name, 15),
                    Hint(app, move.keys, 15, theme.accent, on_touch=None),
                    align="fill",
                )
                rows.append(Column(top, Label(move.detail, 13, theme.muted), gap=0))
        back = Button(translate("Back", theme), self.close_page, primary=True, size=15)
        rows += [Widget(), back]  # The empty row leaves room for the button's ring.
        self.open(Sheet("Moves", rows, theme, app.audio, self.close_page, width=680, gap=9))
