"""The menu's cards, which show the real models and the real stages."""

from collections.abc import Callable
from functools import cache, partial

from common.engine import Texture
from common.gfx import Flat, Shape, fade, lit_stage, shade, snapshot
from common.hud import Box, Card, CardFace, Column, FigurePortrait, Label, Picture, Size, Widget
from retro_rumble.picks import FIRST_FIGHTER
from retro_rumble.rules.roster import ROSTER
from retro_rumble.rules.stages import STAGES
from retro_rumble.rules.step import new_world
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, sprite
from retro_rumble.view.cast import CAST
from retro_rumble.view.depth import TILT
from retro_rumble.view.dressing import LIGHTING
from retro_rumble.view.palette import INK, MUTED, WHITE, YELLOW
from retro_rumble.view.scenery import StageView
from retro_rumble.view.stages import STAGE_LOOKS
from retro_rumble.view.story import sitting
from retro_rumble.view.widgets import border, inset, shine

SHORT = 700  # In a shorter window the pictures shrink, so that the stages are in sight.
BORDER = 4
UNLIT, LOCKED = "#e8e0ff", "#5c4888"

type OnPress = Callable[[str], None]


class Window(Widget):
    """A card's picture, which can be locked. With a `color` it has a backdrop."""

    def __init__(self, picture: Widget, *, height: float, color: str = "") -> None:
        super().__init__(picture)
        self.picture = picture
        self.height = height
        self.color = color
        padlock = sprite(sprites.LOCK, {"#": WHITE, "o": YELLOW}, 1)
        self.padlock = Flat(padlock, self.node, order=2)

    def lock(self, locked: bool) -> None:
        self.padlock.visible = locked
        self.picture.tint("#999999" if locked else WHITE)

    def measure(self, width: float) -> Size:
        return width, self.height * (0.6 if self.hud.area.height < SHORT else 1)

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.padlock.position = box.width / 2, box.height / 2
        self.padlock.scale = 4 if box.height > 70 else 2

    def paint(self, width: float, height: float) -> Shape | None:
        if not self.color:
            return None
        back = Blocks()
        back.flat((width / 2, height / 2), width, height, INK, shade(INK, self.color, 0.42))
        for n in range(1, 6):
            at = width / 2, n * n * height / 94
            back.flat(at, width, 1.5, shade(INK, self.color, 0.6 - n * 0.04))
        return back.shape()


class NeonFace(CardFace):
    """The window reaches the border, so that nothing is painted under it."""

    color = UNLIT
    lit = False

    def measure(self, width: float) -> Size:
        across, down = super().measure(width)
        return across, down if self.is_sideways(width) else down - 2  # A last line has its own gap.

    def paint(self, width: float, height: float) -> Shape:
        _, (x, y, across, up) = self.split(Box(0, 0, width, height))
        top = shade(INK, self.color, 0.3) if self.lit else "#1e0a3c"
        face = Blocks().flat((x + across / 2, height - y - up / 2), across + 2, up + 2, top, INK)
        face.frame((width / 2, height / 2), width - 2, height - 2, BORDER, INK)
        edge = border(face, width, height, self.color, line=BORDER if self.lit else 2).shape()
        return shine(width, height, fade(self.color, 0.85)) + edge if self.lit else edge


class NeonCard(Card):
    def __init__(
        self, key: str, color: str, window: Window, words: list[Widget], on_press: OnPress
    ) -> None:
        self.color = color
        self.window = window
        self.locked = False
        self.face = NeonFace(
            window, Column(*words, gap=0), sideways_from=300, side_width=66, border=BORDER,
            padding=(0, 7), side_padding=(BORDER, 2),
        )  # fmt: skip
        super().__init__(key, self.face, on_press, radius=3)

    def mark(self, marks: tuple[str, ...]) -> None:
        self.marks = marks
        self.window.lock(self.locked)
        unmarked = LOCKED if self.locked else UNLIT
        color = self.color if marks else unmarked
        if color != self.face.color:
            self.face.color = color
            self.face.lit = bool(marks)
            self.face.repaint()


class FighterCard(NeonCard):
    def __init__(self, key: str, on_press: OnPress) -> None:
        self.look = look = CAST[key]
        self.portrait = FigurePortrait(0, 0, -0.25, look.portrait_height, LIGHTING)
        figure = self.portrait.show(look.skeleton, partial(sitting, look))
        figure.rotation_x = -TILT
        words: list[Widget] = [
            Label(ROSTER[key].name, 12, title=True, align="centre"),
            Label(look.title, 15, look.color, align="centre"),
            inset(Label(str(ROSTER[key].passive), 14, MUTED, align="centre")),
        ]
        window = Window(self.portrait, height=164, color=look.neon)
        super().__init__(key, look.color, window, words, on_press)

    def mark(self, marks: tuple[str, ...]) -> None:
        super().mark(marks)
        self.portrait.cheering = bool(marks)


@cache
def _thumbnail(key: str) -> Texture:
    """The real stage, drawn once. The five have twice the triangles of all the rest of the menu."""
    scene = lit_stage(LIGHTING)
    view = StageView(key, scene)
    view.y = -3.5
    view.rotation_x = -TILT
    view.pose(1.0, new_world(0, {"p1": FIRST_FIGHTER, "p2": FIRST_FIGHTER, "stage": key}))
    return snapshot(scene, width=20, height=7, pixels=(300, 105))


class StageCard(NeonCard):
    def __init__(self, key: str, on_press: OnPress) -> None:
        self.picture = Picture(None, radius=0)
        words: list[Widget] = [Label(STAGES[key].name, 12, title=True, align="centre")]
        for resident in (character for character in ROSTER.values() if character.home == key):
            line = f"{resident.name}'s home: {resident.home_bonus.text}"
            words.append(inset(Label(line, 13, MUTED, align="centre")))
        window = Window(self.picture, height=90)
        super().__init__(key, STAGE_LOOKS[key].color, window, words, on_press)

    def show_stage(self) -> None:
        """It is slow the first time."""
        self.picture.texture = _thumbnail(self.choice)
