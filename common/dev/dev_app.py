"""The app of `dev` and `replay`: its time can be stopped, slowed, wound back and looped."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from types import ModuleType
from typing import Any

from common.app import App
from common.audio import Sound
from common.dev.timeline import Timeline
from common.engine import ursina
from common.flags import Flags
from common.game import Game
from common.input.events import Interruption
from common.sim import DT, Buttons, Match
from common.sim.recording import Recording
from common.sim.timing import Ticker
from common.storage.folders import Storage
from common.window import Window


class DevApp[W](App[W]):
    """Given a `recording`, it plays that and takes no player's buttons."""

    def __init__(
        self,
        game: Game[W],
        flags: Flags,
        window: Window,
        storage: Storage,
        name: str,
        clock: Callable[[], float] = time.perf_counter,
        *,
        modules: Mapping[str, ModuleType] | None = None,
        recording: Recording | None = None,
        sounds: Future[Mapping[str, Sound]] | None = None,
    ) -> None:
        self.recording = recording
        self.timeline: Timeline[W] | None = None  # None in a menu.
        self.held = False  # By the inspector, with no pause menu in the way.
        self.halted = False  # By an error.
        self.rate = 1.0
        self.mark: int | None = None  # The start of a loop that has no end yet.
        self.loop: tuple[int, int] | None = None
        self.parting = ""
        self._modules = modules or {}
        self._stepping = False
        super().__init__(game, flags, window, storage, name, clock, sounds)

    def start(self, setup: Any = None) -> None:
        if self.recording is not None:
            self._next_scene = self.restart
        elif self.loop is None or self.paused:  # A loop may run through the ending.
            super().start(setup)

    def show_menu(self) -> None:
        if self.recording is None and (self.loop is None or self.paused):
            super().show_menu()

    def keep(self, name: str, value: object) -> None:
        if self.recording is None:
            super().keep(name, value)

    def take_up(self, match: Match[W]) -> Timeline[W]:
        """Make this taped match the one in hand. It is shown by the next `seek`."""
        self.in_menu, self._next_scene, self.mark, self.loop = False, None, None, None
        self.match = self.last_match = match
        self.timeline = Timeline(match, self._modules, self._compare)
        return self.timeline

    def seek(self, tick: int) -> None:
        if self.timeline is not None:
            self.timeline.seek(tick)
            self._show_again(self.timeline)

    def step(self) -> None:
        self.held = self._stepping = True

    def restart(self) -> None:
        self.held, self.mark, self.loop = False, None, None
        self.resume()
        self.replay_buttons(to=0)

    def replay_buttons(self, to: int | None = None) -> None:
        if self.timeline is not None:
            self.timeline.replay_from_the_start(to)
            self._show_again(self.timeline)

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
        if self.timeline is not None and (start := max(0, start)) < end:
            self.loop, self.held = (start, min(end, len(self.timeline.tape))), False
            self.timeline.pin(start)
            self.seek(start)

    def adopt(self, game: Game[W], modules: Mapping[str, ModuleType]) -> None:
        """Carry on from the same moment with new code."""
        self.game, self.theme, self._modules = game, game.theme, modules
        self.has_menu = game.menu is not None and not self.flags.demo and not self.recording
        self._read_controls()
        self.parting = ""
        if self.timeline is None:
            in_menu = self._opening == self._open_menu and self.has_menu
            self._change_scene(self._open_menu if in_menu else self._open_match)
        else:
            self.timeline.adopt(game, modules)
            self._show_again(self.timeline)

    def _open_first_scene(self) -> None:
        """On the first frame, where an exception can be shown."""
        self.has_menu &= self.recording is None
        from_menu = self.has_menu and not self.flags.setup
        self._opening = self._next_scene = self._open_menu if from_menu else self._open_match

    def _change_scene(self, open_scene: Callable[[], None]) -> None:
        if open_scene != self.restart:
            self._opening, self.timeline, self.held = open_scene, None, False
        super()._change_scene(open_scene)

    def _new_match(self) -> Match[W]:
        taped = self.recording.begin(self.game) if self.recording else super()._new_match()
        return self.take_up(taped).match

    def _show_again(self, timeline: Timeline[W]) -> None:
        was_paused = self.paused
        self._clear_scene()
        self.match = self.last_match = timeline.match
        self.players.seat(self.match.cpus)
        self.time, self.fraction = timeline.tick * DT, 1.0
        self.mixer.hushed = True  # A view may open with a fanfare.
        try:
            self.game.view(self)
        finally:
            self.mixer.hushed = False
        if was_paused:
            self.pause()
        self._last_frame = self.clock()

    def _play(self, dt: float) -> None:
        if self.halted:
            ursina.time.dt = 0
            return
        if not self.held:
            super()._play(dt * self.rate)
            return
        self._ticker = Ticker()
        try:
            super()._play(DT * self._stepping)
        finally:
            self._stepping, self.fraction = False, 1.0

    def _tick(self) -> None:
        assert self.timeline is not None
        if self.loop is not None and self.timeline.tick >= self.loop[1]:
            self.seek(self.loop[0])
        elif self.recording is not None and self.timeline.tick >= len(self.timeline.tape):
            self.held = True
        else:
            super()._tick()

    def _advance(self, people: Sequence[Buttons]) -> Sequence[object]:
        """Playing on after a rewind takes over. A step or a loop keeps to the tape."""
        assert self.timeline is not None
        taped = self.recording is not None or self.loop is not None or self._stepping
        if taped and self.timeline.tick < len(self.timeline.tape):
            return self.timeline.repeat()
        return self.timeline.advance(people)

    def _compare(self, match: Match[W]) -> None:
        if self.recording and not self.parting and not self.recording.agrees_with(match):
            self.parting = self.recording.parting(self.game, match.tick)
            self.tell(self.parting)

    def _count_the_match(self) -> None:
        """Rules that are being edited, or rewound, set no records."""

    def _is_disturbed_by(self, interruption: Interruption) -> bool:
        pulled_out = interruption.pad is not None and self.recording is None
        return pulled_out and super()._is_disturbed_by(interruption)
