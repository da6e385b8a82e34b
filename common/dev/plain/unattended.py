"""`replay --verify` and `--gif`: a tape played with nobody at the keys."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path

from PIL import Image

from common.app.screenshot import picture
from common.core.jobs import Job
from common.dev.plain.live_input import LiveInput
from common.dev.plain.runner import Runner
from common.dev.progress import progress_bar
from common.dev.replay.gif_file import FRAME_MS, gif_frame, write_gif
from common.engine import ursina
from common.sim import DT
from common.sim.timing import clock_time


class TapeEnded(BaseException):
    """Leaves the script's `app.run()`."""


def verify(runner: Runner) -> int:
    deck = runner.deck
    _play_through(runner, goes_on=lambda: deck.parted_at is None)
    if deck.parted_at is None and deck.next_frame is None and runner.is_built:
        length = clock_time(deck.recording.ticks)
        print(f"{deck.recording.game}: all {length} replays as it was recorded.", file=sys.stdout)
        return 0
    if deck.parted_at is None:  # It quit sooner than it did then.
        deck.parted_at = deck.seconds
    print(deck.parting, file=sys.stdout)
    if not deck.parted_at and not deck.recording.unrepeatable:
        print(
            f"If it is not of {runner.modules.script}, name its game with --game.", file=sys.stderr
        )
    return 1


def make_gif(runner: Runner, job: Job, size: tuple[int, int] | None) -> int:
    """At half of `size`, or of the window as it was recorded."""
    assert job.end is not None
    deck = runner.deck
    width, height = size or deck.size
    count = max(1, round((job.end - job.start) * DT * 1000 / FRAME_MS))
    frames: list[Image.Image] = []

    def film() -> bool:
        while (
            len(frames) < count and deck.seconds >= job.start * DT + len(frames) * FRAME_MS / 1000
        ):
            ursina.application.base.taskMgr.step()
            ursina.application.base.graphicsEngine.render_frame()  # Brings that to the front.
            frames.append(gif_frame(picture().resize((width // 2, height // 2))))
            progress.advance(task)
        return len(frames) < count

    runner.is_muted = True
    with progress_bar() as progress:
        task = progress.add_task("Drawing", total=count)
        _play_through(runner, goes_on=film, without_counters=True)
    if deck.parted_at is not None:
        print(deck.parting, file=sys.stderr)
    if not frames:
        print("The game ended before --from.", file=sys.stderr)
        return 1
    write_gif(frames, Path(job.gif))
    print(job.gif, file=sys.stdout)
    return 0


def _play_through(
    runner: Runner, goes_on: Callable[[], bool], *, without_counters: bool = False
) -> None:
    deck = runner.deck

    def on_open() -> None:
        LiveInput().is_taken = lambda event: True
        if without_counters:
            ursina.window.editor_ui.hide()

    def next_frame() -> None:
        if deck.next_frame is None:
            raise TapeEnded
        deck.play()
        if not goes_on():
            raise TapeEnded

    runner.on_open = on_open
    runner.next_frame = next_frame
    deck.on_resize = runner.resize
    with suppress(TapeEnded, SystemExit), redirect_stdout(sys.stderr):
        runner.run_script()
