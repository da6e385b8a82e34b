"""The select screen's two cursors and its choice of opponent, apart from how they are drawn."""

from common import Picks, Session
from common.sim import NO_CPU, Setup
from rumble_row.rules.cpu import LEVELS
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.training import DUMMY, ORDERS
from rumble_row.rules.world import World

CURSORS = ("p1", "p2")  # The keys of the picks, by seat.
OPPONENTS: dict[str, dict[str, str]] = {  # Players' records hold these names.
    "Human": {"cpu": NO_CPU},
    **{f"CPU {level}": {"cpu": level} for level in LEVELS},
    **{f"Dummy {does}": {"cpu": DUMMY, "dummy": order} for order, does in ORDERS.items()},
}


class FighterPicks(Picks):
    def __init__(self, session: Session[World]) -> None:
        keys = list(ROSTER)
        usual = {"p1": keys[0], "p2": keys[1], "opponent": "Human"}
        super().__init__(session, usual, {"p1": keys, "p2": keys, "opponent": list(OPPONENTS)})
        self.locked = [False, False]

    @property
    def setup(self) -> Setup:
        return {"p1": self["p1"], "p2": self["p2"], **OPPONENTS[self["opponent"]]}

    @property
    def solo(self) -> bool:
        return OPPONENTS[self["opponent"]]["cpu"] != NO_CPU

    def steered_by(self, seat: int) -> int:
        """A lone player picks their own fighter, and then the opponent's."""
        return 1 if self.solo and self.locked[0] else seat

    def unlocked_by(self, seat: int) -> int:
        """A lone player takes back the opponent's fighter first."""
        return 1 if self.solo and self.locked[1] else seat
