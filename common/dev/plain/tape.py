"""A run of a plain app as a file: its seed, each frame's length and input, and checksums."""

from dataclasses import dataclass, field, replace
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta, Struct

from common.core.errors import UsageError
from common.core.events import Axis, Key, Name, Pointer, Press, Taped, Text
from common.core.flags import LARGEST_SIDE
from common.sim import ticks
from common.sim.recording import (
    LARGEST,
    LONGEST,
    VERSION,
    Fields,
    field_to_a_line,
    read_fields,
    write_whole,
)

KIND = "ursina"
MICROSECONDS = 1_000_000
LONGEST_FRAME = 10 * MICROSECONDS
CHECKED_EVERY = 60  # Frames.

type Side = Annotated[int, Meta(ge=1, le=2 * LARGEST_SIDE)]
type Coordinate = Annotated[float, Meta(ge=-1e5, le=1e5)]


class Place(Taped, frozen=True):
    """Of the pointer in `camera.ui`, or none when it leaves the window."""

    at: tuple[Coordinate, Coordinate] | None


class Size(Taped, frozen=True):
    """Of the window."""

    width: Side
    height: Side


class Button(Taped, frozen=True):
    """A `Press`, for the kit's `Actions` and `Hud`."""

    name: Name
    down: bool
    pad: Annotated[int, Meta(ge=0, le=99)] | None
    shift: bool

    def for_the_kit(self) -> Press:
        return Press(self.name, self.down, self.pad, self.shift)


class Touch(Taped, frozen=True):
    """A `Pointer`, for the same."""

    phase: Literal["move", "down", "up", "wheel"]
    x: Coordinate
    y: Coordinate
    id: int
    notches: Annotated[int, Meta(ge=-99, le=99)]

    def for_the_kit(self) -> Pointer:
        return Pointer(self.phase, self.x, self.y, self.id, self.notches)


type Event = Key | Text | Axis | Place | Size | Button | Touch


class Frame(Struct, array_like=True, frozen=True, gc=False):
    microseconds: Annotated[int, Meta(ge=1, le=LONGEST_FRAME)]
    events: tuple[Event, ...] = ()

    @property
    def seconds(self) -> float:
        return self.microseconds / MICROSECONDS


@dataclass
class PlainRecording:
    game: str
    seed: Annotated[int, Meta(ge=0)]
    flags: list[str] = field(default_factory=list)  # The script's own.
    size: tuple[Side, Side] | None = None  # Of the window, as it opened.
    unrepeatable: str = ""  # Why it may not repeat.
    checksums: list[str] = field(default_factory=list)  # Before frame 0, 60, 120 and so on.
    last_checksum: str = ""  # Blank if the last frame crashed or quit.
    frames: list[Frame] = field(default_factory=list)

    @property
    def ticks(self) -> int:
        """Its length, in sixtieths of a second."""
        return ticks(self.seconds_at(len(self.frames)))

    def seconds_at(self, position: int) -> float:
        return sum(frame.microseconds for frame in self.frames[:position]) / MICROSECONDS

    def position_at(self, seconds: float) -> int:
        """How many frames have been played by then."""
        ends = accumulate(frame.microseconds for frame in self.frames)
        return sum(end <= seconds * MICROSECONDS for end in ends)

    def cut(self, position: int) -> Self:
        checksums = self.checksums[: position // CHECKED_EVERY + 1]
        return replace(self, frames=self.frames[:position], checksums=checksums, last_checksum="")

    def write(self, path: Path) -> int:
        """Returns the ticks written: only the start of a run too long for the file to open."""
        fitting = self
        while True:
            frames = [frame if frame.events else [frame.microseconds] for frame in fitting.frames]
            fields = {"version": VERSION, "kind": KIND, **vars(fitting), "frames": frames}
            encoded = field_to_a_line(fields)
            excess = max(len(encoded) / LARGEST, fitting.ticks / LONGEST)
            if excess <= 1 or not fitting.frames:
                write_whole(path, encoded)
                return fitting.ticks
            fitting = fitting.cut(int(len(fitting.frames) * 0.95 / excess))


def read_plain_recording(path: Path) -> PlainRecording | None:
    """None for a kit game's."""
    return read_fields(path, _decode)


def _decode(fields: Fields, path: Path) -> PlainRecording | None:
    if "kind" not in fields:
        return None
    if (kind := msgspec.json.decode(fields["kind"])) != KIND:
        raise ValueError(f"its kind is {kind!r:.20}, not {KIND!r}")
    recording = msgspec.json.decode(msgspec.json.encode(fields), type=PlainRecording)
    if recording.ticks > LONGEST:
        raise UsageError(f"{path} is over 6 hours long, the limit for a recording")
    if recording.size is None or any("\0" in flag for flag in recording.flags):
        raise ValueError("it has no size, or a flag that no command line can hold")
    frames = len(recording.frames)
    # A crash on a frame that was due one leaves it without.
    due = {count // CHECKED_EVERY + 1 for count in (frames, max(0, frames - 1))}
    if len(recording.checksums) not in due:
        raise ValueError(f"it has {len(recording.checksums)} checksums, not {max(due)}")
    return recording
