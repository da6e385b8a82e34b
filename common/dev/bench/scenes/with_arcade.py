"""The same sprites or map in Arcade: `python with_arcade.py sprites|map SECONDS`.

It reports as the probe does, and runs in a Python of its own, since Arcade needs an older Pillow.
"""

import json
import math
import os
import sys
import time
from pathlib import Path
from random import uniform

import arcade

scene, seconds = sys.argv[1], float(sys.argv[2])
window = arcade.Window(1280, 720, vsync=False, antialiasing=False)
camera = arcade.Camera2D()
if scene == "map":
    sprites = arcade.load_tilemap("map.tmx").sprite_lists["Grass"]
else:
    ball = arcade.load_texture("ball.png")
    sprites = arcade.SpriteList()
    sprites.extend([arcade.Sprite(ball, 1, uniform(0, 1280), uniform(0, 720)) for _ in range(5000)])
speeds = [(uniform(-100, 100), uniform(-100, 100)) for _ in sprites]
frames: list[float] = []
while len(frames) < 5 or frames[-1] - frames[0] < seconds:
    dt = time.monotonic() - frames[-2] if len(frames) > 1 else 0
    if scene == "map":
        camera.position = 1600 + 900 * math.sin(time.monotonic() / 3), 800
    else:
        for sprite, (across, up) in zip(sprites, speeds, strict=True):
            x, y = sprite.position
            sprite.position = (x + across * dt) % 1280, (y + up * dt) % 720
    window.dispatch_events()
    window.clear()
    camera.use()
    sprites.draw(pixelated=True)
    window.flip()
    frames.append(time.monotonic())
pages = int(Path("/proc/self/statm").read_text().split()[1])
print(json.dumps({"frames": frames, "memory": pages * os.sysconf("SC_PAGE_SIZE")}))
