"""Square-cornered, white-bordered pieces that the menu and the HUD share."""

from collections.abc import Callable

from common.gfx import Shape, draw, fade, join, shade
from common.hud import Align, Box, Label, Panel, Pressable, Size, Widget
from retro_rumble.view.blocks import Blocks, halo
from retro_rumble.view.sprites import WHITE

INK = "#14062a"
LOSS_HELD_SECONDS, LOSS_DRAIN = 0.4, 0.5
NARROW = 760


def border(blocks: Blocks, width: float, height: float, color: str, line: float) -> Blocks:
    """Its corners are nicked, as a low-resolution screen rounds them."""
    x, y = width / 2, height / 2
    for side in (-1, 1):
        blocks.flat((x, y + side * (y - line / 2)), width - 2 * line, line, color)
        blocks.flat((x + side * (x - line / 2), y), line, height - 2 * line, color)
    return blocks


def plate(width: float, height: float, top: str, low: str, edge: str, line: float = 2) -> Shape:
    face = Blocks().flat((width / 2, height / 2), width - 2 * line, height - 2 * line, top, low)
    return border(face, width, height, edge, line).shape()


def shine(width: float, height: float, color: str, spread: float = 16) -> Shape:
    return halo((width / 2, height / 2), width - 8, height - 8, spread + 2, color)


class Plate(Panel):
    def __init__(
        self,
        content: Widget,
        padding: tuple[float, float],
        color: str = WHITE,
        *,
        lit: bool = False,
    ) -> None:
        super().__init__(content, padding)
        self.color, self.lit = color, lit

    def restyle(self, color: str, *, lit: bool) -> None:
        if (color, lit) != (self.color, self.lit):
            self.color, self.lit = color, lit
            self.repaint()

    def paint(self, width: float, height: float) -> Shape:
        if not self.lit:
            return plate(width, height, "#1e0a3c", INK, self.color)
        face = plate(width, height, shade(INK, self.color, 0.34), INK, self.color, 4)
        return shine(width, height, fade(self.color, 0.85)) + face


class Inset(Panel):
    """Only a margin at the sides, and a limit to the width."""

    def __init__(self, content: Widget, width: float | None = None) -> None:
        super().__init__(content, (6, 0), width=width)

    def paint(self, width: float, height: float) -> Shape:
        return join(())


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
        self.node.get_child(0).reparent_to(self.node, 1)  # The letters go over the strip.

    def paint(self, width: float, height: float) -> Shape:
        return Blocks().flat((width / 2 - 1, height / 2 + 3), width + 6, height, INK + "e0").shape()


class ArcadeButton(Pressable):
    def __init__(
        self, words: Widget, on_press: Callable[[], object], color: str, *, lit: bool = False
    ) -> None:
        self.plate = Plate(words, (14, 0), color, lit=lit)
        super().__init__(self.plate, on_press, radius=3)

    def measure(self, width: float) -> Size:
        return super().measure(width)[0], 34 if self.hud.area.width < NARROW else 42


class Meter(Widget):
    """A segmented gradient bar that fills from the left, or if `mirrored` from the right."""

    def __init__(self, colors: tuple[str, ...], height: float, *, mirrored: bool = False) -> None:
        super().__init__()
        self.colors, self.height, self.mirrored = colors, height, mirrored
        self.value = self._loss_edge = self._last = 0.0
        self._held = 0.0
        unit = Blocks().flat((-0.5, 0.5), 1, 1, WHITE).shape()
        self._loss, self._empty = (draw(unit, self.node) for _ in range(2))
        for node in (self._loss, self._empty):
            node.reparent_to(self.node, 1)
        self._empty.set_color_scale(0.09, 0.04, 0.17, 1)

    def measure(self, width: float) -> Size:
        return width, self.height

    def animate(self, dt: float) -> None:
        self._held = LOSS_HELD_SECONDS if self.value < self._last else self._held - dt
        self._last = self.value
        self._loss_edge = max(self.value, self._loss_edge - LOSS_DRAIN * dt * (self._held <= 0))
        self.arrange(self.box)

    def arrange(self, box: Box) -> None:
        """The gradient is always whole; what has been lost is covered."""
        inner, way = box.width - 8, -1 if self.mirrored else 1
        (self._loss.show if self._loss_edge > self.value else self._loss.hide)()
        sliver = 4 / max(4, inner) * (self.value > 0)  # While there is any left, some shows.
        for node, left in ((self._loss, self.value), (self._empty, self._loss_edge)):
            share = max(left, sliver)
            node.set_pos(4 if self.mirrored else box.width - 4, 4, 0)
            node.set_scale(way * max(1e-3, inner * (1 - share)), max(1, box.height - 8), 1)

    def paint(self, width: float, height: float) -> Shape:
        count, fill, inner = max(4, int(width / 14)), Blocks(), height - 8
        step = (width - 8) / count
        for n in range(count):
            stop, share = divmod(n / count * (len(self.colors) - 1), 1)
            color = shade(self.colors[int(stop)], self.colors[int(stop) + 1], share)
            x = 4 + (n + 0.5) * step
            x = width - x if self.mirrored else x
            fill.flat((x, height / 2), step, inner, shade(color, INK, 0.35))
            fill.flat((x, height / 2), step - 2, inner, shade(color, WHITE, 0.35), color)
        return plate(width, height, INK, INK, WHITE) + fill.shape()
