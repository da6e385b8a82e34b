"""The Entity that holds widgets: it anchors them to the window and hands them input."""

from collections.abc import Callable, Sequence

from panda3d.core import AsyncTask

from common.core.events import InputEvent, Pointer, Press
from common.core.session import Audio
from common.core.tasks import TaskOrder
from common.core.theme import Theme
from common.engine import ursina
from common.gfx.entities import Layer
from common.gfx.paint import shares_of
from common.gfx.shaders import set_viewport
from common.hud.buttons import Pressable
from common.hud.focus import CONFIRM, DIRECTIONS, neighbour
from common.hud.scroll import Scroll
from common.hud.widget import Box, Widget
from common.input.devices import devices

DRAG_BEGINS = 10  # A pointer that has moved this far is scrolling, not pressing.
SCROLL_STEP = 90
THEME_TAG = "theme"


def unit_pixels(width: int, height: int) -> float:
    """Pixels in a HUD unit. Under 720p it stays 1, and layouts reflow, down to 480 × 540."""
    return max(min(height / 720, width / 480), min(1, height / 540, width / 480))


def set_usual_theme(theme: Theme | None) -> None:
    """Huds inherit it from the node that they stand on."""
    ursina.camera.ui.set_python_tag(THEME_TAG, theme)


def _share(anchor: str, start: str, end: str) -> float:
    """Of the spare room, how much lies before a widget with this anchor."""
    if start in anchor:
        return 0.0
    return 1.0 if end in anchor else 0.5


class Hud(Layer):
    """A later Hud is drawn over an earlier one, and is offered input first.

    With no `theme` it takes the game's.
    """

    def __init__(self, theme: Theme | None = None, audio: Audio | None = None) -> None:
        tasks = devices().base.taskMgr
        super().__init__(ursina.camera.ui)
        self.theme: Theme = theme or ursina.camera.ui.get_python_tag(THEME_TAG) or Theme()
        self.audio = audio
        self.focus: Pressable | None = None
        self.needs_layout = True
        self.unit = 1.0
        self.area = Box()
        self._pixels = (0, 0)
        self._laid_out: list[Widget] = []
        self._anchored: list[tuple[Widget, str, tuple[float, float]]] = []
        self._grabs: dict[int, tuple[Pressable | None, float, bool]] = {}
        self._due_jobs: set[Callable[[], None]] = set()
        self._listener = self.handle
        devices().listeners.append(self._listener)
        self._task: AsyncTask | None = tasks.add(self._lay_out, "hud", sort=TaskOrder.HUD_LAYOUT)

    def add[T: Widget](
        self,
        widget: T,
        anchor: str = "centre",
        margin: tuple[float, float] = (16, 16),
        *,
        order: int = 0,
    ) -> T:
        """`anchor` is made of top, bottom, left, right, wide and tall: "top-left", "top-wide".

        A higher `order` is drawn over a lower, and over floating text.
        """
        words = set(anchor.split("-"))
        if unknown := words - {"top", "bottom", "left", "right", "centre", "wide", "tall"}:
            raise ValueError(f"{unknown.pop()!r} is not top, bottom, left, right, wide or tall")
        widget.attach(self)
        widget.node.reparent_to(self, order)
        self._anchored.append((widget, anchor, margin))
        self.needs_layout = True
        return widget

    def widgets(self) -> list[Widget]:
        return [widget for root, _, _ in self._anchored for widget in root.walk()]

    def snap(self, length: float) -> float:
        """To whole pixels, which keeps text and lines sharp."""
        return round(length * self.unit) / self.unit

    def before_drawing(self, job: Callable[[], None]) -> None:
        """Have a job done once, after this frame's layout, however often it is asked for."""
        self._due_jobs.add(job)

    def fade(self, alpha: float) -> None:
        """Make all of it see-through."""
        self.set_alpha_scale(alpha)

    def tint(self, color: str | Sequence[float]) -> None:
        """Multiply all of it by a colour."""
        self.set_color_scale(*shares_of(color))

    def on_jump(self) -> None:
        for widget in self.widgets():
            widget.on_jump()

    def update(self) -> None:
        for widget in self.widgets() if self.needs_layout else self._laid_out:
            widget.animate(ursina.time.dt_unscaled)
        self.settle()

    def _lay_out(self, task: AsyncTask) -> object:
        self.settle()
        return task.cont

    def settle(self) -> None:
        """Lay out again if the window or a widget has changed."""
        pixels = tuple(ursina.application.base.win.size)
        resized = pixels != self._pixels and any(self._pixels)
        if pixels != self._pixels:
            self._fit_window(*pixels)
        if self.needs_layout:
            for widget, anchor, margin in self._anchored:
                if widget.visible:
                    widget.place(self._anchored_box(widget, anchor, self.area.inset(*margin)))
            self.needs_layout = False
            self._laid_out = self.widgets()
            if self.focus not in (choices := self._focusable()):
                self.focus = choices[0] if choices else None
            if resized and self.focus is not None:
                self.focus_on(self.focus)
        while self._due_jobs:
            job = self._due_jobs.pop()
            job()

    def on_destroy(self) -> None:
        if self._task is not None:
            self._task.remove()
            self._task = None  # The collector cannot see the cycle through a task.
        if self._listener in devices().listeners:
            devices().listeners.remove(self._listener)

    def handle(self, event: InputEvent) -> bool:
        """Returns whether the event was used."""
        if not self.enabled:
            return False
        self.settle()
        if isinstance(event, Pointer):
            return self._point(event, event.x / self.unit, event.y / self.unit)
        return isinstance(event, Press) and event.down and self._navigate(event)

    def focus_on(self, widget: Pressable, *, reveal: bool = True) -> None:
        if widget is not self.focus and widget.focusable:
            self.focus = widget
            self._play("menu_move")
        if reveal:
            self.scroll_to(widget)

    def focus_next(self, steps: int = 1) -> None:
        """In the order that Tab goes."""
        choices = self._focusable()
        at = choices.index(self.focus) if self.focus in choices else 0
        self.focus_on(choices[(at + steps) % len(choices)])

    def scroll_to(self, widget: Widget) -> None:
        """Bring it into sight, if it is in a Scroll."""
        ancestor = widget.parent
        while ancestor:
            if isinstance(ancestor, Scroll):
                ancestor.reveal(widget)
            ancestor = ancestor.parent

    def _fit_window(self, width: int, height: int) -> None:
        self._pixels = width, height
        self.unit = unit_pixels(width, height)
        self.area = Box(0, 0, width / self.unit, height / self.unit)
        self.set_scale(1 / self.area.height)
        self.set_pos(-width / height / 2, 0.5, 0)
        set_viewport(self, width, height)
        self.needs_layout = True

    @staticmethod
    def _anchored_box(widget: Widget, anchor: str, room: Box) -> Box:
        width, height = widget.measure(room.width)
        width = room.width if "wide" in anchor else width
        height = room.height if "tall" in anchor else height
        across = _share(anchor, start="left", end="right")
        down = _share(anchor, start="top", end="bottom")
        x, y = room.x + (room.width - width) * across, room.y + (room.height - height) * down
        return Box(x, y, width, height)

    def _focusable(self) -> list[Pressable]:
        return [w for w in self.widgets() if isinstance(w, Pressable) and w.focusable]

    def _navigate(self, press: Press) -> bool:
        if self.focus is None:
            return False
        choices = self._focusable()
        if press.name in CONFIRM:
            self._press(self.focus)
        elif press.name == "tab":
            self.focus_next(-1 if press.shift else 1)
        elif direction := DIRECTIONS.get(press.name):
            if direction[0] and self.focus.nudge(direction[0]):
                return True
            if target := neighbour(self.focus, choices, direction):
                self.focus_on(target)
            else:
                self._scroll(direction[1] * SCROLL_STEP, self.widgets())
        else:
            return False
        return True

    def _point(self, pointer: Pointer, x: float, y: float) -> bool:
        under = [widget for widget in self.widgets() if widget.contains(x, y)]
        target = next((w for w in reversed(under) if isinstance(w, Pressable)), None)
        if pointer.phase == "wheel":
            self._scroll(pointer.notches * SCROLL_STEP, under)
        elif pointer.phase == "down":
            self._grabs[pointer.id] = (target, y, False)
        elif pointer.phase == "up":
            grabbed, _, dragging = self._grabs.pop(pointer.id, (None, 0, False))
            if target is not None and target is grabbed and not dragging:
                self.focus_on(target, reveal=False)
                self._press(target)
            return False  # Whoever else holds this pointer must let go too.
        elif pointer.id in self._grabs:
            grabbed, last_y, dragging = self._grabs[pointer.id]
            if (dragging or abs(y - last_y) > DRAG_BEGINS) and self._scroll(last_y - y, under):
                self._grabs[pointer.id] = (grabbed, y, True)
        elif target is not None:
            self.focus_on(target, reveal=False)
        return target is not None

    @staticmethod
    def _scroll(distance: float, among: list[Widget]) -> bool:
        scrolls = [w for w in among if isinstance(w, Scroll) and w.overflow]
        if scrolls:
            scrolls[-1].scroll_by(distance)
        return bool(scrolls)

    def _press(self, widget: Pressable) -> None:
        self._play("menu_confirm")
        widget.on_press()

    def _play(self, sound: str) -> None:
        if self.audio is not None:
            self.audio.play(sound)
