"""The window of `dev` and `replay` for a plain app. It outlives the script, and its mistakes."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from common.app.display import FrameCap
from common.app.memory import tidy_memory
from common.core.errors import UsageError
from common.core.processes import Terminated
from common.dev.hot.values import MustRunAgain
from common.dev.live.error_card import ErrorCard, ErrorLog
from common.dev.live.modules import compiled
from common.dev.live.saves import Saves, Superseded, restart_for_the_kit
from common.dev.plain.edits import Edits
from common.dev.plain.inspector import PlainInspector, set_apart
from common.dev.plain.keeping import save_crash
from common.dev.plain.live_input import LiveInput
from common.dev.plain.runner import Runner
from common.dev.plain.tape import Frame, Size
from common.dev.plain.transport import Transport
from common.engine import ursina
from common.engine.access import window_size
from common.engine.patches.assets import forget_assets
from common.engine.patches.updates import run_tasks
from common.sim.files import LIBRARY
from common.storage.folders import Storage

QUIET_SECONDS = 0.1  # Between two pictures of a catch-up's progress, at least.
HINT_SECONDS = 8.0
DRAWING_SHARE = 0.2  # Of a catch-up's time, at most.


class RunAgain(BaseException):
    """Leaves the script's `app.run()`."""


class Workbench:
    transport: Transport
    live: LiveInput
    inspector: PlainInspector

    def __init__(self, runner: Runner, saves: Saves, start: int, end: int | None) -> None:
        """It opens at the frame `start`. With an `end`, it goes back there each time."""
        self.runner = runner
        self.error: ErrorCard | None = None
        self._deck = runner.deck
        self._saves = saves
        self._start = start
        self._end = end
        self._storage = Storage.of_the_user()
        self._log = ErrorLog()
        self._edits = Edits(runner)
        self._unsound: set[Path] = set()  # Saved files that have yet to be taken.
        self._is_running = False  # The script is in its `app.run()`, or on its way there.
        self._is_due_again = False
        self._is_a_rerun = False
        self._next_picture = 0.0
        runner.allow_reruns()
        runner.on_open = self._on_open
        runner.on_update = self._on_update
        runner.next_frame = self._next_frame

    def run(self) -> int:
        while True:
            with suppress(RunAgain):
                if self._run_to_its_end():
                    return 0
                while True:
                    self._turn()
            self._clear()

    # What the inspector asks.

    def go_to(self, position: int) -> None:
        self.transport.goal = position
        if position < self._deck.position:
            self._is_due_again = True

    def run_again(self) -> None:
        deck = self._deck
        if deck.is_recording and (cause := deck.recording.unrepeatable):
            self.start_fresh()
            self.inspector.say("started fresh")
            print(f"Started fresh, since {cause}.", file=sys.stderr)
        else:
            self.transport.goal = max(self.transport.goal, deck.position)
            self._is_due_again = True

    def start_fresh(self) -> None:
        if self._deck.is_recording:
            self._deck.recording = self._deck.recording.cut(0)
            self.runner.save_files.settle()
        self.transport.goal = 0
        self.transport.held = False
        self._is_due_again = True

    # The script.

    def _run_to_its_end(self) -> bool:
        """Returns whether it ended as it meant to."""
        self._is_running = True
        try:
            self.runner.run_script()
            if not self.runner.is_built:
                raise self._cause_of(SystemExit())
        except Terminated:
            raise
        except (Exception, Superseded, SystemExit) as error:
            self._is_running = False
            if self._is_due_again:  # The script caught it, or quits in a `finally`.
                raise RunAgain from None
            if isinstance(error, SystemExit) and (self.runner.is_built or not self._is_a_rerun):
                raise
            self.runner.open_window({})
            if not isinstance(error, Superseded):
                self._fail(self._cause_of(error))
            return False
        if self._is_due_again:
            raise RunAgain
        return True

    def _cause_of(self, error: Exception | SystemExit) -> Exception:
        """A script may catch its own error, and quit."""
        if isinstance(error, Exception):
            return error
        if isinstance(error.__context__, Exception):
            return error.__context__
        name = self.runner.modules.script.name
        return UsageError(f"{name} ends before it reaches `app.run()`. See what it has printed.")

    def _clear(self) -> None:
        self._is_due_again = False
        self._is_a_rerun = True
        self._clear_error()
        self.inspector.forget_the_scene()
        if self._deck.is_recording:
            self._fit_the_tape_to_the_window()
        self.runner.clear()
        if not self._deck.is_recording:
            self.runner.resize(*self._deck.size)
        self._edits = Edits(self.runner)
        self.runner.hush(self.transport.is_catching_up)
        tidy_memory()

    def _fit_the_tape_to_the_window(self) -> None:
        """The window stays as the user has it, and the tape goes as if it always had been."""
        recording = self._deck.recording
        recording.size = window_size()
        recording.unrepeatable = ""
        for index, frame in enumerate(recording.frames):
            if any(isinstance(event, Size) for event in frame.events):
                others = tuple(event for event in frame.events if not isinstance(event, Size))
                recording.frames[index] = Frame(frame.microseconds, others)

    def _on_open(self) -> None:
        self.live = LiveInput()
        self.transport = Transport(self._deck, self.live)
        self.transport.goal = self._start
        self.inspector = PlainInspector(self, self._storage)
        LIBRARY.on_fault = self.inspector.tell
        self._deck.on_resize = self.runner.resize
        FrameCap(ursina.application.base)
        # Its F5 to F9 would lose the game, and saving a file does all that they do.
        ursina.application.hot_reloader.enabled = False
        self.runner.hush(self.transport.is_catching_up)

    # Each frame.

    def _next_frame(self) -> None:
        if not self._deck.position:
            self._next_picture = time.monotonic() + QUIET_SECONDS
        position = self._deck.position
        while self._deck.position == position:
            self._turn()

    def _turn(self) -> None:
        """It plays one frame at most."""
        self._guarded(self._take_saves)
        self.inspector.obey_keys()
        self._mind_the_end()
        if self._is_due_again:
            raise RunAgain
        was_catching_up = self.transport.is_catching_up
        if self._may_play and self.transport.is_behind and time.monotonic() < self._next_picture:
            self._play(self.transport.play_taped)
        else:
            began = time.monotonic()
            self._guarded(run_tasks)
            now = time.monotonic()
            self._next_picture = now + max(QUIET_SECONDS, (now - began) / DRAWING_SHARE)
        if was_catching_up and not self.transport.is_catching_up:
            self.runner.hush(False)

    @property
    def _may_play(self) -> bool:
        return self._is_running and self.error is None

    def _on_update(self) -> None:
        if self._may_play:
            seconds = ursina.application.base.clock.get_dt()
            self._play(lambda: self.transport.on_drawn_frame(seconds))
        else:
            self.live.skip()
        self.inspector.update()

    def _play(self, play: Callable[[], None]) -> None:
        was_taped = self._deck.next_frame is not None and (
            self.transport.is_catching_up or self.transport.held or not self._deck.is_recording
        )
        try:
            self._guarded(play)
        except SystemExit as end:
            if not was_taped or isinstance(end, Terminated):
                raise
            self.transport.goal = 0
            self.transport.held = True
            self.inspector.say("the game quits here")

    def _mind_the_end(self) -> None:
        if self._end is not None and self._deck.position >= self._end > self._start:
            self.go_to(self._start)

    # Saves and errors.

    def _take_saves(self) -> None:
        if not (saved := self._saves.take()):
            return
        began = time.perf_counter()
        self._unsound |= saved
        self.runner.save_files.accept(saved)
        self._clear_error()
        restart_for_the_kit(self._unsound)
        try:
            if not self._is_running:
                raise MustRunAgain("the scene was never built")
            is_in_use = self._edits.take(self._unsound)
        except MustRunAgain as cause:
            self._check_the_syntax()
            forget_assets(self._unsound)
            self.inspector.say(f"ran again: {cause}")
            self.run_again()
        else:
            news = f"reloaded in {time.perf_counter() - began:.2f} s"
            if self._edits.spares_entities:
                self.inspector.say(f"{news}; Shift+F8 applies it to what it has made", HINT_SECONDS)
            elif is_in_use:
                self.inspector.say(news)
        self._unsound.clear()
        self._log.forget()

    def _check_the_syntax(self) -> None:
        """So that the scene stays on screen for as long as the script cannot run."""
        for path in self._unsound:
            if str(path) in self.runner.modules.loaded:
                compiled(str(path), path.read_bytes())

    def _guarded(self, action: Callable[[], object]) -> None:
        position = self._deck.position
        try:
            action()
        except Superseded:
            pass
        except Exception as error:
            self._fail(error, in_play=self._deck.position != position)

    def _fail(self, error: Exception, *, in_play: bool = False) -> None:
        if self.error is not None:
            return  # What follows from the first is noise.
        if self._log.print_if_new(error) and in_play and self._deck.is_recording:
            save_crash(self._deck, self._storage)
        advice = "Save a fix, and the game carries on from here."
        self.error = ErrorCard(error, self.runner.modules, advice)
        set_apart(self.error, self.inspector.root)

    def _clear_error(self) -> None:
        if self.error is not None:
            ursina.destroy(self.error, force_destroy=True)
            self.error = None
