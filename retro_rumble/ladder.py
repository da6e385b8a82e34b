"""The story's ladder: three old allies, the player's own reflection, and what opened the Rift."""

from common import Ladder, Rung
from retro_rumble.rules.roster import ROSTER

LEVELS = ("rookie", "rival", "rival", "rival", "elite")


def rungs(fighter: str) -> list[Rung]:
    """Each rival fights at home. One who is rare itself meets one more ally, and then itself."""
    allies = [key for key, row in ROSTER.items() if key != fighter and not row.is_rare]
    culprit = next(key for key, row in ROSTER.items() if row.is_rare)
    last = [fighter] if ROSTER[fighter].is_rare else [fighter, culprit]
    rivals = [*allies[: len(LEVELS) - len(last)], *last]
    return [
        Rung(rival, level, {"stage": ROSTER[rival].home})
        for rival, level in zip(rivals, LEVELS, strict=True)
    ]


LADDER = Ladder(rungs=rungs, title="Story", wins_needed=2, music="lobby", won_sound="unlocked")
