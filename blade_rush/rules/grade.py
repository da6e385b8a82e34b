"""The grade of a finished Ascent. Each mark is an index into `RANKS`."""

from typing import NamedTuple

from blade_rush.rules import tuning
from blade_rush.rules.progress import Ascent
from blade_rush.rules.style import rank_of
from common.sim import ticks


class Grade(NamedTuple):
    style: int
    time: int
    damage: int

    @property
    def overall(self) -> int:
        return round(sum(self) / len(self))


def mean_style(run: Ascent) -> int:
    return round(run.style_sum / max(1, run.fought))


def grade_of(run: Ascent) -> Grade:
    return Grade(
        style=rank_of(mean_style(run)),
        time=sum(run.fought <= ticks(seconds=most) for most in tuning.GRADE_SECONDS),
        damage=sum(run.damage_taken <= most for most in tuning.GRADE_DAMAGE),
    )
