"""Checks what `replay` was asked for, before any process is started."""

from dataclasses import replace
from pathlib import Path

from common.core.catalog import find_games, find_script
from common.core.errors import UsageError
from common.core.jobs import Job, Mode
from common.dev.plain.tape import read_plain_recording
from common.sim import DT, ticks
from common.sim.recording import read_recording

LONGEST_GIF = ticks(seconds=60)


def replay_job(
    mode: Mode,
    file: Path,
    game: str | None,
    start: int,
    end: int | None,
    gif: Path | None,
    size: tuple[int, int] | None,
) -> Job:
    plain = read_plain_recording(file)
    recording = plain or read_recording(file)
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
    job = Job.of(mode, find_script(game or recording.game), plain.flags if plain else ())
    if job.is_plain != (plain is not None):
        kind = "a plain Ursina app" if plain else "a kit game"
        raise UsageError(f"{file} is a recording of {kind}, and {job.script} is not one")
    job = replace(job, flags=flags, record="", recording=str(file.resolve()))
    return replace(job, start=start, end=end, gif=str(gif or ""))
