"""Cards, lit edges, chips and the title: what the screens are made of."""

from collections.abc import Callable

from common.gfx import Shape, ellipse, fade, gradient, halo, join, rounded_rect, shade
from common.hud import Box, Drawing, Label, Pressable, Row, Size, Widget, outline
from neon_smash.rules import tuning
from neon_smash.view.ink import line
from neon_smash.view.neon import neon, ring
from neon_smash.view.palette import CYAN, EDGE_BLUE, GOLD, INK, NIGHT, PINK, WHITE

CARD_RADIUS = 11
CHIP_HEIGHT = 36
CHIP_RADIUS = 9
MODE_HEIGHT = 46
PIP_STEP = 22
TITLE = "N E O N   S M A S H"


def card_art(width: float, height: float, tint: str, strength: float) -> Shape:
    fill = gradient((0, 0), (width * 0.8, height * 0.3), shade(NIGHT, tint, strength), NIGHT)
    return rounded_rect(0, 0, width, height, CARD_RADIUS, fill)


def lit_edge(width: float, height: float, color: str, inset: float = 0) -> Shape:
    def loop(out: float, line: float, paint: str) -> Shape:
        edge = outline(width + 2 * out, height + 2 * out, CARD_RADIUS + out, line, paint)
        return edge.moved(-out, -out)

    glows = (loop(out - inset, 2 * out, fade(color, 0.15)).as_light() for out in (2, 4, 6, 8))
    return join([*glows, loop(-inset, 2.6, color)])


def stock_pips(stocks: int, most: int, color: str, *, in_a_row: bool = False) -> Shape:
    """Filled and empty circles, about their middle. More than three zigzag, to take less room."""
    full = ellipse(0, 0, 8.6, 8.6, WHITE) + ellipse(0, 0, 7.2, 7.2, color)
    empty = ring(7.6, 1.6, "#8f9cc4", sides=14)
    pips = [full if n < stocks else empty for n in range(most)]
    if in_a_row or most <= tuning.STOCKS:
        return join(pip.moved(PIP_STEP * (n - (most - 1) / 2)) for n, pip in enumerate(pips))
    zigzag = (pip.moved(13 * (n - (most - 1) / 2), 8 - n % 2 * 17) for n, pip in enumerate(pips))
    return join(zigzag).scaled(0.9)


class Chip(Pressable):
    """A small button. As a tab, or one of a set, it is lit while it is `chosen`."""

    batched = True

    def __init__(
        self, content: str | Widget, on_press: Callable[[], object], color: str = CYAN
    ) -> None:
        self.content = Label(content, 14, align="centre") if isinstance(content, str) else content
        super().__init__(self.content, on_press, radius=CHIP_RADIUS)
        self.color = color
        self.chosen = False

    def choose(self, chosen: bool) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            if isinstance(self.content, Label):
                self.content.color = INK if chosen else self.hud.theme.text
            self.repaint()

    def measure(self, width: float) -> Size:
        return self.content.measure(width)[0] + 22, CHIP_HEIGHT

    def arrange(self, box: Box) -> None:
        width, height = self.content.measure(box.width)
        self.content.place(box.inset((box.width - width) / 2, (box.height - height) / 2))

    def paint(self, width: float, height: float) -> Shape:
        fill, edge = (self.color, self.color) if self.chosen else ("#111a3c", EDGE_BLUE)
        face = rounded_rect(0, 0, width, height, CHIP_RADIUS, fill)
        return face + outline(width, height, CHIP_RADIUS, 1, edge)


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


class ModeButton(Chip):
    """A way to play, with its icon and the number key that opens it."""

    def __init__(
        self, text: str, key: str, icon: Shape, color: str, on_press: Callable[[], object]
    ) -> None:
        picture = Drawing(24, 24, lambda width, height: icon.moved(width / 2, height / 2))
        words = Label(text, 16, title=True), Label(key, 12, shade(color, WHITE, 0.4))
        super().__init__(Row(picture, *words, gap=7), on_press, color)

    def measure(self, width: float) -> Size:
        return super().measure(width)[0], MODE_HEIGHT

    def paint(self, width: float, height: float) -> Shape:
        face = card_art(width, height, self.color, strength=0.35)
        return face + outline(width, height, CARD_RADIUS, 1.6, self.color)


class Title(Widget):
    """The phrase is a live label, as every phrase is. Its glow and its wings are drawn."""

    batched = True

    def __init__(self) -> None:
        self.label = Label(TITLE, 46, WHITE, title=True, align="centre", shrink=True)
        super().__init__(self.label)

    def measure(self, width: float) -> Size:
        return width, self.label.measure(width)[1]

    def paint(self, width: float, height: float) -> Shape:
        half = self.label.measure(width)[0] / 2
        glows = (
            halo(half * 0.8, height * 0.75, color, sides=14).moved(half * share)
            for color, share in (("#3ee6ff90", -0.55), ("#ff4fb890", 0.45))
        )
        wings = (
            neon((side * (half + 26), y, side * min(width / 2, half + length), y), 2, color)
            for side, main in ((-1, CYAN), (1, PINK))
            for y, length, color in ((10, 250, main), (0, 170, GOLD), (-10, 100, main))
            if width / 2 > half + 100
        )
        return join([*glows, *wings]).moved(width / 2, height / 2)
