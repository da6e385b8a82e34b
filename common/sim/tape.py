"""The buttons of a match, tick by tick, and a checksum of its world each second."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from common.sim.buttons import Buttons
from common.sim.state import checksum
from common.sim.timing import TICK_RATE


def checksum_or_blank(world: object) -> str:
    """A world that is not plain dataclasses has no checksum, but can still be played."""
    try:
        return checksum(world)
    except (TypeError, RecursionError):
        return ""


@dataclass
class Tape:
    buttons: list[Sequence[Buttons]] = field(default_factory=list)
    checksums: list[str] = field(default_factory=list)  # Before tick 0, 60, 120 and so on.

    def __len__(self) -> int:
        return len(self.buttons)

    def write(self, tick: int, buttons: Sequence[Buttons]) -> None:
        """What lay beyond this tick is a future that will not now happen."""
        del self.buttons[tick:], self.checksums[tick // TICK_RATE + 1 :]
        unchanged = self.buttons and self.buttons[-1] == buttons
        self.buttons.append(self.buttons[-1] if unchanged else buttons)

    def mark(self, tick: int, world: object) -> None:
        second, part = divmod(tick, TICK_RATE)
        if not part:
            self.checksums[second : second + 1] = [checksum_or_blank(world)]
