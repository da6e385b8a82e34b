"""The boxes that show when P1's moves are ready."""

from dataclasses import replace
from typing import Any

from common import Session
from common.gfx import (
    Shape,
    draw,
    fade,
    join,
    redraw,
    rounded_rect,
    strip,
)
from common.hud import (
    Box,
    Hint,
    Row,
    Widget,
    hint_text,
    outline,
)
from neon_smash.move_list import key_template
from neon_smash.rules.attacks import SLOTS
from neon_smash.rules.roster import ROSTER
from neon_smash.rules.world import World
from neon_smash.view.backing import Backed, Size, corner_in
from neon_smash.view.ink import CYAN, GOLD


class CooldownBox(Backed):
    """It fills from the left as one of P1's moves comes back."""

    HEIGHT = 30

    def __init__(self, session: Session[World], slot: int) -> None:
        self.session, self.slot = session, slot
        self.move = ROSTER[session.world.fighters[0].kind].moves[slot]
        key = key_template(0, slot)
        self.label = Hint(
            session,
            f"{key}  {self.move.name}",
            13,
            align="centre",
            shrink=True,
            most_lines=1,
            lead=hint_text(session, key),
        )
        super().__init__(self.label)
        self.share = 1.0

    def measure(self, width: float) -> Size:
        return min(width, 132), self.HEIGHT

    def arrange(self, box: Box) -> None:
        self.label.place(Box(box.x, box.y, box.width, box.height - 6))

    def art(self, width: float, height: float) -> Shape:
        face = rounded_rect(0, 0, width, height, 6, "#060a1cf0")
        return face + outline(width, height, 6, 1, self.hud.theme.border)


class Cooldowns(Widget):
    """P1's four boxes, whose fills are one batch."""

    def __init__(self, session: Session[World]) -> None:
        self.session = session
        self.boxes = boxes = [CooldownBox(session, slot) for slot in range(len(SLOTS))]
        super().__init__(Row(Row(*boxes[:2], gap=6), Row(*boxes[2:], gap=6), gap=6, align="centre"))
        ends = (fade(CYAN, 0.25), fade(GOLD, 0.25)), (CYAN, GOLD)
        self._fills = join(
            strip([[(0, 3), (0, top)], [(1, 3), (1, top)]], colors)
            for _ in boxes
            for top, colors in zip((CooldownBox.HEIGHT - 3, 8), ends, strict=True)
        )
        self._mesh: Any = draw(self._fills, self.node)
        self._left: list[int] = []
        self._corners: list[tuple[float, float]] = []

    def animate(self, dt: float) -> None:
        if self._corners and self._left != self.session.world.fighters[0].cooldowns:
            self._fill()

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self._corners = [corner_in(self, each) for each in self.boxes]
        self._fill()

    def _fill(self) -> None:
        self._left = self.session.world.fighters[0].cooldowns[:]
        points = self._fills.points.reshape(len(self.boxes), -1, 3).copy()
        for box, left, (x, y), own in zip(
            self.boxes, self._left, self._corners, points, strict=True
        ):
            share = 1 - left / box.move.cooldown
            if (share == 1) != (box.share == 1):
                box.label.node.set_alpha_scale(0.7 if left else 1)
            box.share = share
            own[:, 0] = x + 3 + own[:, 0] * share * (box.box.width - 6)
            own[:, 1] += y
        redraw(self._mesh, replace(self._fills, points=points.reshape(-1, 3)))
