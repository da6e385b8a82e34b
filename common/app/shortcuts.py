"""What every game does with the input that its scene has left: pause, fullscreen, F9 and F12."""

from typing import Protocol

from common.app.screens.host import PauseHost
from common.app.screenshot import save_screenshot
from common.app.sources import TickSource
from common.core.events import InputEvent, Interruption, Pointer, Press
from common.core.keys import PAUSE_BUTTONS
from common.engine import ursina
from common.engine.access import entities_of
from common.input.players import Players
from common.sim import Match
from common.storage.folders import Storage
from common.storage.matches import save_match


class Host[W](PauseHost[W], Protocol):
    name: str
    storage: Storage
    players: Players
    source: TickSource[W]
    last_match: Match[W] | None


def obey[W](app: Host[W], event: InputEvent) -> bool:
    match event:
        case Interruption(pad):
            if pad is not None:
                app.players.unplug(pad)
            if _is_disturbed(app, event):
                app.pause()
        case Pointer("down" | "up" as phase):
            app.players.feed(Press("mouse1", down=phase == "down"))
        case Press("f11", True):
            app.preferences.toggle_fullscreen()
        case Press(name) if app.players.binds(name):
            pass  # The game's own binding wins.
        case Press("p") if any(field.active for field in entities_of(ursina.TextField)):
            pass  # It is being typed.
        case Press("f9", True) if app.last_match is not None:
            app.storage.tell(save_match(app.last_match, app.name, app.storage).news)
        case Press("f12", True, shift=False):
            app.storage.tell(save_screenshot(app.name, app.storage))
        case Press(name, True) if name in PAUSE_BUTTONS and app.paused:
            app.resume()
        case Press(name, True) if name in PAUSE_BUTTONS:
            app.pause()
    return False


def _is_disturbed[W](app: Host[W], interruption: Interruption) -> bool:
    match = app.source.match
    terms = app.source.terms
    if match is None or match.outcome.over or app.flags.demo or not terms.takes_buttons:
        return False
    if interruption.pad is None:
        return terms.pauses_without_focus
    return app.seat_of(interruption.pad) is not None
