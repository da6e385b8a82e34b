"""A stretch of a recording as a GIF."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from common.dev.dev_app import DevApp
from common.dev.driver import Driver
from common.dev.jobs import Job
from common.dev.progress import progress_bar
from common.errors import UsageError
from common.flags import parse_flags
from common.game import Game
from common.sim import DT, ticks
from common.sim.recording import Recording
from common.window import Window

FRAME_MS = 40  # A GIF counts in hundredths of a second, so 30 a second cannot be had.
RUN_UP = ticks(seconds=1)  # So that sparks and trails are already in the air.


def make_gif(recording: Recording, game: Game[Any], job: Job) -> None:
    assert job.end is not None
    flags = replace(parse_flags(job.flags, game.title, game.options), mute=True, fps=0)
    make_app = partial(DevApp, recording=recording)
    driver = Driver(game, flags, Window(game.title, flags), make_app=make_app)
    app = driver.app
    assert isinstance(app, DevApp)
    if job.start > RUN_UP:
        app.seek(job.start - RUN_UP)
    driver.frames(job.start - app.match.tick, draw=False)
    count = max(1, round((job.end - job.start) * DT * 1000 / FRAME_MS))
    frames = []
    with progress_bar() as progress:
        for _ in progress.track(range(count), description="Drawing"):
            app.storage.notices.clear()  # They are in the terminal.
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
