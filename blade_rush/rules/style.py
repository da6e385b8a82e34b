"""Style points, the rank that they earn, and the hit flow."""

from bisect import bisect_right

from blade_rush.rules import tuning
from blade_rush.rules.events import Event, Styled
from blade_rush.rules.world import Style
from common.sim import DT

THRESHOLDS = [rank.style for rank in tuning.RANKS]


def rank_of(points: float) -> int:
    """An index into `RANKS`."""
    return bisect_right(THRESHOLDS, points) - 1


def ceiling(style: Style) -> int:
    """The most that gains can lift it to. Variety raises it, so that no one button ranks high."""
    variety = 0 if style.techniques.keys() == {"gun"} else len(style.techniques)
    return tuning.CEILINGS[min(variety, len(tuning.CEILINGS) - 1)]


def gain(style: Style, reason: str, events: list[Event]) -> None:
    if reason in tuning.TECHNIQUES:
        style.techniques[reason] = tuning.TECHNIQUE_MEMORY
    before = style.points
    style.points = max(before, min(before + tuning.STYLE[reason], ceiling(style)))
    style.best = max(style.best, style.points)
    style.idle = 0
    rank = rank_of(style.points)
    events.append(Styled(rank, promoted=rank > rank_of(before)))


def lose(style: Style) -> None:
    style.points = max(0.0, style.points - tuning.STYLE_WOUND)
    style.flow = 0


def cool(style: Style) -> None:
    style.idle += 1
    style.techniques = {name: left - 1 for name, left in style.techniques.items() if left > 1}
    if style.idle > tuning.STYLE_DELAY or style.points > ceiling(style):
        loss = (tuning.STYLE_DECAY + style.points * tuning.STYLE_DECAY_SHARE) * DT
        style.points = max(0.0, style.points - loss)
    if style.idle > tuning.FLOW_LASTS:
        style.flow = 0
