"""An arcade ladder. All of a climb's progress is in the setup of its present match."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from common.core.modes import MODE
from common.sim import Setup, level_key

LADDER = "ladder"  # Its mode.
RUNG = "rung"  # The setup's key, from 1.
CARRIED = ("p1", "name1", level_key(0))  # From each match's setup to the next.


@dataclass(frozen=True)
class Rung:
    """A rival, and its CPU's level. What it says comes from its `Likeness`."""

    rival: str
    level: str
    setup: Setup = field(default_factory=dict)  # More of the match's, such as its stage.


@dataclass(frozen=True, kw_only=True)
class Ladder:
    """Player 1 fights one rival after another. The last rung is the final."""

    rungs: Callable[[str], Sequence[Rung]]  # For each key of `p1`. All climbs are as long.
    title: str = "Arcade"
    wins_needed: int = 1  # Against each rival.
    continues: int = 2
    music: str | None = None  # For the versus card and the ending.
    won_sound: str = ""


@dataclass(frozen=True)
class Climb:
    """How far up a ladder a setup is."""

    ladder: Ladder
    carried: Setup
    number: int = 1  # Of the rung.
    wins: int = 0  # Against this rival.
    losses: int = 0
    continued: int = 0

    @classmethod
    def of(cls, ladder: Ladder, setup: Setup) -> "Climb":
        carried = {key: setup[key] for key in CARRIED if key in setup}
        counts = (_count(setup, key) for key in ("wins", "losses", "continued"))
        last = len(ladder.rungs(setup["p1"]))
        return cls(ladder, carried, min(max(1, _count(setup, RUNG)), last), *counts)

    @property
    def fighter(self) -> str:
        return str(self.carried["p1"])

    @property
    def rungs(self) -> Sequence[Rung]:
        return self.ladder.rungs(self.fighter)

    @property
    def rung(self) -> Rung:
        return self.rungs[self.number - 1]

    @property
    def is_final(self) -> bool:
        return self.number == len(self.rungs)

    @property
    def is_a_first_meeting(self) -> bool:
        return not self.wins and not self.losses

    @property
    def continues_left(self) -> int:
        return max(0, self.ladder.continues - self.continued)

    @property
    def setup(self) -> Setup:
        rung = self.rung
        progress = {"wins": self.wins, "losses": self.losses, "continued": self.continued}
        rival = {"p2": rung.rival, level_key(1): rung.level}
        return {MODE: LADDER, RUNG: str(self.number), **progress, **rival, **rung.setup,
                **self.carried}  # fmt: skip

    def is_settled_by(self, *, won: bool) -> bool:
        """Whether that result ends the meeting with this rival."""
        return (self.wins if won else self.losses) + 1 >= self.ladder.wins_needed

    def is_finished_by(self, *, won: bool) -> bool:
        return won and self.is_final and self.is_settled_by(won=True)

    def after(self, *, won: bool) -> "Climb | None":
        """None at the top, or when no continue is left."""
        if not self.is_settled_by(won=won):
            return replace(self, wins=self.wins + won, losses=self.losses + (not won))
        afresh = replace(self, wins=0, losses=0)
        if won:
            return None if self.is_final else replace(afresh, number=self.number + 1)
        return replace(afresh, continued=self.continued + 1) if self.continues_left else None

    def from_the_bottom(self) -> "Climb":
        return Climb(self.ladder, self.carried)


def _count(setup: Setup, key: str) -> int:
    """A recording may have been edited."""
    text = str(setup.get(key, 0))
    return int(text) if text.isdecimal() and len(text) < 5 else 0
