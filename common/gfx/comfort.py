"""How much shaking and flashing the player wants. The kit's effects all heed it."""

from collections.abc import Callable
from dataclasses import dataclass

REDUCED_FLASH = 0.3


@dataclass
class Comfort:
    shake: float = 1.0
    flash: float = 1.0
    on_jolt: Callable[[], None] = lambda: None


comfort = Comfort()
