"""The hub's window: a card for each game, and what happens while one runs."""

import sys
import time
from collections.abc import Callable
from functools import partial

from common.app.preferences import Preferences
from common.app.screens.settings import SettingsScreen
from common.app.screens.toast import show_notices
from common.app.window import Window
from common.audio.mixer import Mixer
from common.core.catalog import Listing, find_games, folders_changed, listing_of
from common.core.events import InputEvent, Press
from common.core.flags import Flags
from common.core.keys import pad_label
from common.core.theme import Theme
from common.engine import Entity, ursina
from common.engine.access import audio_manager
from common.gfx.slab import CLEAR
from common.hud import (
    Box,
    Button,
    Column,
    Grid,
    Hud,
    Label,
    Modal,
    Panel,
    Row,
    Scroll,
    Size,
    Widget,
)
from common.input.devices import devices
from common.launcher.backdrop import Backdrop
from common.launcher.cards import WARNING, Card
from common.launcher.online import online_choices
from common.launcher.running import RunningGame
from common.storage.folders import Storage

THEME = Theme(accent="#ffd479", accent_end="#ff8a4c", panel="#0b0e1cd8", border="#ffffff26")
HINT = "Arrows choose · Enter, pad {} or a click plays · Esc closes"
RESTING_FPS = 10
RESTING_DRAW_SECONDS = 1.0
DEAF_SECONDS = 0.35  # The press that quit a game must not start it again.


class Heading(Widget):
    """Words on the left, which wrap, and buttons on the right."""

    def measure(self, width: float) -> Size:
        words, button = self.children
        return width, words.measure(width - button.measure(width)[0] - 12)[1]

    def arrange(self, box: Box) -> None:
        (words, button) = self.children
        size = self.children[1].measure(box.width)
        words.place(box._replace(width=box.width - size[0] - 12))
        button.place(Box(box.x + box.width - size[0], box.y + 4, *size))


class Menu(Entity):
    def __init__(self, window: Window, find: Callable[[], list[Listing]], storage: Storage) -> None:
        super().__init__()
        self.storage = storage
        self._find = find
        self.window = window
        self.mixer = Mixer(audio_manager(), {})
        self.preferences = Preferences(storage.settings.read(), storage, window, self.mixer)
        self.running: RunningGame | None = None
        self.notice: Modal | None = None
        self._title = ""
        self._fps = window.fps
        self._started = self._drawn = self._deaf_until = 0.0
        self._folders_changed = folders_changed()
        self._lay_out(find())
        devices().listeners.insert(0, self._on_input)

    def _look_again(self) -> None:
        """A game that has just been made, or changed, shows without a restart."""
        self._folders_changed = folders_changed()
        if (games := self._find()) != [card.game for card in self.cards]:
            focus = self.hud.focus
            devices().listeners.remove(self._while_away)
            for entity in (self.backdrop, self.hud):
                ursina.destroy(entity)
            self._lay_out(games)
            if isinstance(focus, Card):
                same = (card for card in self.cards if card.game.name == focus.game.name)
                self.hud.focus = next(same, self.hud.focus)

    def _lay_out(self, games: list[Listing]) -> None:
        self.hud = Hud(THEME, self.mixer)
        aspect = 16 / 9 if len(games) <= 3 else 2.5
        self.cards = cards = [
            Card(game, THEME, aspect, partial(self.start, game)) for game in games
        ]
        self._hint = Label(HINT.format("A"), 14, THEME.muted)
        title = Column(
            Label("URSINA GAME HUB", 30, title=True, lead="URSINA", shrink=True),
            self._hint,
            gap=0,
        )
        heading = Heading(title, self._buttons())
        nothing = Label("No games here. A game is a folder with a main.py.", 18, align="centre")
        grid = Grid(*cards, narrowest=330, widest=720, gap=20) if cards else nothing
        page = Panel(Column(heading, grid, gap=16), (14, 0), width=1280, fill=CLEAR, border=CLEAR)
        self.hud.add(Scroll(page), "wide-tall", (0, 0))
        self.hud.focus = cards[0] if cards else None
        self._show_stored()
        self.backdrop = Backdrop(self.hud)
        devices().listeners.append(self._while_away)

    def _buttons(self) -> Row:
        online = Button("Online", self._show_online, size=14)
        return Row(online, Button("Settings", self._show_settings, size=14), gap=12)

    def _show_online(self) -> None:
        content = online_choices(
            [card.game for card in self.cards], THEME, self.start, self._dismiss
        )
        self.notice = Modal(content, THEME, self.mixer, width=600, on_back=self._dismiss)
        self.notice.card.fill = THEME.panel[:7]

    def _show_stored(self) -> None:
        for card in self.cards:
            card.show_stored(self.storage)

    def _show_settings(self) -> None:
        self.notice = SettingsScreen(self.preferences, THEME, self.mixer, self._dismiss)

    def start(self, game: Listing, *flags: str) -> None:
        self._dismiss()
        if game.script is not None:
            game = listing_of(game.script)  # It may have been mended, or removed.
        if game.problem or game.script is None:
            self._report(f"{game.title} cannot start", game.problem or "")
            return
        self.running = RunningGame(game.script, *flags)
        self._title = game.title
        self._started = time.monotonic()
        content = Column(
            Label(
                f"Playing {game.title}", 28, THEME.accent, title=True, align="centre", most_lines=3
            ),
            Label("The hub rests until the game closes.", 16, THEME.muted, align="centre"),
        )
        self.notice = Modal(content, THEME)

    def update(self) -> None:
        self.mixer.update(ursina.time.dt)
        self._hint.text = HINT.format(pad_label("pad_a", devices().pad_make))
        show_notices(self.storage.notices, THEME)
        if self.running is None:
            if self.notice is None and self._folders_changed != folders_changed():
                self._look_again()
            return
        now = time.monotonic()
        if self.running.ended:
            self._come_back(self.running.last_words())
        elif now - self._started > 0.3:  # Once the notice has faded in.
            due = now - self._drawn > RESTING_DRAW_SECONDS
            self._drawn = now if due else self._drawn
            self.window.fps = RESTING_FPS
            self.window.base.win.set_active(due)

    def _come_back(self, crash: str | None) -> None:
        self.running = None
        self._deaf_until = time.monotonic() + DEAF_SECONDS
        self.window.fps = self._fps
        self.window.base.win.set_active(True)
        self.window.come_forward()
        self._dismiss()
        self.preferences.settings = self.storage.settings.read()  # The game may have changed them.
        self._show_stored()
        self.preferences.apply()
        if crash is not None:
            self._report(f"{self._title} crashed", crash)

    def _report(self, heading: str, details: str) -> None:
        content = Column(
            Label(heading, 26, WARNING, title=True, most_lines=2),
            Panel(Label(details, 13), fill="#00000070"),
            Row(Button("Back to the games", self._dismiss, primary=True), align="end"),
            gap=16,
        )
        self.notice = Modal(content, THEME, self.mixer, width=900, on_back=self._dismiss)
        self.notice.card.fill = THEME.panel[:7]

    def _dismiss(self) -> None:
        if self.notice is not None:
            ursina.destroy(self.notice)
            self.notice = None

    def _while_away(self, event: InputEvent) -> bool:
        """Keeps everything from the cards while a game runs. Esc still closes the hub."""
        if self.running is not None:
            return not (isinstance(event, Press) and event.name == "escape")
        return time.monotonic() < self._deaf_until

    def _on_input(self, event: InputEvent) -> bool:
        match event:
            case Press("escape", True):
                sys.exit(0)
            case Press("f11", True):
                self.preferences.toggle_fullscreen()
        return False


def open_menu(fps: int | None = None) -> None:
    window = Window("Ursina Game Hub", Flags(fps=fps, fits_the_screen=fps is None))
    Menu(window, find_games, Storage.of_the_user())
    window.run()
