"""What the select screen remembers from one run to the next."""

from dataclasses import dataclass, field

from common import Picks, Session
from common.sim import NO_CPU, Setup, level_key
from neon_smash.rules.cpu import LEVELS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.rules.world import World

KEPT_AS = "picks_v2"
LONGEST_NICKNAME = 12
FIGHTER_KEYS = ("p1", "p2")
NAME_KEYS = ("name1", "name2")
USUAL = dict(p1="gunner", p2="brawler", stage="skyline", cpu="rival", level="rival")
# `level` is the one that `cpu` goes back to when it is switched on.
OFFERS = dict(p1=[*ROSTER], p2=[*ROSTER], stage=[*STAGES], cpu=[NO_CPU, *LEVELS], level=[*LEVELS])


@dataclass
class FirstPicks:
    """Version 1, which was kept as "picks"."""

    fighters: list[str] = field(default_factory=list)
    nicknames: list[str] = field(default_factory=list)
    stage: str = ""
    cpu: bool = True
    level: str = ""

    def upgraded(self) -> dict[str, str]:
        """Without what the game does not offer."""
        picks = dict(stage=self.stage, level=self.level, cpu=self.level if self.cpu else NO_CPU)
        picks |= zip(FIGHTER_KEYS, self.fighters, strict=False)
        offered = {key: choice for key, choice in picks.items() if choice in OFFERS[key]}
        return offered | dict(zip(NAME_KEYS, self.nicknames, strict=False))


def open_picks(session: Session[World]) -> Picks:
    usual = USUAL | dict.fromkeys(NAME_KEYS, "")
    if not session.recall(KEPT_AS, dict[str, object]()):
        usual |= session.recall("picks", FirstPicks()).upgraded()
    picks = Picks(session, usual, OFFERS, KEPT_AS)
    for key in NAME_KEYS:
        picks[key] = picks[key][:LONGEST_NICKNAME]
    return picks


def nickname(setup: Setup, seat: int) -> str:
    name = str(setup.get(f"name{seat + 1}", ""))  # A recording may have been edited.
    return name if name.strip() else f"P{seat + 1}"


def who_plays(setup: Setup, seat: int) -> str:
    level: str = setup.get(level_key(seat), NO_CPU)
    return "Human" if level == NO_CPU else f"CPU · {level.title()}"
