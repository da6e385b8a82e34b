"""The select screen's fighter tiles, stage tiles and player banners."""

from collections.abc import Callable

from common.gfx import Shape, ellipse, fade, rounded_rect, shade
from common.hud import Box, Card, Column, FigurePortrait, Label, Size, Widget, legible, outline
from common.sim import Setup
from neon_smash.picks import FIGHTER_KEYS, nickname, who_plays
from neon_smash.rules import tuning
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.view import poses
from neon_smash.view.cast import CAST
from neon_smash.view.colors import look_of
from neon_smash.view.gallery import bust, thumbnail
from neon_smash.view.look import Look
from neon_smash.view.models import sit_for
from neon_smash.view.neon import aura
from neon_smash.view.page import PhotoFrame
from neon_smash.view.palette import EDGE_BLUE, GOLD, INK, NIGHT, SEAT_COLORS, WHITE
from neon_smash.view.widgets import CARD_RADIUS, card_art, lit_edge

MUTED = "#b9c6ea"
BUST_WIDTH = 84
BANNER_HEIGHT = 152


class FighterTile(Card):
    batched = True

    def __init__(self, key: str, on_press: Callable[[str], object]) -> None:
        self.portrait = PhotoFrame(bust(CAST[key]))
        self.name = Label(ROSTER[key].name, 15, title=True, shrink=True)
        self.tags = [Label(f"P{seat + 1}", 12, INK, title=True, align="centre") for seat in (0, 1)]
        content = Widget(self.portrait, self.name, *self.tags)
        super().__init__(key, content, on_press, radius=CARD_RADIUS)

    def mark(self, marks: tuple[str, ...]) -> None:
        super().mark(marks)
        for tag, key in zip(self.tags, FIGHTER_KEYS, strict=True):
            tag.visible = key in marks

    def measure(self, width: float) -> Size:
        return width, 80

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.portrait.place(Box(box.x + 3, box.y + 2, BUST_WIDTH, box.height - 5))
        self.name.place(Box(box.x + BUST_WIDTH + 7, box.y + 40, box.width - BUST_WIDTH - 14, 34))
        for seat, tag in enumerate(self.tags):
            tag.place(Box(box.x + self._tag_x(seat, box.width), box.y + 9, 24, 17))

    def _tag_x(self, seat: int, width: float) -> float:
        return width - 32 - (26 if seat == 0 and len(self.marks) > 1 else 0)

    def paint(self, width: float, height: float) -> Shape:
        look = CAST[self.choice]
        shape = card_art(width, height, look.second, strength=0.85 if self.marks else 0.5)
        shape += look.emblem.moved(BUST_WIDTH + 19, height - 25)
        shape += outline(width, height, CARD_RADIUS, 1, fade(look.color, 0.35))
        for count, seat in enumerate(map(FIGHTER_KEYS.index, self.marks)):
            color = SEAT_COLORS[seat]
            shape += lit_edge(width, height, color, inset=3 * count)
            shape += rounded_rect(self._tag_x(seat, width), height - 26, 24, 17, 5, color)
        return shape


class StageTile(Card):
    batched = True

    def __init__(self, key: str, on_press: Callable[[str], object]) -> None:
        self.picture = PhotoFrame(thumbnail(key))
        self.name = Label(STAGES[key].name, 14, title=True, align="centre", shrink=True)
        super().__init__(key, Widget(self.picture, self.name), on_press, radius=CARD_RADIUS)

    def measure(self, width: float) -> Size:
        return width, 96

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.picture.place(Box(box.x + 5, box.y + 5, box.width - 10, 66))
        self.name.place(Box(box.x + 5, box.y + 73, box.width - 10, 18))

    def paint(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, CARD_RADIUS, "#3a3012" if self.marks else NIGHT)
        if self.marks:
            return face + lit_edge(width, height, GOLD)
        return face + outline(width, height, CARD_RADIUS, 1, EDGE_BLUE)


class Banner(Widget):
    """P1's fighter stands on the left and P2's on the right, so that they face each other."""

    batched = True
    look: Look

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.portrait = FigurePortrait(190, BANNER_HEIGHT, low=-8, high=132)
        self._sitter: Look | None = None
        self.player = Label("", 15, SEAT_COLORS[seat], shrink=True)
        self.name = Label("", 28, title=True, shrink=True)
        self.archetype = Label("", 15)
        self.description = Label("", 14, MUTED)
        self.moves = Label("", 12, MUTED)
        lines = self.player, self.name, self.archetype, self.description, self.moves
        self.words = Column(*lines, gap=2)
        super().__init__(self.portrait, self.words)

    def show(self, setup: Setup) -> None:
        key = setup[FIGHTER_KEYS[self.seat]]
        self.look = look_of(setup, self.seat)
        name = legible(nickname(setup, self.seat), self.hud.theme.body_font)
        self.player.text = f"{name} · {who_plays(setup, self.seat)}"
        self.name.text = ROSTER[key].name
        self.archetype.text = self.look.archetype
        self.archetype.color = shade(self.look.color, WHITE, 0.3)
        self.description.text = self.look.description
        self.moves.text = " · ".join(move.name for move in ROSTER[key].moves)
        if self.look is not self._sitter:
            self.repaint()

    def animate(self, dt: float) -> None:
        # The figure waits for the first frame, which is then the sooner.
        if self.box.width and self.look is not self._sitter:
            self._sitter = self.look
            sit_for(self.portrait, self.look, poses.idle, tuning.FACINGS[self.seat])

    def _art_width(self, width: float) -> float:
        return min(190, width * 0.36)

    def measure(self, width: float) -> Size:
        words = self.words.measure(width - self._art_width(width) - 20)[1]
        return width, max(BANNER_HEIGHT, words + 14)

    def arrange(self, box: Box) -> None:
        art = self._art_width(box.width)
        art_x, words_x = (box.width - art, 16) if self.seat else (0, art + 4)
        top = box.centre[1] - BANNER_HEIGHT / 2
        self.portrait.place(Box(box.x + art_x, top, art, BANNER_HEIGHT))
        width = box.width - art - 20
        height = self.words.measure(width)[1]
        self.words.place(Box(box.x + words_x, box.centre[1] - height / 2, width, height))

    def paint(self, width: float, height: float) -> Shape:
        look = self.look
        middle = self._art_width(width) / 2
        shape = card_art(width, height, look.second, strength=0.42)
        shape += aura(height / 2, fade(look.color, 0.4)).moved(middle, height / 2)
        shape += ellipse(middle, (height - BANNER_HEIGHT) / 2 + 10, 48, 5, fade(look.color, 0.35))
        shape = shape.scaled(-1, 1).moved(width) if self.seat else shape
        if width > 560:  # In less, the words would run over it.
            emblem = look.emblem.scaled(2).faded(0.3)
            shape += emblem.moved(width - 2 * middle - 30 if self.seat else width - 36, height - 36)
        return shape + outline(width, height, CARD_RADIUS, 1.6, SEAT_COLORS[self.seat])
