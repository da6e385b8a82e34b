"""One seat of a `JoinScreen`."""

from collections.abc import Callable, Sequence

from common.gfx.flat import rounded_rect
from common.gfx.paint import fade
from common.gfx.shape import Shape
from common.gfx.slab import CLEAR
from common.hud.buttons import Pressable
from common.hud.dial import Dial
from common.hud.label import Label
from common.hud.layout import Column, Row
from common.hud.likeness import Likeness, LikenessView
from common.hud.panel import Panel, outline
from common.hud.widget import Box, Size, Widget

RADIUS = 18
TALL_PICTURE, SHORT_PICTURE = 200, 96
ROOMY = 1000, 680  # In a smaller window the pictures are short.


class SeatPicture(Widget):
    """The fighter, or an invitation while the seat is closed."""

    def __init__(self, likeness: Likeness | None, invitation: Label) -> None:
        self.view = LikenessView(likeness, TALL_PICTURE) if likeness else None
        self.invitation = invitation
        super().__init__(invitation, *([self.view] if self.view else []))

    def measure(self, width: float) -> Size:
        area = self.hud.area
        is_roomy = area.width >= ROOMY[0] and area.height >= ROOMY[1]
        return width, TALL_PICTURE if is_roomy and self.view else SHORT_PICTURE

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.invitation.place(box.inset(10, 0))


class SeatCard[T: Widget](Panel):
    def __init__(
        self,
        title: str,
        color: str,
        likeness: Likeness | None,
        on_join: Callable[[], object],
        sitter: T,
        dials: Sequence[Dial],
    ) -> None:
        """`sitter` may choose a CPU, and the `dials` a fighter or a team."""
        self.color = color
        self.sitter = sitter
        self.dials = dials
        self.has_a_person = False
        self.device = Label("", 13, color, align="end", shrink=True)
        self.joined = Label("", 15, align="centre")
        self.person = Panel(self.joined, (0, 8), radius=10, fill=fade(color, 0.25), border=CLEAR)
        self.picture = SeatPicture(likeness, Label("", 16, color, align="centre"))
        heading = Row(Label(title, 22, color, title=True), self.device, align="fill")
        picture = Pressable(self.picture, on_join, focusable=False)
        super().__init__(Column(heading, picture, self.person, sitter, *dials, gap=9), (12, 10))

    def light(self, *, has_a_person: bool) -> None:
        self.person.visible = has_a_person
        if has_a_person != self.has_a_person:
            self.has_a_person = has_a_person
            self.repaint()

    def paint(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, RADIUS, self.hud.theme.panel)
        if not self.has_a_person:
            return face + outline(width, height, RADIUS, 1.5, fade(self.color, 0.45))
        glow = outline(width + 10, height + 10, RADIUS + 5, 6, fade(self.color, 0.25))
        return glow.moved(-5, -5) + face + outline(width, height, RADIUS, 3, self.color)
