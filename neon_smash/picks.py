"""What the select screen remembers from one run to the next."""

from dataclasses import dataclass, field

from common.sim import Setup
from neon_smash.rules.cpu import LEVELS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES

LONGEST_NICKNAME = 12


@dataclass
class Picks:
    fighters: list[str] = field(default_factory=lambda: ["gunner", "brawler"])
    nicknames: list[str] = field(default_factory=lambda: ["", ""])
    stage: str = "skyline"
    cpu: bool = True
    level: str = "rival"

    def setup(self) -> Setup:
        return {
            "p1": self.fighters[0],
            "p2": self.fighters[1],
            "stage": self.stage,
            "cpu": self.level if self.cpu else "off",
            "name1": self.nicknames[0],
            "name2": self.nicknames[1],
        }

    def playable(self) -> "Picks":
        """With the default in place of anything that a kept file names and the game lacks."""
        usual = Picks()
        known = len(self.fighters) == 2 and all(kind in ROSTER for kind in self.fighters)
        return Picks(
            list(self.fighters) if known else usual.fighters,
            [name[:LONGEST_NICKNAME] for name in [*self.nicknames, "", ""][:2]],
            self.stage if self.stage in STAGES else usual.stage,
            self.cpu,
            self.level if self.level in LEVELS else usual.level,
        )


def nickname(setup: Setup, seat: int) -> str:
    name: str = setup.get(f"name{seat + 1}", "")
    return name if name.strip() else f"P{seat + 1}"


def who_plays(setup: Setup, seat: int) -> str:
    level: str = setup.get(("cpu1", "cpu")[seat], "off")
    return "Human" if level == "off" else f"CPU · {level.title()}"
