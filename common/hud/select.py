"""The screen on which fighters and stages are chosen."""

import math
from collections.abc import Mapping
from typing import cast

from common.core.events import InputEvent, Press
from common.core.picks import Picks
from common.core.session import Session
from common.gfx.motion import ease
from common.hud.cards import Card, CardGrid
from common.hud.root import Hud
from common.hud.scroll import Scroll
from common.hud.widget import Box, Widget
from common.sim import Setup

STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class SelectScreen[W](Hud):
    """Shows `picks` on grids of cards, and starts a match with them. Lay out its page yourself."""

    start_buttons: tuple[str, ...] = ("enter", "pad_start")
    fade_seconds: float = 0.0  # For which it fades in.

    def __init__(self, session: Session[W], picks: Picks) -> None:
        super().__init__(session.theme, session.audio)
        self.session = session
        self.picks = picks
        self._grids: dict[str, CardGrid[Card]] = {}

    def offer[C: Card](self, grid: CardGrid[C], *keys: str) -> CardGrid[C]:
        """Have this grid's cards marked by these keys of the picks."""
        self._grids |= dict.fromkeys(keys, cast(CardGrid[Card], grid))
        return grid

    def chosen_card(self, key: str) -> Card:
        return self._grids[key].card(self.picks[key])

    def pick(self, key: str, choice: str) -> None:
        self.picks[key] = choice
        self.refresh()

    def move(self, key: str, across: int, down: int) -> Card:
        """Pick the card some steps from a key's own, and bring it into sight."""
        card = self._grids[key].beside(self.picks[key], across, down)
        self.scroll_to(card)
        self.pick(key, card.choice)
        return card

    def steps_of(
        self, press: Press, steps: Mapping[str, tuple[int, int]] = STEPS
    ) -> list[tuple[int, int, int]]:
        """Each seat whose own directions a press works, with the step across and down."""
        actions = self.session.actions_of(press)
        return [(seat, *steps[action]) for seat, action in actions if action in steps]

    def refresh(self) -> None:
        """Mark the cards. Extend it to show the picks elsewhere too."""
        for grid in dict.fromkeys(self._grids.values()):
            keys = [key for key, its_grid in self._grids.items() if its_grid is grid]
            for card in grid.cards:
                card.mark(tuple(key for key in keys if self.picks[key] == card.choice))

    def setup(self) -> Setup:
        """What the match is started with: the picks, unless you override it."""
        return dict(self.picks)

    def start(self) -> None:
        self.picks.keep()
        self.session.start(self.setup())

    def update(self) -> None:
        super().update()
        if self.fade_seconds:
            self.fade(ease(self.session.time / self.fade_seconds))

    def handle(self, event: InputEvent) -> bool:
        if isinstance(event, Press) and event.down and event.name in self.start_buttons:
            self.start()
            return True
        return super().handle(event)


class FooterPage(Widget):
    """What scrolls where it must, over a footer that stays in sight. Add it as "wide-tall"."""

    def __init__(
        self,
        content: Widget,
        footer: Widget,
        *,
        margin: float = 12,
        gap: float = 0,
        widest: float = math.inf,
    ) -> None:
        self.scroll = Scroll(content, margin=12)
        super().__init__(self.scroll, footer)
        self.footer = footer
        self._margin = margin
        self._gap = gap
        self._widest = widest

    def arrange(self, box: Box) -> None:
        width = min(box.width, self._widest)
        left = box.centre[0] - width / 2
        footer_width = width - 2 * self._margin
        footer_height = self.footer.measure(footer_width)[1]
        room = box.height - footer_height - self._margin
        self.scroll.place(Box(left, box.y, width, room))  # All of it, so that no glow is cut off.
        content_height = min(room, self.scroll.measure(width)[1])
        top = box.y + (room + content_height) / 2 + self._gap
        self.footer.place(Box(left + self._margin, top, footer_width, footer_height))
