"""The crescents of light that the dagger leaves, each as far out as its move reaches."""

from dataclasses import dataclass, replace
from functools import cache
from math import degrees

import numpy as np

from blade_rush.rules import tuning
from blade_rush.view import order
from blade_rush.view.palette import GOLD, PINK
from common.gfx import EMPTY, Glow, Group, Point, Shape, arc, fade, strip

FADE_TICKS = 9
POINTS = 22


@dataclass(frozen=True, kw_only=True)
class Sweep:
    tilt: float  # Degrees that its plane rolls about the facing. At 0 it runs right to left.
    start: float  # Where its head is, in degrees from the facing, as the cut begins and ends.
    end: float
    length: float  # Degrees from head to tail.
    height: float
    color: str
    pitch: float = 1.0  # Of the sound of its hit.


SWEEPS = {
    "slash1": Sweep(tilt=8, start=-10, end=88, length=165, height=1.15, color="#a8f4ff"),
    "slash2": Sweep(tilt=172, start=-10, end=92, length=175, height=1.2, color=GOLD, pitch=1.1),
    "slash3": Sweep(tilt=0, start=-60, end=135, length=290, height=1.3, color=PINK),
    "launcher": Sweep(tilt=-68, start=0, end=108, length=150, height=1.25, color="#22d4ff"),
}


@cache
def crescent(move: str) -> Shape:
    color = SWEEPS[move].color
    reach = tuning.MOVES[move].reach + 0.2
    along = np.linspace(0, 1, POINTS, dtype=np.float32)[:, None]
    edge = arc(-SWEEPS[move].length, 0, POINTS)
    width = np.sin(along**2.2 * np.pi).clip(0) ** 0.7
    insets = (-0.14, 0.0, 0.03, 0.13, 0.2, 0.55, 1.25)
    colors = (fade(color, 0), color, "#ffffff", "#ffffff", color, fade(color, 0.4), fade(color, 0))
    shape = strip([edge * (reach - inset * width) for inset in insets], colors)
    strength = np.tile(np.minimum(1, along * 2.2), (len(insets), 1)) * (1, 1, 1, 0.55)
    return replace(shape, colors=(shape.colors * strength).astype(np.float32)).rotated(x=90)


class SlashArc(Group):
    def __init__(self, parent: Group) -> None:
        super().__init__(parent, visible=False)
        self._shapes = {move: crescent(move) for move in SWEEPS}
        self.light = Glow(EMPTY, self, draw_order=order.SLASHES)

    def follow(self, move: str, frame: float, at: Point, facing: float) -> None:
        if not move:
            self.visible = False
            return
        timing, sweep = tuning.MOVES[move].timing, SWEEPS[move]
        age = frame - timing.startup + 1.5
        self.visible = 0 < age < timing.active + FADE_TICKS
        if self.visible:
            self.position = at[0], at[1] + sweep.height, at[2]
            self.rotation_x, self.rotation_y = sweep.tilt, -degrees(facing)
            swept = 1 - (1 - age / (timing.active + FADE_TICKS)) ** 5
            self.light.shape = self._shapes[move]
            self.light.rotation_y = -(sweep.start + (sweep.end - sweep.start) * swept)
            self.light.alpha = min(1.0, age, 1.25 - 1.25 * (age - timing.active) / FADE_TICKS)
