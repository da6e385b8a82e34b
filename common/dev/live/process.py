"""Opens the window of `dev` or `replay`, and hands it each save until it closes."""

import _thread
import signal
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from common.app.capture import record_on_exit
from common.app.window import Window
from common.core.catalog import KIT_FOLDER
from common.core.errors import UsageError, one_line_errors
from common.core.flags import Flags, parse_flags
from common.core.game import Game, name_of
from common.core.processes import INTERRUPTED
from common.dev.jobs import Job
from common.dev.live.host import Host, KitChanged
from common.dev.live.reloader import Reloader
from common.dev.live.resume import Resume
from common.dev.live.supervisor import RESTART_STATUS
from common.dev.live.watcher import Watcher
from common.sim.recording import read_recording
from common.storage.folders import Storage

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

    def on_open(host: Host) -> None:
        assert host.app is not None and host.inspector is not None
        source = host.source
        if resume is not None:
            host.inspector.shown = resume.overlays
            resume.return_to_the_match(source, host.app.game)
        elif recording is not None and (job.start or job.end is not None):
            source.take_up(recording.begin(host.app.game))
            source.seek(job.start)
            if job.end is not None:
                source.set_loop(job.start, job.end)
        if source.match is not None:
            host.app.rebuild_view()

    def flags_for(game: Game[Any]) -> Flags:
        return parse_flags(job.flags, title, game.options)

    storage = Storage.of_the_user()
    opening = replace(flags, size=resume.size if resume else flags.size)
    window = Window(title, opening, resume.origin if resume else None)
    host = Host(reloader, flags_for, window, storage, recording, on_open)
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
            resume.note(host.source, host.app.name)
        resume.write(Path(job.resume))
        return RESTART_STATUS
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        if host.app is not None:
            record_on_exit(host.app)


def run_job(job: Job) -> int:
    script = Path(job.script)
    left = Path(job.resume)
    with one_line_errors(), closing(Watcher(script.parent, KIT_FOLDER)) as watcher:
        host = open_host(job, Reloader(script), Resume.read(left))
        left.unlink(missing_ok=True)
        return follow(host, watcher, job)
