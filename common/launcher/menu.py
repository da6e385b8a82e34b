"""The hub's window: its page of games, the dialogs over that, and what happens while one runs."""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common.app.memory import loading, tidy_memory
from common.app.preferences import Preferences
from common.app.screens.settings import SettingsScreen
from common.app.screens.toast import show_notices
from common.app.window import Window
from common.audio.mixer import Mixer
from common.core.catalog import Listing, find_games, read_in_full
from common.core.events import InputEvent, Press
from common.core.flags import Flags
from common.engine import Entity, ursina
from common.engine.access import audio_manager
from common.hud import Column, Label, Modal
from common.input.devices import devices
from common.launcher import tools
from common.launcher.backdrop import Backdrop
from common.launcher.collection import Collection
from common.launcher.look import THEME, WARNING, note
from common.launcher.new_game import NewGame
from common.launcher.online import is_for_two, online_dialog
from common.launcher.page import Page
from common.launcher.running import Child, Starter
from common.storage.folders import Storage

RESTING_FPS = 10
RESTING_DRAW_SECONDS = 1.0
DEAF_SECONDS = 0.35  # The press that quit a game must not start it again.
SPARE_AFTER_FRAMES = 3  # So that the first need not share a core with it.


class Menu(Entity):
    def __init__(
        self,
        window: Window,
        find: Callable[[], list[Listing]],
        storage: Storage,
        *,
        keeps_a_spare: bool = False,
    ) -> None:
        super().__init__()
        self.storage = storage
        self.window = window
        self.mixer = Mixer(audio_manager(), {})
        self.preferences = Preferences(storage.settings.read(), storage, window, self.mixer)
        self.collection = Collection(find, storage)
        self.starter = Starter()
        self.running: Child | None = None
        self.notice: Modal | None = None
        self._keeps_a_spare = keeps_a_spare
        self._frames = 0
        self._title = ""
        self._fps = window.fps
        self._started = self._drawn = self._deaf_until = 0.0
        buttons = {
            "New game": self._show_new_game,
            "Online": self._show_online,
            "Settings": self._show_settings,
        }
        self.hud = Page(
            self.collection,
            storage,
            self.mixer,
            play=self.start,
            show_tools=self._show_tools,
            buttons=buttons,
        )
        self.backdrop = Backdrop(self.hud)
        devices().listeners.insert(0, self._on_input)
        devices().listeners.append(self._while_away)

    def start(self, game: Listing, *flags: str) -> None:
        game = read_in_full(game)  # It may have been mended, or removed.
        if game.problem or game.script is None:
            self._report(f"{game.title} cannot start", game.problem or "")
            return
        self._rest(game, f"Playing {game.title}", self.starter.start(game.script, flags))

    def update(self) -> None:
        self.mixer.update(ursina.time.dt)
        self.hud.may_flash = not self.preferences.settings.reduced_flashing
        show_notices(self.storage.notices, THEME)
        if self.running is not None:
            self._wait_for(self.running)
            return
        self._frames += 1
        if self._keeps_a_spare and self._frames > SPARE_AFTER_FRAMES:
            self.starter.prepare()
        if self.notice is None and self.collection.has_changed():
            self._show_the_games_again()

    def close(self) -> None:
        """Ends the spare process, and any export. A game that runs is left alone."""
        self._dismiss()
        self.starter.close()

    def _show_the_games_again(self) -> None:
        self.hud.show_games(self.hud.chosen)
        tidy_memory()

    # Dialogs.

    def _show(self, notice: Modal | None) -> None:
        if self.notice is not None:
            ursina.destroy(self.notice)
        self.notice = notice
        self.hud.is_covered = notice is not None

    def _dismiss(self) -> None:
        self._show(None)

    def _report(self, heading: str, details: str, color: str = WARNING) -> None:
        self._show(tools.report_dialog(heading, details, self.mixer, self._dismiss, color))

    def _show_settings(self) -> None:
        self._show(SettingsScreen(self.preferences, THEME, self.mixer, self._dismiss))

    def _show_online(self) -> None:
        self._show(online_dialog(self.hud.shelf.games, self.start, self.mixer, self._dismiss))

    def _show_new_game(self) -> None:
        self._show(NewGame(self._welcome, self.mixer, self._dismiss))

    def _welcome(self, name: str) -> None:
        self._dismiss()
        self.collection.look_again()
        self.hud.search.write("")
        for game in self.collection.games:
            if game.folder == Path(name).resolve():
                self.hud.show_games(game)
                self._show_tools(game)

    def _show_tools(self, game: Listing) -> None:
        game = read_in_full(game)
        actions: dict[str, tools.Action] = {"Play": partial(self.start, game)}
        if (script := game.script) is not None:
            actions["Open in dev, with live reload"] = partial(self._command, game, "dev", script)
            actions["Watch a recording"] = partial(self._show_recordings, game, script)
            actions["Export a zip"] = partial(self._show_systems, game, script)
        if is_for_two(game):
            actions["Host online"] = partial(self.start, game, "--host")
            actions["Join online"] = partial(self.start, game, "--join")
        self._show(tools.tools_dialog(game, actions, self.mixer, self._dismiss))

    def _show_recordings(self, game: Listing, script: Path) -> None:
        files = self.storage.recordings_of(game.name)
        watch = partial(self._command, game, "replay", f"--game={script}")
        back = partial(self._show_tools, game)
        self._show(tools.recordings_dialog(game.name, files, watch, self.mixer, back))

    def _show_systems(self, game: Listing, script: Path) -> None:
        back = partial(self._show_tools, game)

        def export(system: str) -> None:
            self._show(tools.Exporting(script, system, report, self.mixer, back))

        def report(child: Child) -> None:
            if child.has_failed:
                self._report(f"{game.title} was not exported", child.last_words())
            else:
                *notes, path = child.last_words().splitlines()
                details = "\n".join([str(Path(path).absolute()), "", *notes])
                self._report(f"{game.title} is exported", details, THEME.accent)

        self._show(tools.systems_dialog(export, self.mixer, back))

    # While a game runs.

    def _command(self, game: Listing, *words: str | Path) -> None:
        self._rest(game, f"{game.title} is open", Child.of_the_command(*words))

    def _rest(self, game: Listing, heading: str, child: Child) -> None:
        self.running = child
        self.collection.note_played(game)
        self._title = game.title
        self._started = time.monotonic()
        title = Label(heading, 28, THEME.accent, title=True, align="centre", most_lines=3)
        self._show(Modal(Column(title, note("The hub rests until the game closes.")), THEME))
        self.window.fps = RESTING_FPS  # At once, since the game is loading.

    def _wait_for(self, child: Child) -> None:
        now = time.monotonic()
        if child.ended:
            self._come_back(child)
        elif now - self._started > 0.3:  # Once the notice has faded in.
            due = now - self._drawn > RESTING_DRAW_SECONDS
            self._drawn = now if due else self._drawn
            self.window.base.win.set_active(due)

    def _come_back(self, child: Child) -> None:
        self.running = None
        self._deaf_until = time.monotonic() + DEAF_SECONDS
        self.window.fps = self._fps
        self.window.base.win.set_active(True)
        self.window.come_forward()
        self._dismiss()
        self.preferences.settings = self.storage.settings.read()  # The game may have changed them.
        self.preferences.apply()
        self.collection.look_again()
        self._show_the_games_again()
        last_words = child.last_words()
        if child.has_failed:
            self._report(f"{self._title} crashed", last_words)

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
    with loading():
        window = Window("Ursina Game Hub", Flags(fps=fps, fits_the_screen=fps is None))
        find = partial(find_games, at_a_glance=True)
        menu = Menu(window, find, Storage.of_the_user(), keeps_a_spare=True)
    try:
        window.run()
    finally:
        menu.close()
