"""Checks a recording, or makes a GIF of it: `python -m common.dev.replay JOB`."""

import sys
from pathlib import Path
from typing import Any

import msgspec

from common.dev.jobs import Job
from common.dev.load import load_game
from common.errors import UsageError, one_line_errors
from common.game import Game
from common.sim.recording import Recording, read_recording
from common.sim.timing import clock_time


def parting_tick(recording: Recording, game: Game[Any]) -> int | None:
    """The first tick whose checksum differs, if any does."""
    match = recording.begin(game)
    assert match.tape is not None
    taped, match.tape = match.tape.buttons, None
    for buttons in taped:
        if not recording.agrees_with(match):
            return match.tick
        match.repeat(buttons)
    return None if recording.agrees_with(match) else match.tick


def verify(recording: Recording, game: Game[Any]) -> int:
    if not all(recording.checksums):
        raise UsageError("it lacks checksums, since the game's world is not plain dataclasses")
    if (tick := parting_tick(recording, game)) is not None:
        print(recording.parting(game, tick))
        return 1
    print(f"{game.title}: all {clock_time(recording.ticks)} replays as it was recorded.")
    return 0


def main() -> int:
    job = msgspec.json.decode(sys.argv[1], type=Job)
    sys.argv = [job.script]  # Ursina looks for assets beside the script.
    sys.path.insert(0, str(Path(job.script).parent))
    with one_line_errors():
        recording, game = read_recording(Path(job.recording)), load_game(Path(job.script))
        if not job.gif:
            return verify(recording, game)
        from common.dev.gif import make_gif

        make_gif(recording, game, job)
        return 0


if __name__ == "__main__":
    sys.exit(main())
