"""Where the loop gets its ticks: here from the players, and elsewhere from a tape."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from common.core.game import Game
from common.sim import Buttons, Match, Setup
from common.sim.tape import Tape
from common.sim.timing import Ticker

type People = Callable[[], Sequence[Buttons]]  # Takes the buttons pressed since it was last called.


@dataclass(frozen=True, slots=True)
class Played:
    """The events of one tick. `tick` is the match's, once that one had been played."""

    tick: int
    events: Sequence[object]


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What a kind of play means for the player."""

    takes_buttons: bool = True  # If not, there is no menu, and nothing is remembered.
    sets_records: bool = True
    pauses_without_focus: bool = True
    can_stop: bool = True  # If not, neither a pause nor the speed setting changes its pace.
    may_go_online: bool = False


class TickSource[W](Protocol):
    terms: Terms

    @property
    def match(self) -> Match[W] | None:
        """None in a menu. When the world jumps, as in a rewind, this becomes another object."""

    @property
    def fraction(self) -> float:
        """How far the frame is from the last tick to the next."""

    @property
    def keeps_its_match(self) -> bool:
        """While it does, only the pause menu can start another or leave it."""

    def begin(self, game: Game[W], seed: int, setup: Setup, *, demo: bool) -> Match[W]: ...

    def end(self) -> None: ...

    def pace(self, seconds: float) -> float:
        """The time that passes in the game during a frame of this length."""

    def play(self, seconds: float, people: People) -> Iterator[Played]:
        """The ticks that fall due in that time. Each is played when it is asked for."""


class LocalTicks[W]:
    """The people at this machine play, and time only goes forward."""

    terms = Terms(may_go_online=True)
    keeps_its_match = False

    def __init__(self) -> None:
        self.match: Match[W] | None = None
        self._ticker = Ticker()

    @property
    def fraction(self) -> float:
        return self._ticker.fraction

    def begin(self, game: Game[W], seed: int, setup: Setup, *, demo: bool) -> Match[W]:
        self._ticker = Ticker()
        self.match = Match(game, seed, setup, all_cpus=demo, tape=Tape())
        return self.match

    def end(self) -> None:
        self.match = None

    def pace(self, seconds: float) -> float:
        return seconds

    def play(self, seconds: float, people: People) -> Iterator[Played]:
        assert self.match is not None
        for _ in range(self._ticker.due(seconds)):
            events = self.match.advance(people())
            yield Played(self.match.tick, events)


class Online(Protocol):
    """What the loop asks of a connection, while there is one."""

    seat: int

    def rematch(self) -> None: ...
    def to_the_lobby(self) -> None: ...
    def dress_the_match(self) -> None: ...
    def own_buttons(self, pressed: Buttons) -> Buttons: ...
    def count_the_match(self) -> None: ...
    def close(self) -> None: ...
