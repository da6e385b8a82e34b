"""One side of a match in play: its pace, the buttons that it swaps, and its checksums."""

from collections.abc import Callable, Iterator

from common.core.flags import MOST_DELAY
from common.core.game import Game
from common.net.button_codes import ButtonCodes
from common.net.packets import MOST_BUTTONS, Ticks
from common.net.rollback import MOST_GUESSES, Rollback, Told
from common.sim import DT, Buttons, Setup, checksum, clamp
from common.sim.match import IDLE
from common.sim.timing import TICK_RATE, Ticker

MOST_CHOSEN_DELAY = 6  # Ticks.
LEAD_SMOOTHING = 0.1
FAIR_LEAD = 0.75  # Ticks, within which neither side slows.
SLOWING = 0.025  # Of its speed, for each tick beyond that.
MOST_SLOWING = 0.1


def delay_for(ping: float, *, guesses: bool) -> int:
    """Half of the one-way trip is delay, and half is guessed. With no guessing it is all delay."""
    one_way = ping / 2 / DT
    if guesses:
        return int(clamp(round(one_way / 2), 1, MOST_CHOSEN_DELAY))
    return min(round(one_way) + 2, MOST_DELAY)


class Duel[W]:
    def __init__(
        self, game: Game[W], seed: int, setup: Setup, seat: int, delay: int, round: int
    ) -> None:
        self.round = round
        self.delay = delay if game.follows_jumps else max(1, delay)
        self.rollback = Rollback(game, seed, setup, seat, self.delay)
        self.differs = False
        self.has_ended_there = False
        self.waited = 0.0  # Seconds, since it could last go on.
        self._codes = ButtonCodes(game.controls[seat])
        self._their_codes = ButtonCodes(game.controls[1 - seat])
        self._packed = [self._codes.pack(IDLE)] * self.delay
        self._arrived = 0  # How many of those the other side has.
        self._ticker = Ticker()
        self._their_now = 0
        self._lead = self._their_lead = 0.0
        self._unchecked: dict[int, tuple[str, bool]] = {}  # By tick, with whether it was the last.
        self._last_checksum = ""

    @property
    def fraction(self) -> float:
        rollback = self.rollback
        is_still = self.waited > 0 or (rollback.shown.tick < rollback.tick and not rollback.is_over)
        return 1.0 if is_still else self._ticker.fraction

    @property
    def speed(self) -> float:
        """The side that is ahead slows a little, until neither is."""
        ahead = 0.0 if self.rollback.is_over else (self._lead - self._their_lead) / 2
        return 1 - clamp((ahead - FAIR_LEAD) * SLOWING, 0, MOST_SLOWING)

    def play(self, seconds: float, player: Callable[[], Buttons]) -> Iterator[Told]:
        rollback = self.rollback
        yield from rollback.catch_up()
        for _ in range(self._ticker.due(seconds)):
            if rollback.is_over:
                self.waited = 0.0
                yield rollback.run_on()
            elif rollback.must_wait:
                self.waited += seconds
                break
            else:
                self.waited = 0.0
                self._packed.append(self._codes.pack(player()))
                rollback.press(self._codes.unpack(self._packed[-1]))  # Just as they will arrive.
                self._lead += (rollback.tick - self._their_now - self._lead) * LEAD_SMOOTHING
                yield from rollback.catch_up()
        self._compare_checksums()

    def hear(self, ticks: Ticks) -> None:
        theirs, own = self.rollback.theirs, self.rollback.own
        most = len(own) + MOST_GUESSES + MOST_DELAY  # No honest side is further on.
        if ticks.first <= len(theirs):
            news = ticks.buttons[len(theirs) - ticks.first :][: max(0, most - len(theirs))]
            theirs += map(self._their_codes.unpack, news)
        self._arrived = max(self._arrived, min(ticks.received, len(own)))
        if ticks.now >= self._their_now:
            self._their_now = ticks.now
            self._their_lead = ticks.lead
        if ticks.checked <= len(own) and (ticks.is_over or ticks.checked % TICK_RATE == 0):
            self._unchecked[ticks.checked] = ticks.checksum, ticks.is_over
            self.has_ended_there |= ticks.is_over

    def news(self) -> Ticks:
        rollback = self.rollback
        certain = rollback.certain
        checked = certain.tick if rollback.is_over else certain.tick - certain.tick % TICK_RATE
        return Ticks(
            round=self.round,
            first=self._arrived,
            buttons=self._packed[self._arrived : self._arrived + MOST_BUTTONS],
            received=len(rollback.theirs),
            now=rollback.tick,
            lead=clamp(self._lead, -100.0, 100.0),
            checked=checked,
            checksum=self._checksum_at(checked),
            is_over=rollback.is_over,
        )

    def _checksum_at(self, tick: int) -> str:
        certain = self.rollback.certain
        assert certain.tape is not None
        if tick % TICK_RATE == 0:
            return certain.tape.checksums[tick // TICK_RATE]
        self._last_checksum = self._last_checksum or checksum(certain.world)
        return self._last_checksum

    def _compare_checksums(self) -> None:
        reached, is_over = self.rollback.certain.tick, self.rollback.is_over
        for tick in [tick for tick in self._unchecked if tick <= reached or is_over]:
            theirs, was_the_last = self._unchecked.pop(tick)
            is_the_last = is_over and tick == reached
            if tick > reached or was_the_last != is_the_last or theirs != self._checksum_at(tick):
                self.differs = True
