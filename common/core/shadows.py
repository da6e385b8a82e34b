"""Names a game's file that hides one of Python's own modules, such as `wave.py` or `random.py`.

It imports only what Python has loaded at its start, since anything else may be the hidden one.
"""

import atexit
import os
import sys
from types import TracebackType


def explain_errors() -> None:
    """An error that ends the program will name such a file. A `UsageError` gets just its line,
    and Ctrl+C none.
    """
    print_error = sys.excepthook

    def explain(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt) and not hasattr(sys, "ps1"):
            return
        errors = sys.modules.get("common.core.errors")
        if errors and isinstance(error, errors.UsageError) and not hasattr(sys, "ps1"):
            errors.refuse(error)
        name_the_shadow(error)
        print_error(kind, error, trace)

    sys.excepthook = explain
    atexit.register(_flush_for_any_reader)


def _flush_for_any_reader() -> None:
    """Python's own last flush complains if the reader of a pipe has gone."""
    try:
        if sys.stdout is not None and not getattr(sys.stdout, "closed", True):
            sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _shadowing_names() -> list[str]:
    started = sys.argv[0] if sys.argv else ""  # A script, or a folder with a __main__.py.
    folder = os.path.dirname(started) if started.endswith(".py") else started  # noqa: PTH120
    try:
        names = os.listdir(folder or os.curdir)  # noqa: PTH208
    except OSError:
        return []
    stems = (name.removesuffix(".py") for name in names if name.endswith(".py"))
    return sorted(stem for stem in stems if stem in sys.stdlib_module_names)


def name_the_shadow(error: BaseException) -> None:
    """Adds a note to an error that such a file may have caused."""
    files = []
    link = error.__traceback__
    while link is not None:
        files.append(link.tb_frame.f_code.co_filename)
        link = link.tb_next
    for name in _shadowing_names():
        is_importing_it = any(file.endswith(f"{os.sep}{name}.py") for file in files)
        if f"'{name}'" in str(error) or (isinstance(error, ImportError) and is_importing_it):
            error.add_note(f"The game's {name}.py hides Python's own `{name}`. Rename the file.")
