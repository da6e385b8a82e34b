"""A dark pink ballroom, lit by a heart-shaped window."""

import math

import numpy as np

from common.gfx import Pose
from retro_rumble.rules.world import World
from retro_rumble.view import sprites
from retro_rumble.view.blocks import Blocks, Pixels, mirrored, neon, pixels, shaft, sprite
from retro_rumble.view.dressing import BREADTH, WALL, Dressing, layer, motes
from retro_rumble.view.look import StageLook
from retro_rumble.view.palette import PINK, WHITE, YELLOW

PASTEL, ROSE, GOLD = "#ffc2e2", "#c8508f", "#ffd27a"
PETALS = motes(PINK, PASTEL, WHITE, fall=0.35)
BALLOONS = ((-8.9, 2.4), (-4.3, 1.7), (4.4, 2.0), (8.8, 2.6))
# The y, the width and the colour of each.
PILLAR_BANDS = ((0.16, 1.25, "#8a3470"), (0.44, 1.02, ROSE), (5.2, 1.02, GOLD), (5.5, 1.25, PASTEL))
SKYLINE = pixels(".#....... .#.....#. ###...### ###.#.### #########")
ARCH = mirrored(".....# ...##o ..#ooo .#oooo " + "#ooooo " * 15 + "######")
CHANDELIER = mirrored(
    "......# ......# y..y..# w..w..# #..#.## ####### .#.#### .p..### .....#. ......p"
)


def _dress(hall: Dressing) -> None:
    room = hall.still
    hall.backdrop("#240630", "#480f45", foot=0.9)
    hall.floor("#6a2064", "#43124c")
    hall.stars((PASTEL, PINK, "#a060d0"), count=80, low=1.2)
    room.flat((0, 0.45, layer(1)), BREADTH, 0.9, "#5c1858", "#380c3c")
    room.flat((0, 0.92, layer(2)), BREADTH, 0.06, GOLD)
    for n in range(-14, 15):
        room.sprite(pixels("#.# ### .#."), "#93357f", (n * 1.2, 0.45, layer(2)), 0.11)
    _heart_window(hall)
    for side in (-1, 1):
        for x in (3.7, 7.6, 11.5, 15.4):
            _pillar(room, side * x)
        for x in (5.65, 9.55, 13.45):
            _night_window(hall, side * x)
        colors = {"#": GOLD, "y": YELLOW, "w": WHITE, "p": PINK}
        lamp = Blocks().flat((0, -0.7), 0.05, 1.4, GOLD).sprite(CHANDELIER, colors, (0, -1.8), 0.11)
        hall.prop(f"chandelier{side}", (side * 5.75, 6.6, 3.0), lamp)
        hall.lights.append(neon((side * 5.75, 4.9, 2.9), GOLD + "60", spread=1.5))
    swag = pixels("############### .#ooooooooooo#. ..##ooooooo##.. ....#######....")
    for n in range(-8, 9):
        room.sprite(swag, {"#": PASTEL, "o": "#b8307c"}, (n * 1.95, 5.95, layer(6)), 0.13)
    room.flat((0, 6.5, layer(6)), BREADTH, 0.6, "#4c1048", "#8a2468")
    for n, (x, y) in enumerate(BALLOONS):
        balloon = Blocks().sprite(sprites.HEART, sprites.HEART_COLORS, (0, 0), 0.075)
        hall.prop(f"balloon{n}", (x, y, 2.4), balloon.flat((0, -0.75), 0.025, 0.9, PASTEL))


def _heart(size: int, bands: str) -> Pixels:
    x, y = np.meshgrid(np.linspace(-1.2, 1.2, size), np.linspace(1.3, -1.05, size - 2))
    panes = np.full(x.shape, ".")
    for scale, letter in zip(np.linspace(1, 0.2, len(bands)), bands, strict=True):
        u, v = x / scale, (y - 0.15 * (1 - scale)) / scale
        panes[(u * u + v * v - 1) ** 3 < u * u * v**3] = letter
    return ["".join(row) for row in panes]


def _heart_window(hall: Dressing) -> None:
    room = hall.still
    glass = {"g": GOLD, "a": "#c81f7c", "b": "#f03c9c", "c": "#ff74c0", "d": "#ffb4de"}
    room.sprite(_heart(31, "gaabbccd"), glass, (0, 3.1, layer(3)), 0.15)
    hall.prop("heartbeat", (0, 3.3, layer(8)), sprite(sprites.HEART, "#fff0fa", 0.11))
    hall.lights.append(neon((0, 3.5, layer(10)), PINK + "60", spread=4.4))
    hall.lights.append(shaft((0, 2.6, 2.6), (0, 0, 6.5), PINK + "38").moved(z=2.2))
    hall.sheen(0, 4.2, PINK + "58", length=9)
    for step in range(3):
        at = 0, 0.1 + step * 0.2, 3.2 + step * 0.25
        room.box(at, (5.4 - step * 0.9, 0.2, 1.2), "#c860a4", "#7a2868")


def _pillar(room: Blocks, x: float) -> None:
    room.box((x, 2.9, 3.4), (0.8, 5.8, 0.7), PASTEL, "#74306c", glow=0.35)
    for flute in (-0.22, 0, 0.22):
        room.flat((x + flute, 2.9, 3.04), 0.06, 4.6, "#e088bc", "#541c54")
    for y, width, color in PILLAR_BANDS:
        room.box((x, y, 3.4), (width, 0.3, width), color, glow=0.3)
    room.sprite(sprites.BOW, sprites.BOW_COLORS, (x, 3.9, 3.0), 0.08)


def _night_window(hall: Dressing, x: float) -> None:
    room = hall.still
    room.sprite(ARCH, {"#": "#b8589c", "o": "#1c0a44"}, (x, 2.85, layer(2)), 0.17)
    room.flat((x, 2.8, layer(3)), 0.05, 3.2, "#b8589c")
    room.flat((x, 3.1, layer(3)), 1.6, 0.05, "#b8589c")
    room.sprite(SKYLINE, "#4a1c70", (x, 1.75, layer(2.5)), 0.17)
    for _ in range(7):
        at = (x + hall.dice.uniform(-0.6, 0.6), hall.dice.uniform(2.3, 3.9), layer(3))
        room.flat(at, 0.06, 0.06, WHITE)
    room.box((x, 1.1, WALL - 0.2), (2.1, 0.12, 0.4), PASTEL)


def _motion(time: float, world: World) -> Pose:
    pose = {"heartbeat.grow": max(0.0, math.sin(time * 4)) ** 4 * 0.3}
    pose |= {f"chandelier{side}": math.sin(time * 1.2 + side) * 3.5 for side in (-1, 1)}
    for n in range(len(BALLOONS)):
        pose[f"balloon{n}.y"] = math.sin(time + n * 2) * 0.25
        pose[f"balloon{n}"] = math.sin(time * 1.4 + n) * 7
    return pose


LOOK = StageLook(color=PINK, dress=_dress, motion=_motion, mote=PETALS)
