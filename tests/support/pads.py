"""A pad that SDL makes up, and that reaches the game through SDL as a real one does."""

import ctypes

from common.input.devices import devices
from common.input.sdl import import_sdl

BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "back", "guide", "start", "lstick", "rstick"),
    *("lshoulder", "rshoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")
XBOX, DUALSENSE, SWITCH_PRO = (0x045E, 0x028E), (0x054C, 0x0CE6), (0x057E, 0x2009)


class VirtualPad:
    def __init__(self, product=XBOX):
        devices().pads.start()
        self._sdl = sdl = import_sdl()
        self.vibration = 0
        self._description = described = sdl.SDL_VirtualJoystickDesc()
        described.version = sdl.SDL_VIRTUAL_JOYSTICK_DESC_VERSION
        described.type = sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        described.naxes, described.nbuttons = len(AXES), len(BUTTONS)
        described.vendor_id, described.product_id = product
        number, pointer = ctypes.c_uint16, ctypes.c_void_p
        self._on_rumble = ctypes.CFUNCTYPE(ctypes.c_int, pointer, number, number)(self._rumble)
        described.Rumble = ctypes.cast(self._on_rumble, type(described.Rumble))
        self._joystick = sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtualEx(described))
        sdl.SDL_JoystickUpdate()

    def button(self, name, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(name), down)
        self._sdl.SDL_JoystickUpdate()

    def tap(self, name):
        self.button(name)
        self.button(name, down=False)

    def axis(self, name, value):
        """A stick runs from -1 to 1, right and up. A trigger runs from 0 to 1."""
        if name.endswith("trigger"):
            value = 2 * max(0, value) - 1
        raw = round((-value if name.endswith("_y") else value) * 32767)
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, AXES.index(name), raw)
        self._sdl.SDL_JoystickUpdate()

    def pull_out(self):
        sdl = self._sdl
        identities = list(map(sdl.SDL_JoystickGetDeviceInstanceID, range(sdl.SDL_NumJoysticks())))
        sdl.SDL_JoystickDetachVirtual(identities.index(sdl.SDL_JoystickInstanceID(self._joystick)))
        sdl.SDL_JoystickClose(self._joystick)

    def _rumble(self, _, strong, weak):
        self.vibration = round(strong / 65535, 2)
        return 0
