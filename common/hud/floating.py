"""Short text that rises from a point in the scene and fades."""

from collections.abc import Callable
from dataclasses import dataclass

from common.engine import ursina
from common.engine.access import place_in_window
from common.gfx.paint import Point
from common.hud.label import Label
from common.hud.widget import Box, Widget

SECONDS = 0.9
RISE = 46


@dataclass
class _Float:
    label: Label
    at: Point = (0, 0, 0)
    lift: float = 0.0
    age: float = SECONDS


class FloatingText(Widget):
    """Add it to a Hud and call `show`. When all `most` are in use the oldest makes room."""

    def __init__(
        self, size: float = 22, most: int = 12, label: Callable[[], Label] | None = None
    ) -> None:
        """`label` makes each label, for a game with a kind of its own."""
        super().__init__()
        self._floats = [
            _Float(label() if label else Label("", size, title=True)) for _ in range(most)
        ]
        for shown in self._floats:
            shown.label.text_node.set_shadow(0.07, 0.07)

    def show(self, text: str, at: Point, color: str) -> None:
        new = max(self._floats, key=lambda other: other.age)
        label = new.label
        label.attach(self.hud)
        label.node.reparent_to(self.hud)
        label.text = text
        label.color = color
        width, height = label.measure(self.hud.area.width)
        label.place(Box(0, 0, width, height))
        new.at = (*at, 0.0)[:3]
        new.age = 0.0
        new.lift = 0.0
        others = [f.label.box for f in self._floats if f is not new and f.age < SECONDS]
        while any(_overlap(self._box(new), other) for other in others):
            new.lift += height / 2
        label.place(self._box(new))

    def animate(self, dt: float) -> None:
        for shown in self._floats:
            if shown.age < SECONDS:
                shown.age += ursina.time.dt
                shown.label.place(self._box(shown))
                shown.label.node.set_alpha_scale(min(1.0, 3 * (1 - shown.age / SECONDS)))
                if shown.age >= SECONDS:
                    shown.label.node.detach_node()

    def on_jump(self) -> None:
        for shown in self._floats:
            shown.age = SECONDS
            shown.label.node.detach_node()

    def _box(self, shown: _Float) -> Box:
        across, down = place_in_window(*shown.at)
        area = self.hud.area
        _, _, width, height = shown.label.box
        rise = shown.lift + RISE * (1 - (1 - min(1.0, shown.age / SECONDS)) ** 3)
        x = across * area.width - width / 2
        y = down * area.height - height - rise
        return Box(max(4, min(area.width - width - 4, x)), y, width, height)


def _overlap(a: Box, b: Box) -> bool:
    return abs(a.x - b.x) < max(a.width, b.width) and abs(a.y - b.y) < a.height * 0.8
