"""Keeping what happened: recordings, screenshots, and the match that led to a crash."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from common.sim import Match
from common.storage.folders import Storage

if TYPE_CHECKING:
    from common.app import App


def save_match(match: Match[Any], name: str, to: Path | Storage, label: str = "") -> str:
    """Save it in a file, or among the user's recordings. Returns what to tell the user."""
    from common.sim.recording import write_recording  # Most runs save none.

    try:
        path = to if isinstance(to, Path) else to.new_file("recordings", name + label, ".json")
        return f"The match is saved in {path}{write_recording(match, name, path)}"
    except OSError as error:
        return f"The match cannot be saved ({error.strerror or error})."


def save_crash(match: Match[Any], name: str, storage: Storage) -> str:
    return f"`replay` shows this crash again. {save_match(match, name, storage, '-crash')}"


def save_screenshot(app: App[Any]) -> str:
    try:
        path = app.storage.new_file("screenshots", app.name, ".png")
        app.window.picture().save(path, compress_level=1)
    except OSError as error:
        return f"The screenshot cannot be saved ({error.strerror or error})."
    return f"The screenshot is saved in {path}"


@contextmanager
def recorded(app: App[Any]) -> Iterator[None]:
    """However the game ends: honours `--record`, and after a crash saves what reproduces it."""
    try:
        yield
    except Exception:
        traceback.print_exc()
        if app.last_match is not None and not app.in_menu:
            print(save_crash(app.last_match, app.name, app.storage), file=sys.stderr)
        sys.exit(1)
    finally:
        record_on_exit(app)


def record_on_exit(app: App[Any]) -> None:
    if (path := app.flags.record) is None:
        return
    if app.last_match is None:
        print(f"No match was played, so {path} is not written.", file=sys.stderr)
    elif (said := save_match(app.last_match, app.name, path)) != f"The match is saved in {path}":
        print(said, file=sys.stderr)
