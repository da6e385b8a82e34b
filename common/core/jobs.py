"""What the hub asks of a process that it starts for a game."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Self

import msgspec

from common.core.catalog import working_folder
from common.core.processes import run_python
from common.core.scripts import Kind, read_script

type Mode = Literal["play", "dev", "replay", "verify", "gif"]

RESTART_STATUS = 75  # The kit has changed.
# The order of a set of strings must be the same in a plain app's recording and in its replay.
STEADY_HASHES = {"PYTHONHASHSEED": "0"}


@dataclass(frozen=True)
class Job:
    mode: Mode
    script: str
    flags: list[str] = field(default_factory=list)
    is_plain: bool = False  # The script calls `Ursina` itself.
    folder: str | None = None  # To start in.
    record: str = ""  # For a plain app, which would not know the flag.
    recording: str = ""
    start: int = 0
    end: int | None = None
    gif: str = ""
    resume: str = ""  # Where a process that is about to restart leaves its match.

    @classmethod
    def of(cls, mode: Mode, path: Path, flags: Sequence[str] = ()) -> Self:
        script = read_script(path)
        is_plain = script.kind is Kind.PLAIN
        if mode == "play" and not is_plain:
            return cls(mode, str(path), list(flags))
        record, others = "", list(flags)
        if not (is_plain and "--record" in script.strings):
            record, others = _split_off_record(flags)
        job = cls(mode, str(path), others, is_plain, str(working_folder(script, others)))
        if is_plain:
            return replace(job, record=record)
        return replace(job, flags=[*others, f"--record={record}"]) if record else job

    @classmethod
    def received(cls) -> Self:
        """In its process. Before Ursina loads, since it looks for assets beside `sys.argv[0]`."""
        job = msgspec.json.decode(sys.argv[1], type=cls)
        sys.argv = [job.script, *job.flags]
        return job

    @property
    def words(self) -> list[str]:
        """What to give Python."""
        if self.is_plain:
            module = "common.dev.plain"
        elif self.mode == "play":
            return [self.script, *self.flags]
        else:
            module = "common.dev.live" if self.mode in ("dev", "replay") else "common.dev.replay"
        return ["-P", "-m", module, msgspec.json.encode(self).decode()]

    @property
    def variables(self) -> dict[str, str]:
        return STEADY_HASHES if self.is_plain else {}

    def run(self) -> int:
        return run_python(self.words, self.folder, **self.variables)


def _split_off_record(flags: Sequence[str]) -> tuple[str, list[str]]:
    """Its file is named from the current directory, which may not be the game's."""
    for index, word in enumerate(flags):
        if joined := re.fullmatch(r"--record=(.+)", word):
            return str(Path(joined[1]).absolute()), [*flags[:index], *flags[index + 1 :]]
        if word == "--record" and index + 1 < len(flags):
            return str(Path(flags[index + 1]).absolute()), [*flags[:index], *flags[index + 2 :]]
    return "", list(flags)
