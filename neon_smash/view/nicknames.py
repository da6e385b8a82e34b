"""A nickname's field, and the board that writes one with a gamepad or a pointer."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits

from common import Session, hud
from common.gfx import Flat, Shape, fade, join, rect, rounded_rect
from common.hud import Box, Size
from common.input import InputEvent, Press
from neon_smash.rules.world import World
from neon_smash.view.palette import SEAT_COLORS
from neon_smash.view.widgets import CHIP_HEIGHT, CHIP_RADIUS, Chip

BACKSPACE = "\b"
LETTERS = ascii_uppercase + digits + "-_.!"


def keyboard_icon(width: float, height: float) -> Shape:
    keys = (rect(3.5 + 3.6 * (n % 4), 8 - 3 * (n // 4), 2, 2, "#c8d6ff") for n in range(8))
    return hud.outline(width, height, 3, 1.4, "#c8d6ff") + join(keys)


class NameField(hud.Pressable):
    """It shows a nickname, and a caret while one is typed. Its screen does the typing."""

    batched = True

    def __init__(self, seat: int, on_press: Callable[[], object]) -> None:
        self.label = hud.Label("", 14, shrink=True, most_lines=1)
        super().__init__(self.label, on_press, radius=CHIP_RADIUS)
        self.seat = seat
        self._typing = self._empty = False
        self._caret = Flat(rect(0, 9, 2, CHIP_HEIGHT - 18, SEAT_COLORS[seat]), self.node, order=2)
        self._seconds = 0.0

    def show(self, text: str, *, typing: bool) -> None:
        theme = self.hud.theme
        self._typing = typing
        self._empty = not text
        self._seconds = 0.0
        prompt = "Type a name" if typing else f"P{self.seat + 1} nickname"
        self.label.text = hud.legible(text, theme.body_font) or prompt
        self.label.color = theme.text if text else theme.muted
        self.repaint()
        self.changed()

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._seconds += dt
        self._caret.visible = self._typing and self._seconds % 1 < 0.6

    def measure(self, width: float) -> Size:
        return min(width, 150), CHIP_HEIGHT

    def arrange(self, box: Box) -> None:
        self.label.place(box.inset(8, 0))
        self._caret.x = 5 if self._empty else 9 + self.label.measure(box.width - 16)[0]

    def paint(self, width: float, height: float) -> Shape:
        edge = fade(SEAT_COLORS[self.seat], 1 if self._typing else 0.55)
        face = rounded_rect(0, 0, width, height, CHIP_RADIUS, "#040716")
        return face + hud.outline(width, height, CHIP_RADIUS, 2 if self._typing else 1, edge)


class LetterBoard(hud.Modal):
    def __init__(
        self,
        session: Session[World],
        seat: int,
        on_type: Callable[[str], object],
        on_done: Callable[[], object],
    ) -> None:
        self.on_type = on_type
        self.on_done = on_done
        self.shown = hud.Label("", 28, session.theme.accent, align="centre", shrink=True)
        self.captions = [hud.Label(letter, 16, align="centre") for letter in LETTERS]
        keys = [Chip(caption, partial(self._press_key, caption)) for caption in self.captions]
        content = hud.Column(
            hud.Label(f"P{seat + 1} nickname", 20, title=True, align="centre"),
            self.shown,
            hud.Grid(*keys, narrowest=38, gap=6),
            hud.Row(
                Chip("Aa", self._switch_case),
                Chip("Space", partial(on_type, " ")),
                Chip("Delete", partial(on_type, BACKSPACE)),
                hud.Button("Done", on_done, primary=True, size=15),
                align="centre",
            ),
            gap=14,
        )
        super().__init__(
            hud.Batch(content), session.theme, session.audio, width=500, on_back=on_done
        )
        self.card.fill = session.theme.panel[:7]

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and event.pad is None:
            return False  # The keyboard goes on typing, in the screen beneath.
        if isinstance(event, Press) and event.down and event.name == "pad_start":
            self.on_done()
            return True
        return super().handle(event) or isinstance(event, Press)

    def _press_key(self, caption: hud.Label) -> None:
        self.on_type(caption.text)

    def _switch_case(self) -> None:
        for caption in self.captions:
            caption.text = caption.text.swapcase()
