"""The cream arc of a swing, which reaches as far as the sword hits."""

from functools import cache
from typing import Any

import numpy as np

from common.gfx import Shape, arc, draw, ease, fade, strip, stroke
from hoja_del_alba.rules import tuning

CREAM = "#fff6d8"
CENTRE = (18, 44)
RADII = (tuning.SWORD_REACH - CENTRE[0] - 4, 56)
SWEEPS = ((100, 20), (96, -42), (80, -58), (46, -64), (0, -68), (-36, -70))  # Tail and head.
FIRST_FRAME, FRAMES_A_SWEEP = 1.5, 1.5


@cache
def crescent(tail: float, head: float) -> Shape:
    along = np.linspace(0, 1, 16)
    thickness = (np.sin(np.pi * along**1.7) * min(1, (tail - head) / 130))[:, None]
    edge = arc(tail, head, len(along)) * RADII

    def inside(depth: float) -> Any:
        return edge * (1 - depth * thickness)

    warm = strip([inside(-0.12), edge, inside(0.5)], ["#ff9a4000", "#ffb86090", "#ff7a4000"])
    body = strip([edge, inside(0.13), inside(0.3)], [CREAM, fade(CREAM, 0.9), fade(CREAM, 0)])
    return warm.as_light() + body + stroke(edge, thickness * 2.5, "#ffffff")


class SlashArc:
    def __init__(self, parent: Any) -> None:
        self.node = parent.attach_new_node("slash")
        self.stages = [draw(crescent(*sweep), self.node) for sweep in SWEEPS]
        for stage in self.stages:
            stage.hide()
        self._shown: Any = None

    def pose(self, frame: float | None, height: float, facing: int, *, downward: bool) -> None:
        progress = -1.0 if frame is None else (frame - FIRST_FRAME) / FRAMES_A_SWEEP
        if self._shown is not None:
            self._shown.hide()
        self._shown = self.stages[int(progress)] if 0 <= progress < len(SWEEPS) else None
        if self._shown is None:
            return
        self._shown.show()
        self.node.set_pos(CENTRE[0] * facing, CENTRE[1] + height + (0 if downward else 6), 0)
        self.node.set_scale(facing, 1 if downward else -0.85, 1)
        self.node.set_alpha_scale(1 - 0.8 * ease((progress - 3) / 3))
