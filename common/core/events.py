"""What the devices report."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct


@dataclass(frozen=True, slots=True)
class Press:
    """A key, named by its place on a US keyboard, or a `pad_` button, going down or up."""

    name: str
    down: bool = True
    pad: int | None = None
    shift: bool = False


@dataclass(frozen=True, slots=True)
class Pointer:
    """A mouse or finger, in pixels from the top left. The mouse's `id` is 0."""

    phase: Literal["move", "down", "up", "wheel"]
    x: float
    y: float
    id: int = 0
    notches: int = 0  # Of the wheel, downward.


@dataclass(frozen=True, slots=True)
class Interruption:
    """The window lost the focus, or the pad in a seat was pulled out."""

    pad: int | None = None


type InputEvent = Press | Pointer | Interruption

type KeyPhase = Literal["down", "up", "hold"]
type Name = Annotated[str, Meta(min_length=1, max_length=40)]


class Taped(Struct, array_like=True, frozen=True, gc=False, tag=str.lower):
    """An event that a plain app's recording holds as a list, such as `["key", "a", "down"]`."""


class Key(Taped, frozen=True):
    """For Ursina's `input`: a key, a mouse button or a "gamepad a"."""

    name: Name
    phase: KeyPhase


class Text(Taped, frozen=True):
    """For Ursina's `text_input`."""

    letter: Annotated[str, Meta(min_length=1, max_length=1)]


class Axis(Taped, frozen=True):
    """For Ursina's `held_keys`, such as "gamepad left stick x"."""

    name: Name
    value: Annotated[float, Meta(ge=-1, le=1)]


type UrsinaEvent = Key | Text | Axis
