"""Two sides that have found each other: the greeting, the ping, and every way of parting."""

from collections.abc import Callable, Iterator
from enum import Enum

from msgspec.structs import replace

from common.core.invitation import Address
from common.net.link import LARGEST_PACKET, Link
from common.net.packets import Beat, Bye, Hello, Packet, Parting, decode, encode
from common.net.seal import ANYONE, Opened, Seal

CALL_EVERY = 0.25  # Seconds.
CALLS_FOR = 8.0
LOST_AFTER = 5.0
GOODBYES = 5  # Nobody waits to hear that one has arrived.
PING_SMOOTHING = 0.1
CLOCK_WRAPS = 2**31  # Milliseconds.


class Trouble(Enum):
    NO_ANSWER = (
        "No answer. Check the address and the code, that the host is still waiting,"
        " and that its firewall lets the port through."
    )
    OTHER_GAME = "The other side is playing another game."
    OTHER_RULES = "The other side has other rules: both need the same version of this game."
    WRONG_CODE = "Someone called with a wrong code."
    LOST = "The connection is lost."
    LEFT = "The other player has left."
    DIFFERENCE = "The two sides' matches have come to differ, so both have stopped."


class Connection:
    """With the `host`'s address it calls. With none it waits for one guest."""

    def __init__(
        self, link: Link, code: str, hello: Hello, clock: Callable[[], float], host: Address | None
    ) -> None:
        self.is_host = host is None
        self.trouble: Trouble | None = None  # Once there is any, it is closed.
        self.turned_away: Trouble | None = None  # The last caller, while the host waits on.
        self.ping: float | None = None  # The round trip, in seconds.
        self._link = link
        self._seal = Seal(code)
        self._hello = hello
        self._clock = clock
        self._address = host
        self._other = ANYONE
        self._heard_at = self._began = clock()
        self._called_at = self._began - CALL_EVERY
        self._newest = 0
        self._their_ms: int | None = None

    @property
    def is_open(self) -> bool:
        return self._other != ANYONE and self.trouble is None

    @property
    def silence(self) -> float:
        return self._clock() - self._heard_at

    def receive(self) -> Iterator[tuple[Beat, bool]]:
        """Each beat, and whether it is the newest so far."""
        if self.trouble is not None:
            return
        for data, address in self._link.receive():
            opened = self._open(data, address)
            packet = decode(opened.body) if opened else None
            if opened is None or packet is None:
                continue
            if isinstance(packet, Hello):
                self._greet(packet, opened, address)
            elif opened.receiver == ANYONE or self._address is None:
                continue
            elif isinstance(packet, Bye):
                self._end(Trouble[packet.reason.name])
                return
            else:
                yield packet, self._hear(packet, opened)
        self._mind_the_silence()

    def send(self, beat: Beat) -> None:
        if self.is_open:
            held = round(self.silence * 1000)
            echo = None if self._their_ms is None else (self._their_ms + held) % CLOCK_WRAPS
            self._say(replace(beat, sent_ms=self._ms(), echo_ms=echo))

    def part(self, reason: Parting = Parting.LEFT) -> None:
        for _ in range(GOODBYES if self.is_open else 0):
            self._say(Bye(reason))
        if self.trouble is None:
            self._end(Trouble[reason.name])

    def _open(self, data: bytes, address: Address) -> Opened | None:
        if len(data) > LARGEST_PACKET or self._address not in (None, address):
            return None
        if self._address is None and not self._seal.is_genuine(data):
            self.turned_away = Trouble.WRONG_CODE
        opened = self._seal.open(data)
        return opened if opened and self._other in (ANYONE, opened.sender) else None

    def _greet(self, hello: Hello, opened: Opened, address: Address) -> None:
        if self._address is not None:
            return
        if hello == self._hello:
            self._address = address
            self._other = opened.sender
            self._heard_at = self._clock()
            return
        reason = Parting.OTHER_RULES if hello.game == self._hello.game else Parting.OTHER_GAME
        self.turned_away = Trouble[reason.name]
        self._link.send(self._seal.close(encode(Bye(reason)), opened.sender), address)

    def _hear(self, beat: Beat, opened: Opened) -> bool:
        self._other = opened.sender
        if opened.serial < self._newest:
            return False
        self._newest = opened.serial
        self._heard_at = self._clock()
        self._their_ms = beat.sent_ms
        if beat.echo_ms is not None:
            trip = (self._ms() - beat.echo_ms) % CLOCK_WRAPS / 1000
            if trip < LOST_AFTER:
                before = trip if self.ping is None else self.ping
                self.ping = before + (trip - before) * PING_SMOOTHING
        return True

    def _mind_the_silence(self) -> None:
        if self.is_open:
            if self.silence > LOST_AFTER:
                self._end(Trouble.LOST)
        elif not self.is_host and self.silence > CALLS_FOR:
            self._end(Trouble.NO_ANSWER)
        elif not self.is_host and self._clock() - self._called_at >= CALL_EVERY:
            self._called_at = self._clock()
            self._say(self._hello)

    def _say(self, packet: Packet) -> None:
        assert self._address is not None
        self._link.send(self._seal.close(encode(packet), self._other), self._address)

    def _ms(self) -> int:
        return round((self._clock() - self._began) * 1000) % CLOCK_WRAPS

    def _end(self, trouble: Trouble) -> None:
        self.trouble = trouble
        self._link.close()
