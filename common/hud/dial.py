"""A value between two arrows."""

from collections.abc import Callable
from functools import partial

from common.gfx.flat import polygon, rounded_rect
from common.gfx.shape import Shape
from common.hud.buttons import Pressable
from common.hud.label import Label
from common.hud.panel import Drawing
from common.hud.widget import Box, Size, Widget

HEIGHT = 36
ARROW_WIDTH = 30
RADIUS = 10


def arrow(direction: int, color: str, on_press: Callable[[], object]) -> Pressable:
    """For the pointer alone."""

    def art(width: float, height: float) -> Shape:
        point = polygon([(4, 0), (-4, 6), (-4, -6)], color)
        return point.scaled(direction, 1).moved(width / 2, height / 2)

    return Pressable(Drawing(32, HEIGHT, art), on_press, focusable=False)


class Dial(Pressable):
    """Left and right, or its arrows, call `on_step` with -1 or 1, and so does a press with 1."""

    def __init__(self, on_step: Callable[[int], object], color: str, *, size: float = 15) -> None:
        self.label = Label("", size, align="centre", shrink=True)  # Set its text.
        self._on_step = on_step
        self._arrows = [arrow(way, color, partial(on_step, way)) for way in (-1, 1)]
        super().__init__(Widget(self.label, *self._arrows), partial(on_step, 1), radius=RADIUS)

    def nudge(self, direction: int) -> bool:
        self._on_step(direction)
        if self.hud.audio:
            self.hud.audio.play("menu_move")
        return True

    def measure(self, width: float) -> Size:
        return width, max(HEIGHT, self.label.measure(width - 2 * ARROW_WIDTH)[1])

    def arrange(self, box: Box) -> None:
        self.children[0].box = box
        self.label.place(box.inset(ARROW_WIDTH, 0))
        for button, x in zip(self._arrows, (box.x, box.x + box.width - ARROW_WIDTH), strict=True):
            button.place(box._replace(x=x, width=ARROW_WIDTH))

    def paint(self, width: float, height: float) -> Shape:
        return rounded_rect(0, 0, width, height, RADIUS, "#ffffff14")
