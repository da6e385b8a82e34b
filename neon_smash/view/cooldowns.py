"""The boxes that show when a player's moves are ready."""

from dataclasses import replace

from common import Session
from common.gfx import EMPTY, Flat, Shape, join, rounded_rect, strip
from common.hud import Box, Grid, Hint, Row, Size, Widget, hint_text, outline
from neon_smash.move_list import key_template
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.world import World
from neon_smash.view.palette import CYAN, GOLD

SIZES = (132, 30), (80, 26)  # Of P1's boxes, and of the others'.
GAP = 6


class CooldownBox(Widget):
    """It fills from the left as a move comes back. P1's has the move's name; the rest are small."""

    batched = True

    def __init__(self, session: Session[World], seat: int, slot: int) -> None:
        self.move = session.world.fighters[seat].character.moves[slot]
        key = key_template(seat, slot)
        words = key if seat else f"{key}  {self.move.name}"
        style = {"align": "centre", "shrink": True, "most_lines": 1}
        self.label = Hint(session, words, 13, on_touch=None, lead=hint_text(session, key), **style)
        super().__init__(self.label)
        self.size = SIZES[seat > 0]
        self.share = 1.0

    def measure(self, width: float) -> Size:
        return min(width, self.size[0]), self.size[1]

    def arrange(self, box: Box) -> None:
        self.label.place(Box(box.x, box.y, box.width, box.height - 6))

    def paint(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, 6, "#060a1cf0")
        return face + outline(width, height, 6, 1, self.hud.theme.border)


class Cooldowns(Widget):
    """One player's four boxes, whose fills are one batch."""

    def __init__(self, session: Session[World], seat: int) -> None:
        self.session = session
        self.seat = seat
        self.boxes = boxes = [CooldownBox(session, seat, slot) for slot in range(len(SLOTS))]
        if seat:
            super().__init__(Grid(*boxes, narrowest=36, gap=GAP))
        else:
            pairs = Row(*boxes[:2], gap=GAP), Row(*boxes[2:], gap=GAP)
            super().__init__(Row(*pairs, gap=GAP, align="centre"))
        top = SIZES[seat > 0][1] - 3
        wash = strip([[(x, 3), (x, top)] for x in (0, 1)], [CYAN, GOLD]).faded(0.25)
        bar = strip([[(x, 3), (x, 8)] for x in (0, 1)], [CYAN, GOLD])
        self._unstretched = join([wash + bar] * len(boxes))
        self._fills = Flat(EMPTY, self.node)
        self._left: list[int] = []

    def animate(self, dt: float) -> None:
        if self.box.width and self._left != self.session.world.fighters[self.seat].cooldowns:
            self._fill()

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._origins = [each.corner_in(box) for each in self.boxes]
        self._fill()

    def _fill(self) -> None:
        self._left = list(self.session.world.fighters[self.seat].cooldowns)
        corners = self._unstretched.points.reshape(len(self.boxes), -1, 3).copy()
        rows = zip(self.boxes, self._left, self._origins, corners, strict=True)
        for box, left, (x, y), own in rows:
            box.share = 1 - left / box.move.cooldown
            box.label.fade(0.7 if left else 1)
            own[:, 0] = x + 3 + own[:, 0] * box.share * (box.box.width - 6)
            own[:, 1] += y
        self._fills.shape = replace(self._unstretched, points=corners.reshape(-1, 3))
