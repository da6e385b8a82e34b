"""Keys and pads as Ursina's `input` hooks and `held_keys` know them."""

from collections.abc import Iterator

from common.core.events import Axis, Key, Text, UrsinaEvent
from common.engine import ursina

NEVER_HELD = ("wheel_up", "wheel_down")


def tell_ursina(event: UrsinaEvent) -> None:
    app = ursina.application.base
    match event:
        case Key(name, "down"):
            if name.startswith("gamepad"):
                ursina.held_keys[name] = 1  # Ursina takes "gamepad_1 dpad up" for a release.
            app.input(name, is_raw=True)
        case Key(name, "up"):
            app.input_up(name, is_raw=True)
        case Key(name, "hold"):
            app.input_hold(name, is_raw=True)
        case Text(letter):
            app.text_input(letter)
        case Axis(name, value):
            ursina.held_keys[name] = value


class Held:
    """What is down, or tilted, after some events."""

    def __init__(self) -> None:
        self.keys: set[str] = set()
        self.axes: dict[str, float] = {}

    def note(self, event: object) -> None:
        match event:
            case Key(name, "down") if name not in NEVER_HELD:
                self.keys.add(name)
            case Key(name, "up"):
                self.keys.discard(name)
            case Axis(name, value):
                self.axes[name] = value

    def follows(self, event: object) -> bool:
        """False for the repeat or release of a key that was never seen to go down."""
        return not isinstance(event, Key) or event.phase == "down" or event.name in self.keys

    def releases_to(self, other: "Held") -> Iterator[UrsinaEvent]:
        """What makes it the same as another, but for keys that would have to go down."""
        for name in sorted(self.keys - other.keys):
            yield Key(name, "up")
        for name in sorted(self.axes.keys() | other.axes.keys()):
            if self.axes.get(name, 0.0) != (value := other.axes.get(name, 0.0)):
                yield Axis(name, value)
