"""Runs a game in its window a frame at a time, on a clock of our own."""

from PIL import Image

from common.app.loop import App
from common.app.screenshot import picture
from common.app.sources import LocalTicks, TickSource
from common.app.window import Window
from common.core.flags import Flags
from common.core.game import Game
from common.engine.patches.updates import run_tasks
from common.sim import DT
from common.storage.folders import Storage


class Driver[W]:
    def __init__(
        self,
        game: Game[W],
        flags: Flags,
        window: Window,
        storage: Storage | None = None,
        source: TickSource[W] | None = None,
    ) -> None:
        """Unless it is given a `storage`, it neither reads nor writes the user's files."""
        self.now = 0.0
        storage = storage or Storage()
        source = source or LocalTicks()
        self.app = App(game, flags, window, storage, "driven", source, clock=lambda: self.now)
        window.fps = 0
        self.base = window.base
        self.frames(3, 0)

    def frames(self, count: int = 1, seconds: float = DT, *, draw: bool = True) -> None:
        """Each frame lasts `seconds`. With `draw` off they run, much faster, unseen."""
        self.base.win.set_active(draw)
        for _ in range(count):
            self.now += seconds
            run_tasks()
        self.base.win.set_active(True)

    def picture(self) -> Image.Image:
        self.frames(2, 0)
        return self.last_picture()

    def last_picture(self) -> Image.Image:
        """A frame or two behind, but with no more drawing."""
        return picture()
