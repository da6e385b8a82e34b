"""The crescents of light that the dagger leaves, each as far out as its move reaches."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from blade_rush.rules import tuning
from blade_rush.view import order
from blade_rush.view.palette import ARCS
from common.gfx import Shape, arc, draw_glow, fade, strip

FADE_TICKS = 9
POINTS = 22


@dataclass(frozen=True)
class Sweep:
    tilt: float  # Degrees that its plane rolls about the facing. At 0 it runs right to left.
    start: float  # Where its head is, in degrees from the facing, as the cut begins and ends.
    end: float
    length: float  # Degrees from head to tail.
    height: float


SWEEPS = {
    "slash1": Sweep(tilt=8, start=-10, end=88, length=165, height=1.15),
    "slash2": Sweep(tilt=172, start=-10, end=92, length=175, height=1.2),
    "slash3": Sweep(tilt=0, start=-60, end=135, length=290, height=1.3),
    "launcher": Sweep(tilt=-68, start=0, end=108, length=150, height=1.25),
}


@cache
def crescent(name: str) -> Shape:
    color, reach = ARCS[name], tuning.MOVES[name].reach + 0.2
    along = np.linspace(0, 1, POINTS, dtype=np.float32)[:, None]
    edge = arc(-SWEEPS[name].length, 0, POINTS)
    width = np.sin(along**2.2 * np.pi).clip(0) ** 0.7
    insets = (-0.14, 0.0, 0.03, 0.13, 0.2, 0.55, 1.25)
    colors = (fade(color, 0), color, "#ffffff", "#ffffff", color, fade(color, 0.4), fade(color, 0))
    shape = strip([edge * (reach - inset * width) for inset in insets], colors)
    strength = np.tile(np.minimum(1, along * 2.2), (len(insets), 1)) * (1, 1, 1, 0.55)
    return replace(shape, colors=(shape.colors * strength).astype(np.float32)).rotated(x=90)


class SlashArcs:
    def __init__(self, parent: Any) -> None:
        self._pivot = parent.attach_new_node("arcs")
        self.nodes = {}
        self._shown = ""
        for name, sweep in SWEEPS.items():
            plane = self._pivot.attach_new_node(name)
            plane.set_y(sweep.height)
            plane.set_p(-sweep.tilt)
            self.nodes[name] = draw_glow(crescent(name), plane, order.SLASHES)
            self.nodes[name].hide()

    def show(self, move: str, frame: float, at: tuple[float, float, float], facing: float) -> None:
        if self._shown:
            self.nodes[self._shown].hide()
            self._shown = ""
        if not move:
            return
        timing, sweep, node = tuning.MOVES[move].timing, SWEEPS[move], self.nodes[move]
        age = frame - timing.startup + 1.5
        if 0 < age < timing.active + FADE_TICKS:
            self._shown = move
            self._pivot.set_pos_hpr(*at, facing, 0, 0)
            node.show()
            swept = 1 - (1 - age / (timing.active + FADE_TICKS)) ** 5
            node.set_h(sweep.start + (sweep.end - sweep.start) * swept)
            node.set_alpha_scale(min(1.0, age, 1.25 - 1.25 * (age - timing.active) / FADE_TICKS))
