"""The function keys of `dev` and `replay`, and the line that says where the match stands."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from common.app.loop import App
from common.dev.cover.picture import save_cover
from common.dev.inspector.actors import actors_in
from common.dev.inspector.overlays import (
    THEME,
    Captions,
    Outlines,
    buttons_text,
)
from common.dev.inspector.panels import Command, Panels, slower
from common.dev.rewind.sources import ReplayedTicks, RewindableTicks
from common.engine import ursina
from common.gfx import Shape, rect
from common.hud import Drawing
from common.input import Press
from common.input.devices import devices
from common.sim import ticks
from common.sim.timing import TICK_RATE, clock_time

RECENT = ticks(seconds=3)


class Inspector[W](Panels):
    def __init__(
        self, app: App[W], source: RewindableTicks[W], cover: Path, on_wind: Callable[[], bool]
    ) -> None:
        """`on_wind` is asked before the match is wound, and says whether it may be."""
        super().__init__("REPLAY" if isinstance(source, ReplayedTicks) else "DEV")
        self.app = app
        self.source = source
        self._on_wind = on_wind
        self.outlines = Outlines()
        self._captions = self.under.add(Captions(), "wide-tall", (0, 0))
        self._track = self.add(Drawing(0, 4, self._draw_track), "bottom-wide", (0, 0))
        commands = {
            "F1": Command("These keys", self.toggling("keys")),
            "F2": Command("Hit and hurt boxes", self.toggling("boxes")),
            "Shift+F2": Command("States and move frames", self.toggling("states")),
            "F3": Command("Buttons held", self.toggling("buttons")),
            "Shift+F3": Command("Frame-time graph", self.toggling("graph")),
            "F4": Command("Loop: mark its start, its end, or stop it", source.mark_loop),
            "Shift+F4": Command("Loop the last 3 seconds", self._loop_recent),
            "F5": Command("Pause, or play on from here", source.toggle_hold),
            "Shift+F5": Command("Start this match again", self._winding(self._restart)),
            "F6": Command("A tick back", self._wind_by(-1), repeats=True),
            "Shift+F6": Command("A second back", self._wind_by(-TICK_RATE), repeats=True),
            "F7": Command("A tick forward", source.step, repeats=True),
            "Shift+F7": Command("A second forward", self._wind_by(TICK_RATE), repeats=True),
            "F8": Command("Slow motion: 50%, 25%, 10%, off", self._slow_down),
            "Shift+F8": Command("Replay from tick 0 to here", self._winding(source.replay_buttons)),
            "F9": Command("Save the match so far"),
            "F11": Command("Fullscreen"),
            "F12": Command("Screenshot"),
            "Shift+F12": Command("Make this the hub's cover", partial(self._cover, cover)),
        }
        self.offer(commands, "Hold a key to go on stepping or winding.")
        devices().watchers.append(self._watch)

    def on_destroy(self) -> None:
        devices().watchers.remove(self._watch)
        self.outlines.node.remove_node()
        super().on_destroy()

    def update(self) -> None:
        timeline = self.source.timeline
        shown = self.shown
        looking = timeline is not None and not self.app.paused and shown & {"boxes", "states"}
        actors = list(actors_in(self.app.world)) if looking else []
        self.outlines.show(actors if "boxes" in shown else ())
        self._captions.show(actors if "states" in shown else ())
        self._track.visible = timeline is not None and not timeline.at_the_end
        if self._track.visible:
            self._track.repaint()
        super().update()

    def standing(self) -> Iterator[str]:
        source = self.source
        timeline = self.source.timeline
        replaying = isinstance(source, ReplayedTicks)
        if timeline is not None:
            length = f" of {clock_time(len(timeline.tape))}" if replaying else ""
            yield f"tick {timeline.tick}"
            yield clock_time(timeline.tick) + length
        if source.held:
            yield "paused"
        if source.rate != 1:
            yield f"{source.rate:.0%} speed"
        if source.loop is not None:
            yield f"loop {source.loop[0]}–{source.loop[1]}"
        elif source.mark is not None:
            yield f"loop from {source.mark}; F4 marks its end"
        if isinstance(source, ReplayedTicks) and source.has_parted:
            yield "no longer as recorded"

    def buttons_held(self) -> str:
        return buttons_text(self.app.match.buttons) if self.source.timeline is not None else ""

    def _watch(self, press: Press) -> None:
        if not self.app.players.binds(press.name):
            self.presses.append(press)

    def _draw_track(self, width: float, height: float) -> Shape:
        assert self.source.timeline is not None
        step = width / max(1, len(self.source.timeline.tape))
        start, end = self.source.loop or (0, 0)
        track = rect(0, 0, width, height, "#202638") + rect(
            start * step, 0, (end - start) * step + 0.1, height, "#5ee1ff"
        )
        return track + rect(self.source.timeline.tick * step - 3, 0, 6, height * 2, THEME.accent)

    def _restart(self) -> None:
        self.app.resume()
        self.source.restart()

    def _slow_down(self) -> None:
        self.source.rate = slower(self.source.rate)

    def _winding(self, wind: Callable[[], object]) -> Callable[[], None]:
        def wind_if_allowed() -> None:
            if self.source.timeline is not None and self._on_wind():
                wind()

        return wind_if_allowed

    def _wind_by(self, distance: int) -> Callable[[], None]:
        def wind() -> None:
            assert self.source.timeline is not None
            self.source.held = True
            self.source.seek(self.source.timeline.tick + distance)

        return self._winding(wind)

    def _loop_recent(self) -> None:
        if (timeline := self.source.timeline) is not None and self._on_wind():
            self.source.set_loop(timeline.tick - RECENT, timeline.tick)

    def _cover(self, path: Path) -> None:
        self.app.storage.tell(save_cover(path, without=[ursina.camera.ui, self.outlines.node]))
