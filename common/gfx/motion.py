"""Getting from one tick, or one pose, to the next."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from common.core.session import Session

type Pose = Mapping[str, float]  # A channel that is left out is 0.


def ease(share: float) -> float:
    """From 0 to 1 with a soft start and stop, and held there outside that range."""
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)


def catch_up(rate: float, seconds: float) -> float:
    """The share of a gap that closes in this time, the same at any frame rate."""
    return 1 - math.exp(-rate * seconds)


def blend(start: Pose, end: Pose, share: float) -> dict[str, float]:
    mixed = {channel: value * (1 - share) for channel, value in start.items()}
    for channel, value in end.items():
        mixed[channel] = mixed.get(channel, 0.0) + value * share
    return mixed


def added(pose: Pose, extra: Pose) -> dict[str, float]:
    """With each channel of `extra` on top of the pose's own."""
    return {**pose, **{channel: pose.get(channel, 0) + by for channel, by in extra.items()}}


def keyframes(frame: float, keys: Sequence[tuple[float, Pose]]) -> Pose:
    """The pose at a frame of a move, eased between the keys on either side."""
    for (begins, start), (ends, end) in pairwise(keys):
        if frame < ends:
            return blend(start, end, ease((frame - begins) / (ends - begins)))
    return keys[-1][1]


def reach(x: float, y: float, length: float, bend: int) -> tuple[float, float]:
    """The turns that bring the end of a limb to (x, y) from its root, or as near as it goes.

    The limb is two bones of `length` that hang straight down at rest. With a `bend` of 1 the
    middle joint swings out anticlockwise, like the knee of one who faces right; -1 is an elbow.
    """
    aim = math.degrees(math.atan2(x, -y))
    fold = bend * math.degrees(math.acos(min(1.0, math.hypot(x, y) / (2 * length))))
    return aim + fold, -2 * fold


class Glide:
    """Smooths numbers that change once a tick, for frames that fall between ticks."""

    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self._match: object = None
        self._tick = 0
        self._before: Sequence[float] = ()
        self._now: Sequence[float] = ()

    def __call__(self, *values: float) -> list[float]:
        """Call it each frame with the world's values. It returns the ones to draw."""
        match = self._session.match
        tick = match.tick
        if match is not self._match or tick < self._tick:  # The world has jumped.
            self._match = match
            self._before = self._now = values
        elif tick > self._tick:
            self._before = _between(values, self._now, 1 / (tick - self._tick))
            self._now = values
        self._tick = tick
        return _between(self._before, self._now, self._session.fraction)


def _between(start: Sequence[float], end: Sequence[float], share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(start, end, strict=True)]
