"""The arcade ladder. What the fighters say on it is in their files of the cast."""

from common import Ladder, Rung
from common.sim import Setup
from neon_smash.rules.options import CHAMPION
from neon_smash.rules.roster import ROSTER

TWO_STOCKS = {"rival_stocks": "2"}
# Each rung's level, stage and terms. Its rivals are taken in turn from the roster.
BOUTS: tuple[tuple[str, str, Setup], ...] = (
    ("rookie", "skyline", TWO_STOCKS),
    ("rookie", "quarry", {}),
    ("rookie", "frostline", {}),
    ("rookie", "sun_temple", TWO_STOCKS | {"team2": "red", "team3": "red", "cpu3": "rookie"}),
    ("rival", "reactor", TWO_STOCKS),
    ("rival", "gyro_world", TWO_STOCKS),
    ("rival", "frostline", TWO_STOCKS),
    ("rival", "skyline", TWO_STOCKS),
)
FINAL: Setup = {"stage": "lava_cave", CHAMPION: "on", "name2": "Champion"}


def rungs(fighter: str) -> list[Rung]:
    """The champion is the fighter from halfway round the roster."""
    keys = list(ROSTER)
    start = keys.index(fighter)
    others = keys[start + 1 :] + keys[:start]
    champion = others.pop(len(others) // 2)
    climb = []
    for level, stage, terms in BOUTS:
        rival = others.pop(0)
        partner = {"p3": others.pop()} if "cpu3" in terms else {}
        climb.append(Rung(rival, level, {"stage": stage, **terms, **partner}))
    return [*climb, Rung(champion, "elite", FINAL)]


LADDER = Ladder(rungs=rungs, music="lobby", won_sound="victory")
