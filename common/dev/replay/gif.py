"""A stretch of a recording as a GIF."""

from dataclasses import replace
from pathlib import Path

from common.app.window import Window
from common.core.flags import parse_flags
from common.core.game import Game
from common.core.jobs import Job
from common.dev.driver import Driver
from common.dev.progress import progress_bar
from common.dev.replay.gif_file import FRAME_MS, gif_frame, write_gif
from common.dev.rewind.sources import ReplayedTicks
from common.sim import DT, ticks
from common.sim.recording import Recording
from common.storage.folders import Storage

RUN_UP = ticks(seconds=1)  # So that sparks and trails are already in the air.


def make_gif[W](recording: Recording, game: Game[W], job: Job) -> None:
    assert job.end is not None
    flags = replace(parse_flags(job.flags, game.title, game.options), mute=True, fps=0)
    storage = Storage()
    source = ReplayedTicks[W](recording, storage.tell)
    driver = Driver(
        game, flags, Window(game.title, replace(flags, fits_the_screen=False)), storage, source
    )
    if job.start > RUN_UP:
        source.seek(job.start - RUN_UP)
        driver.app.rebuild_view()
    driver.frames(job.start - driver.app.match.tick, draw=False)
    count = max(1, round((job.end - job.start) * DT * 1000 / FRAME_MS))
    frames = []
    with progress_bar() as progress:
        for _ in progress.track(range(count), description="Drawing"):
            storage.notices.clear()  # They are in the terminal.
            driver.frames(1, FRAME_MS / 1000)
            frames.append(gif_frame(driver.last_picture().reduce(2)))
    write_gif(frames, Path(job.gif))
    print(job.gif)
