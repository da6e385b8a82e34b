"""Names a game's file that hides one of Python's own modules, such as `wave.py` or `random.py`.

It imports only what Python has loaded at its start, since anything else may be the hidden one.
"""

import os
import sys


def shadowing_names(folder: str) -> list[str]:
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
    folder = os.path.dirname(sys.argv[0]) if sys.argv[0].endswith(".py") else sys.argv[0]  # noqa: PTH120
    for name in shadowing_names(folder):
        is_importing_it = any(file.endswith(f"{os.sep}{name}.py") for file in files)
        if f"'{name}'" in str(error) or (isinstance(error, ImportError) and is_importing_it):
            error.add_note(f"The game's {name}.py hides Python's own `{name}`. Rename the file.")
