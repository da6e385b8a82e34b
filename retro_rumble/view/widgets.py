"""Square-cornered, white-bordered pieces that the menu and the HUD share."""

from collections.abc import Callable

from common.gfx import CLEAR, Flat, Shape, block, fade, shade
from common.hud import Align, Bar, Box, Label, Panel, Pressable, Size, Widget
from retro_rumble.view.blocks import Blocks, neon
from retro_rumble.view.palette import INK, WHITE

NARROW = 760  # In a narrower window the layouts change.
RIM = 4  # Of a Meter.


def border(blocks: Blocks, width: float, height: float, color: str, line: float) -> Blocks:
    """Its corners are nicked, as a low-resolution screen rounds them."""
    x, y = width / 2, height / 2
    for side in (-1, 1):
        blocks.flat((x, y + side * (y - line / 2)), width - 2 * line, line, color)
        blocks.flat((x + side * (x - line / 2), y), line, height - 2 * line, color)
    return blocks


def framed(width: float, height: float, top: str, low: str, edge: str, line: float = 2) -> Shape:
    face = Blocks().flat((width / 2, height / 2), width - 2 * line, height - 2 * line, top, low)
    return border(face, width, height, edge, line).shape()


def shine(width: float, height: float, color: str, spread: float = 16) -> Shape:
    return neon((width / 2, height / 2), color, spread=spread + 2, around=(width - 8, height - 8))


class NeonPanel(Panel):
    def __init__(
        self, content: Widget, padding: Size, color: str = WHITE, *, lit: bool = False
    ) -> None:
        super().__init__(content, padding)
        self.color = color
        self.lit = lit

    def restyle(self, color: str, *, lit: bool) -> None:
        if (color, lit) != (self.color, self.lit):
            self.color = color
            self.lit = lit
            self.repaint()

    def paint(self, width: float, height: float) -> Shape:
        if not self.lit:
            return framed(width, height, "#1e0a3c", INK, self.color)
        face = framed(width, height, shade(INK, self.color, 0.34), INK, self.color, line=4)
        return shine(width, height, fade(self.color, 0.85)) + face


def inset(content: Widget, width: float | None = None) -> Panel:
    """Only a margin at the sides, and a limit to the width."""
    return Panel(content, padding=(6, 0), width=width, fill=CLEAR, border=CLEAR)


class Lowered(Widget):
    """Press Start 2P sits high in its line. This moves it down, to look centred."""

    def __init__(self, content: Widget, by: float) -> None:
        super().__init__(content)
        self.by = by

    def measure(self, width: float) -> Size:
        across, down = super().measure(width)
        return across, down + self.by

    def arrange(self, box: Box) -> None:
        super().arrange(Box(box.x, box.y + self.by, box.width, box.height - self.by))


class ByWidth(Widget):
    """The first of two widgets, or in a narrow window the second."""

    def __init__(self, wide: Widget, narrow: Widget, under: float = NARROW) -> None:
        super().__init__(wide, narrow)
        self.under = under

    def measure(self, width: float) -> Size:
        wide, narrow = self.children
        narrow.visible = self.hud.area.width < self.under
        wide.visible = not narrow.visible
        return super().measure(width)

    def arrange(self, box: Box) -> None:
        self.measure(box.width)
        super().arrange(box)


def caption(text: str, size: float, color: str, align: Align = "start") -> Widget:
    """Pixel lettering, which is twice as wide as a narrow window has room for."""
    return ByWidth(
        Label(text, size, color, title=True, align=align, shrink=True),
        Label(text, size + 2, color, align=align, shrink=True),
    )


class Tag(Label):
    """Words on a dark strip, which can be read over any scenery."""

    def __init__(self) -> None:
        super().__init__("", 16, title=True)

    def paint(self, width: float, height: float) -> Shape:
        return block(-4, 3, width + 6, height, INK + "e0")


class ArcadeButton(Pressable):
    def __init__(
        self, words: Widget, on_press: Callable[[], object], color: str, *, lit: bool = False
    ) -> None:
        super().__init__(NeonPanel(words, (14, 0), color, lit=lit), on_press, radius=3)

    def measure(self, width: float) -> Size:
        return super().measure(width)[0], 34 if self.hud.area.width < NARROW else 42


class Meter(Bar):
    """A segmented bar that fills from the left, or if `mirrored` from the right."""

    loss_held_seconds = 0.4
    loss_drain = 0.5

    def __init__(self, colors: tuple[str, ...], *, mirrored: bool = False) -> None:
        super().__init__(colors, value=0)
        self.mirrored = mirrored
        self._lost = Flat(block(-1, 0, 1, 1, WHITE), self.node, order=1)
        self._empty = Flat(block(-1, 0, 1, 1, "#170a2b"), self.node, order=2)

    def arrange(self, box: Box) -> None:
        self.show_value()

    def show_value(self) -> None:
        """The gradient is always whole; what has been lost is covered."""
        value, loss_edge = self.shown
        _, _, width, height = self.box.inset(RIM, RIM)
        sliver = RIM / max(RIM, width) if value else 0  # While there is any left, some shows.
        self._lost.visible = loss_edge > value
        for cover, left in ((self._lost, value), (self._empty, loss_edge)):
            length = width * (1 - max(left, sliver))
            cover.position = RIM if self.mirrored else RIM + width, RIM
            cover.scale = -length if self.mirrored else length, height

    def paint(self, width: float, height: float) -> Shape:
        count = max(4, int(width / 14))
        step, inner = (width - 2 * RIM) / count, height - 2 * RIM
        fill = Blocks()
        for n in range(count):
            stop, share = divmod(n / count * (len(self.colors) - 1), 1)
            color = shade(self.colors[int(stop)], self.colors[int(stop) + 1], share)
            along = RIM + (n + 0.5) * step
            at = width - along if self.mirrored else along, height / 2
            fill.flat(at, step, inner, shade(color, INK, 0.35))
            fill.flat(at, step - 2, inner, shade(color, WHITE, 0.35), color)
        return framed(width, height, INK, INK, WHITE) + fill.shape()
