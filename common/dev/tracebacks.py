"""A game's error as Python would print it, without the tools that were running the game."""

import traceback
from pathlib import Path

from common.core.scripts import KIT_FOLDER
from common.core.shadows import name_the_shadow
from common.sim.files import FileError

TOOLS = (KIT_FOLDER / "dev", KIT_FOLDER / "engine/patches", KIT_FOLDER / "input/ursina_input.py")
PANDAS_LOOP = ("ShowBase.py", "Task.py")


def report_of(error: BaseException) -> str:
    if isinstance(error, FileError):
        return f"error: {error}\n"
    name_the_shadow(error)
    report = traceback.TracebackException.from_exception(error)
    # The innermost frame stays, so that a fault of our own can be found.
    report.stack[:-1] = [frame for frame in report.stack[:-1] if not _is_a_tools(frame)]
    return "".join(report.format())


def _is_a_tools(frame: traceback.FrameSummary) -> bool:
    file = Path(frame.filename)
    return file.name in PANDAS_LOOP or any(map(file.is_relative_to, TOOLS))
