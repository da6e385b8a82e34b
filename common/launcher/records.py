"""A game's records, in the few words that its card has room for."""

from collections.abc import Mapping

from common.core.records import Best, ModeRecords
from common.core.theme import Theme
from common.core.words import Message, translate

MOST_WINNERS = 3


def records_line(bests: Mapping[str, Best], wins: Mapping[str, int], theme: Theme) -> str:
    best = _bests(bests, theme)
    parts = (best and f"{translate('Best', theme)}: {best}", _wins(wins, theme))
    return "   ".join(filter(None, parts))


def modes_line(modes: list[ModeRecords], theme: Theme) -> str:
    """There is room for one: a finished run, or else a run that has been begun, or else any."""
    if not modes:
        return ""
    mode = max(modes, key=lambda mode: (mode.finished, bool(mode.bests)))
    title = mode.title
    if mode.finished:
        title = Message("{mode} finished", mode=title).worded(theme)
    if mode.finished > 1:
        title += f" ×{mode.finished}"
    bests = list(mode.bests.items())
    first_and_last = dict(bests[:1] + bests[-1:])
    return f"{title} · {_wins(mode.wins, theme) or _bests(first_and_last, theme)}"


def _bests(bests: Mapping[str, Best], theme: Theme) -> str:
    return " · ".join(f"{translate(name, theme)} {best}" for name, best in bests.items())


def _wins(wins: Mapping[str, int], theme: Theme) -> str:
    most = sorted(wins.items(), key=lambda item: -item[1])[:MOST_WINNERS]
    winners = " · ".join(f"{key.replace('_', ' ').title()} {count}" for key, count in most)
    return winners and f"{translate('Wins', theme)}: {winners}"
