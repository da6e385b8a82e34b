"""The pads that are plugged in."""

import sys
import threading
from contextlib import suppress
from types import ModuleType

from common.core.events import InputEvent, Interruption, UrsinaEvent
from common.core.threads import taking_turns_often
from common.engine.patches.keys import list_pads
from common.input.pad import MOST_PADS, Pad
from common.input.sdl import import_sdl, start_sdl

FRAMES_BEFORE_LOADING = 3  # The first screen does not wait for SDL.


class Pads:
    """A pad takes the lowest free seat and keeps it until it is pulled out."""

    def __init__(self) -> None:
        self.seated: dict[int, Pad] = {}
        self._by_id: dict[int, Pad] = {}
        self._for_ursina: list[UrsinaEvent] = []
        self._sdl: ModuleType | None = None
        self._loader = threading.Thread(target=_load, daemon=True)
        self._frames = 0
        self._has_tried = False

    def start(self) -> None:
        """At once. Left alone, it starts by itself."""
        if self._has_tried:
            return
        self._has_tried = True
        try:
            self._sdl = start_sdl()
        except (ImportError, RuntimeError) as error:
            print(f"Pads will not work: {error}", file=sys.stderr)
        else:
            self.seat_new_pads()

    def seat_new_pads(self) -> None:
        sdl = self._sdl
        assert sdl is not None
        for index in range(sdl.SDL_NumJoysticks()):
            identity = sdl.SDL_JoystickGetDeviceInstanceID(index)
            free = [seat for seat in range(MOST_PADS) if seat not in self.seated]
            if identity in self._by_id or not free or not sdl.SDL_IsGameController(index):
                continue
            if controller := sdl.SDL_GameControllerOpen(index):
                pad = Pad(sdl, controller, free[0], self._for_ursina)
                self.seated[pad.seat] = self._by_id[identity] = pad
        list_pads([self.seated[seat] for seat in sorted(self.seated)])

    def poll(self) -> list[InputEvent]:
        if (sdl := self._sdl) is None:
            self._load_in_the_background()
            return []
        events: list[InputEvent] = []
        event = sdl.SDL_Event()
        while sdl.SDL_PollEvent(event):
            if event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
                if pad := self._by_id.get(event.cbutton.which):
                    events += pad.press(event.cbutton.button, bool(event.cbutton.state))
            elif event.type == sdl.SDL_CONTROLLERDEVICEADDED:
                self.seat_new_pads()
            elif event.type == sdl.SDL_JOYDEVICEREMOVED and event.jdevice.which in self._by_id:
                gone = self.seated.pop(self._by_id.pop(event.jdevice.which).seat)
                events += [*gone.close(), Interruption(gone.seat)]
                self.seat_new_pads()
        for pad in self.seated.values():
            events += pad.read_axes()
        return events

    def take_ursina_events(self) -> list[UrsinaEvent]:
        events = self._for_ursina[:]
        self._for_ursina.clear()
        return events

    def sticks(self) -> dict[int, tuple[float, float]]:
        return {seat: pad.stick for seat, pad in self.seated.items()}

    def right_sticks(self) -> dict[int, tuple[float, float]]:
        return {seat: pad.right_stick for seat, pad in self.seated.items()}

    def _load_in_the_background(self) -> None:
        self._frames += 1
        if self._frames == FRAMES_BEFORE_LOADING:
            self._loader.start()
        elif self._frames > FRAMES_BEFORE_LOADING and not self._loader.is_alive():
            self.start()


def _load() -> None:
    # `start` meets an error again, and says why.
    with taking_turns_often(), suppress(ImportError, RuntimeError):
        import_sdl()
