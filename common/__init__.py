"""The jam kit. Nothing here or in `common.sim` and `common.audio` loads the engine."""

from common.game import Game, run
from common.session import Session
from common.theme import Font, Theme

__all__ = ["Font", "Game", "Session", "Theme", "run"]
