"""The cards of a select screen, and the ways that they reflow."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from common.hud.buttons import Pressable
from common.hud.layout import Grid
from common.hud.widget import Box, Size, Widget


class Card(Pressable):
    """It stands for one `choice`. Its `marks` are the keys of the picks that have that choice."""

    def __init__(
        self,
        choice: str,
        content: Widget,
        on_press: Callable[[str], object],
        *,
        radius: float = 12,
        focusable: bool = True,
    ) -> None:
        super().__init__(content, lambda: on_press(choice), radius=radius, focusable=focusable)
        self.choice = choice
        self.marks: tuple[str, ...] = ()

    def mark(self, marks: tuple[str, ...]) -> None:
        """Override it to show more than a new coat of paint."""
        if marks != self.marks:
            self.marks = marks
            self.repaint()


@dataclass(frozen=True)
class Cells:
    """The widths between which a grid's cells lie, and the gap between them."""

    narrowest: float
    widest: float = math.inf
    gap: float = 8


class CardGrid[C: Card](Grid):
    """Its `cards` have these `cells`, or `narrow` ones in a window under `narrow_under` wide."""

    def __init__(
        self, cards: Sequence[C], cells: Cells, narrow: Cells | None = None, narrow_under: float = 0
    ) -> None:
        super().__init__(*cards, narrowest=cells.narrowest, widest=cells.widest, gap=cells.gap)
        self.cards = list(cards)
        self._usual_cells = cells
        self._narrow_cells = narrow or cells
        self._narrow_under = narrow_under

    @property
    def columns(self) -> int:
        return sum(card.box.y == self.cards[0].box.y for card in self.cards)

    def card(self, choice: str) -> C:
        return next(card for card in self.cards if card.choice == choice)

    def beside(self, choice: str, across: int, down: int) -> C:
        """The card some steps from this one, going round at the ends."""
        index = self.cards.index(self.card(choice)) + across + down * self.columns
        return self.cards[index % len(self.cards)]

    def measure(self, width: float) -> Size:
        is_narrow = self.hud.area.width < self._narrow_under
        cells = self._narrow_cells if is_narrow else self._usual_cells
        self.narrowest = cells.narrowest
        self.widest = cells.widest
        self.gap = cells.gap
        return super().measure(width)


class CardFace(Widget):
    """A picture over some words or, from a width of `sideways_from`, beside them.

    The picture reaches the `border`. The words have `padding`, or `side_padding` when sideways.
    """

    def __init__(
        self,
        picture: Widget,
        words: Widget,
        *,
        sideways_from: float,
        side_width: float,
        border: float = 0,
        padding: tuple[float, float] = (10, 10),
        side_padding: tuple[float, float] = (10, 10),
    ) -> None:
        super().__init__(picture, words)
        self.picture = picture
        self.words = words
        self.border = border
        self._sideways_from = sideways_from
        self._side_width = side_width
        self._padding = padding
        self._side_padding = side_padding

    def is_sideways(self, width: float) -> bool:
        return width >= self._sideways_from

    def split(self, box: Box) -> tuple[Box, Box]:
        """The picture's part of a box, and the rest, before its padding."""
        x, y, width, height = box.inset(self.border, self.border)
        if self.is_sideways(box.width):
            taken = self._side_width
            return Box(x, y, taken, height), Box(x + taken, y, width - taken, height)
        taken = round(self.picture.measure(width)[1])
        return Box(x, y, width, taken), Box(x, y + taken, width, height - taken)

    def measure(self, width: float) -> Size:
        _, rest = self.split(Box(0, 0, width, 0))
        room = self._padded(rest, width)  # Its height is less than 0 by all but the words'.
        return width, self.words.measure(room.width)[1] - room.height

    def arrange(self, box: Box) -> None:
        picture, rest = self.split(box)
        self.picture.place(picture)
        self.words.place(self._padded(rest, box.width))

    def _padded(self, rest: Box, width: float) -> Box:
        return rest.inset(*(self._side_padding if self.is_sideways(width) else self._padding))
