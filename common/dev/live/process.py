"""Opens the window of `dev` or `replay`, and hands it each save until it closes."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from common.app.capture import record_on_exit
from common.app.window import Window
from common.core.errors import UsageError, one_line_errors
from common.core.flags import Flags, parse_flags
from common.core.game import Game, name_of
from common.core.jobs import RESTART_STATUS, Job
from common.core.processes import INTERRUPTED, end_on_sigterm
from common.dev.live.host import Host
from common.dev.live.reloader import Reloader
from common.dev.live.resume import Resume
from common.dev.live.saves import KitChanged, Saves, Superseded
from common.sim.files import FileError
from common.sim.recording import read_recording
from common.storage.folders import Storage


def open_host(job: Job, reloader: Reloader, resume: Resume | None) -> Host:
    """Mistakes in the command are refused before the window opens; those in the game show in it."""
    game: Game[Any] | Exception | None
    try:
        game = reloader.load()
    except FileError as error:
        game = error
    except UsageError:
        raise
    except Superseded:
        game = None
    except Exception as error:
        game = error
    title = game.title if isinstance(game, Game) else name_of(reloader.script)
    flags = parse_flags(job.flags, title, game.options if isinstance(game, Game) else None)
    if flags.goes_online:
        raise UsageError("a match that can be rewound or reloaded cannot be online; use `play`")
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
    opening = replace(flags, size=resume.size, fits_the_screen=False) if resume else flags
    window = Window(title, opening, resume.origin if resume else None)
    window.show_icon_of(reloader.script)
    host = Host(reloader, flags_for, window, storage, recording, on_open)
    try:
        if isinstance(game, Exception):
            raise game
        if game is not None:
            host.take(game)
    except Superseded:
        pass
    except Exception as error:
        host.fail(error)
    return host


def follow(host: Host, saves: Saves, job: Job) -> int:
    end_on_sigterm()
    try:
        while True:
            if saved := saves.take():
                host.reload(saved)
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
    reloader = Reloader(Path(job.script))
    left = Path(job.resume)
    with one_line_errors(), closing(Saves(reloader)) as saves:
        host = open_host(job, reloader, Resume.read(left))
        left.unlink(missing_ok=True)
        return follow(host, saves, job)
