"""The boxes that show when P1's moves are ready."""

from dataclasses import replace

from common import Session
from common.gfx import EMPTY, Flat, Shape, join, rounded_rect, strip
from common.hud import Box, Hint, Row, Size, Widget, hint_text, outline
from neon_smash.move_list import key_template
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.world import World
from neon_smash.view.palette import CYAN, GOLD

HEIGHT = 30


class CooldownBox(Widget):
    """It fills from the left as one of P1's moves comes back."""

    batched = True

    def __init__(self, session: Session[World], slot: int) -> None:
        self.move = session.world.fighters[0].character.moves[slot]
        key = key_template(0, slot)
        words, lead = f"{key}  {self.move.name}", hint_text(session, key)
        self.label = Hint(session, words, 13, align="centre", shrink=True, most_lines=1, lead=lead)
        super().__init__(self.label)
        self.share = 1.0

    def measure(self, width: float) -> Size:
        return min(width, 132), HEIGHT

    def arrange(self, box: Box) -> None:
        self.label.place(Box(box.x, box.y, box.width, box.height - 6))

    def paint(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, 6, "#060a1cf0")
        return face + outline(width, height, 6, 1, self.hud.theme.border)


class Cooldowns(Widget):
    """P1's four boxes, whose fills are one batch."""

    def __init__(self, session: Session[World]) -> None:
        self.session = session
        boxes = [CooldownBox(session, slot) for slot in range(len(SLOTS))]
        self.boxes = boxes
        super().__init__(Row(Row(*boxes[:2], gap=6), Row(*boxes[2:], gap=6), gap=6, align="centre"))
        wash = strip([[(x, 3), (x, HEIGHT - 3)] for x in (0, 1)], [CYAN, GOLD]).faded(0.25)
        bar = strip([[(x, 3), (x, 8)] for x in (0, 1)], [CYAN, GOLD])
        self._unstretched = join([wash + bar] * len(boxes))
        self._fills = Flat(EMPTY, self.node)
        self._left: list[int] = []

    def animate(self, dt: float) -> None:
        if self.box.width and self._left != self.session.world.fighters[0].cooldowns:
            self._fill()

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._origins = [each.corner_in(box) for each in self.boxes]
        self._fill()

    def _fill(self) -> None:
        self._left = list(self.session.world.fighters[0].cooldowns)
        corners = self._unstretched.points.reshape(len(self.boxes), -1, 3).copy()
        rows = zip(self.boxes, self._left, self._origins, corners, strict=True)
        for box, left, (x, y), own in rows:
            box.share = 1 - left / box.move.cooldown
            box.label.fade(0.7 if left else 1)
            own[:, 0] = x + 3 + own[:, 0] * box.share * (box.box.width - 6)
            own[:, 1] += y
        self._fills.shape = replace(self._unstretched, points=corners.reshape(-1, 3))
