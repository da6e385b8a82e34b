"""What the pause menu and its pages need of the app."""

from typing import Protocol

from common.app.preferences import Preferences
from common.core.game import Game
from common.core.session import Controls, Session


class PauseHost[W](Session[W], Protocol):
    game: Game[W]
    preferences: Preferences
    in_menu: bool

    def resume(self) -> None: ...
    def quit(self) -> None: ...
    def set_controls(self, controls: Controls) -> None: ...
