"""The hub's spare process: it loads the engine, and then waits to be told which game to be."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import msgspec

from common.app.memory import loading
from common.core.errors import UsageError
from common.core.jobs import Job

LOADED_AHEAD = (
    "numpy.fft",
    "numpy.random",
    "common.app.late_sounds",
    "common.app.capture",
    "common.gfx",
    "common.hud",
    "common.audio",
    "common.input",
)


def main() -> None:
    load_the_engine()
    if orders := sys.stdin.buffer.read():  # There are none if the hub has closed.
        become(*msgspec.json.decode(orders, type=tuple[Job, str]))


def load_the_engine() -> None:
    with loading():
        from common.app.display import open_display
        from common.app.window import renders_in_software
        from common.engine import silenced
        from common.input.sdl import import_sdl

        for name in LOADED_AHEAD:
            import_module(name)
        with suppress(ImportError):  # The game will say so.
            import_sdl()
        with suppress(UsageError), silenced():
            renders_in_software(open_display())  # Which loads the graphics driver.


def become(job: Job, folder: str) -> None:
    from common.engine.patches.assets import look_for_assets_in

    os.chdir(folder)
    script = Path(job.script)
    sys.argv = [job.script, *job.flags]
    look_for_assets_in(script.parent)
    if job.is_plain:
        from common.dev.plain.process import run_job

        sys.exit(run_job(job))
    sys.path.insert(0, str(script.parent))
    names = vars(sys.modules["__main__"])
    names["__file__"] = job.script
    try:
        exec(compile(script.read_bytes(), job.script, "exec"), names)
    except Exception as error:
        trace = error.__traceback__ and error.__traceback__.tb_next  # From the game's first line.
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
