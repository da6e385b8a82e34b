"""Letters to press, so that a nickname can be written with a gamepad or a pointer."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits

from common import Session
from common.hud import Button, Column, Grid, Label, Modal, Row
from common.input import InputEvent, Press
from neon_smash.rules.world import World
from neon_smash.view.backing import Backing
from neon_smash.view.controls import Chip

BACKSPACE = "\b"


class LetterBoard(Modal):
    def __init__(
        self,
        session: Session[World],
        seat: int,
        on_type: Callable[[str], object],
        on_done: Callable[[], object],
    ) -> None:
        self.on_type, self.on_done = on_type, on_done
        self.shown = Label("", 28, session.theme.accent, align="centre", shrink=True)
        self.captions = [Label(c, 16, align="centre") for c in ascii_uppercase + digits + "-_.!"]
        keys = [Chip(caption, partial(self._press_key, caption)) for caption in self.captions]
        content = Column(
            Label(f"P{seat + 1} nickname", 20, title=True, align="centre"),
            self.shown,
            Grid(*keys, narrowest=38, gap=6),
            Row(
                Chip("Aa", self._switch_case),
                Chip("Space", partial(on_type, " ")),
                Chip("Delete", partial(on_type, BACKSPACE)),
                Button("Done", on_done, primary=True, size=15),
                align="centre",
            ),
            gap=14,
        )
        super().__init__(Backing(content), session.theme, session.audio, width=500, on_back=on_done)
        self.card.fill = session.theme.panel[:7]

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and event.pad is None:
            return False  # The keyboard goes on typing, in the screen beneath.
        if isinstance(event, Press) and event.down and event.name == "pad_start":
            self.on_done()
            return True
        return super().handle(event) or isinstance(event, Press)

    def _press_key(self, caption: Label) -> None:
        self.on_type(caption.text)

    def _switch_case(self) -> None:
        for caption in self.captions:
            caption.text = caption.text.swapcase()
