"""One side of an evening: choosing fighters, a match, and choosing again."""

from collections.abc import Callable

from common.core.game import Game
from common.net.connection import Connection
from common.net.duel import Duel, delay_for
from common.net.packets import Beat, Offer, Parting
from common.net.terms import GUEST, HOST, is_allowed, setup_of

SPEAKS_EVERY = 0.025  # Seconds, while it has no new buttons.


class Peer[W]:
    """Call `listen` and `speak` each frame. The host begins a round once both are ready."""

    def __init__(self, game: Game[W], connection: Connection, clock: Callable[[], float]) -> None:
        self.game = game
        self.connection = connection
        self.seat = HOST if connection.is_host else GUEST
        self.offer = Offer({})
        self.is_ready = False
        self.delay: int | None = None  # With none, it is chosen from the ping.
        self.round = 0
        self.duel: Duel[W] | None = None  # The latest. The other side may still need its buttons.
        self.other: Beat | None = None
        self.was_left = False  # The other side gave up the last match.
        self._clock = clock
        self._agreed: Offer | None = None
        self._offered: list[Offer] = []  # While it was ready, in this round.
        self._spoke = -1, -1.0  # The tick and the time.

    @property
    def is_playing(self) -> bool:
        return self.duel is not None and self.duel.round == self.round

    @property
    def other_is_ready(self) -> bool:
        return self.other is not None and self.other.round == self.round and self.other.is_ready

    @property
    def next_delay(self) -> int:
        if self.delay is not None:
            return self.delay
        return delay_for(self.connection.ping or 0, guesses=self.game.follows_jumps)

    def listen(self) -> None:
        for beat, is_the_newest in self.connection.receive():
            if not is_allowed(self.game, 1 - self.seat, beat.offer):
                continue
            if self.duel is not None and beat.ticks and beat.ticks.round == self.duel.round:
                self.duel.hear(beat.ticks)
            if is_the_newest:
                self.other = beat
        if self.duel is not None and self.duel.differs:
            self.connection.part(Parting.DIFFERENCE)
        elif self.other is not None and self.connection.is_open:
            self._follow(self.other)

    def speak(self) -> None:
        tick = self.duel.rollback.tick if self.duel else 0
        last_tick, last_time = self._spoke
        if tick == last_tick and self._clock() - last_time < SPEAKS_EVERY:
            return
        self._spoke = tick, self._clock()
        if self.is_ready and self.offer not in self._offered:
            self._offered.append(self.offer)
        ticks = self.duel.news() if self.duel else None
        self.connection.send(Beat(self.round, self.offer, self.is_ready, self._agreed, ticks))

    def next_round(self, *, is_ready: bool) -> None:
        """Leave the match, finished or not."""
        self.round += 1
        self.is_ready = is_ready
        self._agreed = None
        self._offered = []

    def _follow(self, other: Beat) -> None:
        if self.is_playing:
            assert self.duel is not None
            is_finished = self.duel.has_ended_there or self.duel.rollback.is_over
            if other.round > self.round and not is_finished:
                self.was_left = True
                self.next_round(is_ready=False)
        elif other.round > self.round:  # It began a match and left it before we heard.
            self.next_round(is_ready=self.is_ready)
        elif self.seat == HOST and self.is_ready and self.other_is_ready:
            if self.connection.ping is not None:
                self._agreed = other.offer
                self._begin(self.offer, other.offer)
        elif self.seat == GUEST and other.round == self.round and other.agreed in self._offered:
            assert other.agreed is not None
            self._begin(other.offer, other.agreed)

    def _begin(self, host: Offer, guest: Offer) -> None:
        setup = setup_of(self.game, host, guest)
        seed = host.seed + self.round
        self.duel = Duel(self.game, seed, setup, self.seat, self.next_delay, self.round)
        self.was_left = False
