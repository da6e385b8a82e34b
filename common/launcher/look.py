"""The hub's colours, and the card that its dialogs share."""

from collections.abc import Callable

from common.core.session import Audio
from common.core.theme import Theme
from common.hud import Column, Label, Modal, Widget

THEME = Theme(accent="#ffd479", accent_end="#ff8a4c", panel="#0b0e1cd8", border="#ffffff26")
WARNING = "#ffa8a0"


class Dialog(Modal):
    def __init__(
        self,
        heading: str,
        *rows: Widget,
        audio: Audio,
        on_back: Callable[[], object],
        width: float = 620,
        color: str = THEME.accent,
    ) -> None:
        title = Label(heading, 28, color, title=True, align="centre", most_lines=2)
        super().__init__(Column(title, *rows, gap=16), THEME, audio, width=width, on_back=on_back)
        self.card.fill = THEME.panel[:7]


def note(text: str, color: str = THEME.muted) -> Label:
    return Label(text, 15, color, align="centre")
