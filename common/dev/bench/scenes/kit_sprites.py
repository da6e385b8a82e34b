"""5,000 moving sprites, in a SpriteBatch."""

import numpy as np

from common.app.window import Window
from common.core.flags import Flags
from common.engine import ursina
from common.gfx import FlatCamera, Layer, SpriteBatch, SpriteSheet

COUNT, SIZE = 5000, (1280, 720)


class Swarm(SpriteBatch):
    def __init__(self) -> None:
        super().__init__(SpriteSheet.load("ball.png"), Layer())
        dice = np.random.default_rng(0)
        self.places = dice.uniform(0, SIZE, (COUNT, 2))
        self.speeds = dice.uniform(-100, 100, (COUNT, 2))

    def update(self) -> None:
        self.places = (self.places + self.speeds * ursina.time.dt) % SIZE
        self.place(self.places)


window = Window("Sprites", Flags(fps=0))
FlatCamera(*SIZE)
Swarm()
window.run()
