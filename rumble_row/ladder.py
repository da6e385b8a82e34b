"""The arcade ladder. What the fighters say on it is in their files of the cast."""

from common import Ladder, Rung
from rumble_row.rules.roster import ROSTER

LEVELS = ("rookie", "rookie", "rookie", "rookie", "rival", "rival", "elite")
NEMESES = {
    "hobo_king": "the_shart",
    "the_brick": "reaper_on_wheels",
    "reaper_on_wheels": "hobo_king",
    "the_shart": "the_brick",
    "zippy": "the_brick",
}


def rungs(fighter: str) -> list[Rung]:
    """A nemesis, a double and three others. Then one is back for more, and so is the nemesis."""
    others = [key for key in ROSTER if key != fighter]
    nemesis = NEMESES.get(fighter, others[0])
    first, second, third = [key for key in others if key != nemesis][:3]
    rivals = nemesis, first, fighter, second, third, first, nemesis
    return [Rung(rival, level) for rival, level in zip(rivals, LEVELS, strict=True)]


LADDER = Ladder(rungs=rungs, music="loiter", won_sound="win")
