"""One core's share of `sim --bots`."""

import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from common.core.errors import UsageError
from common.core.game import Game
from common.dev.bots.bout import Bout, begin, finish, play
from common.dev.bots.pitch import pitch_of
from common.dev.sim.serving import serve
from common.sim import Setup
from common.sim.recording import write_recording
from common.sim.tape import Tape
from common.storage.folders import Storage
from common.storage.matches import save_crash


def answer[W](game: Game[W], name: str, setup: Setup, job: Mapping[str, Any]) -> object:
    if job.get("describe"):
        pitch = pitch_of(game, setup)
        if not pitch.ways and not pitch.buttons:
            raise UsageError(f"{name} has no actions for a bot to press")
        if pitch.is_versus and not pitch.has_cpu:
            raise UsageError(f"{name} has no `cpu` for the bots to play against")
        return pitch
    bout = msgspec.convert(job["bout"], Bout)
    if job.get("record"):
        return _record(game, name, setup, bout)
    try:
        return play(game, setup, bout)
    except Exception:
        traceback.print_exc()
        with suppress(Exception):  # Matches are not taped, for speed, so it is played once more.
            match = begin(game, setup, bout, Tape())
            with suppress(Exception):
                finish(match, bout)
            print(save_crash(match, name, Storage.of_the_user()), file=sys.stderr)
        sys.exit(1)


def _record[W](game: Game[W], name: str, setup: Setup, bout: Bout) -> str | None:
    """Returns its path, unless it cannot be saved."""
    match = begin(game, setup, bout, Tape())
    finish(match, bout)
    try:
        path = Storage.of_the_user().new_file("recordings", f"{name}-bot", ".json")
        write_recording(match, name, path)
    except OSError:
        return None
    return str(path)


if __name__ == "__main__":
    serve(answer)
