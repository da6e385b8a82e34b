"""A fighter's card on the select screen."""

import math
from collections.abc import Callable, Sequence

from common.gfx import Shape, facets, fade, gradient, rounded_rect, shade
from common.hud import Batch, Box, Card, CardFace, Column, Grid, Label, Size, Widget, outline
from rumble_row.picks import CURSORS
from rumble_row.rules.roster import ROSTER
from rumble_row.view.cast import CAST
from rumble_row.view.palette import INK, SEAT_COLORS
from rumble_row.view.portraits import RADIUS, FighterPortrait
from rumble_row.view.widgets import Tag

PORTRAIT_HEIGHT = 234
SIDEWAYS_PORTRAIT = 112
PALE = "#d8d4f0"
SEGMENTS = 5
ROOMY = 130  # A rating this wide has its segments beside its word, and not under it.


class Rating(Widget):
    batched = True

    def __init__(self, word: str, filled: int, color: str) -> None:
        self.word = Label(word, 13, PALE)
        super().__init__(self.word)
        self.filled = filled
        self.color = color

    def measure(self, width: float) -> Size:
        return width, 17 if width > ROOMY else 27

    def arrange(self, box: Box) -> None:
        self.word.place(Box(box.x, box.y, 48, 17))

    def paint(self, width: float, height: float) -> Shape:
        left, bottom = (50, 4) if width > ROOMY else (0, 0)
        step = (width - left) / SEGMENTS
        corners = (0, 0), (step - 4, 0), (step - 1, 9), (3, 9)
        faces = [[(x + step * place, y) for x, y in corners] for place in range(SEGMENTS)]
        inks = [self.color if place < self.filled else "#ffffff26" for place in range(SEGMENTS)]
        return facets(faces, inks).moved(left, bottom)


class CardPicture(Widget):
    """The portrait, with the archetype at its foot and a tag for each cursor at its head."""

    def __init__(self, key: str) -> None:
        self.portrait = FighterPortrait(key)
        self.archetype = Tag(CAST[key].archetype, 13, CAST[key].color, plate=INK + "e8")
        self.tags = [Tag(f"P{seat + 1}", 16, INK, plate) for seat, plate in enumerate(SEAT_COLORS)]
        super().__init__(self.portrait, self.archetype, *self.tags)

    def measure(self, width: float) -> Size:
        return width, PORTRAIT_HEIGHT

    def arrange(self, box: Box) -> None:
        self.portrait.place(box)
        across, up = self.archetype.measure(box.width)
        self.archetype.place(Box(box.x + 6, box.y + box.height - up - 6, across, up))
        for seat, tag in enumerate(self.tags):
            across, up = tag.measure(box.width)
            tag.place(Box(box.x + 5 + seat * (box.width - across - 10), box.y + 5, across, up))


class Blurb(Widget):
    """The words at the top, and the ratings at the foot."""

    def __init__(self, key: str) -> None:
        look = CAST[key]
        name = Label(ROSTER[key].name, 21, title=True, shrink=True)
        self.special = Label(f"Special: {ROSTER[key].special_name}", 14, look.color)
        self.words = Column(name, self.special, Label(look.description, 14, PALE), gap=1)
        ratings = (Rating(word, filled, look.color) for word, filled in look.ratings.items())
        self.ratings = Grid(*ratings, narrowest=0)
        super().__init__(self.words, self.ratings)
        self.turn(sideways=False)

    def turn(self, *, sideways: bool) -> None:
        self.special.visible = not sideways
        self.ratings.narrowest = 60 if sideways else math.inf
        self.ratings.gap = 10 if sideways else 2
        self._gap, self._foot = (1, 0) if sideways else (7, 4)

    def measure(self, width: float) -> Size:
        filled = self.words.measure(width)[1] + self.ratings.measure(width)[1]
        return width, filled + self._gap + self._foot

    def arrange(self, box: Box) -> None:
        self.words.place(box)
        height = self.ratings.measure(box.width)[1]
        self.ratings.place(box._replace(y=box.y + box.height - self._foot - height, height=height))


class Face(CardFace):
    batched = True

    def __init__(self, key: str) -> None:
        self.look = CAST[key]
        self.artwork = CardPicture(key)
        self.blurb = Blurb(key)
        self.seats: list[int] = []  # Those whose cursors are on it.
        self.locked = False
        super().__init__(
            self.artwork,
            self.blurb,
            sideways_from=300,
            side_width=SIDEWAYS_PORTRAIT,
            padding=(13, 6),
        )

    def split(self, box: Box) -> tuple[Box, Box]:
        self.blurb.turn(sideways=self.is_sideways(box.width))
        return super().split(box)

    def paint(self, width: float, height: float) -> Shape:
        deep = self.look.deep
        fill = gradient((0, 0), (0, height), shade(deep, INK, 0.55), shade(deep, INK, 0.1))
        if self.is_sideways(width):  # Little of it lies under the portrait.
            left = SIDEWAYS_PORTRAIT - 2 * RADIUS
            face = rounded_rect(left, 0, width - left, height, RADIUS, fill)
        else:
            face = rounded_rect(0, 0, width, height - PORTRAIT_HEIGHT + 2 * RADIUS, RADIUS, fill)
        colors = [SEAT_COLORS[seat] for seat in self.seats] or [fade(self.look.color, 0.35)]

        def ring(thick: float, alpha: float = 1) -> Shape:
            ink = gradient((0, 0), (width, 0), fade(colors[0], alpha), fade(colors[-1], alpha))
            across, up = width + 2 * thick, height + 2 * thick
            return outline(across, up, RADIUS + thick, thick, ink).moved(-thick, -thick)

        if not self.seats:
            return face + ring(1)
        return face + ring(7, alpha=0.22) + ring(5 if self.locked else 3)


class FighterCard(Card):
    def __init__(self, key: str, on_press: Callable[[str], object]) -> None:
        self.face = Face(key)
        self.portrait = self.face.artwork.portrait
        super().__init__(key, Batch(self.face), on_press, focusable=False)

    def show_cursors(self, locks: Sequence[bool]) -> None:
        """Once it is marked. `locks` says, for each seat, whether it has locked in."""
        face = self.face
        seats = [CURSORS.index(mark) for mark in self.marks]
        locked = any(locks[seat] for seat in seats)
        for seat, tag in enumerate(face.artwork.tags):
            tag.visible = seat in seats
        self.portrait.awake = bool(seats)
        self.portrait.live.cheering = locked
        if (seats, locked) != (face.seats, face.locked):
            face.seats = seats
            face.locked = locked
            face.repaint()
