"""A gradient bar that shows, for a moment, the part just lost."""

from common.gfx.paint import gradient
from common.gfx.shape import Shape, join
from common.gfx.slab import pill
from common.hud.widget import Size, Widget


class Bar(Widget):
    """Set its `value`, from 0 to 1. In a Column it is as wide as the column."""

    loss_held_seconds = 0.35
    loss_drain = 0.6  # Of the whole bar, in a second.

    def __init__(
        self, colors: tuple[str, ...], value: float = 1.0, *, width: float = 120, height: float = 10
    ) -> None:
        super().__init__()
        self.colors = colors
        self.size = width, height
        self.value = self._loss_edge = value
        self.shown = (value, value)  # The ends of the fill and of the part just lost.
        self._held = 0.0
        self._jumped = False

    def measure(self, width: float) -> Size:
        return min(width, self.size[0]), self.size[1]

    def animate(self, dt: float) -> None:
        value = max(0.0, min(1.0, self.value))
        self._held = self.loss_held_seconds if value < self.shown[0] else self._held - dt
        if self._held <= 0:
            self._loss_edge -= self.loss_drain * dt
        self._loss_edge = value if self._jumped else max(self._loss_edge, value)
        self._jumped = False
        if self.shown != (value, self._loss_edge):
            self.shown = (value, self._loss_edge)
            self.show_value()

    def show_value(self) -> None:
        """Called when `shown` has changed. Override it to move something, and paint nothing."""
        self.repaint()

    def on_jump(self) -> None:
        self._jumped = True

    def paint(self, width: float, height: float) -> Shape:
        value, loss_edge = self.shown
        fill = gradient((0, 0), (width, 0), *self.colors)
        lost = loss_edge if loss_edge > value else 0
        parts = ((1, "#ffffff22"), (lost, "#fff4e0d0"), (value, fill))
        return join(pill(max(2, width * share), height, paint) for share, paint in parts if share)
