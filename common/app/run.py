"""From a game's script to its window."""

import sys
from concurrent.futures import Future
from pathlib import Path

from common.app.memory import loading
from common.core.catalog import home_of
from common.core.errors import need_a_working_directory, one_line_errors
from common.core.flags import parse_flags
from common.core.game import Game, HandedOver, ToolsMain, later, name_of
from common.core.manifest import id_of

CALL_FOR = later("common.app.online.call:call_for")
GO_ONLINE = later("common.app.online.pages:begin")


def run[W](game: Game[W]) -> None:
    """Read the command line, open the window and play until it closes."""
    main = sys.modules["__main__"]
    if isinstance(main, ToolsMain):
        raise HandedOver(game)
    with one_line_errors(), loading():
        need_a_working_directory()
        flags = parse_flags(sys.argv[1:], game.title, game.options)
        call = CALL_FOR(game, flags) if flags.goes_online else None
        # The engine loads only now, so that a wrong flag is refused at once.
        from common.app.capture import recorded
        from common.app.late_sounds import LateSounds
        from common.app.loop import App
        from common.app.sources import LocalTicks
        from common.app.window import Window
        from common.storage.folders import Storage

        # They may import the kit too, which two threads must not load at once.
        sounds = LateSounds(game.sounds)
        if game.menu is None or flags.demo or flags.setup:
            sounds.begin()
        script = Path(getattr(main, "__file__", game.title))
        window = Window(game.title, flags)
        window.show_icon_of(script)
        storage = Storage.of_the_user()
        app = App(
            game,
            flags,
            window,
            storage,
            name_of(script),
            LocalTicks[W](),
            sounds=Future(),
            stored_as=id_of(home_of(script)),
        )
        sounds.hand_to(app.mixer)
        if flags.goes_online:
            GO_ONLINE(app, call)
        try:
            app.open_next_scene()
        except ImportError:
            if sounds.future:  # If it was importing the same module, it has the true cause.
                sounds.future.result()
            raise
    with recorded(app):
        window.run()
