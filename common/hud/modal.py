"""A card that takes all input."""

from collections.abc import Callable

from common.core.events import InputEvent, Pointer, Press
from common.core.session import Audio
from common.core.theme import Theme
from common.engine import ursina
from common.gfx.flat import rect
from common.gfx.motion import ease
from common.hud.focus import BACK
from common.hud.panel import Drawing, Panel
from common.hud.root import Hud
from common.hud.scroll import Scroll
from common.hud.widget import Widget

FADE_SECONDS = 0.16
MASHED = ("space", "pad_a", "pad_b")  # They confirm or go back, but in a match they fight.
MASHING_SECONDS = 0.8


class Modal(Hud):
    """A card over a dimmed scene. Nothing beneath it can be pressed.

    During its `delay` it is unseen and takes only Enter, and Space and pads wait a little
    longer, so that what a player was mashing when the match ended does not dismiss it.
    """

    def __init__(
        self,
        content: Widget,
        theme: Theme | None = None,
        audio: Audio | None = None,
        *,
        width: float = 520,
        dim: str = "#05040c90",
        delay: float = 0.0,
        on_back: Callable[[], object] | None = None,
        room: float = 0.0,
        low: bool = False,
    ) -> None:
        """`room` is left free above and below the card. Its `veil` may be hidden.

        A short card may lie `low`, clear of the middle of the scene.
        """
        super().__init__(theme, audio)
        self._is_put_off = False
        self.on_back = on_back
        self._age = -delay
        self._delayed = delay > 0
        self.veil = Drawing(0, 0, lambda across, up: rect(-2, -2, across + 4, up + 4, dim))
        self.add(self.veil, "wide-tall", (0, 0))
        self.card = Panel(content, (32, 30), radius=22, width=width)
        self.add(Scroll(self.card), "bottom-wide" if low else "wide-tall", (0, room))
        self.set_alpha_scale(0)
        # The frame that makes an ending's card has work enough, so the next lays it out.
        self._is_new = self._delayed

    def update(self) -> None:
        self._age += ursina.time.dt_unscaled
        is_put_off, self._is_new = self._is_new and self._age < 0, False
        if is_put_off != self._is_put_off:
            self._is_put_off = is_put_off
            self.visible = not is_put_off
        if not is_put_off:
            super().update()
        self.set_alpha_scale(ease(self._age / FADE_SECONDS))

    def settle(self) -> None:
        if not self._is_put_off:
            super().settle()

    def handle(self, event: InputEvent) -> bool:
        name = event.name if isinstance(event, Press) and event.down else None
        guarded = self._age < (MASHING_SECONDS if self._delayed and name in MASHED else 0)
        if guarded and name != "enter":
            return False
        super().settle()
        if name in BACK and self.on_back is not None:
            self.on_back()
            return True
        used = super().handle(event)
        return used or (isinstance(event, Pointer) and event.phase != "up")
