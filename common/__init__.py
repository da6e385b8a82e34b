"""The jam kit. Nothing here or in `common.sim` and `common.audio` loads the engine."""

from common.game import Game, ListedMove, later, run
from common.input.bindings import MOVEMENT
from common.session import Session
from common.storage.records import Best
from common.theme import Font, Theme

__all__ = ["MOVEMENT", "Best", "Font", "Game", "ListedMove", "Session", "Theme", "later", "run"]
