"""The process of `dev` and `replay`: `python -m common.dev.live JOB`, with the job as JSON."""

from __future__ import annotations

import _thread
import signal
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from common.dev.jobs import Job
from common.dev.reloader import Reloader
from common.dev.resume import RESTART_STATUS, Resume
from common.dev.watcher import Watcher
from common.errors import UsageError, one_line_errors
from common.flags import parse_flags
from common.game import Game, name_of
from common.launcher.catalog import KIT_FOLDER
from common.sim.recording import read_recording
from common.storage.folders import Storage

if TYPE_CHECKING:
    from common.dev.dev_app import DevApp
    from common.dev.host import Host
    from common.dev.inspector import Inspector

SPARE_SIGNAL = signal.Signals["SIGBREAK" if sys.platform == "win32" else "SIGUSR1"]


def open_host(job: Job, reloader: Reloader, resume: Resume | None) -> Host:
    """Mistakes in the command are refused before the window opens; those in the game show in it."""
    game: Game[Any] | Exception
    try:
        game = reloader.load()
    except UsageError:
        raise
    except Exception as error:
        game = error
    title = game.title if isinstance(game, Game) else name_of(reloader.script)
    flags = parse_flags(job.flags, title, game.options if isinstance(game, Game) else None)
    recording = read_recording(Path(job.recording)) if job.recording else None
    from common.dev.host import Host
    from common.window import Window

    def on_open(app: DevApp[Any], inspector: Inspector) -> None:
        if resume is not None:
            inspector.shown = resume.overlays
            resume.return_to_the_match(app)
        elif recording is not None and (job.start or job.end is not None):
            app.take_up(recording.begin(app.game))
            app.seek(job.start)
            if job.end is not None:
                app.set_loop(job.start, job.end)

    storage = Storage.of_the_user()
    opening = replace(flags, size=resume.size if resume else flags.size)
    window = Window(title, opening, resume.origin if resume else None)
    host = Host(
        reloader, lambda game: parse_flags(job.flags, title, game.options), window, storage,
        recording, on_open,
    )  # fmt: skip
    try:
        if not isinstance(game, Game):
            raise game
        host.take(game)
    except Exception as error:
        host.fail(error)
    return host


def break_out(number: int, frame: object) -> None:
    """Of an endless loop in the game, so that the save which mends it can be taken."""
    if sys.gettrace() is None:  # Not of a debugger's prompt.
        raise TimeoutError("This was still running 3 seconds after a save.")


def follow(host: Host, watcher: Watcher, job: Job) -> int:
    from common.capture import record_on_exit
    from common.dev.host import KitChanged

    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    signal.signal(SPARE_SIGNAL, break_out)
    watcher.on_unheeded = lambda: _thread.interrupt_main(SPARE_SIGNAL)
    record = host.app and host.app.flags.record
    try:
        while True:
            saved = watcher.changes() - {record}
            mine = {path for path in saved if host.reloader.owns(path) or path.suffix == ".py"}
            if mine:
                host.reload(mine)
            host.frame()
    except KitChanged:
        window = host.window.base.win.get_properties()
        resume = Resume(tuple(window.size), tuple(window.origin))
        if host.app is not None and host.inspector is not None:
            resume.overlays = host.inspector.shown
            resume.note(host.app)
        resume.write(Path(job.resume))
        return RESTART_STATUS
    except KeyboardInterrupt:
        return 130
    finally:
        if host.app is not None:
            record_on_exit(host.app)


def main() -> int:
    job = msgspec.json.decode(sys.argv[1], type=Job)
    script, left = Path(job.script), Path(job.resume)
    sys.argv = [job.script, *job.flags]  # Ursina looks for assets beside the script.
    with one_line_errors(), ExitStack() as stack:
        watcher = stack.enter_context(closing(Watcher(script.parent, KIT_FOLDER)))
        host = open_host(job, Reloader(script), Resume.read(left))
        left.unlink(missing_ok=True)
        return follow(host, watcher, job)


if __name__ == "__main__":
    sys.exit(main())
