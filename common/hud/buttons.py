"""Things that take the focus and can be pressed."""

from collections.abc import Callable

from common.gfx.mesh import draw, redraw
from common.gfx.paint import fade, gradient
from common.gfx.shape import EMPTY, Shape
from common.gfx.slab import edged, pill
from common.hud.label import Label
from common.hud.panel import outline
from common.hud.widget import Box, Size, Widget, set_shown

RING_GAP = 5
RING_FADE_SECONDS = 0.1


class Pressable(Widget):
    """Makes a button of any widget. A ring shows when it has the focus."""

    def __init__(
        self,
        content: Widget,
        on_press: Callable[[], object],
        *,
        radius: float = 12,
        ring: str | None = None,
        focusable: bool = True,
    ) -> None:
        super().__init__(content)
        self.on_press = on_press
        self.radius = radius
        self.focusable = focusable
        self._ring_color = ring
        self._ring = draw(EMPTY, self.node)
        self._ring.hide()
        self._glow = 0.0

    def nudge(self, direction: int) -> bool:
        """Left is -1 and right is 1. Return True to use it, so that the focus stays here."""
        return False

    def repaint(self) -> None:
        super().repaint()
        if self._painted and self.focusable:
            width, height = self._painted
            color = self._ring_color or self.hud.theme.text
            redraw(
                self._ring,
                self._loop(width, height, RING_GAP + 3, 3, fade(color, 0.2))
                + self._loop(width, height, RING_GAP, 2, color),
            )

    def animate(self, dt: float) -> None:
        step = dt / RING_FADE_SECONDS * (1 if self.hud.focus is self else -1)
        glow = max(0.0, min(1.0, self._glow + step))
        if glow != self._glow:
            self._glow = glow
            self._ring.set_alpha_scale(glow)
            set_shown(self._ring, glow > 0)

    def _loop(self, width: float, height: float, gap: float, line: float, color: str) -> Shape:
        radius = min(self.radius, height / 2) + gap
        return outline(width + 2 * gap, height + 2 * gap, radius, line, color).moved(-gap, -gap)


class Button(Pressable):
    """A pill with a caption. The `primary` one on a screen has the theme's gradient."""

    def __init__(
        self, text: str, on_press: Callable[[], object], *, primary: bool = False, size: float = 18
    ) -> None:
        self.label = Label(text, size, title=True, align="centre", shrink=True)
        super().__init__(self.label, on_press, radius=size * 2)
        self.primary = primary
        self._padding = size * 1.6, size * 0.6

    def measure(self, width: float) -> Size:
        across, down = self._padding
        caption = self.label.measure(width - 2 * across)
        return caption[0] + 2 * across, caption[1] + 2 * down

    def arrange(self, box: Box) -> None:
        self.label.color = self.hud.theme.on_accent if self.primary else self.hud.theme.text
        self.label.place(box.inset(*self._padding))

    def paint(self, width: float, height: float) -> Shape:
        theme = self.hud.theme
        if self.primary:
            fill = gradient((0, 0), (width, 0), theme.accent, theme.accent_end)
            return pill(width, height, fill)
        return edged(width, height, height / 2, "#ffffff14", theme.border)
