"""The slanted bars and markers that the HUD and the menus share."""

from common.gfx import (
    Paint,
    Shape,
    ellipse,
    glow,
    gradient,
    join,
    polygon,
    stroke,
)
from common.hud import Bar, Drawing, Label, Panel

SEAT_COLORS = ("#ff6b81", "#52c8ff")
INK = "#0a0818"
GOLD = "#ffd23f"
LOW_HEALTH = 0.25


def slanted(
    x: float, y: float, width: float, height: float, paint: Paint, slant: float = 0.35
) -> Shape:
    """A parallelogram that fits in its box. A negative slant leans it to the left."""
    lean = min(abs(slant) * height, width / 2)
    low, high = (0, lean) if slant > 0 else (lean, 0)
    right = x + width - lean
    return polygon(
        [(x + low, y), (right + low, y), (right + high, y + height), (x + high, y + height)], paint
    )


class HealthBar(Bar):
    """It empties toward the timer, and shows in red the chunk just lost."""

    def __init__(self, seat: int, value: float) -> None:
        super().__init__(("#ffe95c", "#ff9d2e"), value, width=2000, height=30)
        self.seat = seat

    def paint(self, width: float, height: float) -> Shape:
        value, loss_edge = self.shown
        inner, tall = width - 10, height - 8
        lean = 0.35 * tall
        colors = ("#ff8a5c", "#ff5a2e") if value <= LOW_HEALTH else self.colors
        slope = 0.35 * (height - 2)
        rim = [(1, 1), (width - 1 - slope, 1), (width - 1, height - 1), (1 + slope, height - 1)]
        full, lost = (max(2, (inner - lean) * share) * (share > 0) for share in (value, loss_edge))
        parts = [slanted(2, 1.5, width - 4, height - 3, INK)]
        if lost > full:
            parts.append(slanted(4 + full, 4, lean + lost - full + 1, tall, "#d81e48"))
        if full:
            parts.append(
                slanted(5, 4, lean + full, tall, gradient((0, height - 4), (0, 4), *colors))
            )
        parts.append(stroke(rim, 2, SEAT_COLORS[self.seat], closed=True))
        shape = join(parts)
        return shape if self.seat else shape.scaled(-1, 1).moved(width)


class RoundMarkers(Drawing):
    def __init__(self, seat: int, count: int) -> None:
        super().__init__(24 * count - 4, 20, self._art)
        self.seat, self.count, self.won = seat, count, 0

    def show(self, won: int) -> None:
        if won != self.won:
            self.won = won
            self.repaint()

    def _art(self, width: float, height: float) -> Shape:
        markers = []
        for n in range(self.count):
            won = n < self.won
            marker = ellipse(0, 0, 9.5, 9.5, "#fff6d8" if won else "#a9a2d0") + ellipse(
                0, 0, 7.5, 7.5, GOLD if won else INK
            )
            if won:
                marker = glow(0, 0, 22, GOLD) + marker
            markers.append(
                marker.moved(10 + 24 * n if self.seat else width - 10 - 24 * n, height / 2)
            )
        return join(markers)


class Tag(Panel):
    """A word on a slanted plate."""

    def __init__(self, text: str, size: float, color: str, plate: str) -> None:
        super().__init__(Label(text, size, color, title=True), (11, 1))
        self.plate = plate

    def paint(self, width: float, height: float) -> Shape:
        return slanted(0, 0, width, height, self.plate)
