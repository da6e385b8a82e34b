"""Stock Ursina with nothing in it: what every figure is a ratio of."""

from ursina import Ursina

Ursina(size=(1280, 720), development_mode=False, fullscreen=False).run()
