"""What every inspector has: its keys and their list, a status line, and the frame graph."""

import time
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from common.dev.inspector.overlays import THEME, FrameGraph, Overlay
from common.engine import ursina
from common.gfx.slab import CLEAR
from common.hud import Column, Label, Panel, Row, Scroll
from common.input import Press

RATES = (1.0, 0.5, 0.25, 0.1)
REPEAT_AFTER = 0.35  # Seconds.
REPEAT_EVERY = 0.06
NEWS_SECONDS = 3.0


@dataclass(frozen=True)
class Command:
    does: str
    run: Callable[[], object] | None = None  # None: the game itself has this key.
    repeats: bool = False


def slower(rate: float) -> float:
    return RATES[(RATES.index(rate) + 1) % len(RATES)]


class Panels(Overlay):
    def __init__(self, mode: str) -> None:
        super().__init__(order=1)
        self.shown: set[str] = set()
        self.commands: Mapping[str, Command] = {}
        self.presses: list[Press] = []  # Not yet obeyed.
        self.under = Overlay()
        self.over = Overlay(order=3)
        self._mode = mode
        self._news = ""
        self._news_until = 0.0
        self._due: dict[str, tuple[Command, float]] = {}
        self._graph = FrameGraph()
        self._buttons = Label("", 14)
        self._buttons_panel = Panel(self._buttons, (10, 6), width=260)
        self._status = Label("", 13, lead=mode)
        status = Panel(self._status, (8, 2), radius=6)
        panels = Column(self._graph, self._buttons_panel, status, gap=6, align="start")
        self.add(panels, "bottom-left", (6, 8))

    @abstractmethod
    def standing(self) -> Iterator[str]:
        """The parts of the status line."""

    @abstractmethod
    def buttons_held(self) -> str: ...

    def offer(self, commands: Mapping[str, Command], note: str) -> None:
        self.commands = commands
        rows = [
            Row(_cell(key, 76, THEME.accent), _cell(command.does, 290, THEME.text), gap=4)
            for key, command in commands.items()
        ]
        rows.append(Row(_cell(note, 370, THEME.muted, size=13)))
        card = Panel(Column(*rows, gap=3), (18, 14), fill=THEME.panel[:7])
        self._keys = self.over.add(Scroll(card), "wide-tall", (0, 0))

    def toggling(self, name: str) -> Callable[[], None]:
        return partial(self._toggle, name)

    def say(self, news: str, seconds: float = NEWS_SECONDS) -> None:
        self._news = news
        self._news_until = time.monotonic() + seconds

    def obey_keys(self) -> None:
        """Called between frames, since a command may destroy every Entity."""
        now = time.monotonic()
        while self.presses:
            press = self.presses.pop(0)
            self._due.pop(press.name, None)
            key = press.name.upper()
            command = self.commands.get(f"Shift+{key}" if press.shift else key)
            if press.down and command and command.run:
                command.run()
                if command.repeats:
                    self._due[press.name] = command, time.monotonic() + REPEAT_AFTER
        for name, (command, due) in list(self._due.items()):
            if now >= due and command.run:
                self._due[name] = command, now + REPEAT_EVERY
                command.run()

    def update(self) -> None:
        self._keys.visible = "keys" in self.shown
        self._graph.visible = "graph" in self.shown
        self._graph.count_frame()
        self._buttons.text = self.buttons_held() if "buttons" in self.shown else ""
        self._buttons_panel.visible = bool(self._buttons.text)
        news = self._news if time.monotonic() < self._news_until else "F1 keys"
        self._status.text = " · ".join([self._mode, *self.standing(), news])
        super().update()

    def on_destroy(self) -> None:
        for overlay in (self.under, self.over):
            ursina.destroy(overlay, force_destroy=True)
        super().on_destroy()

    def _toggle(self, name: str) -> None:
        self.shown ^= {name}


def _cell(text: str, width: float, color: str, size: float = 14) -> Panel:
    return Panel(Label(text, size, color), (0, 0), width=width, fill=CLEAR, border=CLEAR)
