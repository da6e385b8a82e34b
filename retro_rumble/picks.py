"""What the menu has chosen, and the rules of what may be chosen."""

import random

from common import Picks, Session
from retro_rumble.rules.cpu import LEVELS
from retro_rumble.rules.roster import ROSTER, Character
from retro_rumble.rules.stages import STAGES, Stage
from retro_rumble.rules.world import World

ODDS = 10_000
WINNING_NUMBER = 1
WON, PREVIEWING = "void_incident", "previewing"  # The names that the unlocks are kept under.
FIRST_FIGHTER = next(iter(ROSTER))
USUAL = {"fighter": FIRST_FIGHTER, "stage": ROSTER[FIRST_FIGHTER].home, "level": "rival"}
OFFERS = {"fighter": tuple(ROSTER), "stage": tuple(STAGES), "level": tuple(LEVELS)}


class PicksWithLocks(Picks):
    def __init__(self, session: Session[World], dice: random.Random | None = None) -> None:
        super().__init__(session, USUAL, OFFERS)
        self.session = session
        self.dice = dice or random.Random()
        # They may have been kept during a preview.
        if self.is_locked(ROSTER[self["fighter"]]):
            self["fighter"] = USUAL["fighter"]
        if not self._may_enter(self["stage"]):
            self["stage"] = USUAL["stage"]

    @property
    def unlocked(self) -> bool:
        return self.session.recall(WON, False) or self.session.recall(PREVIEWING, False)

    def is_locked(self, row: Character | Stage) -> bool:
        return row.is_rare and not self.unlocked

    def pick_fighter(self, key: str) -> bool:
        character = ROSTER[key]
        if self.is_locked(character):
            return False
        is_new = key != self["fighter"]
        self["fighter"] = key
        if (is_new and character.is_rare) or not self._may_enter(self["stage"]):
            self["stage"] = character.home
        return True

    def pick_stage(self, key: str) -> bool:
        if not self._may_enter(key):
            return False
        self["stage"] = key
        return True

    def roll(self) -> int:
        number = self.dice.randint(1, ODDS)
        if number == WINNING_NUMBER:
            self.session.keep(WON, True)
        return number

    def preview(self) -> None:
        self.session.keep(PREVIEWING, True, saved=False)

    def _may_enter(self, key: str) -> bool:
        return not STAGES[key].is_rare or (self.unlocked and ROSTER[self["fighter"]].home == key)


def locked_keys(session: Session[World]) -> list[str]:
    """Of the fighters and the maps."""
    picks = PicksWithLocks(session)
    rows: dict[str, Character | Stage] = {**ROSTER, **STAGES}
    return [key for key, row in rows.items() if picks.is_locked(row)]
