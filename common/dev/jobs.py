"""Starts the processes of `dev` and `replay`, and starts them again when the kit changes."""

import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from common.dev.resume import RESTART_STATUS
from common.errors import UsageError
from common.launcher.catalog import KIT_FOLDER, find_games, find_script
from common.launcher.children import INTERRUPTED, run_python
from common.sim import DT, ticks
from common.sim.recording import read_recording

LONGEST_GIF = ticks(seconds=60)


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


def replay_job(
    file: Path,
    game: str | None,
    start: int,
    end: int | None,
    gif: Path | None,
    size: tuple[int, int] | None,
) -> Job:
    recording = read_recording(file)
    listed = [listing.name for listing in find_games()]
    if game is None and recording.game.casefold() not in map(str.casefold, listed):
        # A file may come from anyone, so it cannot name a path to run.
        raise UsageError(
            f"{file} is a recording of {recording.game!r:.60}, which is not among"
            f" {', '.join(listed)}; say where that is with --game PATH"
        )
    if start and start >= recording.ticks:
        raise UsageError(f"--from is past the end of the recording, {recording.ticks * DT:.1f} s")
    if end is not None and end <= start:
        raise UsageError("--to must be later than --from")
    if gif is not None:
        if gif.resolve() == file.resolve():
            raise UsageError("--gif names the recording itself, which would be lost")
        end = min(recording.ticks, start + LONGEST_GIF if end is None else end)
        if end - start > LONGEST_GIF:
            raise UsageError("a GIF holds at most 60 seconds; bring --from and --to closer")
    flags = [f"--size={size[0]}x{size[1]}"] if size else []
    script = find_script(game or recording.game)
    return Job(str(script), flags, str(file.resolve()), start, end, str(gif or ""))


def run_live(job: Job) -> int:
    from common.dev.watcher import Watcher

    with tempfile.TemporaryDirectory() as folder, closing(Watcher(KIT_FOLDER)) as watcher:
        left = Path(folder, "resume.json")
        try:
            while True:
                watcher.changes()
                status = replace(job, resume=str(left)).run("common.dev.live")
                if status != RESTART_STATUS:
                    if status != 1 or not left.exists():
                        return status
                    print("The kit does not load. Save a fix to go on.", file=sys.stderr)
                    while not watcher.changes():
                        time.sleep(0.1)
        except KeyboardInterrupt:
            return INTERRUPTED
