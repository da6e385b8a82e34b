"""Plays a recording with no window, and compares its checksums."""

from common.core.errors import UsageError
from common.core.game import Game
from common.sim.recording import Recording
from common.sim.timing import clock_time


def parting_tick[W](recording: Recording, game: Game[W]) -> int | None:
    """The first tick whose checksum differs, if any does."""
    match = recording.begin(game)
    assert match.tape is not None
    taped, match.tape = match.tape.buttons, None
    for buttons in taped:
        if not recording.agrees_with(match):
            return match.tick
        match.repeat(buttons)
    return None if recording.agrees_with(match) else match.tick


def verify[W](recording: Recording, game: Game[W]) -> int:
    if not all(recording.checksums):
        raise UsageError("it lacks checksums, since the game's world is not plain dataclasses")
    if (tick := parting_tick(recording, game)) is not None:
        print(recording.parting(game, tick))
        return 1
    print(f"{game.title}: all {clock_time(recording.ticks)} replays as it was recorded.")
    return 0
