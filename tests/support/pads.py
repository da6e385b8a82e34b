"""A stand-in for Panda's InputDevice, which Python cannot make."""

from types import SimpleNamespace

from panda3d.core import ButtonEvent, GamepadButton, InputDevice


class FakePad:
    device_class = InputDevice.DeviceClass.gamepad

    def __init__(self):
        self._axes = {}
        self._events = []
        self.vibration = 0

    def set_vibration(self, strong, weak):
        self.vibration = strong

    def button(self, name, down=True):
        """`name` is one of GamepadButton's: face_a, start, dpad_left, rshoulder."""
        kind = ButtonEvent.T_down if down else ButtonEvent.T_up
        self._events.append(SimpleNamespace(button=getattr(GamepadButton, name)(), type=kind))

    def tap(self, name):
        self.button(name)
        self.button(name, down=False)

    def axis(self, name, value):
        self._axes[InputDevice.Axis[name]] = value

    def poll(self):
        pass

    @property
    def axes(self):
        return [SimpleNamespace(axis=axis, value=value) for axis, value in self._axes.items()]

    def has_button_event(self):
        return bool(self._events)

    def get_button_events(self):
        events, self._events = self._events, []
        return SimpleNamespace(events=events)
