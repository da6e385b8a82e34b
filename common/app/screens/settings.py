"""The settings, as the pause menu and the hub both show them."""

from collections.abc import Callable
from functools import partial

from common.app.preferences import Preferences
from common.app.screens.sheet import Sheet
from common.core.session import Audio
from common.core.settings import ALLOWED
from common.core.theme import Theme
from common.core.words import translate
from common.gfx.slab import CLEAR
from common.hud.buttons import Button, Pressable
from common.hud.dial import arrow
from common.hud.label import Label
from common.hud.layout import Row
from common.hud.panel import Panel
from common.hud.widget import Widget

CAPTIONS = {
    "music": "Music",
    "effects": "Effects",
    "fullscreen": "Fullscreen",
    "quality": "Quality",
    "shake": "Screen shake",
    "reduced_flashing": "Reduced flashing",
    "touch": "On-screen controls",
    "rumble": "Rumble",
    "speed": "Game speed",
}
PERCENT_STEP = 10


class SettingRow(Pressable):
    """Left and right, or its arrows, step the value. A press goes round all of them."""

    def __init__(self, name: str, preferences: Preferences, theme: Theme) -> None:
        self.name = name
        self._preferences = preferences
        self._theme = theme
        self.value = Label("", 15, theme.accent, align="centre", shrink=True)
        shown = Panel(self.value, (0, 0), width=68, fill=CLEAR, border=CLEAR)
        stepper = Row(self._arrow(-1), shown, self._arrow(1), gap=0)
        caption = Panel(
            Label(translate(CAPTIONS[name], theme), 15, shrink=True),
            (0, 0),
            width=228,
            fill=CLEAR,
            border=CLEAR,
        )
        face = Panel(
            Row(caption, stepper, gap=0, align="fill"), (12, 1), fill="#ffffff10", border=CLEAR
        )
        super().__init__(face, partial(self._step, 1, around=True))

    def nudge(self, direction: int) -> bool:
        self._step(direction, around=False)
        if self.hud.audio:
            self.hud.audio.play("menu_move")
        return True

    def animate(self, dt: float) -> None:
        value = getattr(self._preferences.settings, self.name)
        if isinstance(value, bool):
            value = "on" if value else "off"
        text = translate(value.title(), self._theme) if isinstance(value, str) else f"{value}%"
        self.value.text = text
        super().animate(dt)

    def _step(self, direction: int, *, around: bool) -> None:
        allowed = ALLOWED[self.name]
        value = getattr(self._preferences.settings, self.name)
        if not isinstance(allowed, range):
            value = allowed[(allowed.index(value) + direction) % len(allowed)]
        elif around and value == allowed[-1]:
            value = allowed[0]
        else:
            value = max(allowed[0], min(allowed[-1], value + direction * PERCENT_STEP))
        self._preferences.change(self.name, value)

    def _arrow(self, direction: int) -> Pressable:
        return arrow(direction, self._theme.muted, partial(self._step, direction, around=False))


class SettingsScreen(Sheet):
    def __init__(
        self, preferences: Preferences, theme: Theme, audio: Audio, on_close: Callable[[], object]
    ) -> None:
        rows: list[Widget] = [SettingRow(name, preferences, theme) for name in CAPTIONS]
        back = Button(translate("Back", theme), on_close, primary=True)
        super().__init__("Settings", [*rows, back], theme, audio, on_close, gap=10)
