"""Style points, the rank that they earn, and the hit flow."""

from bisect import bisect_right

from blade_rush.rules import tuning
from blade_rush.rules.events import Event, Styled, Wasted
from blade_rush.rules.world import Style
from common.sim import DT

THRESHOLDS = [rank.style for rank in tuning.RANKS]


def rank_of(points: float) -> int:
    """An index into `RANKS`."""
    return bisect_right(THRESHOLDS, points) - 1


def ceiling(style: Style) -> int:
    """The most that gains can lift it to. Variety raises it, so that no one button ranks high."""
    variety = 0 if style.techniques.keys() == {"gun"} else len(style.techniques)
    most = tuning.CEILINGS[min(variety, len(tuning.CEILINGS) - 1)]
    return most if "dodge" in style.techniques else min(most, tuning.CEILING_WITHOUT_A_DODGE)


def needs_a_dodge(style: Style) -> bool:
    """Whether that is what holds it back."""
    return "dodge" not in style.techniques and style.points >= tuning.CEILING_WITHOUT_A_DODGE


def gain(style: Style, reason: str, events: list[Event], move: str = "") -> None:
    """It earns less while its `move` is stale."""
    if reason in tuning.TECHNIQUES:
        style.techniques[reason] = tuning.TECHNIQUE_MEMORY
    before = style.points
    staleness = style.staleness.get(move, 0.0)
    worth = tuning.STYLE[reason] * (1 - staleness)
    style.points = max(before, min(before + worth, ceiling(style)))
    style.best = max(style.best, style.points)
    style.idle = 0
    rank = rank_of(style.points)
    events.append(Styled(rank, rank > rank_of(before), reason, style.points - before, staleness))


def perform(style: Style, reason: str, events: list[Event], move: str = "") -> None:
    """A gain that leaves its move staler. The move is the `reason`, unless one is named."""
    move = move or reason
    gain(style, reason, events, move)
    staleness = style.staleness.get(move, 0.0)
    style.staleness[move] = min(tuning.STALEST, staleness + (1 - staleness) * tuning.STALES)


def waste(style: Style, action: str, events: list[Event]) -> None:
    style.points = max(0.0, style.points - tuning.WASTE[action])
    events.append(Wasted(action))


def note_plain_dash(style: Style, events: list[Event]) -> None:
    """One is free, to get about or to get away."""
    if style.plain_dash:
        waste(style, "dash", events)
    style.plain_dash = tuning.DASH_MEMORY


def lose(style: Style) -> None:
    style.points = max(0.0, style.points - tuning.STYLE_WOUND)
    style.flow = 0


def cool(style: Style) -> None:
    style.idle += 1
    style.plain_dash = max(0, style.plain_dash - 1)
    style.techniques = {name: left - 1 for name, left in style.techniques.items() if left > 1}
    freshening = 1 / tuning.FRESHENS
    stale = style.staleness.items()
    style.staleness = {move: lost - freshening for move, lost in stale if lost > freshening}
    if style.idle > tuning.STYLE_DELAY or style.points > ceiling(style):
        loss = (tuning.STYLE_DECAY + style.points * tuning.STYLE_DECAY_SHARE) * DT
        style.points = max(0.0, style.points - loss)
    if style.idle > tuning.FLOW_LASTS:
        style.flow = 0
