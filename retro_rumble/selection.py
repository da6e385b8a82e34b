"""What the menu has chosen, and the rules of what may be chosen."""

import random
from functools import cache

from common.sim import Setup
from retro_rumble.rules.cpu import LEVELS
from retro_rumble.rules.roster import HOLO, INCIDENT, MULTIVERSES, ROSTER
from retro_rumble.unlocks import UnlockFile

ODDS = 10_000
WINNING_NUMBER = 1


class Selection:
    def __init__(self, unlocks: UnlockFile, dice: random.Random | None = None) -> None:
        self.unlocks = unlocks
        self.dice = dice or random.Random()
        self.previewing = False
        self.fighter = HOLO
        self.stage = ROSTER[HOLO].home
        self.level = "rival"

    @property
    def unlocked(self) -> bool:
        return self.unlocks.won or self.previewing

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
            self.unlocks.keep_win()
        return number


@cache
def current_selection() -> Selection:
    """The one that lasts until the program closes."""
    return Selection(UnlockFile())
