"""Gathers what the devices report into the frames of a tape."""

from collections.abc import Callable
from copy import deepcopy

from common.core.events import InputEvent, Key, Pointer, Press
from common.dev.plain.tape import (
    LONGEST_FRAME,
    MICROSECONDS,
    Button,
    Event,
    Frame,
    Place,
    Size,
    Touch,
)
from common.engine.access import window_size
from common.input.devices import devices
from common.input.ursina_input import Held
from common.input.ursina_pointer import ursina_pointer


class AllHeld(Held):
    """The kit's buttons too."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: set[tuple[str, int | None]] = set()

    def note(self, event: object) -> None:
        super().note(event)
        if isinstance(event, Button):
            self.buttons.discard((event.name, event.pad))
            if event.down:
                self.buttons.add((event.name, event.pad))

    def changes_to(self, other: "AllHeld") -> list[Event]:
        """But no click, which would land wherever the pointer now lies."""
        events: list[Event] = [*self.releases_to(other)]
        new_keys = sorted(other.keys - self.keys)
        events += [Key(name, "down") for name in new_keys if not name.startswith("mouse")]
        for name, pad in sorted(self.buttons ^ other.buttons, key=str):
            events.append(Button(name, (name, pad) in other.buttons, pad, shift=False))
        return events


class LiveInput:
    def __init__(self) -> None:
        self.is_taken: Callable[[Event], bool] = lambda event: False  # By the inspector.
        self.held = AllHeld()
        self._events: list[Event] = []
        self._held_at_a_skip: AllHeld | None = None
        devices().for_ursina = self._take
        devices().diverted = self._take_the_kits

    def frame(self, seconds: float, game_holds: AllHeld, game_size: tuple[int, int]) -> Frame:
        """With what has come since the last frame, played or skipped."""
        events: list[Event] = []
        if window_size() != game_size:
            events.append(Size(*window_size()))
        pointer = ursina_pointer()
        if (place := pointer.follow(in_play=True)) != pointer.place:
            events.append(Place(place))
        if self._held_at_a_skip is not None:
            events += game_holds.changes_to(self._held_at_a_skip)
        events += self._events
        self._events = []
        self._held_at_a_skip = None
        microseconds = max(1, min(LONGEST_FRAME, round(seconds * MICROSECONDS)))
        return Frame(microseconds, tuple(events))

    def skip(self) -> None:
        """While the game is not played, what is typed is lost to it, but not what stays held."""
        ursina_pointer().follow(in_play=False)
        self._events = []
        self._held_at_a_skip = deepcopy(self.held)

    def _take(self, event: Event) -> None:
        if not self.is_taken(event):
            self.held.note(event)
            self._events.append(event)

    def _take_the_kits(self, event: InputEvent) -> None:
        if not devices().listeners and not devices().readers:
            return
        if isinstance(event, Press):
            self._take(Button(event.name, event.down, event.pad, event.shift))
        elif isinstance(event, Pointer):
            self._take(Touch(event.phase, event.x, event.y, event.id, event.notches))
