"""The select screen's small controls: tabs, the checkbox and the nickname field."""

from collections.abc import Callable
from typing import Any

from panda3d.core import TextNode

from common import Theme
from common.gfx import Shape, draw, fade, join, rect, rounded_rect
from common.hud import Box, Drawing, Label, Pressable, Row, Widget, load_font, outline
from neon_smash.view.backing import Backed, Size
from neon_smash.view.ink import CYAN, INK, line

HEIGHT, RADIUS = 36, 9
WELL, EDGE = "#111a3c", "#35508f"
PLACEHOLDER = "?"


def legible(text: str, theme: Theme) -> str:
    """With a placeholder for each character that the body font lacks."""
    node = TextNode("")
    node.set_font(load_font(theme.body_font, 16))
    return "".join(c if c == " " or node.has_exact_character(c) else PLACEHOLDER for c in text)


class Chip(Backed, Pressable):
    """A small button. As a tab, or one of a set, it is lit while it is `chosen`."""

    def __init__(
        self, content: str | Widget, on_press: Callable[[], object], color: str = CYAN
    ) -> None:
        self.content = Label(content, 14, align="centre") if isinstance(content, str) else content
        super().__init__(self.content, on_press, radius=RADIUS)
        self.color = color
        self.chosen = False

    def choose(self, chosen: bool) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            if isinstance(self.content, Label):
                self.content.color = INK if chosen else self.hud.theme.text
            self.repaint()

    def measure(self, width: float) -> Size:
        return self.content.measure(width)[0] + 22, HEIGHT

    def arrange(self, box: Box) -> None:
        width, height = self.content.measure(box.width)
        self.content.place(box.inset((box.width - width) / 2, (box.height - height) / 2))

    def art(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, RADIUS, self.color if self.chosen else WELL)
        return face + outline(width, height, RADIUS, 1, self.color if self.chosen else EDGE)


class Checkbox(Chip):
    def __init__(self, text: str, on_press: Callable[[], object]) -> None:
        self.checked = False
        self.mark = Drawing(18, 18, self._mark_art)
        super().__init__(Row(self.mark, Label(text, 14), gap=7), on_press)

    def check(self, checked: bool) -> None:
        self.checked = checked
        self.mark.repaint()

    def _mark_art(self, width: float, height: float) -> Shape:
        if not self.checked:
            return outline(width, height, 4, 2, self.hud.theme.muted)
        return rounded_rect(0, 0, width, height, 4, CYAN) + line(INK, 2.6, 4, 9, 8, 5, 14, 13)


def keyboard_icon(width: float, height: float) -> Shape:
    keys = (rect(3.5 + 3.6 * (n % 4), 8 - 3 * (n // 4), 2, 2, "#c8d6ff") for n in range(8))
    return outline(width, height, 3, 1.4, "#c8d6ff") + join(keys)


class NameField(Backed, Pressable):
    """It shows a nickname, and a caret while one is typed. Its screen does the typing."""

    def __init__(self, seat: int, color: str, on_press: Callable[[], object]) -> None:
        self.label = Label("", 14, shrink=True, most_lines=1)
        super().__init__(self.label, on_press, radius=RADIUS)
        self.seat, self.color = seat, color
        self._typing = self._empty = False
        self._caret: Any = draw(rect(0, 9, 2, HEIGHT - 18, color), self.node)
        self._caret.reparent_to(self.node, 2)
        self._seconds = 0.0

    def show(self, text: str, typing: bool) -> None:
        theme = self.hud.theme
        self._typing, self._empty, self._seconds = typing, not text, 0.0
        prompt = "Type a name" if typing else f"P{self.seat + 1} nickname"
        self.label.text = legible(text, theme) or prompt
        self.label.color = theme.text if text else theme.muted
        self.repaint()
        self.changed()

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._seconds += dt
        (self._caret.show if self._typing and self._seconds % 1 < 0.6 else self._caret.hide)()

    def measure(self, width: float) -> Size:
        return min(width, 150), HEIGHT

    def arrange(self, box: Box) -> None:
        self.label.place(box.inset(8, 0))
        self._caret.set_x(5 if self._empty else 9 + self.label.measure(box.width - 16)[0])

    def art(self, width: float, height: float) -> Shape:
        edge = self.color if self._typing else fade(self.color, 0.55)
        face = rounded_rect(0, 0, width, height, RADIUS, "#040716")
        return face + outline(width, height, RADIUS, 2 if self._typing else 1, edge)
