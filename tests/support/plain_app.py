"""A plain Ursina app of three files that knows nothing of the kit, and shows its state as text."""

import re

from tests.support.desktop import wait_until

MAIN = """\
import random
import sys

from ursina import *

from walker_hero import Hero
from walker_tuning import *

app = Ursina(size=(640, 360), editor_ui_enabled=False)
hero = Hero(model="cube", texture="white_cube", collider="box")
luck = random.randrange(1000, 9999)
coins = 0
Text(f"level {open('level.txt').read()} of {WIDTH}", y=0.45)
Text(f"flags {sys.argv[1:]}", x=-0.8, y=0.38)
status = Text(y=0.3)


def update():
    status.text = f"{CAPTION} {hero.steps} coins {coins} luck {luck} at {hero.x:.3f}"


def input(key):
    global coins
    if key == "c":
        coins += COIN_VALUE


app.run()
"""
HERO = """\
from ursina import Entity, held_keys, time


class Hero(Entity):
    stride = 1

    def __init__(self, **keywords):
        super().__init__(**keywords)
        self.steps = 0

    def update(self):
        self.x += held_keys["d"] * time.dt

    def input(self, key):
        if key == "space":
            self.steps += self.stride
"""
TUNING = """\
CAPTION = "steps"
COIN_VALUE = 1
WIDTH = 8
"""


def write_walker(parent):
    (folder := parent / "walker").mkdir()
    files = {
        "main.py": MAIN,
        "walker_hero.py": HERO,
        "walker_tuning.py": TUNING,
        "level.txt": "one",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def write_app(parent, body, name="app.py"):
    start = "from ursina import *\napp = Ursina(size=(640, 360), editor_ui_enabled=False)\n"
    (script := parent / name).write_text(f"{start}{body}\napp.run()\n")
    return script


def play_a_little(desktop):
    """Returns the end of the status: its random number, and where the hero stands."""
    desktop.wait_for("steps 0")
    desktop.hold("d")
    desktop.wait_without("at 0.000")
    desktop.release("d")
    desktop.tap("space", "space", "c")
    return desktop.wait_for("steps 2 coins 1").partition("coins 1 ")[2]


def frame_number(desktop):
    return int(re.search(r"frame (\d+)", desktop.wait_for(" · frame "))[1])


def wait_for_frames(desktop, count=5):
    """Drawn ones, whether or not the game is paused."""
    drawn = wait_until(desktop.front)["frame"]
    wait_until(lambda: desktop.front().get("frame", 0) > drawn + count, desktop.output)
