"""The ticks of `dev` and `replay`: they can be stopped, slowed, wound back and looped."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import ModuleType

from common.app.sources import People, Played, Terms
from common.core.game import Game
from common.core.words import Message
from common.dev.rewind.timeline import Timeline
from common.sim import DT, Match, Setup
from common.sim.recording import Recording
from common.sim.tape import Tape
from common.sim.timing import Ticker


class RewindableTicks[W]:
    """People play, and may go back. `modules` are the game's own, by name."""

    # Rules that are being edited set no records, and the focus is often on an editor.
    terms = Terms(sets_records=False, pauses_without_focus=False)

    def __init__(self, modules: Mapping[str, ModuleType] | None = None) -> None:
        self.timeline: Timeline[W] | None = None  # None in a menu.
        self.held = False  # By the inspector, with no pause menu in the way.
        self.halted = False  # By an error.
        self.rate = 1.0
        self.mark: int | None = None  # The start of a loop that has no end yet.
        self.loop: tuple[int, int] | None = None
        self._modules = modules or {}
        self._stepping = False
        self._ticker = Ticker()

    # As a source of ticks.

    @property
    def match(self) -> Match[W] | None:
        return None if self.timeline is None else self.timeline.match

    @property
    def fraction(self) -> float:
        return 1.0 if self.held else self._ticker.fraction

    @property
    def keeps_its_match(self) -> bool:
        return self.loop is not None  # A loop may run through the ending.

    def begin(self, game: Game[W], seed: int, setup: Setup, *, demo: bool) -> Match[W]:
        return self.take_up(Match(game, seed, setup, all_cpus=demo, tape=Tape())).match

    def end(self) -> None:
        self.timeline = self.mark = self.loop = None
        self.held = self._stepping = False

    def pace(self, seconds: float) -> float:
        if self.halted:
            return 0.0
        if self.held:
            return DT if self._stepping else 0.0
        return seconds * self.rate

    def play(self, seconds: float, people: People) -> Iterator[Played]:
        assert self.timeline is not None
        stepping, self._stepping = self._stepping, False
        if self.held:
            self._ticker = Ticker()
        for _ in range(self._ticker.due(seconds)):
            events: Sequence[object] = ()
            if self.loop is not None and self.timeline.tick >= self.loop[1]:
                self.seek(self.loop[0])
            else:
                events = self._play_a_tick(self.timeline, people, stepping)
            yield Played(self.timeline.tick, events)

    def _play_a_tick(
        self, timeline: Timeline[W], people: People, stepping: bool
    ) -> Sequence[object]:
        """Playing on after a rewind takes over. A step or a loop keeps to the tape."""
        buttons = people()
        if (stepping or self.loop is not None) and not timeline.at_the_end:
            return timeline.repeat()
        return timeline.advance(buttons)

    # For the inspector and the reloader.

    def take_up(self, match: Match[W]) -> Timeline[W]:
        """Make this taped match the one in hand."""
        self.mark = self.loop = None
        self._ticker = Ticker()
        self.timeline = Timeline(match, self._modules, self._on_tick)
        return self.timeline

    def adopt(self, game: Game[W], modules: Mapping[str, ModuleType]) -> None:
        """Carry on from the same moment with new code."""
        self._modules = modules
        self._ticker = Ticker()
        if self.timeline is not None:
            self.timeline.adopt(game, modules)

    def seek(self, tick: int) -> None:
        if self.timeline is not None:
            self.timeline.seek(tick)

    def step(self) -> None:
        self.held = self._stepping = self.timeline is not None

    def toggle_hold(self) -> None:
        self.held = not self.held and self.timeline is not None

    def restart(self) -> None:
        self.held = False
        self.mark = self.loop = None
        self.replay_buttons(to=0)

    def replay_buttons(self, to: int | None = None) -> None:
        if self.timeline is not None:
            self.timeline.replay_from_the_start(to)

    def mark_loop(self) -> None:
        """The first call marks its start, the second its end, and the third ends it."""
        if self.timeline is None or self.loop is not None:
            self.loop = None
        elif self.mark is None:
            self.mark = self.timeline.tick
            self.timeline.pin(self.mark)
        else:
            self.set_loop(*sorted((self.mark, self.timeline.tick)))

    def set_loop(self, start: int, end: int) -> None:
        self.mark = None
        start = max(0, start)
        if self.timeline is not None and start < end:
            self.loop = start, min(end, len(self.timeline.tape))
            self.held = False
            self.timeline.pin(start)
            self.seek(start)

    def _on_tick(self, match: Match[W]) -> None:
        """Called at each tick that is reached, by playing or by winding."""


class ReplayedTicks[W](RewindableTicks[W]):
    """Plays a recording, and will `tell` where it parts ways with what was recorded."""

    terms = Terms(takes_buttons=False, sets_records=False, pauses_without_focus=False)

    def __init__(
        self,
        recording: Recording,
        tell: Callable[[Message], None],
        modules: Mapping[str, ModuleType] | None = None,
    ) -> None:
        super().__init__(modules)
        self.recording = recording
        self.has_parted = False
        self._tell = tell

    def begin(self, game: Game[W], seed: int, setup: Setup, *, demo: bool) -> Match[W]:
        return self.take_up(self.recording.begin(game)).match

    def adopt(self, game: Game[W], modules: Mapping[str, ModuleType]) -> None:
        self.has_parted = False
        super().adopt(game, modules)

    def toggle_hold(self) -> None:
        if self.timeline is not None and self.timeline.at_the_end:
            self.restart()
        else:
            super().toggle_hold()

    def _play_a_tick(
        self, timeline: Timeline[W], people: People, stepping: bool
    ) -> Sequence[object]:
        if timeline.at_the_end:
            self.held = True
            return ()
        return timeline.repeat()

    def _on_tick(self, match: Match[W]) -> None:
        if not self.has_parted and not self.recording.agrees_with(match):
            self.has_parted = True
            self._tell(Message("{news}", news=self.recording.parting(match.game, match.tick)))
