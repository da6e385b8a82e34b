"""The card on which the pause menu and its pages are shown."""

from collections.abc import Callable

from common.core.session import Audio
from common.core.theme import Theme
from common.core.words import translate
from common.engine import ursina
from common.hud.label import Label
from common.hud.layout import Column
from common.hud.modal import Modal
from common.hud.widget import Widget


def heading(text: str, theme: Theme) -> Label:
    return Label(text, 32, theme.accent, title=True, align="centre", shrink=True)


class Sheet(Modal):
    """It may open one page at a time, and is hidden for as long as that is open."""

    def __init__(
        self,
        title: str,
        rows: list[Widget],
        theme: Theme,
        audio: Audio,
        on_close: Callable[[], object],
        *,
        width: float = 560,
        gap: float = 12,
        room: float = 0,
    ) -> None:
        content = Column(heading(translate(title, theme).upper(), theme), *rows, gap=gap)
        super().__init__(content, theme, audio, width=width, on_back=on_close, room=room)
        self.card.fill = theme.panel[:7]  # Solid, since a menu may be beneath it.
        self.card.padding = (24, 22)
        self.page: Sheet | None = None
        self.ignore_paused = True  # A view may have set `application.paused`.

    def open(self, page: "Sheet") -> None:
        self.page = page
        self.hide()

    def close_page(self) -> None:
        if self.page is not None:
            ursina.destroy(self.page)
            self.page = None
            self.show()

    def on_destroy(self) -> None:
        if self.page:
            ursina.destroy(self.page)
        super().on_destroy()
