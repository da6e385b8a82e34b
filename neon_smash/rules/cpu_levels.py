"""How well each level of CPU plays. All of them have a person's buttons and numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from common.sim import Rng

PARRY_LEAD = 3  # At best a shield goes up this many ticks before a blow.
BAITS = 1 / 3  # Of the chance of punishing.
SURE_AIM = 0.4  # Of its error, against a rival whom it has read.


@dataclass(frozen=True, kw_only=True)
class Level:
    reaction: int
    thinks_every: int
    attacks: float  # The chance of taking an opening, each time that it thinks.
    guards: float  # The chance of answering an attack that it has seen.
    punishes: float  # The chance of making its rival pay for a move.
    reads: float  # The chance of being ready for a rival who attacks at every chance.
    prudence: float  # The chance of holding back a slow move, or one at a raised shield.
    wary: float  # The chance of heeding a hazard.
    aim_error: float
    timing_error: int  # Ticks by which its shield may be early.
    saves_itself: float  # The chance, each time that it thinks, of a jump that it needs.


# fmt: off
LEVELS = {
    "rookie": Level(reaction=26, thinks_every=14, attacks=0.35, guards=0.12, punishes=0.1,
                    reads=0.1, prudence=0.1, wary=0.25, aim_error=70, timing_error=14,
                    saves_itself=0.7),
    "rival": Level(reaction=14, thinks_every=8, attacks=0.43, guards=0.23, punishes=0.33,
                   reads=1.0, prudence=0.2, wary=0.6, aim_error=40, timing_error=7,
                   saves_itself=0.9),
    "elite": Level(reaction=12, thinks_every=5, attacks=0.56, guards=0.8, punishes=0.95,
                   reads=1.0, prudence=0.75, wary=0.95, aim_error=8, timing_error=3,
                   saves_itself=1.0),
}
# fmt: on


class Mood(NamedTuple):
    """What a CPU is ready for, until its rival's next move."""

    expects: bool  # An attack at the first chance.
    answers: bool
    punishes: bool
    baits: bool
    parry_lead: int
    aim_error: float


def draw_mood(level: Level, rashness: float, rng: Rng) -> Mood:
    expects = rng.chance(level.reads * rashness)
    return Mood(
        expects=expects,
        answers=expects or rng.chance(level.guards),
        punishes=expects or rng.chance(level.punishes),
        baits=rng.chance(level.punishes * BAITS),
        parry_lead=PARRY_LEAD + (0 if expects else rng.integer(0, level.timing_error)),
        aim_error=level.aim_error * (SURE_AIM if expects else 1),
    )
