"""The loop: input, then whole ticks of the rules, then the Entities that show them."""

import gc
import random
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial

from panda3d.core import AsyncTask

from common.app.climbing import LADDER_RESULT, Scene, ladder_step
from common.app.memory import tidy_memory
from common.app.preferences import Preferences, settings_for_run
from common.app.results import count_match
from common.app.screens.ending import announce_records, default_ending
from common.app.screens.pause import PauseScreen
from common.app.screens.toast import show_notices
from common.app.shortcuts import obey
from common.app.sources import Online, Played, TickSource
from common.app.stock import StockInput, audio_carried_over, clear_scene, follow_fog
from common.app.window import Window
from common.audio.mixer import Mixer
from common.core.events import Press
from common.core.flags import Flags
from common.core.game import Game, Later, Sounds, later
from common.core.modes import MODE
from common.core.records import ModeRecords
from common.core.session import Audio, Controls
from common.core.tasks import TaskOrder
from common.core.words import Message
from common.engine import Entity, ursina
from common.engine.access import audio_manager, entities_of
from common.engine.patches.updates import set_frame_time
from common.gfx.camera import ShakingCamera
from common.hud.root import set_usual_theme
from common.input.bindings import unknown_names
from common.input.devices import devices
from common.input.players import Players
from common.input.ursina_pointer import ursina_pointer
from common.sim import DT, Buttons, Match, Setup
from common.sim.timing import MOST_TICKS_A_FRAME
from common.storage.folders import Storage

DEMO_ENDING_SECONDS = 3.0
HOST_OR_JOIN = later("common.app.online.pages:ChoicePage")


class App[W]:
    """The one implementation of `Session`. Its first scene opens on its first frame."""

    match: Match[W]
    controls: Controls

    def __init__(
        self,
        game: Game[W],
        flags: Flags,
        window: Window,
        storage: Storage,
        name: str,
        source: TickSource[W],
        *,
        clock: Callable[[], float] = time.perf_counter,
        sounds: Future[Sounds] | None = None,
        stored_as: str | None = None,
    ) -> None:
        self.game = game
        self.theme = game.theme
        self.flags = flags
        self.window = window
        self.storage = storage
        self.name = name
        self._stored_as = stored_as or name
        self.source = source
        self.online: Online | None = None
        self.clock = clock
        ready = game.sounds() if sounds is None else {}
        self.mixer = Mixer(audio_manager(), ready, mute=flags.mute)
        if sounds is not None:
            self.mixer.expect(sounds)
        self.audio: Audio = self.mixer
        self.settings = settings_for_run(storage, flags)
        self.preferences = Preferences(self.settings, storage, window, self.mixer)
        self.records = storage.records(self._stored_as)
        self.players = Players(game.controls)
        self._read_controls()
        self._stock_input = StockInput()
        self.time = 0.0
        self.fraction = 0.0
        self.countdown = 0.0
        self.event_tick = 0
        self.in_menu = self.has_menu and not flags.setup
        self.last_match: Match[W] | None = None  # The last that was played, not a menu's.
        self.pause_screen: PauseScreen[W] | None = None
        self._seed = random.randrange(2**31) if flags.seed is None else flags.seed
        self._setup = flags.setup
        self._skipped_the_menu = bool(flags.setup)  # Such a match sets no records.
        self._unsaved: dict[str, object] = {}
        self._last_frame = clock()
        self._ended_at: float | None = None
        self._view_is_whole = False
        self._scene_is_of_high_quality = self.high_quality
        self._page: Scene | None = None  # What shows in place of the game's menu.
        self._next_scene: Callable[[], None] | None = self._same_kind_of_scene()
        devices().watchers.append(self.players.feed)
        self._on_input = partial(obey, self)
        devices().listeners.insert(0, self._on_input)
        self._task = window.base.taskMgr.add(self._frame, "rules", sort=TaskOrder.RULES)

    def close(self) -> None:
        """Leave the window empty, for another App."""
        if self.online is not None:
            self.online.close()
        self._task.remove()
        self.mixer.close()
        devices().watchers.remove(self.players.feed)
        devices().listeners.remove(self._on_input)
        self._stock_input.close()
        clear_scene()
        set_usual_theme(None)
        gc.unfreeze()

    # What scenes ask of their session.

    @property
    def world(self) -> W:
        return self.match.world

    @property
    def paused(self) -> bool:
        return self.pause_screen is not None

    @property
    def high_quality(self) -> bool:
        return self.window.high_quality

    @property
    def has_menu(self) -> bool:
        people_play = self.source.terms.takes_buttons and not self.flags.demo
        return people_play and (self.game.menu is not None or self.online is not None)

    def start(self, setup: Setup | None = None) -> None:
        if self.online is not None:
            self.online.rematch()
            return
        if self.source.keeps_its_match and not self.paused:
            return
        self._next_scene = self._open_match
        if not self.source.terms.takes_buttons:
            return
        if step := ladder_step(self.game, self.match, setup, is_a_page=self.in_menu):
            self._setup, page = step
            if page is not None:
                self.show(page)
        elif not self.flags.demo:  # A demo's fighters and stage go on varying.
            self._setup = self.match.setup if setup is None else setup

    def show(self, page: Scene) -> None:
        if self.source.terms.takes_buttons and (self.paused or not self.source.keeps_its_match):
            self._next_scene = partial(self._open_page, page)

    def show_menu(self) -> None:
        if self.online is not None:
            self.online.to_the_lobby()
            return
        if self.source.keeps_its_match and not self.paused:
            return
        if self.source.terms.takes_buttons:
            self._next_scene = self._open_menu if self.has_menu else self._open_match

    @property
    def is_on_a_page(self) -> bool:
        return self.in_menu and self._page is not None

    @property
    def own_seat(self) -> int:
        return self.players.first

    @property
    def can_go_online(self) -> bool:
        is_for_two = self.game.seats_in({}) == 2
        return is_for_two and self.source.terms.may_go_online and not self.flags.demo

    def go_online(self) -> None:
        if self.can_go_online:
            self.show(HOST_OR_JOIN)
        else:
            self.storage.tell(Message("Online play needs a game for two, started with `play`."))

    def leave_online(self) -> None:
        if self.online is not None:
            self.online.close()
            self._setup = {}
        self.show_menu()

    def pause(self) -> None:
        if self.pause_screen is None:
            self._stock_input.pause()
            self.pause_screen = PauseScreen(self)
            self.mixer.ducked = True

    def resume(self) -> None:
        if self.pause_screen is not None:
            ursina.destroy(self.pause_screen)
            self.pause_screen = None
        self.mixer.ducked = False
        self._stock_input.resume()
        self.players.forget_presses()

    def quit(self) -> None:
        sys.exit(0)

    def recall[T](self, name: str, default: T) -> T:
        if isinstance(unsaved := self._unsaved.get(name), type(default)) and unsaved is not None:
            return unsaved
        return self.records.recall(name, default)

    def keep(self, name: str, value: object, *, saved: bool = True) -> None:
        self._unsaved.pop(name, None)
        if not saved:
            self._unsaved[name] = value
        elif self.source.terms.takes_buttons and not self.flags.demo:
            self.records.keep(name, value)

    def records_of(self, mode: str) -> ModeRecords:
        return self.records.modes.get(mode, ModeRecords())

    def rumble(self, seat: int | None = None) -> None:
        if self.settings.rumble and not self.flags.demo:
            for number, pad in devices().pads.seated.items():
                lies_idle = seat is not None and self.pads_in_use.get(seat, number) != number
                if seat in (None, self.seat_of(number)) and not lies_idle:
                    pad.rumble()

    def set_controls(self, controls: Controls) -> None:
        self.controls = controls
        self.players.bind(controls)
        self.storage.settings.save_controls(self._stored_as, controls, self.game.controls)

    def hold(self, strengths: Mapping[str, float]) -> None:
        self.players.touch(strengths)

    def aim_at(self, point: tuple[float, float] | None) -> None:
        self.players.aim = point

    def actions_of(self, press: Press) -> list[tuple[int, str]]:
        return self.players.actions_of(press)

    def seat_of(self, pad: int) -> int | None:
        return self.players.seat_of(pad)

    def seat_pads(self, seats: Mapping[int, int]) -> None:
        self.players.seats_of_pads = dict(seats)

    @property
    def controls_in_play(self) -> Controls:
        return self.players.in_play

    @property
    def pads_in_use(self) -> Mapping[int, int]:
        return self.players.pads_in_use

    # Scenes.

    def open_next_scene(self) -> None:
        """The one that has been asked for, if any."""
        if (open_scene := self._next_scene) is None:
            return
        self._clear_scene()
        self.source.end()
        open_scene()
        if gc.isenabled():  # It is not while the game loads.
            tidy_memory()
        self._last_frame = self.clock()

    def open_a_match(self) -> None:
        """On the next frame, whatever the source begins."""
        self._next_scene = self._open_match

    def swap_game(self, game: Game[W]) -> None:
        """Show the same menu, or the source's match, with new code."""
        self.game = game
        self.theme = game.theme
        self._read_controls()
        self._make_the_scene_again()

    def _make_the_scene_again(self) -> None:
        if self.source.match is None:
            self._next_scene = self._same_kind_of_scene()
            with audio_carried_over():
                self.open_next_scene()
        else:
            self.rebuild_view()

    def rebuild_view(self) -> None:
        """Make the view afresh, for the source's match as it now stands."""
        assert self.source.match is not None
        was_paused = self.paused
        self.mixer.hushed = True  # A view may open with a fanfare.
        try:
            with audio_carried_over():
                self._clear_scene()
                self.time = self.source.match.tick * DT
                self.fraction = 1.0
                self._show(self.source.match)
        finally:
            self.mixer.hushed = False
        if was_paused:
            self.pause()
        self._last_frame = self.clock()

    def _same_kind_of_scene(self) -> Callable[[], None]:
        if self.in_menu and isinstance(self._page, Later):  # Any other would be the old code.
            return partial(self._open_page, self._page)
        return self._open_menu if self.in_menu and self.has_menu else self._open_match

    def _clear_scene(self) -> None:
        self.resume()
        self.players.touch({})
        clear_scene()
        set_usual_theme(self.theme)
        self.time = 0.0
        self.fraction = 0.0
        self.countdown = 0.0
        self._ended_at = None
        self._next_scene = None
        self._view_is_whole = False
        self._scene_is_of_high_quality = self.high_quality

    def _open_menu(self) -> None:
        assert self.game.menu is not None
        self.players.seats_of_pads = None
        if self._setup.get(MODE) in self.game.modes:  # Its plain start is of the game's own way.
            self._setup = {}
            self._skipped_the_menu = False
        self._open_page(self.game.menu)

    def _open_page(self, page: Scene) -> None:
        self.in_menu = True
        self._page = None if page is self.game.menu else page
        self.match = Match(self.game, self._seed, self._setup, all_cpus=self.flags.demo)
        self.players.seat((), claims=self.game.claims_on_keys(is_lending=self._page is not None))
        page(self)

    def _open_match(self) -> None:
        self.in_menu = False
        seed = self._seed
        self._seed += 1
        if self.source.terms.sets_records and not self.flags.demo:
            self.countdown = self.game.countdown
        self._show(self.source.begin(self.game, seed, self._setup, demo=self.flags.demo))

    def _show(self, match: Match[W]) -> None:
        self.in_menu = False
        self.match = self.last_match = match
        mode = self.game.modes.get(match.setup.get(MODE, ""))
        claims = self.game.claims_on_keys(is_lending=mode is not None and mode.lends_keys)
        others = match.cpus if self.online is None else {1 - self.online.seat}
        self.players.seat(others, len(match.buttons), claims)
        is_played = self.source.terms.takes_buttons and self.players.first not in others
        if self.game.mouse_look and is_played:
            ursina.mouse.locked = True
        self.game.view(self)
        if self.online is not None:
            self.online.dress_the_match()
        self._view_is_whole = True

    # Each frame.

    def _frame(self, task: AsyncTask) -> object:
        self.open_next_scene()
        self._follow_the_quality()
        now = self.clock()
        elapsed = now - self._last_frame
        self._last_frame = now
        self.mixer.update(elapsed)
        unscaled = min(elapsed, MOST_TICKS_A_FRAME * DT)
        self._stock_input.begin_frame(is_running=self.source.pace(self._speed()) > 0)
        if self.game.mouse_look and not self.in_menu:
            self.players.move_mouse(*ursina_pointer().take_motion())
        if devices().touched:
            self.preferences.show_touch_controls()
        follow_fog()
        seconds = self.source.pace(unscaled * self._speed())
        set_frame_time(seconds, unscaled)
        self._follow_a_jump()
        self.time += seconds
        if self.countdown:
            self.countdown = max(0.0, self.countdown - seconds)
            self.players.forget_presses()
        elif self.source.match is not None:
            for played in self.source.play(seconds, self._take_buttons):
                self._follow_a_jump()
                self._deliver(played)
            self.fraction = self.source.fraction
            self._mind_the_ending()
        self._mind_the_cameras()
        show_notices(self.storage.notices, self.theme)
        return task.cont

    def _speed(self) -> float:
        if not self.source.terms.can_stop:
            return 1.0
        if self.paused or ursina.application.paused:
            return 0.0
        return self.settings.speed / 100 * max(0.0, float(ursina.application.time_scale))

    def _take_buttons(self) -> Sequence[Buttons]:
        buttons = self.players.take(devices().pads.sticks(), devices().pads.right_sticks())
        if self.online is not None:
            buttons[self.online.seat] = self.online.own_buttons(buttons[self.online.seat])
        return buttons

    def _deliver(self, played: Played) -> None:
        if not played.events:
            return
        self.event_tick = played.tick
        listeners = _entities_with("on_event")
        for event in played.events:
            for entity in listeners:
                entity.on_event(event)

    def _follow_the_quality(self) -> None:
        """A page, a countdown or an ending would lose its place, so those stay as they are."""
        would_be_lost = self.is_on_a_page or self.countdown or self._ended_at is not None
        has_changed = self._scene_is_of_high_quality != self.high_quality
        if has_changed and not (self.paused or would_be_lost):
            self._make_the_scene_again()

    def _follow_a_jump(self) -> None:
        match = self.source.match
        if match is None or match is self.last_match:
            return
        # An ending may have changed any part of the view, and cannot be taken back.
        ending_shows = self._ended_at is not None
        if not self.game.follows_jumps or not self._view_is_whole or ending_shows:
            self.rebuild_view()
            return
        self.match = self.last_match = match
        self.time = match.tick * DT
        self.fraction = 1.0
        for entity in _entities_with("on_jump"):
            entity.on_jump()

    def _mind_the_ending(self) -> None:
        if not self.match.outcome.over:
            return
        if self._ended_at is None:
            self._ended_at = self.time
            if self.online is not None:
                self.resume()  # Its match may end behind the pause menu.
            on_a_ladder = self.game.climb_of(self.match.setup) is not None
            show_ending = LADDER_RESULT if on_a_ladder else self.game.ending or default_ending
            show_ending(self)
            self._count_the_match()
            if self.online is not None:
                self.online.dress_the_match()
        elif self.flags.demo and self.time - self._ended_at > DEMO_ENDING_SECONDS:
            self.start()

    def _count_the_match(self) -> None:
        if not self.source.terms.sets_records or self.flags.demo or self._skipped_the_menu:
            return
        if self.online is not None:
            self.online.count_the_match()
        elif broken := count_match(self.game, self.match, self.records):
            is_clear_below = self.game.climb_of(self.match.setup) is None
            announce_records(broken, self.theme, "bottom" if is_clear_below else "top")

    def _mind_the_cameras(self) -> None:
        for camera in entities_of(ShakingCamera):
            camera.shake_strength = self.settings.shake / 100
            if camera.take_jolt() and self.game.shake_rumbles:
                self.rumble()

    def _read_controls(self) -> None:
        self.controls = self.storage.settings.read_controls(self._stored_as, self.game.controls)
        self.players.bind(self.controls)
        if unknown := unknown_names(self.game.controls):
            phrase = "The game's controls name no key or button: {names}"
            self.storage.tell(Message(phrase, names=", ".join(unknown)))


def _entities_with(hook: str) -> list[Entity]:
    return [entity for entity in ursina.scene.entities if hasattr(entity, hook) and entity]
