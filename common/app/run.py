"""From a game's script to its window."""

import gc
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from common.core.catalog import home_of
from common.core.errors import need_a_working_directory, one_line_errors
from common.core.flags import parse_flags
from common.core.game import Game, HandedOver, ToolsMain, later, name_of
from common.core.manifest import id_of
from common.core.threads import taking_turns_often

CALL_FOR = later("common.app.online.call:call_for")
GO_ONLINE = later("common.app.online.pages:begin")


def run[W](game: Game[W]) -> None:
    """Read the command line, open the window and play until it closes."""
    main = sys.modules["__main__"]
    if isinstance(main, ToolsMain):
        raise HandedOver(game)
    with one_line_errors(), _loading():
        need_a_working_directory()
        flags = parse_flags(sys.argv[1:], game.title, game.options)
        call = CALL_FOR(game, flags) if flags.goes_online else None
        # The engine loads only now, so that a wrong flag is refused at once.
        from common.app.capture import recorded
        from common.app.loop import App
        from common.app.sources import LocalTicks
        from common.app.window import Window
        from common.storage.folders import Storage

        # They are synthesized meanwhile, and the first scene does not wait for them. They may
        # import the kit too, which two threads must not load at once.
        sounds = ThreadPoolExecutor(1).submit(game.sounds)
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
            sounds=sounds,
            stored_as=id_of(home_of(script)),
        )
        if flags.goes_online:
            GO_ONLINE(app, call)
        try:
            app.open_next_scene()
        except ImportError:
            sounds.result()  # If that thread was importing the same module, it has the true cause.
            raise
        gc.freeze()
    del sounds  # Once the mixer has them, their samples can go.
    with recorded(app):
        window.run()


@contextmanager
def _loading() -> Iterator[None]:
    """Nothing that loading makes is garbage, and its two threads should take turns often."""
    gc.disable()
    try:
        with taking_turns_often():
            yield
    finally:
        gc.enable()
