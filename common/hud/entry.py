"""A line that the player types, and the clipboard."""

from collections.abc import Callable

import pyperclip

from common.core.events import Press
from common.core.words import Message, WordedError
from common.engine import ursina
from common.gfx.paint import fade
from common.gfx.shape import Shape
from common.gfx.slab import CLEAR, edged
from common.hud.buttons import Pressable
from common.hud.fonts import legible
from common.hud.label import Label
from common.hud.panel import Panel

NO_CLIPBOARD = Message("There is no clipboard. On Linux, install xclip or wl-clipboard.")
REPEAT_AFTER, REPEAT_EVERY = 0.45, 0.05  # Seconds, for a held Backspace.
RADIUS = 10


def copy(text: str) -> None:
    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        raise WordedError(NO_CLIPBOARD) from None


def pasted() -> str:
    try:
        return str(pyperclip.paste())
    except (pyperclip.PyperclipException, UnicodeError):
        raise WordedError(NO_CLIPBOARD) from None


class Entry(Pressable):
    """Its Hud hands it each letter and each `Press`, which it takes while it has the focus."""

    def __init__(
        self, text: str, prompt: str, longest: int, on_change: Callable[[str], object], size: float
    ) -> None:
        self.label = Label("", size, align="centre", shrink=True, most_lines=2)
        super().__init__(Panel(self.label, (12, 8), fill=CLEAR, border=CLEAR), lambda: None)
        self.text = text
        self._prompt = prompt
        self._longest = longest
        self._on_change = on_change
        self._erase_in: float | None = None

    @property
    def has_the_focus(self) -> bool:
        return self.hud.focus is self

    def write(self, text: str) -> None:
        self.text = "".join(filter(str.isprintable, text[: 2 * self._longest]))[: self._longest]
        self._on_change(self.text)

    def take_letter(self, letter: str) -> None:
        if self.has_the_focus and not ursina.held_keys["control"]:
            self.write(self.text + letter)

    def take_press(self, press: Press) -> bool:
        """Returns whether it was typing, and so is no one else's."""
        if press.name == "backspace":
            self._erase_in = REPEAT_AFTER if press.down and self.has_the_focus else None
            if self._erase_in is not None:
                self.write(self.text[:-1])
        is_a_letter = len(press.name) == 1 or press.name in ("space", "backspace")
        return self.has_the_focus and press.down and is_a_letter

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self._erase_in is not None:
            self._erase_in -= dt
            if self._erase_in < 0:
                self._erase_in = REPEAT_EVERY
                self.write(self.text[:-1])
        theme = self.hud.theme
        cursor = "|" if self.has_the_focus else ""
        self.label.text = (
            legible(self.text, theme.body_font) + cursor if self.text else self._prompt
        )
        self.label.color = theme.text if self.text else theme.muted

    def paint(self, width: float, height: float) -> Shape:
        return edged(width, height, RADIUS, "#00000060", fade(self.hud.theme.accent, 0.6))
