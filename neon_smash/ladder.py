"""The arcade ladder. What the fighters say on it is in their files of the cast."""

from common import Ladder, Rung
from neon_smash.rules.options import CHAMPION
from neon_smash.rules.roster import ROSTER

TWO_AHEAD = {"stocks": "4", "rival_stocks": "2"}
A_STOCK_AHEAD = {"stocks": "4", "rival_stocks": "3"}
TWO_ON_ONE = TWO_AHEAD | {"cpu3": "rookie", "team2": "red", "team3": "red"}
FINAL = {"stocks": "4", "stage": "lava_cave", CHAMPION: "on", "name2": "Champion"}
# Each rung's level, stage and terms. Its rivals are taken in turn from the roster.
BOUTS: tuple[tuple[str, str, dict[str, str]], ...] = (
    ("rookie", "skyline", {}),
    ("rookie", "quarry", A_STOCK_AHEAD),
    ("rookie", "sun_temple", TWO_ON_ONE),
    ("rival", "frostline", TWO_AHEAD),
    ("rival", "reactor", A_STOCK_AHEAD),
    ("rival", "gyro_world", A_STOCK_AHEAD),
)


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
