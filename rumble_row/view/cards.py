"""A fighter's card on the select screen."""

from common.gfx import Shape, fade, gradient, join, rounded_rect, shade, strip
from common.hud import Box, Column, Grid, Label, Size, Widget, outline
from rumble_row.rules.roster import ROSTER
from rumble_row.view.models import LOOKS
from rumble_row.view.portraits import RADIUS, FighterPortrait
from rumble_row.view.widgets import INK, SEAT_COLORS, Tag

PAD = 10
PORTRAIT_HEIGHT = 234
SIDEWAYS_FROM = 300  # A card this wide puts its portrait beside its words.
SIDEWAYS_PORTRAIT = 112
ONE_ROW_FROM = 1040


class Stat(Widget):
    """A word and five segments: beside it, or under it where there is little room.

    Its card paints the segments, which saves a batch for each.
    """

    def __init__(self, word: str, filled: int, color: str) -> None:
        self.filled, self.color = filled, color
        self.word = Label(word, 13, "#d8d4f0")
        super().__init__(self.word)

    def measure(self, width: float) -> Size:
        return width, 17 if width > 130 else 27

    def arrange(self, box: Box) -> None:
        self.word.place(Box(box.x, box.y, 48, 17))

    def segments(self, card: Box) -> Shape:
        box = self.box
        x, y = (50, 4) if box.width > 130 else (0, 18)
        left, bottom = round(box.x + x - card.x), round(card.y + card.height - box.y - y - 9)
        step = (box.width - x) / 5
        inks = [self.color if n < self.filled else "#ffffff26" for n in range(5)]
        edges = [[(0, 0), (step - 4, 0)], [(3, 9), (step - 1, 9)]]
        return join(
            strip(edges, [ink, ink]).moved(left + step * n, bottom) for n, ink in enumerate(inks)
        )


class Card(Widget):
    def __init__(self, name: str) -> None:
        profile, self.look = ROSTER[name], LOOKS[name]
        self.portrait = FighterPortrait(name)
        self.special = Label(f"Special: {profile.special}", 14, self.look.color)
        self.archetype = Tag(profile.archetype, 13, self.look.color, INK + "e8")
        self.words = Column(
            Label(profile.name, 21, title=True, shrink=True),
            self.special,
            Label(profile.description, 14, "#d8d4f0"),
            gap=1,
        )
        rated = zip(("Speed", "Power", "Guard"), profile.bars, strict=True)
        self.ratings = [Stat(*rating, self.look.color) for rating in rated]
        self.stats = Grid(*self.ratings, narrowest=0, gap=3)
        self.tags = [Tag(f"P{n + 1}", 16, INK, color) for n, color in enumerate(SEAT_COLORS)]
        self.marks: tuple[tuple[int, bool], ...] = ()
        super().__init__(self.portrait, self.archetype, self.words, self.stats, *self.tags)
        self.mark(())

    def mark(self, marks: tuple[tuple[int, bool], ...]) -> None:
        """The seats whose cursors are on it, and whether each is locked."""
        self.marks = marks
        for seat, tag in enumerate(self.tags):
            tag.visible = seat in dict(marks)
        self.portrait.awake = bool(marks)
        self.portrait.cheering = any(locked for _, locked in marks)
        self.repaint()

    def _text_width(self, width: float) -> float:
        sideways = width >= SIDEWAYS_FROM
        self.stats.narrowest = 60 if sideways else width
        self.special.visible = not sideways
        self.stats.gap = 10 if sideways else 2
        return width - 2 * PAD - (SIDEWAYS_PORTRAIT if sideways else 6)

    def measure(self, width: float) -> Size:
        inner = self._text_width(width)
        text = self.words.measure(inner)[1] + self.stats.measure(inner)[1] + 1
        return width, text + 2 * PAD + (0 if width >= SIDEWAYS_FROM else PORTRAIT_HEIGHT + 2)

    def arrange(self, box: Box) -> None:
        inner, room = self._text_width(box.width), box.inset(PAD, PAD)
        if box.width >= SIDEWAYS_FROM:
            picture = box._replace(width=SIDEWAYS_PORTRAIT)
            x, y = room.x + SIDEWAYS_PORTRAIT, room.y
        else:
            picture = box._replace(height=PORTRAIT_HEIGHT)
            x, y = room.x + 3, box.y + PORTRAIT_HEIGHT + 6
        self.portrait.place(picture)
        across, up = self.archetype.measure(picture.width)
        self.archetype.place(Box(picture.x + 6, picture.y + picture.height - up - 6, across, up))
        self.words.place(Box(x, y, inner, self.words.measure(inner)[1]))
        height = self.stats.measure(inner)[1]
        self.stats.place(Box(x, room.y + room.height - height, inner, height))
        for seat, tag in enumerate(self.tags):
            across, up = tag.measure(picture.width)
            tag.place(
                Box(picture.x + 5 + seat * (picture.width - across - 10), picture.y + 5, across, up)
            )

    def paint(self, width: float, height: float) -> Shape:
        deep = self.look.deep
        fill = gradient((0, 0), (0, height), shade(deep, INK, 0.55), shade(deep, INK, 0.1))
        self.arrange(self.box)  # The segments go where the ratings have been put.
        if width >= SIDEWAYS_FROM:  # Little of it lies under the portrait.
            left = SIDEWAYS_PORTRAIT - 2 * RADIUS
            face = rounded_rect(left, 0, width - left, height, RADIUS, fill)
        else:
            face = rounded_rect(0, 0, width, height - PORTRAIT_HEIGHT + 2 * RADIUS, RADIUS, fill)
        face += join(rating.segments(self.box) for rating in self.ratings)
        colors = [SEAT_COLORS[seat] for seat, _ in self.marks] or [fade(self.look.color, 0.35)]

        def ring(thick: float, alpha: float) -> Shape:
            ink = gradient((0, 0), (width, 0), fade(colors[0], alpha), fade(colors[-1], alpha))
            across, up = width + 2 * thick, height + 2 * thick
            return outline(across, up, RADIUS + thick, thick, ink).moved(-thick, -thick)

        if not self.marks:
            return face + ring(1, 1)
        return face + ring(7, 0.22) + ring(5 if any(dict(self.marks).values()) else 3, 1)


class CardGrid(Grid):
    """One row of upright cards, or in a narrow window columns of sideways ones."""

    def measure(self, width: float) -> Size:
        self.narrowest, self.widest = (190, 250) if width >= ONE_ROW_FROM else (340, 480)
        self.gap = 14 if width >= ONE_ROW_FROM else 8
        return super().measure(width)

    @property
    def columns(self) -> int:
        return sum(card.box.y == self.children[0].box.y for card in self.children)
