"""What `dev` and `replay` ask of the processes that they start."""

from dataclasses import dataclass, field

import msgspec

from common.core.processes import run_python


@dataclass(frozen=True)
class Job:
    script: str
    flags: list[str] = field(default_factory=list)
    recording: str = ""
    start: int = 0
    end: int | None = None
    gif: str = ""
    resume: str = ""  # Where a process that is about to restart leaves its match.

    def run(self, module: str) -> int:
        return run_python(["-P", "-m", module, msgspec.json.encode(self).decode()])
