"""The slanted bars and markers that the HUD and the menus share."""

from common.gfx import Paint, Shape, ellipse, glow, gradient, join, polygon, stroke
from common.hud import Bar, Label, Panel, Widget
from rumble_row.view.palette import GOLD, INK, SEAT_COLORS

SLANT = 0.35
LOW_HEALTH = 0.25


def slanted(x: float, y: float, width: float, height: float, paint: Paint) -> Shape:
    """A parallelogram that fits in its box, and leans to the right."""
    lean = min(SLANT * height, width / 2)
    right, top = x + width, y + height
    return polygon([(x, y), (right - lean, y), (right, top), (x + lean, top)], paint)


class HealthBar(Bar):
    """It empties toward the timer, and shows in red the chunk just lost."""

    def __init__(self, seat: int, value: float) -> None:
        super().__init__(("#ffe95c", "#ff9d2e"), value, width=2000, height=30)
        self.seat = seat

    def paint(self, width: float, height: float) -> Shape:
        value, _ = self.shown
        inner, tall = width - 10, height - 8
        lean = SLANT * tall
        colors = ("#ff8a5c", "#ff5a2e") if value <= LOW_HEALTH else self.colors
        slope = SLANT * (height - 2)
        rim = [(1, 1), (width - 1 - slope, 1), (width - 1, height - 1), (1 + slope, height - 1)]
        full, lost = (max(2, (inner - lean) * share) if share else 0 for share in self.shown)
        parts = [slanted(2, 1.5, width - 4, height - 3, INK)]
        if lost > full:
            parts.append(slanted(4 + full, 4, lean + lost - full + 1, tall, "#d81e48"))
        if full:
            fill = gradient((0, height - 4), (0, 4), *colors)
            parts.append(slanted(5, 4, lean + full, tall, fill))
        parts.append(stroke(rim, 2, SEAT_COLORS[self.seat], closed=True))
        shape = join(parts)
        return shape if self.seat else shape.scaled(-1, 1).moved(width)


class RoundMarkers(Widget):
    def __init__(self, seat: int, count: int) -> None:
        super().__init__()
        self.seat = seat
        self.count = count
        self.won = 0

    def show(self, won: int) -> None:
        if won != self.won:
            self.won = won
            self.repaint()

    def paint(self, width: float, height: float) -> Shape:
        markers = []
        for place in range(self.count):
            if place < self.won:
                marker = glow(0, 0, 22, GOLD) + _marker(rim="#fff6d8", fill=GOLD)
            else:
                marker = _marker(rim="#a9a2d0", fill=INK)
            x = 10 + 24 * place
            markers.append(marker.moved(x if self.seat else width - x, height / 2))
        return join(markers)


def _marker(rim: str, fill: str) -> Shape:
    return ellipse(0, 0, 9.5, 9.5, rim) + ellipse(0, 0, 7.5, 7.5, fill)


class Tag(Panel):
    """A word on a slanted plate."""

    def __init__(self, text: str, size: float, color: str, plate: str) -> None:
        super().__init__(Label(text, size, color, title=True), padding=(11, 1))
        self.plate = plate

    def paint(self, width: float, height: float) -> Shape:
        return slanted(0, 0, width, height, self.plate)
