"""An exception, shown in the window with its file and line."""

import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from common.core.errors import UsageError
from common.dev.inspector.overlays import THEME, Overlay
from common.dev.live.modules import GameModules
from common.dev.tracebacks import report_of
from common.gfx import rect
from common.hud import Column, Drawing, Label, Panel, Scroll

RED = "#ff8f8f"
MOST_CALLERS = 5
LONGEST_MESSAGE = 600


def blame(error: BaseException, owns: Callable[[Path], bool]) -> list[traceback.FrameSummary]:
    """The game's own lines that led to it, innermost first; failing those, any."""
    frames = traceback.extract_tb(error.__traceback__)[::-1]
    if isinstance(error, SyntaxError) and error.filename:
        return [traceback.FrameSummary(error.filename, error.lineno, "", line=error.text or "")]
    return [frame for frame in frames if owns(Path(frame.filename))] or frames[:1]


class ErrorLog:
    """Prints each error once, however often the game runs into it."""

    def __init__(self) -> None:
        self._printed = ""

    def forget(self) -> None:
        self._printed = ""

    def print_if_new(self, error: BaseException) -> bool:
        report = report_of(error)
        is_new = report != self._printed
        self._printed = report
        if is_new:
            print(report, end="", file=sys.stderr)
        return is_new


class ErrorCard(Overlay):
    def __init__(self, error: BaseException, modules: GameModules, advice: str) -> None:
        super().__init__(order=2)
        folder = modules.folder

        def where(frame: traceback.FrameSummary) -> str:
            path = Path(frame.filename)
            name = path.relative_to(folder) if path.is_relative_to(folder) else path
            return f"{name}, line {frame.lineno}"

        first, *callers = blame(error, modules.owns)
        # Where the kit raised it, or found the game's file gone, is beside the point.
        is_gone = isinstance(error, OSError) and not modules.owns(Path(first.filename))
        is_advice = is_gone or isinstance(error, UsageError)
        heading = (
            "The game cannot run" if is_advice else f"{type(error).__name__} in {where(first)}"
        )
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        message = "\n".join([message, *getattr(error, "__notes__", ())])
        source = Panel(Label((first.line or "").strip(), 15, most_lines=4), fill="#ffffff12")
        source.visible = bool(first.line) and not is_advice
        content = Column(
            Label(heading, 22, RED, title=True),
            Label(message[:LONGEST_MESSAGE], 17, most_lines=8),
            source,
            *(
                Label(f"called from {frame.name} in {where(frame)}", 13, THEME.muted)
                for frame in callers[:MOST_CALLERS]
            ),
            Label(advice, 14, THEME.accent),
            gap=9,
        )
        self.add(Drawing(0, 0, lambda w, h: rect(0, 0, w, h, "#00000070")), "wide-tall", (0, 0))
        card = Panel(content, (24, 20), width=820, fill="#160b10", border=RED)
        self.add(Scroll(card), "wide-tall", (0, 0))
