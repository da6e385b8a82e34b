"""What a run leaves behind when it ends: the match that was asked for, or that crashed."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from common.app.loop import App
from common.core.errors import refuse
from common.core.shadows import name_the_shadow
from common.sim.files import FileError
from common.storage.matches import save_crash, save_match


@contextmanager
def recorded[W](app: App[W]) -> Iterator[None]:
    """However the game ends: honours `--record`, and after a crash saves what reproduces it."""
    try:
        yield
    except FileError as error:
        refuse(error)
    except Exception as error:
        name_the_shadow(error)
        traceback.print_exc()
        if app.last_match is not None and not app.in_menu:
            print(save_crash(app.last_match, app.name, app.storage), file=sys.stderr)
        sys.exit(1)
    finally:
        record_on_exit(app)


def record_on_exit[W](app: App[W]) -> None:
    if (path := app.flags.record) is None:
        return
    if app.last_match is None:
        print(f"No match was played, so {path} is not written.", file=sys.stderr)
        return
    saved = save_match(app.last_match, app.name, path)
    if not saved.whole:
        print(saved.news, file=sys.stderr)
