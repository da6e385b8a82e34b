"""Each fighter's figures for a match. They affect no play, so they are counted from its events."""

from dataclasses import dataclass

from common.sim import Match
from neon_smash.rules import tuning
from neon_smash.rules.events import Did, Hit, KnockedOut
from neon_smash.rules.world import World


@dataclass(slots=True)
class Figures:
    knockouts: int = 0
    falls: int = 0
    dealt: float = 0.0
    taken: float = 0.0
    parries: int = 0
    last_hit_by: int | None = None  # In this stock. The knockout will be theirs.


def count(figures: list[Figures], event: object) -> None:
    match event:
        case Hit(seat, damage=damage, by=by):
            figures[seat].taken += damage
            if by is not None:
                figures[by].dealt += damage
                figures[seat].last_hit_by = by
        case KnockedOut(seat, counts=True):
            fallen = figures[seat]
            fallen.falls += 1
            if fallen.last_hit_by is not None:
                figures[fallen.last_hit_by].knockouts += 1
            fallen.last_hit_by = None
        case Did(seat, "parry"):
            figures[seat].parries += 1
        case Did(seat, "burn"):
            figures[seat].taken += tuning.STALEMATE_DAMAGE


def recount(match: Match[World]) -> list[Figures]:
    """By playing its tape again, up to where it stands."""
    assert match.tape is not None
    figures = [Figures() for _ in match.world.fighters]
    again = Match(match.game, match.seed, match.setup)
    for buttons in match.tape.buttons[: match.tick]:
        for event in again.play(buttons):
            count(figures, event)
    return figures
