"""The grid of cards. Of a great many, only those in sight exist."""

import math
from collections.abc import Callable, Sequence

from common.app.memory import tidy_memory
from common.core.catalog import Listing, read_in_full
from common.hud import Box, Size, Widget
from common.launcher.cards import EDGE, LOW, SMALL, WIDE, Card, CardStyle
from common.launcher.collection import MANY

FEW = 3
WIDEST_CARD = 720
WIDEST = 1252
GAP = 20
TIDY_AFTER = 30  # Cards. Each is a knot of cycles, which the collector is slow to come to.


class Shelf(Widget):
    """It goes in a Scroll."""

    def __init__(self, make_card: Callable[[Listing, CardStyle], Card]) -> None:
        super().__init__()
        self.games: Sequence[Listing] = ()
        self._make_card = make_card
        self._cards: dict[int, Card] = {}
        self._unread: list[Card] = []
        self._style = WIDE
        self._places = 1
        self._released = 0
        self.columns = 1

    def show(self, games: Sequence[Listing], among: int) -> None:
        """Their cards have the size that suits all the games that they are `among`."""
        self._keep_only(())
        self.games = games
        self._places = max(1, among)
        self._style = WIDE if among <= FEW else LOW if among < MANY else SMALL
        if self._style.words_height is None:
            self._keep_only(range(len(games)))
        self.changed()

    @property
    def cards(self) -> list[Card]:
        return [self._cards[place] for place in sorted(self._cards)]

    def place_of(self, widget: Widget | None) -> int | None:
        return next((place for place, card in self._cards.items() if card is widget), None)

    def card_at(self, place: int) -> Card:
        self._keep_only([*self._cards, place])
        self.changed()
        return self._cards[place]

    def measure(self, width: float) -> Size:
        width = min(width, WIDEST)
        columns, _, height = self._cell(width)
        rows = math.ceil(len(self.games) / columns)
        wanted = max(0.0, rows * (height + GAP) - GAP)
        if self._style.words_height is None:
            return width, wanted
        return width, max(wanted, self._window.height - 2 * GAP)  # So it starts at the top.

    def arrange(self, box: Box) -> None:
        self.columns, width, height = self._cell(box.width)
        if self._style.words_height is not None:
            self._keep_only([*self._in_sight(box, height + GAP), *self._round_the_focus()])
        for place, card in self._cards.items():
            row, column = divmod(place, self.columns)
            across = self.columns
            if self._style.words_height is None:
                across = min(across, len(self.games) - row * across)
            left = box.centre[0] - (across * (width + GAP) - GAP) / 2
            x, y = left + column * (width + GAP), box.y + row * (height + GAP)
            card.place(Box(x, y, width, height))

    def animate(self, dt: float) -> None:
        if self._released >= TIDY_AFTER:
            self._released = 0
            tidy_memory()
        elif self._unread:  # One a frame, since each may have many files to parse.
            card = self._unread.pop(0)
            card.show_problem(read_in_full(card.game).problem)

    @property
    def _window(self) -> Box:
        assert self.parent is not None
        return self.parent.box

    def _cell(self, width: float) -> tuple[int, float, float]:
        """How many go across, and the size of each."""
        fitting = int((width + GAP + 0.01) / (self._style.narrowest + GAP))
        columns = max(1, min(fitting, self._places))
        across = min(WIDEST_CARD, (width + GAP) / columns - GAP)
        if (words := self._style.words_height) is not None:
            return columns, across, (across - 2 * EDGE) / self._style.aspect + words + 2 * EDGE
        return columns, across, max((card.measure(across)[1] for card in self.cards), default=0)

    def _in_sight(self, box: Box, pitch: float) -> range:
        top = self._window.y - box.y
        first, last = math.floor(top / pitch), math.ceil((top + self._window.height) / pitch)
        return range(first * self.columns, last * self.columns)

    def _round_the_focus(self) -> range:
        """Tab leads to these."""
        place = self.place_of(self.hud.focus)
        return range(0) if place is None else range(place - 1, place + 2)

    def _keep_only(self, places: Sequence[int]) -> None:
        wanted = {place for place in places if 0 <= place < len(self.games)}
        for place in self._cards.keys() - wanted:
            self._cards.pop(place).release()
            self._released += 1
        for place in sorted(wanted - self._cards.keys()):
            card = self._cards[place] = self._make_card(self.games[place], self._style)
            card.parent = self
            card.node.reparent_to(self.node, 1)
            card.attach(self.hud)
            self._unread.append(card)
        self.children = tuple(self.cards)
        self._unread = [card for card in self._unread if card in self.children]
