"""A map of 200 × 100 tiles that scrolls, in a LevelView."""

import math
import time

from common.app.window import Window
from common.core.flags import Flags
from common.gfx import Layer, LevelView, ScrollingCamera
from common.sim import Level


class Panning(Layer):
    def update(self) -> None:
        camera.follow(1600 + 900 * math.sin(time.monotonic() / 3), 800)


window = Window("Map", Flags(fps=0))
LevelView(Level.load("map.tmx"), Layer())
camera = ScrollingCamera(1280, 720)
Panning()
window.run()
