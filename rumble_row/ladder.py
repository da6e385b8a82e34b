"""The arcade ladder. What the fighters say on it is in their files of the cast."""

from common import Ladder, Rung
from rumble_row.rules.roster import ROSTER

LEVELS = ("rookie", "rookie", "rookie", "rookie", "rival", "rival", "elite")


def rungs(fighter: str) -> list[Rung]:
    """The other four and a double. Then the second is back for more, and the first for the Row."""
    keys = list(ROSTER)
    start = keys.index(fighter)
    first, second, third, fourth = (keys[(start + step) % len(keys)] for step in range(1, 5))
    rivals = first, second, third, fourth, fighter, second, first
    return [Rung(rival, level) for rival, level in zip(rivals, LEVELS, strict=True)]


LADDER = Ladder(rungs=rungs, music="loiter", won_sound="win")
