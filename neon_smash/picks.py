"""What the select screen remembers for as long as the game runs."""

from dataclasses import dataclass, field

from common.sim import Setup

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


PICKS = Picks()


def nickname(setup: Setup, seat: int) -> str:
    name: str = setup.get(f"name{seat + 1}", "")
    return name if name.strip() else f"P{seat + 1}"


def who_plays(setup: Setup, seat: int) -> str:
    level: str = setup.get(("cpu1", "cpu")[seat], "off")
    return "Human" if level == "off" else f"CPU · {level.title()}"
