"""A simulated network on a fake clock, and two sides that play across it."""

import heapq
import itertools
import random
from dataclasses import dataclass
from functools import cache

from common.core.invitation import new_code
from common.net.connection import Connection
from common.net.packets import Offer
from common.net.peer import Peer
from common.net.terms import hello_of
from common.sim import DT, Match, Rng, Seat, checksum

HOST_AT, GUEST_AT = ("host", 1), ("guest", 2)
_hellos = {}


@dataclass
class Weather:
    round_trip: float = 0.0
    jitter: float = 0.0  # The most that is added to one way, which reorders packets.
    loss: float = 0.0
    doubles: float = 0.0


class Wire:
    def __init__(self, weather=None, seed=0):
        self.weather = weather or Weather()
        self.now = 0.0
        self.sent = []  # Each packet, with where it came from and went to.
        self._dice = random.Random(seed)
        self._queues = {}
        self._order = itertools.count()

    def clock(self):
        return self.now

    def post(self, packet, source, to):
        self.sent.append((packet, source, to))
        weather, dice = self.weather, self._dice
        for _ in range(1 + (dice.random() < weather.doubles)):
            if dice.random() >= weather.loss:
                due = self.now + weather.round_trip / 2 + dice.random() * weather.jitter
                heapq.heappush(self._queue(to), (due, next(self._order), packet, source))

    def take(self, at):
        queue = self._queue(at)
        while queue and queue[0][0] <= self.now:
            yield heapq.heappop(queue)[2:]

    def _queue(self, at):
        return self._queues.setdefault(at, [])


@dataclass
class End:
    """A `Link`."""

    wire: Wire
    address: tuple

    def send(self, packet, to):
        self.wire.post(packet, self.address, to)

    def receive(self):
        return self.wire.take(self.address)

    def close(self):
        pass


def hello(game):
    if id(game) not in _hellos:
        _hellos[id(game)] = game, hello_of(game)
    return _hellos[id(game)][1]


class Side:
    """A peer, with a CPU or any function of the shown world at its buttons."""

    @classmethod
    def on(cls, game, wire, code, address, host=None):
        connection = Connection(End(wire, address), code, hello(game), wire.clock, host)
        return cls(Peer(game, connection, wire.clock))

    def __init__(self, peer):
        self.peer, game = peer, peer.game
        self.hands = None
        self.told = []
        self.frames = self.waits = 0
        self._cpu = cache(lambda number: game.cpu(Seat(self.peer.seat, "elite", Rng(number))))

    @property
    def trouble(self):
        return self.peer.connection.trouble

    @property
    def rollback(self):
        return self.peer.duel.rollback

    @property
    def is_done(self):
        return self.trouble is not None or (self.peer.is_playing and self.rollback.is_over)

    def frame(self, seconds=DT):
        peer = self.peer
        peer.listen()
        if peer.is_playing and self.trouble is None:
            duel, shown = peer.duel, self.rollback.shown
            hands = self.hands or self._cpu(shown.seed + peer.seat)
            self.told += duel.play(seconds * duel.speed, lambda: hands(shown.world))
            self.frames += not self.rollback.is_over
            self.waits += duel.waited > 0
        peer.speak()


class Pair:
    def __init__(self, game, weather=None, seed=0, guests_game=None, ready=True):
        self.wire = Wire(weather, seed)
        self.code = new_code()
        self.host = Side.on(game, self.wire, self.code, HOST_AT)
        self.guest = Side.on(guests_game or game, self.wire, self.code, GUEST_AT, HOST_AT)
        self.sides = self.host, self.guest
        self.host.peer.offer = Offer({}, seed=seed)
        for side in self.sides:
            side.peer.is_ready = ready

    def run(self, seconds, sides=None):
        for _ in range(round(seconds / DT)):
            for side in self.sides:
                self.wire.now += DT / 2
                if sides is None or side in sides:
                    side.frame()

    def finish(self):
        """The checksums of the two sides, and of the same buttons with no network."""
        while not all(side.is_done for side in self.sides):
            assert self.wire.now < 3600, "the match does not end"
            self.run(0.25)
            self.wire.sent.clear()
        assert [side.trouble for side in self.sides] == [None, None]
        certain = self.host.rollback.certain
        offline = Match(certain.game, certain.seed, certain.setup)
        for buttons in zip(self.host.rollback.own, self.guest.rollback.own, strict=False):
            if not offline.outcome.over:
                offline.advance(buttons)
        return [checksum(m.world) for m in (certain, self.guest.rollback.certain, offline)]
