"""What `sim --json` prints."""

from typing import TypedDict

from common.sim import Setup


class MatchResult(TypedDict):
    seed: int
    setup: Setup
    ticks: int
    winner: int | None
    score: int
    checksum: str


class Results(TypedDict):
    game: str
    ticks_per_second: int
    matches: list[MatchResult]
