"""A match as a file: its seed, its setup, every button, and checksums to prove the replay."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from common.sim.buttons import Buttons, press
from common.sim.errors import UsageError
from common.sim.match import Match, Rules
from common.sim.new_fields import OlderWorld, fields_of
from common.sim.setup import Setup
from common.sim.tape import Tape, checksum_or_blank
from common.sim.timing import TICK_RATE, clock_time

VERSION = 1
LARGEST = 20 * 2**20
LONGEST = 6 * 3600 * TICK_RATE
MOST_SEATS = 16

type Fields = dict[str, msgspec.Raw]
type Turn = Annotated[float, Meta(ge=-1e6, le=1e6)]
type Lean = Annotated[float, Meta(ge=-2, le=2)]


class Stretch(msgspec.Struct, array_like=True, gc=False):
    """Ticks in a row on which one player's buttons were the same."""

    ticks: Annotated[int, Meta(ge=1)]
    held: tuple[str, ...] = ()
    pressed: tuple[str, ...] = ()
    stick: tuple[Lean, Lean] | None = None  # Only where the held directions do not give it.
    aim: tuple[float, float] | None = None
    look: tuple[Turn, Turn] | None = None
    right_stick: tuple[Lean, Lean] | None = None

    @classmethod
    def of(cls, buttons: Buttons, ticks: int) -> Stretch:
        held = tuple(sorted(buttons.held))
        pressed = tuple(sorted(buttons.pressed))
        usual = press(hold=held)
        stick = (float(buttons.x), float(buttons.y))
        aim = buttons.aim and (float(buttons.aim[0]), float(buttons.aim[1]))
        look, tilt = (
            (float(x), float(y)) if x or y else None for x, y in (buttons.look, buttons.right_stick)
        )
        own_stick = None if stick == (usual.x, usual.y) else stick
        return cls(ticks, held, pressed, own_stick, aim, look, tilt)

    def written(self) -> list[object]:
        """Without the empty fields at its end."""
        fields = list(msgspec.structs.astuple(self))
        while not fields[-1]:
            fields.pop()
        return fields

    def buttons(self) -> Buttons:
        usual = press(hold=self.held)
        x, y = self.stick or (usual.x, usual.y)
        look = self.look or usual.look
        tilt = self.right_stick or usual.right_stick
        return Buttons(usual.held, frozenset(self.pressed), x, y, self.aim, look, tilt)


@dataclass(frozen=True)
class Recording:
    game: str
    seed: Annotated[int, Meta(ge=0)]
    setup: dict[str, object]
    ticks: Annotated[int, Meta(ge=0)]
    buttons: Annotated[list[list[Stretch]], Meta(min_length=1, max_length=MOST_SEATS)]
    checksums: list[str]  # Before tick 0, 60, 120 and so on.
    last_checksum: str = ""  # Blank if the last tick crashed.
    demo: bool = False
    fields: dict[str, list[str]] = field(default_factory=dict)  # Of the world's dataclasses.

    @classmethod
    def of[W](cls, match: Match[W], name: str, most_ticks: int = LONGEST) -> Recording:
        """The match from its start to where it now stands, or as far as its tape goes."""
        assert match.tape is not None
        taped = match.tape.buttons[:most_ticks]
        seats = list(zip(*taped, strict=False)) or [() for _ in match.buttons]
        return cls(
            name,
            match.seed,
            _as_json(match.setup),
            len(taped),
            [[Stretch.of(b, sum(1 for _ in run)) for b, run in groupby(seat)] for seat in seats],
            match.tape.checksums[: len(taped) // TICK_RATE + 1],
            checksum_or_blank(match.world) if match.tick == len(taped) else "",
            match.all_cpus,
            fields_of(match.world) if checksum_or_blank(match.world) else {},
        )

    def encode(self) -> bytes:
        fields = {"version": VERSION} | {name: getattr(self, name) for name in self.__match_args__}
        fields["buttons"] = [[stretch.written() for stretch in seat] for seat in self.buttons]
        return field_to_a_line(fields)

    def begin[W](self, game: Rules[W]) -> Match[W]:
        """The match at tick 0, with all of the buttons on its tape."""
        seats = [
            [buttons for each in seat for buttons in [each.buttons()] * each.ticks]
            for seat in self.buttons
        ]
        tape = Tape(list(zip(*seats, strict=True)), self.checksums[:])
        return Match(game, self.seed, self.offered(game), all_cpus=self.demo, tape=tape)

    def offered[W](self, game: Rules[W]) -> Setup:
        """Its setup, without the values that the game no longer offers."""
        setup = {key: value for key, value in self.setup.items() if key not in game.options}
        for key in self.setup.keys() & game.options.keys():
            with suppress(ValueError):
                setup[key] = game.options[key].parse(str(self.setup[key]))
        return setup

    def agrees_with[W](self, match: Match[W]) -> bool:
        """Whether the world is as it was, where there is a checksum for this tick."""
        second, part = divmod(match.tick, TICK_RATE)
        if not part and second < len(self.checksums):
            expected = self.checksums[second]
        else:
            expected = self.last_checksum if match.tick == self.ticks else ""
        return not expected or self._older_world.agrees(match.world, expected)

    @cached_property
    def _older_world(self) -> OlderWorld:
        return OlderWorld(self.fields)

    def parting[W](self, game: Rules[W], tick: int) -> str:
        second = math.ceil(tick / TICK_RATE)
        gone = "".join(
            f" {key}={value!r:.40} is no longer offered."
            for key, value in self.setup.items()
            if key not in self.offered(game)
        )
        where = f"second {second} ({clock_time(second * TICK_RATE)})"
        return f"The replay parts ways with the recording at {where}.{gone}"


def _as_json(setup: Setup) -> dict[str, object]:
    """A typed name may hold half of a surrogate pair, which UTF-8 cannot."""
    text = json.dumps(msgspec.to_builtins(dict(setup), enc_hook=str), ensure_ascii=False)
    return dict(json.loads(text.encode(errors="replace")))


def write_recording[W](match: Match[W], name: str, path: Path) -> Recording:
    """Returns what was written: only the start of a match too long for the file to open."""
    recording = Recording.of(match, name)
    while len(encoded := recording.encode()) > LARGEST and recording.ticks:
        recording = Recording.of(match, name, int(recording.ticks * 0.95 * LARGEST / len(encoded)))
    write_whole(path, encoded)
    return recording


def field_to_a_line(fields: Mapping[str, object]) -> bytes:
    """As JSON whose top can be read."""
    lines = (b' "%s": %s' % (key.encode(), msgspec.json.encode(fields[key])) for key in fields)
    return b"{\n%s\n}\n" % b",\n".join(lines)


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)


def read_recording(path: Path) -> Recording:
    return read_fields(path, _decode)


def read_fields[R](path: Path, decode: Callable[[Fields, Path], R]) -> R:
    """For each kind of recording. `decode` says with a ValueError what is wrong."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
        if len(content) > LARGEST:
            raise UsageError(f"{path} is over 20 MB, the limit for a recording")
        return decode(_checked_fields(content.decode("utf-8-sig"), path), path)
    except OSError as error:
        raise UsageError(f"{path} cannot be read ({error.strerror})") from None
    except UnicodeError:
        raise UsageError(f"{path} is not a recording: it is not UTF-8 text") from None
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        cause = str(error).replace("`$.", "`")
        raise UsageError(f"{path} is damaged, or is not a recording: {cause:.200}") from None


def _checked_fields(text: str, path: Path) -> Fields:
    # Fields stay raw until the version and the length have been checked.
    raw = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    fields = {key.lower(): value for key, value in raw.items()}
    if "version" not in fields:
        raise ValueError("it has no version")
    if (version := json.loads(bytes(fields["version"]))) != VERSION:
        raise UsageError(f"{path} has version {version!r:.20}, and this release reads {VERSION}")
    return fields


def _decode(fields: Fields, path: Path) -> Recording:
    recording = msgspec.json.decode(msgspec.json.encode(fields), type=Recording)
    lengths = [sum(stretch.ticks for stretch in seat) for seat in recording.buttons]
    if max(recording.ticks, *lengths) > LONGEST:
        raise UsageError(f"{path} is over 6 hours long, the limit for a recording")
    if set(lengths) != {recording.ticks}:
        raise ValueError(f"it says {recording.ticks} ticks, but has buttons for {lengths}")
    # A crash on the last tick of a second leaves that second without one.
    due = {ticks // TICK_RATE + 1 for ticks in (recording.ticks, max(0, recording.ticks - 1))}
    if len(recording.checksums) not in due:
        raise ValueError(f"it has {len(recording.checksums)} checksums, not {max(due)}")
    return recording
