"""The select screen's fighter tiles, stage tiles and player banners."""

from collections.abc import Callable

from common.gfx import Shape, ellipse, fade, rounded_rect, shade
from common.hud import Box, Column, Label, Pressable, Widget, outline
from common.sim import Setup
from neon_smash.picks import nickname, who_plays
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.stages import STAGES
from neon_smash.view.backing import Backed, Size
from neon_smash.view.controls import EDGE, legible
from neon_smash.view.frames import NIGHT, RADIUS, card, lit_edge
from neon_smash.view.gallery import BUSTS, THUMBNAILS, PhotoFrame
from neon_smash.view.ink import GOLD, INK, halo
from neon_smash.view.looks import LOOKS, SEAT_COLORS, icon
from neon_smash.view.portraits import FighterPortrait

MUTED = "#b9c6ea"


class FighterTile(Backed, Pressable):
    HEIGHT, PORTRAIT = 80, 84

    def __init__(self, kind: str, on_press: Callable[[], object]) -> None:
        self.kind, self.seats = kind, [False, False]
        self.portrait = PhotoFrame(BUSTS[kind])
        self.name = Label(ROSTER[kind].name, 15, title=True, shrink=True)
        self.tags = [Label(f"P{seat + 1}", 12, INK, title=True, align="centre") for seat in (0, 1)]
        super().__init__(Widget(self.portrait, self.name, *self.tags), on_press, radius=RADIUS)

    def mark(self, seats: list[bool]) -> None:
        for tag, taken in zip(self.tags, seats, strict=True):
            tag.visible = taken
        if seats != self.seats:
            self.seats = seats
            self.repaint()

    def measure(self, width: float) -> Size:
        return width, self.HEIGHT

    def arrange(self, box: Box) -> None:
        content, left = self.children[0], box.x + self.PORTRAIT + 7
        content.place(box)
        self.portrait.place(Box(box.x + 3, box.y + 2, self.PORTRAIT, box.height - 5))
        self.name.place(Box(left, box.y + 40, box.width - self.PORTRAIT - 14, 34))
        for seat, tag in enumerate(self.tags):
            tag.place(Box(box.x + self._tag_x(seat, box.width), box.y + 9, 24, 17))

    def _tag_x(self, seat: int, width: float) -> float:
        return width - 32 - (26 if seat == 0 and all(self.seats) else 0)

    def art(self, width: float, height: float) -> Shape:
        look = LOOKS[self.kind]
        shape = card(width, height, look.second, 0.85 if any(self.seats) else 0.5)
        shape += icon(self.kind).moved(self.PORTRAIT + 19, height - 25)
        shape += outline(width, height, RADIUS, 1, fade(look.color, 0.35))
        for seat in (seat for seat in (0, 1) if self.seats[seat]):
            color = SEAT_COLORS[seat]
            shape += lit_edge(width, height, color, 3 * (seat and all(self.seats)))
            shape += rounded_rect(self._tag_x(seat, width), height - 26, 24, 17, 5, color)
        return shape


class StageTile(Backed, Pressable):
    def __init__(self, stage: str, on_press: Callable[[], object]) -> None:
        self.stage, self.chosen = stage, False
        self.picture = PhotoFrame(THUMBNAILS[stage])
        self.name = Label(STAGES[stage].name, 14, title=True, align="centre", shrink=True)
        super().__init__(Widget(self.picture, self.name), on_press, radius=RADIUS)

    def choose(self, chosen: bool) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            self.repaint()

    def measure(self, width: float) -> Size:
        return width, 96

    def arrange(self, box: Box) -> None:
        self.children[0].place(box)
        self.picture.place(Box(box.x + 5, box.y + 5, box.width - 10, 66))
        self.name.place(Box(box.x + 5, box.y + 73, box.width - 10, 18))

    def art(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, RADIUS, "#3a3012" if self.chosen else NIGHT)
        edge = (
            lit_edge(width, height, GOLD)
            if self.chosen
            else outline(width, height, RADIUS, 1, EDGE)
        )
        return face + edge


class Banner(Backed):
    """P1's fighter stands on the left and P2's on the right, so that they face each other."""

    HEIGHT = 152

    def __init__(self, seat: int) -> None:
        self.seat, self.kind = seat, "gunner"
        self.portrait = FighterPortrait(190, self.HEIGHT, -8, 132)
        self.player = Label("", 15, SEAT_COLORS[seat], shrink=True)
        self.name = Label("", 28, title=True, shrink=True)
        self.archetype, self.description = Label("", 15), Label("", 14, MUTED)
        self.moves = Label("", 12, MUTED)
        lines = self.player, self.name, self.archetype, self.description, self.moves
        self.words = Column(*lines, gap=2)
        super().__init__(self.portrait, self.words)

    def show(self, setup: Setup) -> None:
        kind = setup[f"p{self.seat + 1}"]
        name = legible(nickname(setup, self.seat), self.hud.theme)
        self.player.text = f"{name} · {who_plays(setup, self.seat)}"
        self.name.text = ROSTER[kind].name
        self.archetype.text = LOOKS[kind].archetype
        self.archetype.color = shade(LOOKS[kind].color, "#ffffff", 0.3)
        self.description.text = LOOKS[kind].description
        self.moves.text = " · ".join(move.name for move in ROSTER[kind].moves)
        if kind != self.kind:
            self.kind = kind
            self.repaint()

    def animate(self, dt: float) -> None:
        if self.box.width:  # The figure waits for the first frame, which is then the sooner.
            self.portrait.show(self.kind, 1 - 2 * self.seat)

    def _art_width(self, width: float) -> float:
        return min(190, width * 0.36)

    def measure(self, width: float) -> Size:
        words = self.words.measure(width - self._art_width(width) - 20)[1]
        return width, max(self.HEIGHT, words + 14)

    def arrange(self, box: Box) -> None:
        art = self._art_width(box.width)
        art_x, words_x = (box.width - art, 16) if self.seat else (0, art + 4)
        self.portrait.place(Box(box.x + art_x, box.centre[1] - self.HEIGHT / 2, art, self.HEIGHT))
        height = self.words.measure(box.width - art - 20)[1]
        self.words.place(
            Box(box.x + words_x, box.centre[1] - height / 2, box.width - art - 20, height)
        )

    def art(self, width: float, height: float) -> Shape:
        look, middle = LOOKS[self.kind], self._art_width(width) / 2
        shape = card(width, height, look.second, 0.42)
        shape += halo(height / 2, fade(look.color, 0.4)).moved(middle, height / 2)
        shape += ellipse(middle, (height - self.HEIGHT) / 2 + 10, 48, 5, fade(look.color, 0.35))
        shape = shape.scaled(-1, 1).moved(width) if self.seat else shape
        if width > 560:  # In less, the words would run over it.
            emblem = icon(self.kind).scaled(2).faded(0.3)
            shape += emblem.moved(width - 2 * middle - 30 if self.seat else width - 36, height - 36)
        return shape + outline(width, height, RADIUS, 1.6, SEAT_COLORS[self.seat])
