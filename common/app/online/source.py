"""The ticks of a match against another machine."""

from collections.abc import Iterator

from common.app.sources import People, Played, Terms
from common.core.game import Game
from common.net.duel import Duel
from common.net.peer import Peer
from common.sim import Match, Setup


class OnlineTicks[W]:
    terms = Terms(pauses_without_focus=False, can_stop=False)
    keeps_its_match = False

    def __init__(self, peer: Peer[W]) -> None:
        self._peer = peer
        self._duel: Duel[W] | None = None

    @property
    def match(self) -> Match[W] | None:
        return None if self._duel is None else self._duel.rollback.shown

    @property
    def fraction(self) -> float:
        return 1.0 if self._duel is None else self._duel.fraction

    def begin(self, game: Game[W], seed: int, setup: Setup, *, demo: bool) -> Match[W]:
        """The two sides have already agreed on the seed and the setup."""
        self._duel = self._peer.duel
        assert self._duel is not None
        return self._duel.rollback.shown

    def end(self) -> None:
        self._duel = None

    def pace(self, seconds: float) -> float:
        return seconds if self._duel is None else seconds * self._duel.speed

    def play(self, seconds: float, people: People) -> Iterator[Played]:
        assert self._duel is not None
        for tick, events in self._duel.play(seconds, lambda: people()[self._peer.seat]):
            yield Played(tick, events)
