"""A line or two that shows over everything for a while, and takes no input."""

from common.core.theme import Theme, with_a_legible_body
from common.core.words import Message
from common.engine import ursina
from common.engine.access import entities_of
from common.gfx.motion import ease
from common.hud.label import Label
from common.hud.panel import Panel
from common.hud.root import Hud

FADE_SECONDS = 0.3
NOTICE_SECONDS = 10.0
EARLIER_LINES = 2


class Toast(Hud):
    def __init__(
        self,
        text: str,
        theme: Theme,
        *,
        lead: str = "",
        seconds: float = NOTICE_SECONDS,
        delay: float = 0,
        above: float = 12,
        edge: str = "bottom",
    ) -> None:
        super().__init__(theme)
        self._age = -delay
        self._seconds = seconds
        label = Label(text, 17 if lead else 14, lead=lead, align="centre", most_lines=12)
        panel = Panel(label, (18, 9), fill=theme.panel[:7], border=theme.accent)
        self.add(panel, edge, (16, above))
        self.set_alpha_scale(0)

    def update(self) -> None:
        super().update()
        self._age += ursina.time.dt_unscaled
        self.set_alpha_scale(ease(min(self._age, self._seconds - self._age) / FADE_SECONDS))
        if self._age > self._seconds:
            ursina.destroy(self)


class Notice(Toast):
    """It stands clear of a record's toast, and takes over from the notice before it."""

    def __init__(self, lines: list[str], theme: Theme) -> None:
        for older in entities_of(Notice):
            lines = [*older.lines[-EARLIER_LINES:], *lines]
            ursina.destroy(older)
        self.lines: list[str] = lines
        super().__init__("\n".join(self.lines), with_a_legible_body(theme), above=60)


def show_notices(notices: list[Message], theme: Theme) -> None:
    if notices:
        Notice([notice.worded(theme) for notice in notices], theme)
        notices.clear()
