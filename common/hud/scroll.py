"""A window onto content that is taller than the room there is."""

import math

from common.gfx.flat import rounded_rect
from common.gfx.paint import fade
from common.gfx.shape import EMPTY, Shape
from common.hud.widget import Box, Size, Widget

EASING = 16.0  # A second.


class Scroll(Widget):
    """Content that fits is centred in it. It follows the focus, the wheel and a drag."""

    def __init__(self, content: Widget, margin: float = 16) -> None:
        super().__init__(content)
        self.content = content
        self.margin = margin
        self.offset = self._goal = 0.0
        self.overflow = 0.0

    def measure(self, width: float) -> Size:
        return width, self.content.measure(width - 2 * self.margin)[1] + 2 * self.margin

    def scroll_by(self, distance: float) -> None:
        self._goal = max(0.0, min(self.overflow, self._goal + distance))

    def reveal(self, widget: Widget) -> None:
        top = widget.box.y - self.margin - self.box.y + self.offset
        bottom = top + widget.box.height + 2 * self.margin
        self.scroll_by(min(top, max(self._goal, bottom - self.box.height)) - self._goal)

    def animate(self, dt: float) -> None:
        if self.offset != self._goal:
            remaining = (self.offset - self._goal) * math.exp(-EASING * dt)
            self.offset = self._goal + (remaining if abs(remaining) > 0.5 else 0)
            self.changed()

    def arrange(self, box: Box) -> None:
        width, height = self.content.measure(box.width - 2 * self.margin)
        self.overflow = max(0.0, height + 2 * self.margin - box.height)
        self.scroll_by(0)
        self.offset = min(self.offset, self.overflow)
        top = self.margin - self.offset if self.overflow else (box.height - height) / 2
        self.content.place(Box(box.centre[0] - width / 2, box.y + top, width, height))
        self.node.set_scissor((0, 0, 0), (box.width, box.height, 0))
        self.repaint()

    def paint(self, width: float, height: float) -> Shape:
        if not self.overflow:
            return EMPTY
        track = height - 8
        thumb = max(24, track * height / (height + self.overflow))
        bottom = 4 + (track - thumb) * (1 - self.offset / self.overflow)
        return rounded_rect(width - 7, bottom, 4, thumb, 2, fade(self.hud.theme.text, 0.45))
