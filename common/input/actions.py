"""Named actions for a plain Ursina app."""

from collections.abc import Mapping

from common.core.errors import UsageError
from common.core.events import InputEvent, Pointer, Press
from common.input.bindings import unknown_names
from common.input.players import Players, Sticks
from common.sim import Buttons


class Actions:
    """One player's keys and pad, by action, for an Entity's `update`. Make it after `Ursina()`."""

    def __init__(self, controls: Mapping[str, str], pad: int | None = None) -> None:
        """`pad` counts from 0, in the order of plugging in. With none, any pad will do."""
        from common.input.devices import devices  # Only now does the engine load.

        if unknown := unknown_names([controls]):
            raise UsageError(f"these name no key or button: {', '.join(unknown)}")
        self._pad = pad
        self._players = Players([controls])
        self._buttons = Buttons()
        devices().readers.add(self)

    @property
    def held(self) -> frozenset[str]:
        """The actions that are down."""
        return self._buttons.held

    @property
    def pressed(self) -> frozenset[str]:
        """Those that went down since the last frame, however briefly."""
        return self._buttons.pressed

    @property
    def x(self) -> float:
        """From -1 to 1: the stick, or else the actions named left and right."""
        return self._buttons.x

    @property
    def y(self) -> float:
        """The same for down and up."""
        return self._buttons.y

    @property
    def right_stick(self) -> tuple[float, float]:
        return self._buttons.right_stick

    def feed(self, event: InputEvent) -> None:
        match event:
            case Press(pad=pad) if None in (pad, self._pad) or pad == self._pad:
                self._players.feed(event)
            case Pointer("down" | "up" as phase):
                self._players.feed(Press("mouse1", down=phase == "down"))

    def begin_frame(self, left: Sticks, right: Sticks) -> None:
        mine = (
            {pad: tilt for pad, tilt in sticks.items() if self._pad in (None, pad)}
            for sticks in (left, right)
        )
        [self._buttons] = self._players.take(*mine)
