"""What the fighting games' rules share."""

from dataclasses import dataclass, field

from common.sim.buttons import Buttons
from common.sim.timing import INPUT_BUFFER


@dataclass(frozen=True, slots=True)
class Timing:
    """A move's three parts, in ticks. Its frames count from 0."""

    startup: int
    active: int
    recovery: int

    @property
    def total(self) -> int:
        return self.startup + self.active + self.recovery

    def is_active(self, frame: int) -> bool:
        return self.startup <= frame < self.startup + self.active


@dataclass(slots=True)
class PressBuffer:
    """Keeps early presses. `remember` on every tick; `age` only on those outside hit-stop."""

    waiting: dict[str, int] = field(default_factory=dict)

    def remember(self, buttons: Buttons) -> None:
        for action in buttons.pressed:
            self.waiting[action] = INPUT_BUFFER

    def take(self, action: str) -> bool:
        return self.waiting.pop(action, None) is not None

    def age(self) -> None:
        if self.waiting:
            self.waiting = {action: left - 1 for action, left in self.waiting.items() if left}
