"""On-screen controls. They follow any number of fingers, which only Windows reports."""

import math
from collections.abc import Sequence
from typing import Any

from common.core.events import InputEvent, Interruption, Pointer
from common.core.session import Session
from common.gfx.flat import rect
from common.gfx.mesh import draw
from common.gfx.paint import fade, shade
from common.gfx.shape import EMPTY, Shape
from common.gfx.slab import edged
from common.hud.batch import Batch
from common.hud.buttons import Pressable
from common.hud.label import Label
from common.hud.layout import Column, Row
from common.hud.panel import Drawing
from common.hud.root import Hud
from common.hud.widget import Box, Size, Widget
from common.input.devices import devices

GLASS = "#1a1c30a0"
THUMB_SLOP = 8  # A thumb that lands this far outside still counts.
STICK_DEAD_ZONE = 0.2


def _disc(radius: float, fill: str, edge: str) -> Shape:
    return edged(2 * radius, 2 * radius, radius, fill, edge, line=2).moved(-radius, -radius)


class _Round(Widget):
    def __init__(self, radius: float, *children: Widget) -> None:
        super().__init__(*children)
        self.radius = radius

    def measure(self, width: float) -> Size:
        return 2 * self.radius, 2 * self.radius

    def distance_outside(self, x: float, y: float) -> float:
        return math.dist((x, y), self.box.centre) - self.radius

    def touch(self, point: tuple[float, float] | None) -> dict[str, float]:
        """Show a pointer on it, or none, and return how hard each action is held."""
        return {}


class RoundButton(_Round):
    """Holds an action while it is touched. Its face is a shape about the origin, or a widget."""

    def __init__(
        self,
        action: str,
        face: Shape | Widget | str,
        radius: float = 36,
        fill: str = GLASS,
        size: float = 15,
    ) -> None:
        """A string is a caption of this `size`."""
        if isinstance(face, str):
            face = Label(face, size, title=True, align="centre")
        children = [face] if isinstance(face, Widget) else []
        super().__init__(radius, *children)
        self.action = action
        self.held = False
        self._icon = face if isinstance(face, Shape) else EMPTY
        self._fill = fill

    def touch(self, point: tuple[float, float] | None) -> dict[str, float]:
        if self.held != (point is not None):
            self.held = not self.held
            self.repaint()
        return {self.action: 1.0} if self.held else {}

    def paint(self, width: float, height: float) -> Shape:
        fill = shade(self._fill, "#ffffff", 0.3) if self.held else self._fill
        face = _disc(self.radius, fill, fade(self.hud.theme.text, 0.5)) + self._icon
        return face.scaled(0.93 if self.held else 1).moved(width / 2, height / 2)


class Stick(_Round):
    """Works left, right, up and down. It keeps a pointer that slides off it."""

    def __init__(self, radius: float = 64) -> None:
        super().__init__(radius)
        self._knob = draw(_disc(radius * 0.42, "#ffffff50", "#ffffffa0"), self.node)
        self._knob.reparent_to(self.node, 1)

    def touch(self, point: tuple[float, float] | None) -> dict[str, float]:
        travel = self.radius * 0.6
        (middle_x, middle_y) = self.box.centre
        x, y = (0.0, 0.0) if point is None else (point[0] - middle_x, middle_y - point[1])
        longest = max(travel, math.hypot(x, y))
        x, y = x / longest, y / longest
        self._knob.set_pos(self.radius + x * travel, self.radius + y * travel, 0)
        if math.hypot(x, y) < STICK_DEAD_ZONE:
            return {}
        return {"left": max(0, -x), "right": max(0, x), "down": max(0, -y), "up": max(0, y)}

    def arrange(self, box: Box) -> None:
        self.touch(None)

    def paint(self, width: float, height: float) -> Shape:
        edge = fade(self.hud.theme.text, 0.35)
        return _disc(self.radius, fade(GLASS, 0.7), edge).moved(width / 2, height / 2)


class TouchControls(Hud):
    """A Hud for RoundButtons and a Stick. It shows when the player wants it, or `always`."""

    def __init__(self, session: Session[Any], *, always: bool = False) -> None:
        super().__init__(session.theme, session.audio)
        self._session = session
        self._always = always
        self._pointers: dict[int, tuple[_Round | None, tuple[float, float]]] = {}
        devices().touch_controls.add(self._listener)

    def on_destroy(self) -> None:
        devices().touch_controls.discard(self._listener)
        super().on_destroy()

    @property
    def wanted(self) -> bool:
        asked_for = self._always or self._session.settings.touch
        return asked_for and not self._session.match.outcome.over

    def update(self) -> None:
        if self.wanted:
            self.show()
            super().update()
        else:
            self.hide()

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Interruption):
            self._pointers.clear()
        elif not isinstance(event, Pointer):
            return False
        elif event.phase == "up":
            self._pointers.pop(event.id, None)
        elif self.wanted and (event.phase == "down" or event.id in self._pointers):
            self._slide(event.id, (event.x / self.unit, event.y / self.unit))
        touched = dict(self._pointers.values())
        held: dict[str, float] = {}
        for control in self._controls():
            held |= control.touch(touched.get(control))
        self._session.hold(held)
        if held and self._session.settings.touch:  # Elsewhere a finger comes as a mouse.
            devices().touched = True
        return isinstance(event, Pointer) and event.phase == "down" and any(touched)

    def _controls(self) -> list[_Round]:
        return [widget for widget in self.widgets() if isinstance(widget, _Round)]

    def _slide(self, pointer: int, point: tuple[float, float]) -> None:
        """A thumb may roll from one button to the next without lifting."""
        control = self._pointers.get(pointer, (None,))[0]
        if not isinstance(control, Stick):
            near = [c for c in self._controls() if c.distance_outside(*point) < THUMB_SLOP]
            control = min(near, key=lambda c: c.distance_outside(*point), default=None)
        self._pointers[pointer] = (control, point)


class TouchLayout(TouchControls):
    """Rows of controls, from the top, in each bottom corner: for the left and the right thumb."""

    def __init__(
        self,
        session: Session[Any],
        left: Sequence[Sequence[Widget]],
        right: Sequence[Sequence[Widget]],
        *,
        gap: float = 8,
        margin: tuple[float, float] = (16, 16),
        left_margin: tuple[float, float] | None = None,
        always: bool = False,
    ) -> None:
        super().__init__(session, always=always)
        left_rows = (Row(*row, gap=gap, vertical="end") for row in left)
        right_rows = (Row(*row, gap=gap, vertical="end") for row in right)
        left_side = Column(*left_rows, gap=gap, align="centre")
        right_side = Column(*right_rows, gap=gap, align="end")
        self.add(Batch(left_side), "bottom-left", left_margin or margin)
        self.add(Batch(right_side), "bottom-right", margin)

    def settle(self) -> None:
        if self.wanted:  # Most players never see it, and need not wait for its letters.
            super().settle()


class PauseButton(Pressable):
    """The way to the pause menu for a player who has only a pointer."""

    def __init__[W](self, session: Session[W], size: float = 38) -> None:
        theme = session.theme

        def art(width: float, height: float) -> Shape:
            bar = rect(-2, -7, 4, 14, theme.text)
            face = _disc(size / 2, theme.panel, theme.border) + bar.moved(-4) + bar.moved(4)
            return face.moved(width / 2, height / 2)

        super().__init__(Drawing(size, size, art), session.pause, focusable=False)
