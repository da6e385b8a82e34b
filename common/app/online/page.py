"""What every page of online play has."""

from collections.abc import Callable, Mapping
from typing import Any

from common.app.loop import App
from common.core.events import InputEvent, Press
from common.core.theme import with_a_legible_body
from common.core.words import Message
from common.gfx import Shape, gradient, rect, shade
from common.hud import Button, Column, Drawing, Hud, Label, Panel, Row, Scroll, Widget
from common.hud.entry import Entry
from common.hud.focus import BACK

WARNING = "#ffa8a0"
AFTER_A_MATCH = 0.8  # Seconds.


class Page(Hud):
    entry: Entry | None = None
    deaf_seconds = 0.0  # Where a match may lead to it, in the midst of a player's presses.

    def __init__(self, app: App[Any]) -> None:
        super().__init__(with_a_legible_body(app.theme), app.audio)
        self.app = app
        self.status = Label("", 16, WARNING, align="centre")
        self.add(Drawing(0, 0, self._sky), "wide-tall", (0, 0))

    def go_back(self) -> None:
        self.app.leave_online()

    def say(self, phrase: str, **blanks: object) -> str:
        return Message(phrase, **blanks).worded(self.theme)

    def heading(self, phrase: str) -> Label:
        return Label(
            self.say(phrase), 32, self.theme.accent, title=True, align="centre", shrink=True
        )

    def note(self, phrase: str, **blanks: object) -> Label:
        return Label(self.say(phrase, **blanks), 16, self.theme.muted, align="centre")

    def buttons(self, actions: Mapping[str, Callable[[], object]]) -> Row:
        """The first is the primary one."""
        buttons = (
            Button(self.say(caption), action, primary=not place, size=16)
            for place, (caption, action) in enumerate(actions.items())
        )
        return Row(*buttons, gap=16, align="centre")

    def show_card(self, *rows: Widget) -> None:
        card = Panel(Column(*rows, gap=16), (28, 26), radius=22, width=680)
        self.add(Scroll(card), "wide-tall", (0, 0))

    def tell(self, news: Message | None, color: str = WARNING) -> None:
        self.status.text = "" if news is None else news.worded(self.theme)
        self.status.color = color

    def text_input(self, letter: str) -> None:
        """Ursina calls it with what a key types on the player's own layout."""
        if self.entry is not None and not self.app.paused:
            self.entry.take_letter(letter)

    def is_too_soon(self, event: InputEvent) -> bool:
        return isinstance(event, Press) and self.app.time < self.deaf_seconds

    def handle(self, event: InputEvent) -> bool:
        if self.is_too_soon(event):
            return True
        if isinstance(event, Press) and self.entry is not None and self.entry.take_press(event):
            return True
        if isinstance(event, Press) and event.down and event.name in BACK:
            self.go_back()
            return True
        return super().handle(event)

    def _sky(self, width: float, height: float) -> Shape:
        night = self.theme.panel[:7]
        dusk = gradient((0, 0), (0, height), shade(night, self.theme.accent_end, 0.22), night)
        return rect(-2, -2, width + 4, height + 4, dusk)
