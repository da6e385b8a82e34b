"""A map of 200 × 100 tiles that scrolls, each a stock Entity."""

import math
import time
from xml.etree import ElementTree

from ursina import Entity, Ursina, camera

app = Ursina(size=(1280, 720), development_mode=False, fullscreen=False)
camera.orthographic = True
camera.fov = 720
for place, tile in enumerate(ElementTree.parse("map.tmx").findtext(".//data", "").split(",")):
    row, column = divmod(place, 200)
    Entity(
        model="quad",
        texture="tiles",
        texture_scale=(0.5, 1),
        texture_offset=((int(tile) - 1) / 2, 0),
        scale=16,
        position=(16 * column, 1600 - 16 * row),
    )


def pan() -> None:
    camera.position = 1600 + 900 * math.sin(time.monotonic() / 3), 800


Entity(update=pan)
app.run()
