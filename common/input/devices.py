"""The keyboard, pointer and pads of the open window, as one stream of events."""

from collections.abc import Callable
from functools import cache

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import AsyncTask, GraphicsWindow

from common.core.events import InputEvent, Interruption, Pointer, Press
from common.core.tasks import TaskOrder
from common.engine import ursina
from common.engine.access import pointer_pixel
from common.input.pads import Pads

FLICKER_SECONDS = 0.2  # The focus blinks when a window opens or goes fullscreen.
NOWHERE = (-1, -1)
WHEEL_NOTCHES = {"wheel_up": -1, "wheel_down": 1}

type Listener = Callable[[InputEvent], bool]


class Devices(DirectObject):
    """Each event goes to the newest listener first, and stops at one that returns True.

    Watchers see every press, so that a key that went down in a menu is known to be held.
    """

    def __init__(self, base: ShowBase) -> None:
        self.base = base
        self.listeners: list[Listener] = []
        self.watchers: list[Callable[[Press], None]] = []
        self.pads = Pads()
        self.focused = True
        self._was_foreground = False
        self._keys: set[str] = set()
        self._pointer = NOWHERE
        self._queue: list[InputEvent] = []
        self._layout = base.win.get_keyboard_map()
        self._listen_to_window()
        for device in base.devices.get_devices():
            self.pads.connect(device)
        self.accept("connect-device", self.pads.connect)
        self.accept("disconnect-device", self.pads.disconnect)
        base.taskMgr.add(self._poll, "devices", sort=TaskOrder.DEVICES)

    def send(self, event: InputEvent) -> None:
        if isinstance(event, Press):
            for watcher in self.watchers:
                watcher(event)
        for listener in self.listeners[::-1]:
            if listener(event):
                return

    def printed_on(self, name: str) -> str | None:
        """The character that this keyboard's layout has at a US key's place, if there is one."""
        if len(name) != 1:
            return None
        typed = self._layout.get_mapped_button(name).name
        printed = typed if len(typed) == 1 else self._layout.get_mapped_button_label(name)
        return str(printed).upper() or None

    def _listen_to_window(self) -> None:
        thrower = self.base.buttonThrowers[0].node()
        thrower.set_raw_button_down_event("key-down")
        thrower.set_raw_button_up_event("key-up")
        self.accept("key-down", self._key, [True])
        self.accept("key-up", self._key, [False])
        self.accept(thrower.get_button_down_event(), self._mouse_button, [True])
        self.accept(thrower.get_button_up_event(), self._mouse_button, [False])
        self.accept("window-event", self._window_changed)

    def _key(self, down: bool, name: str) -> None:
        if down == (name in self._keys):
            return
        if down:
            self._keys.add(name)
        else:
            self._keys.remove(name)
        shift = not self._keys.isdisjoint(("lshift", "rshift"))
        self._queue.append(Press(name, down, shift=shift))

    def _mouse_button(self, down: bool, name: str) -> None:
        button = name.rpartition("-")[2]  # Without "shift-" and the like.
        self._follow_pointer()
        if button == "mouse1":
            self._queue.append(Pointer("down" if down else "up", *self._pointer))
        elif button == "mouse3":
            self._key(down, button)
        elif down and button in WHEEL_NOTCHES:
            self._queue.append(Pointer("wheel", *self._pointer, notches=WHEEL_NOTCHES[button]))

    def _follow_pointer(self) -> None:
        if (pointer := pointer_pixel()) is None:
            return
        if self._pointer not in (pointer, NOWHERE):  # One that lay there all along is still.
            self._queue.append(Pointer("move", *pointer))
        self._pointer = pointer

    def _window_changed(self, window: GraphicsWindow) -> None:
        # With no window manager a window never comes to the foreground, so only a change counts.
        foreground = window.get_properties().foreground
        if foreground == self._was_foreground:
            return
        self.focused = self._was_foreground = foreground
        self.removeAllTasks()
        if not foreground:
            for name in sorted(self._keys):
                self._key(False, name)
            self._queue.append(Pointer("up", *NOWHERE))
            self.doMethodLater(FLICKER_SECONDS, self._queue_interruption, "focus-lost")

    def _queue_interruption(self, task: AsyncTask) -> None:
        self._queue.append(Interruption())

    def _poll(self, task: AsyncTask) -> object:
        self._follow_pointer()
        events, self._queue = self._queue, []
        for event in self.pads.poll():
            # Pads reach every program at once; presses are for the one in front.
            if self.focused or not (isinstance(event, Press) and event.down):
                events.append(event)
        for event in events:
            self.send(event)
        return task.cont


@cache
def devices() -> Devices:
    return Devices(ursina.application.base)
