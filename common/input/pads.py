"""Gamepads, read straight from Panda's InputDevice."""

import math
import time
from collections.abc import Iterable, Mapping

from panda3d.core import ButtonEvent, InputDevice

from common.core.events import Axis, InputEvent, Interruption, Key, KeyPhase, Press, UrsinaEvent
from common.sim import clamp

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
URSINA_BUTTONS = {
    **{f"face_{name}": name for name in "abxy"},
    **{f"dpad_{name}": f"dpad {name}" for name in ("left", "right", "up", "down")},
    "lshoulder": "left shoulder",
    "rshoulder": "right shoulder",
    "lstick": "left stick",
    "rstick": "right stick",
    "back": "back",
    "start": "start",
}
URSINA_AXES = {
    InputDevice.Axis.left_x: "left stick x",
    InputDevice.Axis.left_y: "left stick y",
    InputDevice.Axis.right_x: "right stick x",
    InputDevice.Axis.right_y: "right stick y",
    InputDevice.Axis.left_trigger: "left trigger",
    InputDevice.Axis.right_trigger: "right trigger",
}
URSINA_DEAD_ZONE = 0.1
MOST_PADS = 8


def ursina_name(pad: int, part: str) -> str:
    return f"gamepad_{pad} {part}" if pad else f"gamepad {part}"


def sticks_in(held_keys: Mapping[str, float], side: str) -> dict[int, tuple[float, float]]:
    """Each pad's left or right stick, from Ursina's `held_keys`, which a tape can fill too."""
    sticks = {}
    for pad in range(MOST_PADS):
        x, y = (held_keys.get(ursina_name(pad, f"{side} stick {axis}"), 0.0) for axis in "xy")
        sticks[pad] = _past_dead_zone(x, y)
    return sticks


class Pad:
    """The stick and the D-pad both press `pad_left` and so on; the stick is analogue too."""

    def __init__(self, device: InputDevice, seat: int, for_ursina: list[UrsinaEvent]) -> None:
        self.device = device
        self.seat = seat
        self.stick = self.right_stick = (0.0, 0.0)
        self._buttons: set[str] = set()
        self._axes: set[str] = set()
        self._for_ursina = for_ursina
        self._tilts: dict[str, float] = {}

    def poll(self) -> list[Press]:
        self.device.poll()
        presses: list[Press] = []
        if self.device.has_button_event():
            for event in self.device.get_button_events().events:
                down = event.type != ButtonEvent.T_up
                if name := BUTTON_NAMES.get(event.button.name):
                    presses += self._change(self._buttons, name, down)
                if name := URSINA_BUTTONS.get(event.button.name):
                    self._note_button(name, "down" if down else "up")
        values = {state.axis: state.value for state in self.device.axes}
        for axis, name in URSINA_AXES.items():
            self._note_tilt(name, values.get(axis, 0.0))
        for name, (axis, sign) in AXIS_NAMES.items():
            line = LET_GO if name in self._axes else PUSHED
            presses += self._change(self._axes, name, values.get(axis, 0.0) * sign > line)
        self.stick = _past_dead_zone(
            values.get(InputDevice.Axis.left_x, 0.0), values.get(InputDevice.Axis.left_y, 0.0)
        )
        self.right_stick = _past_dead_zone(
            values.get(InputDevice.Axis.right_x, 0.0), values.get(InputDevice.Axis.right_y, 0.0)
        )
        return presses

    def let_go(self) -> list[Press]:
        for name in URSINA_BUTTONS.values():
            self._note_button(name, "up")
        for name in URSINA_AXES.values():
            self._note_tilt(name, 0.0)
        return [Press(name, False, self.seat) for name in sorted(self._buttons | self._axes)]

    def _note_button(self, name: str, phase: KeyPhase) -> None:
        self._for_ursina.append(Key(ursina_name(self.seat, name), phase))

    def _note_tilt(self, name: str, value: float) -> None:
        lowest = 0.0 if name.endswith("trigger") else -1.0  # Some rest at -1.
        tilt = round(clamp(value, lowest, 1.0), 2) if abs(value) >= URSINA_DEAD_ZONE else 0.0
        if tilt != self._tilts.get(name, 0.0):
            self._tilts[name] = tilt
            self._for_ursina.append(Axis(ursina_name(self.seat, name), tilt))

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
        self._for_ursina: list[UrsinaEvent] = []
        self._rumbling_until = 0.0

    def connect(self, device: InputDevice) -> None:
        known = any(pad.device == device for pad in self.seated.values())
        if device.device_class == InputDevice.DeviceClass.gamepad and not known:
            seat = min(set(range(len(self.seated) + 1)) - set(self.seated))
            self.seated[seat] = Pad(device, seat, self._for_ursina)

    def disconnect(self, device: InputDevice) -> None:
        for pad in [pad for pad in self.seated.values() if pad.device == device]:
            del self.seated[pad.seat]
            self._pending += [*pad.let_go(), Interruption(pad.seat)]

    def poll(self) -> list[InputEvent]:
        if 0 < self._rumbling_until < time.monotonic():
            self._rumbling_until = 0.0
            for pad in self.seated.values():
                pad.device.set_vibration(0, 0)
        events, self._pending = self._pending, []
        for pad in self.seated.values():
            events += pad.poll()
        return events

    def take_ursina_events(self) -> list[UrsinaEvent]:
        events = self._for_ursina[:]
        self._for_ursina.clear()
        return events

    def rumble(self, pads: Iterable[int]) -> None:
        self._rumbling_until = time.monotonic() + RUMBLE_SECONDS
        for number in pads:
            self.seated[number].device.set_vibration(RUMBLE_STRENGTH, RUMBLE_STRENGTH)

    def sticks(self) -> dict[int, tuple[float, float]]:
        return {seat: pad.stick for seat, pad in self.seated.items()}

    def right_sticks(self) -> dict[int, tuple[float, float]]:
        return {seat: pad.right_stick for seat, pad in self.seated.items()}
