"""What the kit's own screens need of the app."""

from typing import Protocol

from common.app.preferences import Preferences
from common.app.sources import Online
from common.core.flags import Flags
from common.core.game import Game
from common.core.session import Controls, Session


class PauseHost[W](Session[W], Protocol):
    game: Game[W]
    flags: Flags
    preferences: Preferences
    in_menu: bool
    online: Online | None

    def resume(self) -> None: ...
    def quit(self) -> None: ...
    def set_controls(self, controls: Controls) -> None: ...
