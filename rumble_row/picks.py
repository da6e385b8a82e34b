"""The select screen's two cursors and its choice of opponent, apart from how they are drawn."""

from dataclasses import dataclass, field

from common.sim import Setup
from rumble_row.rules.cpu import LEVELS
from rumble_row.rules.roster import ROSTER
from rumble_row.rules.training import DUMMY, ORDERS

NAMES = tuple(ROSTER)
OPPONENTS: dict[str, dict[str, str]] = {
    "Human": {"cpu": "off"},
    **{f"CPU {level}": {"cpu": level} for level in LEVELS},
    **{f"Dummy {does}": {"cpu": DUMMY, "dummy": order} for order, does in ORDERS.items()},
}


@dataclass(frozen=True)
class LastPicks:
    """What is kept between runs. Names, so that it outlasts a change to the roster's order."""

    p1: str = NAMES[0]
    p2: str = NAMES[1]
    opponent: str = "Human"


@dataclass
class Picks:
    cursors: list[int] = field(default_factory=lambda: [0, 1])
    locked: list[bool] = field(default_factory=lambda: [False, False])
    opponent: str = "Human"

    @classmethod
    def after(cls, last: LastPicks) -> "Picks":
        if not ({last.p1, last.p2} <= set(NAMES) and last.opponent in OPPONENTS):
            return cls()
        return cls([NAMES.index(last.p1), NAMES.index(last.p2)], opponent=last.opponent)

    @property
    def to_keep(self) -> LastPicks:
        return LastPicks(NAMES[self.cursors[0]], NAMES[self.cursors[1]], self.opponent)

    @property
    def setup(self) -> Setup:
        first, second = (NAMES[cursor] for cursor in self.cursors)
        return {"p1": first, "p2": second, **OPPONENTS[self.opponent]}

    @property
    def solo(self) -> bool:
        return self.opponent != "Human"

    def steered_by(self, seat: int) -> int:
        """A lone player picks their own fighter, and then the opponent's."""
        return 1 if self.solo and self.locked[0] else seat

    def move(self, seat: int, steps: int) -> bool:
        seat = self.steered_by(seat)
        if not self.locked[seat]:
            self.cursors[seat] = (self.cursors[seat] + steps) % len(NAMES)
        return not self.locked[seat]

    def lock(self, seat: int) -> bool:
        seat = self.steered_by(seat)
        was, self.locked[seat] = self.locked[seat], True
        return not was

    def unlock(self, seat: int) -> bool:
        seat = 1 if self.solo and self.locked[1] else seat
        was, self.locked[seat] = self.locked[seat], False
        return was

    def next_opponent(self) -> None:
        names = list(OPPONENTS)
        self.opponent = names[(names.index(self.opponent) + 1) % len(names)]
        self.locked[1] = False
