"""What the finishers are written with. Their times are seconds since both took their marks."""

import math
from dataclasses import dataclass

from common.gfx import Pose, ease
from common.sim import DT
from retro_rumble.rules import tuning
from retro_rumble.view.palette import WHITE

BEAT = tuning.FINISHER_BEAT * DT
LENGTH = (tuning.FINISHER_VANISH - tuning.FINISHER_SETUP) * DT  # Until the loser is gone.


@dataclass(frozen=True)
class Act:
    """How a fighter looks for a frame. In a finisher `x` counts the way that the winner faces."""

    pose: Pose
    x: float = 0.0
    y: float = 0.0
    across: float = 1.0
    up: float = 1.0
    tint: str = WHITE
    tinted: float = 0.0
    seen: bool = True
    echoes: bool = False


@dataclass(frozen=True)
class Moment:
    """What a finisher's props are placed by."""

    time: float
    size: float  # It grows to 1 as the show opens, and shrinks to 0 after it.
    facing: int  # The winner's.
    winner_x: float
    loser_x: float  # Its mark.
    loser_act: Act


def between(time: float, start: float, end: float) -> float:
    return ease((time - start) / (end - start))


def jitter(time: float, rate: float = 2.5) -> float:
    """From -1 to 1, jumping `rate` times a second."""
    return math.sin(int(time * rate) * 12.9898) * 437.585 % 2 - 1
