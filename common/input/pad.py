"""One gamepad, under the kit's names for its parts and under Ursina's."""

import math
from collections.abc import Mapping
from types import ModuleType

from common.core.events import Axis, Key, KeyPhase, Press, UrsinaEvent
from common.core.keys import PadMake
from common.sim import clamp

RUMBLE_STRENGTH = 0.45
RUMBLE_SECONDS = 0.11
UNTIL_TOLD = 60  # Seconds.
DEAD_ZONE = 0.28
FULL_TILT = 0.9
PUSHED, LET_GO = 0.5, 0.4  # Apart, so that a stick near the line does not chatter.
URSINA_DEAD_ZONE = 0.1
MOST_PADS = 8
FULL_AXIS = 32767
FULL_MOTOR = 65535
# In SDL's order: the kit's name, and Ursina's.
BUTTONS = (
    *((f"pad_{name}", name) for name in ("a", "b", "x", "y", "back")),
    (None, None),  # The maker's logo.
    ("pad_start", "start"),
    (None, "left stick"),
    (None, "right stick"),
    ("pad_lb", "left shoulder"),
    ("pad_rb", "right shoulder"),
    *((f"pad_{name}", f"dpad {name}") for name in ("up", "down", "left", "right")),
)
AXES = (
    *("left stick x", "left stick y", "right stick x", "right stick y"),
    *("left trigger", "right trigger"),
)
AXIS_BUTTONS = {
    "pad_left": ("left stick x", -1),
    "pad_right": ("left stick x", 1),
    "pad_down": ("left stick y", -1),
    "pad_up": ("left stick y", 1),
    "pad_lt": ("left trigger", 1),
    "pad_rt": ("right trigger", 1),
}
MAKES: dict[int, PadMake] = {  # By SDL_GameControllerType.
    **dict.fromkeys((3, 4), "playstation"),
    7: "dualsense",
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),
}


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

    def __init__(
        self, sdl: ModuleType, controller: object, seat: int, for_ursina: list[UrsinaEvent]
    ) -> None:
        self.seat = seat
        self.make = MAKES.get(sdl.SDL_GameControllerGetType(controller), "xbox")
        self.stick = self.right_stick = (0.0, 0.0)
        self._sdl = sdl
        self._controller = controller
        self._buttons: set[str] = set()
        self._axes: set[str] = set()
        self._for_ursina = for_ursina
        self._tilts: dict[str, float] = {}

    def press(self, button: int, down: bool) -> list[Press]:
        name, for_ursina = BUTTONS[button] if button < len(BUTTONS) else (None, None)
        if for_ursina:
            self._note_button(for_ursina, "down" if down else "up")
        return self._change(self._buttons, name, down) if name else []

    def read_axes(self) -> list[Press]:
        tilts = {}
        for index, name in enumerate(AXES):
            share = self._sdl.SDL_GameControllerGetAxis(self._controller, index) / FULL_AXIS
            tilts[name] = clamp(-share if name.endswith(" y") else share, -1, 1)
            self._note_tilt(name, tilts[name])
        self.stick = _past_dead_zone(tilts["left stick x"], tilts["left stick y"])
        self.right_stick = _past_dead_zone(tilts["right stick x"], tilts["right stick y"])
        presses = []
        for name, (axis, sign) in AXIS_BUTTONS.items():
            line = LET_GO if name in self._axes else PUSHED
            presses += self._change(self._axes, name, tilts[axis] * sign > line)
        return presses

    def rumble(self) -> None:
        self.set_vibration(RUMBLE_STRENGTH, RUMBLE_STRENGTH, RUMBLE_SECONDS)

    def set_vibration(self, strong: float, weak: float, seconds: float = UNTIL_TOLD) -> None:
        """Ursina's `gamepad.vibrate` calls it too, and may do so after it is pulled out."""
        motors = (round(clamp(motor, 0, 1) * FULL_MOTOR) for motor in (strong, weak))
        if self._controller is not None:
            self._sdl.SDL_GameControllerRumble(self._controller, *motors, round(seconds * 1000))

    def close(self) -> list[Press]:
        """Returns the release of all that was down."""
        self._sdl.SDL_GameControllerClose(self._controller)
        self._controller = None
        for _, name in BUTTONS:
            if name:
                self._note_button(name, "up")
        for name in AXES:
            self._note_tilt(name, 0.0)
        return [Press(name, False, self.seat) for name in sorted(self._buttons | self._axes)]

    def _note_button(self, name: str, phase: KeyPhase) -> None:
        self._for_ursina.append(Key(ursina_name(self.seat, name), phase))

    def _note_tilt(self, name: str, value: float) -> None:
        tilt = round(value, 2) if abs(value) >= URSINA_DEAD_ZONE else 0.0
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
    return round(x * scale, 2) + 0.0, round(y * scale, 2) + 0.0
