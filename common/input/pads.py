"""Gamepads, read straight from Panda's InputDevice."""

import math
import time
from collections.abc import Iterable

from panda3d.core import ButtonEvent, InputDevice

from common.core.events import InputEvent, Interruption, Press

RUMBLE_STRENGTH = 0.45
RUMBLE_SECONDS = 0.11
DEAD_ZONE = 0.28
FULL_TILT = 0.9
PUSHED, LET_GO = 0.5, 0.4  # Apart, so that a stick near the line does not chatter.
BUTTON_NAMES = {
    "face_a": "pad_a",
    "face_b": "pad_b",
    "face_x": "pad_x",
    "face_y": "pad_y",
    "lshoulder": "pad_lb",
    "rshoulder": "pad_rb",
    "ltrigger": "pad_lt",
    "rtrigger": "pad_rt",
    "back": "pad_back",
    "start": "pad_start",
    "dpad_left": "pad_left",
    "dpad_right": "pad_right",
    "dpad_up": "pad_up",
    "dpad_down": "pad_down",
}
AXIS_NAMES = {
    "pad_left": (InputDevice.Axis.left_x, -1),
    "pad_right": (InputDevice.Axis.left_x, 1),
    "pad_down": (InputDevice.Axis.left_y, -1),
    "pad_up": (InputDevice.Axis.left_y, 1),
    "pad_lt": (InputDevice.Axis.left_trigger, 1),
    "pad_rt": (InputDevice.Axis.right_trigger, 1),
}


class Pad:
    """The stick and the D-pad both press `pad_left` and so on; the stick is analogue too."""

    def __init__(self, device: InputDevice, seat: int) -> None:
        self.device = device
        self.seat = seat
        self.stick = (0.0, 0.0)
        self._buttons: set[str] = set()
        self._axes: set[str] = set()

    def poll(self) -> list[Press]:
        self.device.poll()
        presses: list[Press] = []
        if self.device.has_button_event():
            for event in self.device.get_button_events().events:
                if name := BUTTON_NAMES.get(event.button.name):
                    presses += self._change(self._buttons, name, event.type != ButtonEvent.T_up)
        values = {state.axis: state.value for state in self.device.axes}
        for name, (axis, sign) in AXIS_NAMES.items():
            line = LET_GO if name in self._axes else PUSHED
            presses += self._change(self._axes, name, values.get(axis, 0.0) * sign > line)
        self.stick = _past_dead_zone(
            values.get(InputDevice.Axis.left_x, 0.0), values.get(InputDevice.Axis.left_y, 0.0)
        )
        return presses

    def releases(self) -> list[Press]:
        return [Press(name, False, self.seat) for name in sorted(self._buttons | self._axes)]

    def _change(self, source: set[str], name: str, down: bool) -> list[Press]:
        was_down = name in self._buttons or name in self._axes
        if down:
            source.add(name)
        else:
            source.discard(name)
        is_down = name in self._buttons or name in self._axes
        return [Press(name, is_down, self.seat)] if is_down != was_down else []


def _past_dead_zone(x: float, y: float) -> tuple[float, float]:
    length = math.hypot(x, y)
    if length <= DEAD_ZONE:
        return 0.0, 0.0
    scale = min(1.0, (length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / length
    return round(x * scale, 2), round(y * scale, 2)


class Pads:
    """A pad takes the lowest free seat and keeps it until it is pulled out."""

    def __init__(self) -> None:
        self.seated: dict[int, Pad] = {}
        self._pending: list[InputEvent] = []
        self._rumbling_until = 0.0

    def connect(self, device: InputDevice) -> None:
        known = any(pad.device == device for pad in self.seated.values())
        if device.device_class == InputDevice.DeviceClass.gamepad and not known:
            seat = min(set(range(len(self.seated) + 1)) - set(self.seated))
            self.seated[seat] = Pad(device, seat)

    def disconnect(self, device: InputDevice) -> None:
        for pad in [pad for pad in self.seated.values() if pad.device == device]:
            del self.seated[pad.seat]
            self._pending += [*pad.releases(), Interruption(pad.seat)]

    def poll(self) -> list[InputEvent]:
        if 0 < self._rumbling_until < time.monotonic():
            self._rumbling_until = 0.0
            for pad in self.seated.values():
                pad.device.set_vibration(0, 0)
        events, self._pending = self._pending, []
        for pad in self.seated.values():
            events += pad.poll()
        return events

    def rumble(self, pads: Iterable[int]) -> None:
        self._rumbling_until = time.monotonic() + RUMBLE_SECONDS
        for number in pads:
            self.seated[number].device.set_vibration(RUMBLE_STRENGTH, RUMBLE_STRENGTH)

    def sticks(self) -> dict[int, tuple[float, float]]:
        return {seat: pad.stick for seat, pad in self.seated.items()}
