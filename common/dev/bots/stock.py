"""The first things that a player tries who does not want to think."""

from collections.abc import Iterator
from dataclasses import replace

from common.dev.bots.bot import AWAY, TOWARD, Bot, Step
from common.dev.bots.pitch import Pitch

TAP = 2
TO_THE_WALL = 300  # Ticks of walking.
STRIDE = 10  # Ticks of walking between one place to stand and the next.
NEAR = (19, 42)
SWAYING = Step((TOWARD,), 20), Step((AWAY,), 20)


def stock_bots(pitch: Pitch) -> list[Bot]:
    return list(dict.fromkeys(_stock(pitch)))


def _stock(pitch: Pitch) -> Iterator[Bot]:
    everything = pitch.buttons
    yield Bot()
    yield Bot(mashes=everything)
    yield Bot(mashes=everything + pitch.ways)
    for button in everything:
        the_rest = tuple(other for other in everything if other != button)
        yield Bot(loop=holding(button))
        yield Bot(mashes=(button,))
        if not pitch.is_versus:  # Such as a lock, which is wanted once.
            yield Bot(opening=(Step((button,), TAP),), mashes=the_rest)
    for way in pitch.ways:
        yield Bot(loop=holding(way), mashes=everything)
    if TOWARD in pitch.ways:
        for loop in (holding(), holding(TOWARD), SWAYING):
            yield from (Bot(loop=loop, mashes=everything, within=share) for share in NEAR)
        for button in everything:
            yield Bot(loop=holding(TOWARD), mashes=(button,))
            yield Bot(loop=holding(AWAY), mashes=(button,))
            yield Bot(loop=holding(TOWARD), mashes=tuple(b for b in everything if b != button))


def places_for(bot: Bot, pitch: Pitch) -> list[Bot]:
    """The same bot after a walk of each length, coarse steps first."""
    lengths = sorted(range(STRIDE, TO_THE_WALL + 1, STRIDE), key=lambda ticks: -(ticks & -ticks))
    ways = [way for way in pitch.ways if way not in (TOWARD, AWAY)]
    return [replace(bot, opening=(Step((way,), ticks),)) for ticks in lengths for way in ways]


def holding(*actions: str) -> tuple[Step]:
    return (Step(actions),)
