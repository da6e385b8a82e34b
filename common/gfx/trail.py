"""A ribbon left behind by something that moves."""

import math
from collections import deque

import numpy as np

from common.engine import Entity, NodePath, ursina
from common.gfx.flat import stroke
from common.gfx.mesh import draw, redraw
from common.gfx.paint import premultiplied
from common.gfx.shape import EMPTY


class Trail(Entity):
    """Call `follow` each frame that it should grow. It thins and fades toward its tail."""

    def __init__(self, parent: NodePath, color: str, width: float, seconds: float) -> None:
        super().__init__(parent=parent, shader=None)
        self._paint = np.array(premultiplied(color), np.float32)
        self._width = width
        self._seconds = seconds
        self._clock = 0.0
        self._marks: deque[tuple[float, float, float]] = deque()
        self._ribbon = draw(EMPTY, self)

    def follow(self, x: float, y: float) -> None:
        if not self._marks or math.dist((x, y), self._marks[-1][:2]) > self._width / 4:
            self._marks.append((x, y, self._clock))

    def on_jump(self) -> None:
        self._marks.clear()

    def update(self) -> None:
        self._clock += ursina.time.dt
        while self._marks and self._clock - self._marks[0][2] > self._seconds:
            self._marks.popleft()
        if len(self._marks) < 2:
            self._ribbon.hide()
            return
        marks = np.array(self._marks)
        fresh = (1 - (self._clock - marks[:, 2]) / self._seconds).astype(np.float32)
        colors = self._paint * fresh[:, None]
        redraw(self._ribbon, stroke(marks[:, :2], fresh * self._width, lambda _: colors))
        self._ribbon.show()
