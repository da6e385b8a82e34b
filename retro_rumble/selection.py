"""What the menu has chosen, and the rules of what may be chosen."""

import random
from dataclasses import dataclass

from common import Session
from common.sim import Setup
from retro_rumble.rules.cpu import LEVELS
from retro_rumble.rules.roster import HOLO, INCIDENT, MAPS, MULTIVERSES, ROSTER
from retro_rumble.rules.world import World

ODDS = 10_000
WINNING_NUMBER = 1


@dataclass
class Picks:
    fighter: str = HOLO
    stage: str = ROSTER[HOLO].home
    level: str = "rival"


class Selection:
    def __init__(self, session: Session[World], dice: random.Random | None = None) -> None:
        self.session = session
        self.dice = dice or random.Random()
        self.won = session.recall("void_incident", False)
        self.previewing = False
        usual, last = Picks(), session.recall("picks", Picks())
        self.fighter, self.stage = usual.fighter, usual.stage
        self.level = last.level if last.level in LEVELS else usual.level
        # Picking them afresh applies the locks to what was picked in a preview.
        if last.fighter in ROSTER:
            self.pick_fighter(last.fighter)
        if last.stage in MAPS:
            self.pick_map(last.stage)

    @property
    def unlocked(self) -> bool:
        return self.won or self.previewing

    @property
    def setup(self) -> Setup:
        return {"p1": self.fighter, "stage": self.stage, "cpu": self.level}

    def is_locked(self, key: str) -> bool:
        return key in (INCIDENT, MULTIVERSES) and not self.unlocked

    def pick_fighter(self, key: str) -> bool:
        if self.is_locked(key):
            return False
        if key != self.fighter and (key == INCIDENT or self.stage == MULTIVERSES):
            self.stage = ROSTER[key].home
        self.fighter = key
        return True

    def pick_map(self, key: str) -> bool:
        if key == MULTIVERSES and self.fighter != INCIDENT:
            return False
        self.stage = key
        return True

    def next_level(self) -> None:
        levels = list(LEVELS)
        self.level = levels[(levels.index(self.level) + 1) % len(levels)]

    def roll(self) -> int:
        number = self.dice.randint(1, ODDS)
        if number == WINNING_NUMBER:
            self.won = True
            self.session.keep("void_incident", True)
        return number

    def keep_picks(self) -> None:
        self.session.keep("picks", Picks(self.fighter, self.stage, self.level))


_current: Selection | None = None


def current_selection(session: Session[World]) -> Selection:
    """The one that lasts until the program closes."""
    global _current
    if _current is None or _current.session is not session:
        _current = Selection(session)
    return _current
