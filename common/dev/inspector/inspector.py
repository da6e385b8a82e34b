"""The function keys of `dev` and `replay`, and the line that says where the match stands."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from common.app.loop import App
from common.dev.cover.picture import save_cover
from common.dev.inspector.actors import actors_in
from common.dev.inspector.overlays import (
    THEME,
    Captions,
    FrameGraph,
    Outlines,
    Overlay,
    buttons_text,
)
from common.dev.rewind.sources import ReplayedTicks, RewindableTicks
from common.engine import ursina
from common.gfx import Shape, rect
from common.gfx.slab import CLEAR
from common.hud import Column, Drawing, Label, Panel, Row, Scroll
from common.input import Press
from common.input.devices import devices
from common.sim import ticks
from common.sim.timing import TICK_RATE, clock_time

RATES = (1.0, 0.5, 0.25, 0.1)
RECENT = ticks(seconds=3)
REPEAT_AFTER = 0.35  # Seconds.
REPEAT_EVERY = 0.06
NEWS_SECONDS = 3.0


@dataclass(frozen=True)
class Command:
    does: str
    run: Callable[[], object] | None = None  # None: every game has this key.
    repeats: bool = False


class Inspector[W](Overlay):
    def __init__(
        self, app: App[W], source: RewindableTicks[W], folder: Path, on_wind: Callable[[], bool]
    ) -> None:
        """`on_wind` is asked before the match is wound, and says whether it may be."""
        super().__init__(order=1)
        self.app = app
        self.source = source
        self._on_wind = on_wind
        self._mode = "REPLAY" if isinstance(source, ReplayedTicks) else "DEV"
        self.shown: set[str] = set()
        self._news = ""
        self._news_until = 0.0
        self._due: dict[str, tuple[Command, float]] = {}
        self._presses: list[Press] = []
        self.commands = {
            "F1": Command("These keys", partial(self._toggle, "keys")),
            "F2": Command("Hit and hurt boxes", partial(self._toggle, "boxes")),
            "Shift+F2": Command("States and move frames", partial(self._toggle, "states")),
            "F3": Command("Buttons held", partial(self._toggle, "buttons")),
            "Shift+F3": Command("Frame-time graph", partial(self._toggle, "graph")),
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
            "Shift+F12": Command("Make this the hub's cover", partial(self._cover, folder)),
        }
        self._lay_out_panels()
        devices().watchers.append(self._presses.append)

    def say(self, news: str) -> None:
        self._news = news
        self._news_until = time.monotonic() + NEWS_SECONDS

    def on_destroy(self) -> None:
        devices().watchers.remove(self._presses.append)
        self.outlines.node.remove_node()
        for overlay in (self._under, self._over):
            ursina.destroy(overlay, force_destroy=True)
        super().on_destroy()

    def obey_keys(self) -> None:
        """Called between frames, since a command may destroy every Entity."""
        now = time.monotonic()
        while self._presses:
            press = self._presses.pop(0)
            self._due.pop(press.name, None)
            key = press.name.upper()
            command = self.commands.get(f"Shift+{key}" if press.shift else key)
            if press.down and command and command.run and not self.app.players.binds(press.name):
                command.run()
                if command.repeats:
                    self._due[press.name] = command, time.monotonic() + REPEAT_AFTER
        for name, (command, due) in list(self._due.items()):
            if now >= due and command.run:
                self._due[name] = command, now + REPEAT_EVERY
                command.run()

    def update(self) -> None:
        timeline = self.source.timeline
        shown = self.shown
        looking = timeline is not None and not self.app.paused and shown & {"boxes", "states"}
        actors = list(actors_in(self.app.world)) if looking else []
        self.outlines.show(actors if "boxes" in shown else ())
        self._captions.show(actors if "states" in shown else ())
        self._keys.visible = "keys" in shown
        self._graph.visible = "graph" in shown
        self._graph.count_frame()
        self._buttons_panel.visible = timeline is not None and "buttons" in shown
        if self._buttons_panel.visible:
            self._buttons.text = buttons_text(self.app.match.buttons)
        self._status.text = " · ".join(self._standing())
        self._track.visible = timeline is not None and not timeline.at_the_end
        if self._track.visible:
            self._track.repaint()
        super().update()

    def _standing(self) -> Iterator[str]:
        source = self.source
        timeline = self.source.timeline
        replaying = isinstance(source, ReplayedTicks)
        yield self._mode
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
        yield self._news if time.monotonic() < self._news_until else "F1 keys"

    def _lay_out_panels(self) -> None:
        self.outlines = Outlines()
        self._under = Overlay()
        self._over = Overlay(order=3)
        self._captions = self._under.add(Captions(), "wide-tall", (0, 0))
        self._buttons = Label("", 14)
        self._graph = FrameGraph()
        self._buttons_panel = Panel(self._buttons, (10, 6), width=260)
        self._status = Label("", 13, lead=self._mode)
        self._track = self.add(Drawing(0, 4, self._draw_track), "bottom-wide", (0, 0))
        status = Panel(self._status, (8, 2), radius=6)
        panels = Column(self._graph, self._buttons_panel, status, gap=6, align="start")
        self.add(panels, "bottom-left", (6, 8))
        rows = [
            Row(_cell(key, 76, THEME.accent), _cell(command.does, 290, THEME.text), gap=4)
            for key, command in self.commands.items()
        ]
        note = Label("Hold a key to go on stepping or winding.", 13, THEME.muted)
        card = Panel(Column(*rows, note, gap=3), (18, 14), fill=THEME.panel[:7])
        self._keys = self._over.add(Scroll(card), "wide-tall", (0, 0))

    def _draw_track(self, width: float, height: float) -> Shape:
        assert self.source.timeline is not None
        step = width / max(1, len(self.source.timeline.tape))
        start, end = self.source.loop or (0, 0)
        track = rect(0, 0, width, height, "#202638") + rect(
            start * step, 0, (end - start) * step + 0.1, height, "#5ee1ff"
        )
        return track + rect(self.source.timeline.tick * step - 3, 0, 6, height * 2, THEME.accent)

    def _toggle(self, name: str) -> None:
        self.shown ^= {name}

    def _restart(self) -> None:
        self.app.resume()
        self.source.restart()

    def _slow_down(self) -> None:
        self.source.rate = RATES[(RATES.index(self.source.rate) + 1) % len(RATES)]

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

    def _cover(self, folder: Path) -> None:
        self.outlines.show(())
        self.app.storage.tell(save_cover(self.app.window, folder))


def _cell(text: str, width: float, color: str) -> Panel:
    return Panel(Label(text, 14, color), (0, 0), width=width, fill=CLEAR, border=CLEAR)
