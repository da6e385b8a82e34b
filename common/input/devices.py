"""The keyboard, pointer and pads of the open window, as one stream of events."""

from collections.abc import Callable
from functools import cache
from typing import Protocol
from weakref import WeakSet

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import AsyncTask, ButtonMap, GraphicsWindow

from common.core.events import InputEvent, Interruption, Key, Pointer, Press, UrsinaEvent
from common.core.keys import PadMake
from common.core.tasks import TaskOrder
from common.engine import ursina
from common.engine.access import open_app, real_pointer_pixel
from common.engine.patches.fingers import read_fingers
from common.engine.patches.keys import divert_keys, take_over_pads
from common.input.pad import sticks_in
from common.input.pads import Pads
from common.input.players import Sticks
from common.input.ursina_input import Held, tell_ursina

FLICKER_SECONDS = 0.2  # The focus blinks when a window opens or goes fullscreen.
NOWHERE = (-1, -1)
WHEEL_NOTCHES = {"wheel_up": -1, "wheel_down": 1}

type Listener = Callable[[InputEvent], bool]


class Reader(Protocol):
    def feed(self, event: InputEvent) -> None: ...
    def begin_frame(self, left: Sticks, right: Sticks) -> None: ...


class Devices(DirectObject):
    """Each event goes to the newest listener first, and stops at one that returns True.

    Watchers see every press, so that a key that went down in a menu is known to be held.
    Ursina's own `input` hooks get theirs apart, through `for_ursina`.
    """

    def __init__(self, base: ShowBase) -> None:
        self.base = base
        self.listeners: list[Listener] = []
        self.watchers: list[Callable[[Press], None]] = []
        self.readers: WeakSet[Reader] = WeakSet()
        self.for_ursina: Callable[[UrsinaEvent], None] = tell_ursina
        self.diverted: Callable[[InputEvent], None] | None = None  # It calls `send` when it likes.
        self.held = Held()
        self.pads = Pads()
        self.pad_make: PadMake = "xbox"  # Of the last pad that was used.
        self.touch_controls: set[object] = set()  # While a scene has none, a finger is a mouse.
        self.touched = False  # Since the last key or pad button.
        self.focused = True
        self._was_foreground = False
        self._keys: set[str] = set()
        self._is_switching = False
        self._pointer = NOWHERE
        self._queue: list[InputEvent] = []
        self._layout = ButtonMap()
        self._has_window = isinstance(base.win, GraphicsWindow)
        if self._has_window:  # With none, input can only come from a tape.
            self._layout = base.win.get_keyboard_map()
            self._listen_to_window()
        divert_keys(self._pass_to_ursina)
        take_over_pads()
        base.taskMgr.add(self._poll, "devices", sort=TaskOrder.DEVICES)

    @property
    def is_played_by_touch(self) -> bool:
        return self.touched and bool(self.touch_controls)

    def send(self, event: InputEvent) -> None:
        self._note_the_device(event)
        if isinstance(event, Press):
            for watcher in self.watchers:
                watcher(event)
        for reader in self.readers:
            reader.feed(event)
        for listener in self.listeners[::-1]:
            if listener(event):
                return

    def begin_frame(self) -> None:
        """Once the frame's events have been sent."""
        for reader in self.readers:
            reader.begin_frame(*(sticks_in(ursina.held_keys, side) for side in ("left", "right")))

    def printed_on(self, name: str) -> str | None:
        """The character that this keyboard's layout has at a US key's place, if there is one."""
        if len(name) != 1:
            return None
        typed = self._layout.get_mapped_button(name).name
        printed = typed if len(typed) == 1 else self._layout.get_mapped_button_label(name)
        return str(printed).upper() or None

    def _note_the_device(self, event: InputEvent) -> None:
        match event:
            case Pointer("down", id=finger) if finger:
                self.touched = True
            case Press(down=True, pad=pad):
                self.touched = False
                if pad in self.pads.seated:
                    self.pad_make = self.pads.seated[pad].make

    def _finger(self, event: Pointer) -> bool:
        self.touched = True
        if event.phase == "down" and not self.touch_controls:
            return False
        self._queue.append(event)
        return True

    def _pass_to_ursina(self, event: UrsinaEvent) -> None:
        if self.held.follows(event):
            self.held.note(event)
            self.for_ursina(event)

    def _listen_to_window(self) -> None:
        thrower = self.base.buttonThrowers[0].node()
        thrower.set_raw_button_down_event("key-down")
        thrower.set_raw_button_up_event("key-up")
        self.accept("key-down", self._key, [True])
        self.accept("key-up", self._key, [False])
        self.accept(thrower.get_button_down_event(), self._mouse_button, [True])
        self.accept(thrower.get_button_up_event(), self._mouse_button, [False])
        self.accept("window-event", self._window_changed)
        read_fingers(self.base.win.get_window_handle().get_int_handle(), self._finger)

    def _key(self, down: bool, name: str) -> None:
        with_alt = down and not self._keys.isdisjoint(("lalt", "ralt"))
        if name == "enter" and (self._is_switching or with_alt):
            self._is_switching = down
            name = "f11"  # Alt+Enter is the other key for fullscreen.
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
        if (pointer := real_pointer_pixel()) is None:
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
            self._is_switching = False
            for name in sorted(self._keys):
                self._key(False, name)
            for name in sorted(self.held.keys):
                self._pass_to_ursina(Key(name, "up"))
            self._queue.append(Pointer("up", *NOWHERE))
            self.doMethodLater(FLICKER_SECONDS, self._queue_interruption, "focus-lost")

    def _queue_interruption(self, task: AsyncTask) -> None:
        self._queue.append(Interruption())

    def _poll(self, task: AsyncTask) -> object:
        self._follow_pointer()
        events, self._queue = self._queue, []
        for event in self.pads.poll() if self._has_window else ():
            # Pads reach every program at once; presses are for the one in front.
            if self.focused or not (isinstance(event, Press) and event.down):
                events.append(event)
        for told in self.pads.take_ursina_events():
            if self.focused or not (isinstance(told, Key) and told.phase == "down"):
                self._pass_to_ursina(told)
        for event in events:
            (self.diverted or self.send)(event)
        if self.diverted is None:
            self.begin_frame()
        return task.cont


@cache
def devices() -> Devices:
    return Devices(open_app())
