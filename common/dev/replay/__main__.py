"""Checks a recording, or makes a GIF of it: `python -m common.dev.replay JOB`."""

import sys
from pathlib import Path

from common.core.errors import one_line_errors
from common.core.jobs import Job
from common.dev.load import load_game
from common.dev.replay.verify import verify
from common.sim.recording import read_recording


def main() -> int:
    job = Job.received()
    sys.path.insert(0, str(Path(job.script).parent))
    with one_line_errors():
        recording = read_recording(Path(job.recording))
        game = load_game(Path(job.script))
        if not job.gif:
            return verify(recording, game)
        from common.dev.replay.gif import make_gif

        make_gif(recording, game, job)
        return 0


if __name__ == "__main__":
    sys.exit(main())
