"""Runs a game in its window a frame at a time, on a clock of our own."""

from collections.abc import Callable
from typing import Any

from PIL import Image

from common.app import App
from common.flags import Flags
from common.game import Game
from common.sim import DT
from common.storage.folders import Storage
from common.window import Window


class Driver[W]:
    def __init__(
        self,
        game: Game[W],
        flags: Flags,
        window: Window,
        storage: Storage | None = None,
        make_app: Callable[..., App[W]] = App,
    ) -> None:
        """Unless it is given a `storage`, it neither reads nor writes the user's files."""
        self.now = 0.0
        self.app = make_app(game, flags, window, storage or Storage(), "driven", lambda: self.now)
        window.fps = 0
        self.base: Any = window.base
        self.frames(3, 0)

    def frames(self, count: int = 1, seconds: float = DT, *, draw: bool = True) -> None:
        """Each frame lasts `seconds`. With `draw` off they run, much faster, unseen."""
        self.base.win.set_active(draw)
        for _ in range(count):
            self.now += seconds
            self.base.taskMgr.step()
        self.base.win.set_active(True)

    def picture(self) -> Image.Image:
        self.frames(2, 0)
        return self.last_picture()

    def last_picture(self) -> Image.Image:
        """A frame or two behind, but with no more drawing."""
        return self.app.window.picture()
