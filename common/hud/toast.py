"""A line or two that shows over everything for a while, and takes no input."""

from common.engine import ursina
from common.gfx.motion import ease
from common.hud.label import Label
from common.hud.panel import Panel
from common.hud.root import Hud
from common.theme import Theme

FADE_SECONDS = 0.3
NOTICE_SECONDS = 10.0


class Toast(Hud):
    def __init__(
        self,
        text: str,
        theme: Theme,
        *,
        lead: str = "",
        seconds: float = NOTICE_SECONDS,
        delay: float = 0,
    ) -> None:
        super().__init__(theme)
        self._age, self._seconds = -delay, seconds
        label = Label(text, 17 if lead else 14, lead=lead, align="centre", most_lines=12)
        self.add(
            Panel(label, (18, 9), fill=theme.panel[:7], border=theme.accent), "bottom", (16, 12)
        )
        self.set_alpha_scale(0)

    def update(self) -> None:
        super().update()
        self._age += ursina.time.dt_unscaled
        self.set_alpha_scale(ease(min(self._age, self._seconds - self._age) / FADE_SECONDS))
        if self._age > self._seconds:
            ursina.destroy(self)


def show_notices(notices: list[str], theme: Theme) -> None:
    if notices:
        Toast("\n".join(notices), theme)
        notices.clear()
