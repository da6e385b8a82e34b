"""What the devices report."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Press:
    """A key, named by its place on a US keyboard, or a `pad_` button, going down or up."""

    name: str
    down: bool = True
    pad: int | None = None
    shift: bool = False


@dataclass(frozen=True, slots=True)
class Pointer:
    """A mouse or finger, in pixels from the top left. Panda reports one, whose `id` is 0."""

    phase: Literal["move", "down", "up", "wheel"]  # "move", "down", "up" or "wheel".
    x: float
    y: float
    id: int = 0
    notches: int = 0  # Of the wheel, downward.


@dataclass(frozen=True, slots=True)
class Interruption:
    """The window lost the focus, or the pad in a seat was pulled out."""

    pad: int | None = None


type InputEvent = Press | Pointer | Interruption
