"""The jam kit. Nothing here or in `common.sim` and `common.audio` loads the engine."""

from common.core.shadows import explain_errors

explain_errors()  # First, since any import below may meet one.

from common.app.run import run
from common.app.speaker import Speaker
from common.core.game import Game, ListedMove, later
from common.core.ladder import Ladder, Rung
from common.core.looks import load_looks
from common.core.modes import Mode
from common.core.picks import Picks
from common.core.records import Best
from common.core.session import Session
from common.core.theme import Font, Theme
from common.input.actions import Actions
from common.input.bindings import MOVEMENT
from common.sim.errors import UsageError

__all__ = [
    "MOVEMENT",
    "Actions",
    "Best",
    "Font",
    "Game",
    "Ladder",
    "ListedMove",
    "Mode",
    "Picks",
    "Rung",
    "Session",
    "Speaker",
    "Theme",
    "UsageError",
    "later",
    "load_looks",
    "run",
]
