"""A stretch of a recording as a GIF."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PIL import Image

from common.app.window import Window
from common.core.errors import UsageError
from common.core.flags import parse_flags
from common.core.game import Game
from common.dev.driver import Driver
from common.dev.jobs import Job
from common.dev.progress import progress_bar
from common.dev.rewind.sources import ReplayedTicks
from common.sim import DT, ticks
from common.sim.recording import Recording
from common.storage.folders import Storage

FRAME_MS = 40  # A GIF counts in hundredths of a second, so 30 a second cannot be had.
RUN_UP = ticks(seconds=1)  # So that sparks and trails are already in the air.


def make_gif[W](recording: Recording, game: Game[W], job: Job) -> None:
    assert job.end is not None
    flags = replace(parse_flags(job.flags, game.title, game.options), mute=True, fps=0)
    storage = Storage()
    source = ReplayedTicks[W](recording, storage.tell)
    driver = Driver(game, flags, Window(game.title, flags), storage, source)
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


def gif_frame(picture: Image.Image) -> Image.Image:
    return picture.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)


def write_gif(frames: Iterable[Image.Image], path: Path) -> None:
    first, *rest = frames
    try:
        first.save(path, "GIF", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    except OSError as error:
        raise UsageError(f"{path} cannot be written ({error.strerror})") from None
