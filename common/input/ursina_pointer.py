"""The pointer as `ursina.mouse` sees it: read once a frame, and locked only while in play."""

from functools import cache

from panda3d.core import WindowProperties

from common.engine import ursina
from common.engine.access import real_pointer_pixel, window_size
from common.engine.patches.mouse import use_pointer
from common.input.devices import devices

type Place = tuple[float, float]  # In `camera.ui`.

DIGITS = 5


class UrsinaPointer:
    def __init__(self) -> None:
        self.place: Place | None = None  # None while it is outside the window.
        self.hidden = False
        self._is_the_games = False
        self._locked = False
        self._shown = True
        self._window_was: object = None
        use_pointer(self)

    def follow(self, *, in_play: bool) -> Place | None:
        """Where the real one is. Out of play it is freed, and the game's stays where it was."""
        wants_a_lock = bool(ursina.mouse.locked)
        self._is_the_games = in_play and (devices().focused or not wants_a_lock)
        self._set_mode(
            locked=self._is_the_games and wants_a_lock,
            shown=not (self._is_the_games and self.hidden),
        )
        if not self._is_the_games:
            return self.place
        if self._locked:  # The watcher may still have a place from before the last move.
            real = ursina.application.base.win.get_pointer(0)
            return _place_of(real.x, real.y) if real.in_window else None
        return (pixel := real_pointer_pixel()) and _place_of(*pixel)

    def move(self, x: float, y: float) -> None:
        width, height = window_size()
        pixel = round(width / 2 + x * height), round(height / 2 - y * height)
        self.place = _place_of(*pixel)
        if self._is_the_games:
            ursina.application.base.win.move_pointer(0, *pixel)

    def take_motion(self) -> tuple[float, float]:
        """Of a locked one, in pixels right and up. It goes back to the middle."""
        if not self._locked or (place := self.place) is None:
            return 0, 0
        width, height = window_size()
        middle = _place_of(round(width / 2), round(height / 2))
        if place != middle:
            self.move(0, 0)
        window = (*ursina.application.base.win.get_properties().origin, width, height)
        if window != self._window_was:  # It has moved under the pointer.
            self._window_was = window
            return 0, 0
        return round((place[0] - middle[0]) * height), round((place[1] - middle[1]) * height)

    def _set_mode(self, *, locked: bool, shown: bool) -> None:
        if (locked, shown) == (self._locked, self._shown):
            return
        window = ursina.application.base.win
        mode = WindowProperties.M_confined if locked else WindowProperties.M_absolute
        window.request_properties(WindowProperties(mouse_mode=mode, cursor_hidden=not shown))
        if locked and not self._locked:  # Or the view would jump by where the pointer lay.
            width, height = window_size()
            window.move_pointer(0, round(width / 2), round(height / 2))
        self._locked = locked
        self._shown = shown


def _place_of(x: float, y: float) -> Place:
    width, height = window_size()
    return round((x - width / 2) / height, DIGITS), round(0.5 - y / height, DIGITS)


@cache
def ursina_pointer() -> UrsinaPointer:
    return UrsinaPointer()
