"""The loop: input, then whole ticks of the rules, then the Entities that show them."""

from __future__ import annotations

import gc
import random
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any

from common.audio import Sound
from common.audio.mixer import Mixer
from common.capture import save_match, save_screenshot
from common.engine import ursina
from common.flags import Flags
from common.game import Game
from common.gfx.camera import reset_camera
from common.gfx.comfort import comfort
from common.hud.screens import PauseScreen, announce_records, default_ending
from common.hud.toast import show_notices
from common.input.bindings import PAUSE_BUTTONS, unknown_names
from common.input.devices import devices
from common.input.events import InputEvent, Interruption, Pointer, Press
from common.input.players import Players
from common.memory import tidy_memory
from common.preferences import Preferences, settings_for_run
from common.session import Audio
from common.sim import Buttons, Match, Setup
from common.sim.tape import Tape
from common.sim.timing import DT, MOST_TICKS_A_FRAME, Ticker
from common.storage.folders import Storage
from common.storage.records import Best
from common.storage.settings import Controls
from common.window import ENTITY_UPDATES, Window

DEMO_ENDING_SECONDS = 3.0


class App[W]:
    """The one implementation of `Session`."""

    match: Match[W]
    controls: Controls

    def __init__(
        self,
        game: Game[W],
        flags: Flags,
        window: Window,
        storage: Storage,
        name: str,
        clock: Callable[[], float] = time.perf_counter,
        sounds: Future[Mapping[str, Sound]] | None = None,
    ) -> None:
        self.game = game
        self.flags = flags
        self.theme = game.theme
        self.storage = storage
        self.name = name
        self.window = window
        ready = game.sounds() if sounds is None else {}
        self.mixer = Mixer(ursina.audio._audio_manager, ready, mute=flags.mute)
        if sounds is not None:
            self.mixer.expect(sounds)
        self.audio: Audio = self.mixer
        self.settings = settings_for_run(storage, flags)
        self.preferences = Preferences(self.settings, storage, window, self.mixer)
        self.records = storage.records(name)
        self.players = Players(game.controls)
        self._read_controls()
        comfort.on_jolt = self._rumble
        self.time = self.fraction = 0.0
        self.clock = clock
        self.in_menu = False
        self.last_match: Match[W] | None = None  # The last that was played, not a menu's.
        self.pause_screen: PauseScreen | None = None
        self._seed = random.randrange(2**31) if flags.seed is None else flags.seed
        self._setup = flags.setup
        self._ticker = Ticker()
        self._ended_at: float | None = None
        self._next_scene: Callable[[], None] | None = None
        ursina.application.calculate_dt = False
        devices().watchers.append(self.players.feed)
        devices().listeners.insert(0, self._on_input)
        self._task = window.base.taskMgr.add(self._frame, "rules", sort=ENTITY_UPDATES - 2)
        self.has_menu = game.menu is not None and not flags.demo
        self._open_first_scene()
        gc.freeze()

    @property
    def world(self) -> W:
        return self.match.world

    @property
    def paused(self) -> bool:
        return self.pause_screen is not None

    def close(self) -> None:
        """Leave the window empty, for another App."""
        self._task.remove()
        self.mixer.close()
        devices().watchers.remove(self.players.feed)
        devices().listeners.remove(self._on_input)
        ursina.scene.clear()
        comfort.on_jolt = lambda: None
        gc.unfreeze()

    def start(self, setup: Setup | None = None) -> None:
        if not self.flags.demo:  # A demo's fighters and stage go on varying.
            self._setup = self.match.setup if setup is None else setup
        self._next_scene = self._open_match

    def show_menu(self) -> None:
        self._next_scene = self._open_menu if self.has_menu else self._open_match

    def recall[T](self, name: str, default: T) -> T:
        return self.records.recall(name, default)

    def keep(self, name: str, value: object) -> None:
        if not self.flags.demo:
            self.records.keep(name, value)

    def set_controls(self, controls: Controls) -> None:
        self.controls = controls
        self.players.bind(controls)
        self.storage.settings.save_controls(self.name, controls, self.game.controls)

    def hold(self, strengths: Mapping[str, float]) -> None:
        self.players.touch(strengths)

    def aim_at(self, point: tuple[float, float] | None) -> None:
        self.players.aim = point

    def actions_of(self, press: Press) -> list[tuple[int, str]]:
        return self.players.actions_of(press)

    def pause(self) -> None:
        if self.pause_screen is None:
            self.pause_screen = PauseScreen(self)
            self.mixer.ducked = True

    def resume(self) -> None:
        if self.pause_screen is not None:
            ursina.destroy(self.pause_screen)
            self.pause_screen = None
        self.mixer.ducked = False
        self.players.forget_presses()

    def quit(self) -> None:
        sys.exit(0)

    def tell(self, news: str) -> None:
        """In the window, and in the terminal, from where a path can be copied."""
        self.storage.notices.append(news)
        print(news, file=sys.stderr)

    def _read_controls(self) -> None:
        self.controls = self.storage.settings.read_controls(self.name, self.game.controls)
        self.players.bind(self.controls)
        if unknown := unknown_names(self.game.controls):
            self.tell(f"The game's controls name no key or button: {', '.join(unknown)}")

    def _open_first_scene(self) -> None:
        from_menu = self.has_menu and not self.flags.setup
        self._change_scene(self._open_menu if from_menu else self._open_match)

    def _change_scene(self, open_scene: Callable[[], None]) -> None:
        self._clear_scene()
        open_scene()
        if gc.isenabled():  # It is not while the game loads.
            tidy_memory()
        self._last_frame = self.clock()

    def _clear_scene(self) -> None:
        self.resume()
        self.players.touch({})
        ursina.scene.clear()
        reset_camera()
        self.time = self.fraction = 0.0
        self._ticker = Ticker()
        self._ended_at = self._next_scene = None

    def _open_menu(self) -> None:
        assert self.game.menu is not None
        self.in_menu = True
        self.match = Match(self.game, self._seed, self._setup)
        self.players.seat(())
        self.game.menu(self)

    def _open_match(self) -> None:
        self.in_menu = False
        self.match = self.last_match = self._new_match()
        self.players.seat(self.match.cpus)
        self.game.view(self)

    def _new_match(self) -> Match[W]:
        self._seed += 1
        return Match(self.game, self._seed - 1, self._setup, all_cpus=self.flags.demo, tape=Tape())

    def _frame(self, task: Any) -> Any:
        if self._next_scene is not None:
            self._change_scene(self._next_scene)
        now = self.clock()
        elapsed, self._last_frame = now - self._last_frame, now
        self.mixer.update(elapsed)
        ursina.time.dt_unscaled = min(elapsed, MOST_TICKS_A_FRAME * DT)
        pace = 0.0 if self.pause_screen else self.settings.speed / 100
        show_notices(self.storage.notices, self.theme)
        self._play(ursina.time.dt_unscaled * pace)
        return task.cont

    def _play(self, dt: float) -> None:
        ursina.time.dt = dt
        self.time += dt
        if not self.in_menu:
            for _ in range(self._ticker.due(dt)):
                self._tick()
            self.fraction = self._ticker.fraction
            self._mind_the_ending()

    def _advance(self, people: Sequence[Buttons]) -> Sequence[object]:
        return self.match.advance(people)

    def _tick(self) -> None:
        if events := self._advance(self.players.take(devices().pads.sticks())):
            listeners = [e for e in ursina.scene.entities if e and hasattr(e, "on_event")]
            for event in events:
                for entity in listeners:
                    entity.on_event(event)

    def _mind_the_ending(self) -> None:
        if not self.match.outcome.over:
            return
        if self._ended_at is None:
            self._ended_at = self.time
            (self.game.ending or default_ending)(self)
            self._count_the_match()
        elif self.flags.demo and self.time - self._ended_at > DEMO_ENDING_SECONDS:
            self.start()

    def _count_the_match(self) -> None:
        if self.flags.demo or self.flags.setup:
            return
        match, outcome = self.match, self.match.outcome
        alone = len(self.controls) == 1
        results = {"Score": Best(outcome.score)} if alone else {}
        results |= self.game.bests(match.world) if self.game.bests else {}
        person_won = outcome.winner is not None and outcome.winner - 1 not in match.cpus
        fighter = match.setup.get(f"p{outcome.winner}") if person_won else None
        broken = self.records.submit(results, fighter) if results or fighter else {}
        if news := {name: best for name, best in broken.items() if best.value > 1 or outcome.score}:
            announce_records(news, self.theme)  # Falling at once in wave 1 is not news.

    def _rumble(self) -> None:
        if self.settings.rumble and not self.flags.demo:
            devices().pads.rumble()

    def _on_input(self, event: InputEvent) -> bool:
        match event:
            case Interruption() if self._is_disturbed_by(event):
                self.pause()
            case Pointer("down" | "up" as phase):  # No Hud wanted it.
                self.players.feed(Press("mouse1", down=phase == "down"))
            case Press("f11", True):
                self.preferences.toggle_fullscreen()
            case Press(name) if self.players.binds(name):
                pass  # The game's own binding wins.
            case Press("f9", True) if self.last_match is not None:
                self.tell(save_match(self.last_match, self.name, self.storage))
            case Press("f12", True, shift=False):
                self.tell(save_screenshot(self))
            case Press(name, True) if name in PAUSE_BUTTONS:
                (self.resume if self.pause_screen else self.pause)()
        return False

    def _is_disturbed_by(self, interruption: Interruption) -> bool:
        if self.in_menu or self.flags.demo or self.match.outcome.over:
            return False
        return interruption.pad is None or self.players.seat_of(interruption.pad) is not None
