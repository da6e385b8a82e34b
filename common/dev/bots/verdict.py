"""A player's results in sum, and what is wrong with a game in which a bot gets them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import comb
from statistics import median

from common.dev.bots.bout import Bout, Result
from common.dev.bots.pitch import MOST_OF_THE_CPUS_SCORE, Pitch

MOST_LUCK = 0.03  # Wins are flagged only if chance would give as many less often than this.

type Played = Sequence[tuple[Bout, Result]]


@dataclass(frozen=True)
class Tally:
    against: str | None  # None in a game for one.
    matches: int
    wins: int
    unfinished: int
    median_ticks: int
    median_score: int


@dataclass
class Row:
    name: str
    results: list[Tally]
    flags: list[str] = field(default_factory=list)
    recording: str | None = None


def tallies(played: Played, pitch: Pitch) -> list[Tally]:
    by_level = {
        level: [result for bout, result in played if bout.against == level]
        for level in pitch.most_wins
    }
    return [
        _tally(level if pitch.is_versus else None, results)
        for level, results in by_level.items()
        if results
    ]


def _tally(against: str | None, results: Sequence[Result]) -> Tally:
    return Tally(
        against,
        matches=len(results),
        wins=sum(result.won for result in results),
        unfinished=sum(not result.is_over for result in results),
        median_ticks=round(median(result.ticks for result in results)),
        median_score=round(median(result.score for result in results)),
    )


def stall_flags(results: Sequence[Tally], pitch: Pitch) -> list[str]:
    """One unfinished match is proof, where a win may be luck."""
    if not any(tally.unfinished for tally in results):
        return []
    return ["stalls" if pitch.is_versus else "never dies"]


def flags_for(results: Sequence[Tally], pitch: Pitch, cpus_score: int) -> list[str]:
    flags = set(stall_flags(results, pitch))
    for tally in results:
        most_wins = pitch.most_wins[tally.against or pitch.levels[-1]]
        if _chance_of_as_many(tally.wins, tally.matches, most_wins) < MOST_LUCK:
            flags.add("wins")
        if not pitch.is_versus and 0 < cpus_score * MOST_OF_THE_CPUS_SCORE <= tally.median_score:
            flags.add("scores")
    return sorted(flags)


def _chance_of_as_many(wins: int, matches: int, share: float) -> float:
    if matches > 1000:  # Luck no longer matters, and the sums would overflow.
        return float(wins <= share * matches)
    return sum(
        comb(matches, count) * share**count * (1 - share) ** (matches - count)
        for count in range(wins, matches + 1)
    )
